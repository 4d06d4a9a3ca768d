import { Search } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { useApi } from '../api/queries.ts';
import { AskStartDocument } from '../generated/operations.ts';
import { address } from '../ui/address.ts';
import { mayTakeFocus } from '../ui/device.ts';
import { Select, TextField } from '../ui/fields.tsx';
import { FormValues } from '../ui/form-values.ts';
import { SkuField } from '../ui/sku-field.tsx';

export interface Asked {
  readonly question: string;
  /** Empty for any product. */
  readonly sku: string;
  /** A manual's key, or empty for all. */
  readonly manual: string;
}

export function AskForm(asked: Asked) {
  const navigate = useNavigate();
  const [manual, setManual] = useState(asked.manual);
  const manuals = useApi(AskStartDocument).data?.documents?.nodes ?? [];
  const options = {
    '': 'All manuals',
    ...(manual && { [manual]: manual }),
    ...Object.fromEntries(manuals.map(({ key, title }) => [key, title])),
  };
  return (
    <form
      className="card fields"
      role="search"
      onSubmit={(event) => {
        const values = new FormValues(event);
        void navigate(address('/ask', { q: values.text('q'), sku: values.text('sku'), manual }));
      }}
    >
      <TextField
        label="Question"
        name="q"
        className="wide"
        required
        autoFocus={mayTakeFocus}
        maxLength={2000}
        placeholder="Ask as a shopper would"
        defaultValue={asked.question}
      />
      <SkuField placeholder="Any product" defaultValue={asked.sku} />
      <Select label="Manual" options={options} value={manual} onChange={(event) => setManual(event.target.value)} />
      <button className="button primary">
        <Search /> Ask
      </button>
    </form>
  );
}
