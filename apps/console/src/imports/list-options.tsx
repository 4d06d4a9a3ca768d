import { useApi } from '../api/queries.ts';
import { DomainNamesDocument } from '../generated/operations.ts';
import { Select, TextField } from '../ui/fields.tsx';
import type { ImportPlan } from './start-import.ts';

export function ListOptions({
  plan,
  onChange,
}: {
  readonly plan: ImportPlan;
  readonly onChange: (change: Partial<ImportPlan>) => void;
}) {
  const domains = useApi(DomainNamesDocument).data?.domains ?? [];
  return (
    <div className="fields">
      <TextField
        label="Name of the list"
        maxLength={255}
        defaultValue={plan.key}
        onBlur={({ target }) => {
          const key = target.value.trim() || plan.file.name;
          if (key !== plan.key) onChange({ key });
        }}
      />
      <Select
        label="Kind of item"
        value={plan.domain ?? ''}
        onChange={(event) => onChange({ domain: event.target.value || undefined })}
        options={{ '': 'Recognise it', ...Object.fromEntries(domains.map(({ name }) => [name, name])) }}
      />
    </div>
  );
}
