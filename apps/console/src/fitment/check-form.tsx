import { useState } from 'react';
import { useNavigate } from 'react-router';
import { useApi } from '../api/queries.ts';
import { KnownModelsDocument } from '../generated/operations.ts';
import { address } from '../ui/address.ts';
import { mayTakeFocus } from '../ui/device.ts';
import { TextField } from '../ui/fields.tsx';
import { FormValues } from '../ui/form-values.ts';
import { Card } from '../ui/page.tsx';
import { Segments } from '../ui/segments.tsx';
import { SkuField } from '../ui/sku-field.tsx';
import { attributesInput, yearInput } from './fact-fields.tsx';

const names = ['sku', 'q', 'brand', 'model', 'year', 'version'];

export function CheckForm({ parameters }: { readonly parameters: URLSearchParams }) {
  const navigate = useNavigate();
  const [mode, setMode] = useState<'words' | 'fields'>(parameters.has('model') ? 'fields' : 'words');
  const models = useApi(KnownModelsDocument, {}, { enabled: mode === 'fields' }).data?.fitmentModels?.nodes;
  const field = (name: string) => ({ name, defaultValue: parameters.get(name) ?? '' });
  return (
    <Card
      title="Does it fit?"
      lead="With a product you get its verdict and the evidence; without one, every product that fits."
      actions={
        <Segments
          label="How to name the vehicle"
          options={{ words: 'In words', fields: 'By model and year' }}
          value={mode}
          onChange={setMode}
        />
      }
    >
      <form
        className="fields"
        onSubmit={(event) => {
          const values = new FormValues(event);
          const domain = values.text('model') === parameters.get('model') ? parameters.get('domain') : null;
          void navigate(
            address('/fitment/check', {
              domain,
              ...Object.fromEntries(names.map((name) => [name, values.text(name)])),
            }),
          );
        }}
      >
        <SkuField placeholder="Any product" {...field('sku')} />
        {mode === 'words' ? (
          <TextField
            label="Vehicle or question"
            className="wide"
            required
            autoFocus={mayTakeFocus}
            maxLength={2000}
            placeholder="2018 Honda Civic"
            {...field('q')}
          />
        ) : (
          <>
            <TextField label="Brand" {...field('brand')} />
            <TextField label="Model" required suggestions={models?.map((value) => ({ value }))} {...field('model')} />
            <TextField label="Year" {...yearInput} {...field('year')} />
            <TextField label="Version" {...attributesInput} {...field('version')} />
          </>
        )}
        <button className="button primary">Check</button>
      </form>
    </Card>
  );
}
