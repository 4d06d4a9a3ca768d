import type { ColumnField, ColumnInput, ImportReportFragment } from '../generated/operations.ts';
import { Select, TextField } from '../ui/fields.tsx';
import { inWords } from '../ui/format.ts';
import { Card } from '../ui/page.tsx';

const fieldNames: Partial<Record<ColumnField, string>> = {
  IGNORED: 'Do not read',
  SKU: 'SKU',
  GTIN: 'GTIN',
  BRAND: 'Brand of the vehicle',
  APPLICATION: 'Vehicles and years, as text',
  ATTRIBUTE: 'Engine, trim or the like',
  ATTRIBUTES: 'Attributes, as JSON',
  VERDICT: 'Fits: yes or no',
  DOMAIN: 'Kind of item',
};

interface Props {
  readonly report: ImportReportFragment;
  readonly chosen: readonly ColumnInput[];
  readonly onChange: (chosen: ColumnInput[]) => void;
}

export function ColumnMap({ report, chosen, onChange }: Props) {
  const options = Object.fromEntries(report.columnFields.map((field) => [field, fieldNames[field] ?? inWords(field)]));
  const choose = (column: ColumnInput) => onChange([...chosen.filter(({ name }) => name !== column.name), column]);
  return (
    <Card title="Columns" lead="What each column was taken for. Change one and the preview follows.">
      <div className="column-map">
        {report.columns.map(({ name, samples, ...recognised }, index) => {
          const { field, attribute } = chosen.find((column) => column.name === name) ?? recognised;
          return (
            <div key={index} className="stack tight">
              <Select
                label={name || `Column ${index + 1}`}
                options={options}
                value={field}
                hint={<span className="clamp">{samples.join(' · ') || 'Empty'}</span>}
                onChange={({ target }) =>
                  choose({
                    name,
                    field: target.value as ColumnField,
                    attribute: target.value === 'ATTRIBUTE' ? 'trim' : undefined,
                  })
                }
              />
              {field === 'ATTRIBUTE' && (
                <TextField
                  key={attribute}
                  label="Which attribute"
                  defaultValue={attribute ?? ''}
                  suggestions={['engine', 'trim', 'body', 'position'].map((value) => ({ value }))}
                  onBlur={({ target }) =>
                    target.value !== attribute && choose({ name, field, attribute: target.value })
                  }
                />
              )}
            </div>
          );
        })}
      </div>
    </Card>
  );
}
