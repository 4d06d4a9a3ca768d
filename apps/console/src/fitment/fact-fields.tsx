import { useState } from 'react';
import type { ClaimFragment, CompatibilityType, FactInput, ItemInput } from '../generated/operations.ts';
import { Checkbox, Select, TextField } from '../ui/fields.tsx';
import type { FormValues } from '../ui/form-values.ts';
import { attributesText, parseAttributes } from './items.ts';

const typeNames = { FULL: 'Fits', CONDITIONAL: 'Fits on a condition', NONE: 'Does not fit' };
export const yearInput = { type: 'number', min: 1900, max: 2100 };
export const attributesInput = {
  placeholder: 'engine: 1.6; trim: Sport',
  pattern: '([^:;]+:[^;]+(; *|$))*',
  title: 'Such as engine: 1.6; trim: Sport',
};

interface Props {
  readonly claim?: Partial<ClaimFragment> | undefined;
  /** Sets apart the facts of one form. */
  readonly prefix?: string;
}

export function FactFields({ claim = {}, prefix = '' }: Props) {
  const { item } = claim;
  const [type, setType] = useState(claim.type ?? 'FULL');
  const isRange = item?.yearTo !== item?.yearFrom;
  return (
    <>
      <input type="hidden" name={`${prefix}domain`} value={item && item.domain !== 'unknown' ? item.domain : ''} />
      <div className="fields">
        <Select
          label="The product"
          name={`${prefix}type`}
          options={typeNames}
          value={type}
          onChange={(event) => setType(event.target.value as CompatibilityType)}
        />
        <TextField label="Brand" name={`${prefix}brand`} defaultValue={item?.brand ?? ''} />
        <TextField label="Model" name={`${prefix}model`} required defaultValue={item?.model} />
      </div>
      <div className="fields">
        <TextField label="Year" name={`${prefix}year`} {...yearInput} defaultValue={item?.yearFrom ?? ''} />
        <TextField
          label="Up to year"
          name={`${prefix}yearTo`}
          {...yearInput}
          defaultValue={isRange ? (item?.yearTo ?? '') : ''}
        />
      </div>
      <Checkbox
        label="And all later years"
        name={`${prefix}andLater`}
        defaultChecked={isRange && item?.yearTo === null}
      />
      <TextField
        label="Only this version (optional)"
        name={`${prefix}attributes`}
        {...attributesInput}
        defaultValue={attributesText(item?.attributes ?? [])}
      />
      {type === 'CONDITIONAL' && (
        <TextField
          label="Condition"
          name={`${prefix}condition`}
          required
          hint="Shoppers see it."
          defaultValue={claim.condition ?? ''}
        />
      )}
    </>
  );
}

export function readFact(values: FormValues, prefix = ''): FactInput & { item: ItemInput } {
  return {
    type: values.text(`${prefix}type`) as CompatibilityType,
    item: {
      domain: values.optional(`${prefix}domain`),
      brand: values.optional(`${prefix}brand`),
      model: values.text(`${prefix}model`),
      year: values.number(`${prefix}year`),
      attributes: parseAttributes(values.text(`${prefix}attributes`)),
    },
    yearTo: values.number(`${prefix}yearTo`),
    andLater: values.checked(`${prefix}andLater`) || undefined,
    condition: values.optional(`${prefix}condition`),
  };
}
