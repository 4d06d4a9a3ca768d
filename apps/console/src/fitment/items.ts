import type { AttributeInput, ItemFragment, ItemInput } from '../generated/operations.ts';
import { splitList } from '../ui/form-values.ts';

export function modelName({ brand, model }: ItemFragment): string {
  return brand ? `${brand} ${model}` : model;
}

export function versionName({ attributes }: ItemFragment): string {
  return attributes.map(({ value }) => value).join(', ');
}

export function itemName(item: ItemFragment | null): string {
  if (!item) return 'Everything';
  const version = versionName(item);
  return [modelName(item), yearsName(item), version && `(${version})`].filter(Boolean).join(' ');
}

function yearsName({ yearFrom, yearTo }: ItemFragment): string {
  if (yearFrom === null) return yearTo === null ? '' : `up to ${yearTo}`;
  if (yearTo === null) return `${yearFrom} and later`;
  return yearFrom === yearTo ? String(yearFrom) : `${yearFrom}–${yearTo}`;
}

export function itemInput({ domain, brand, model, yearFrom, attributes }: ItemFragment): ItemInput {
  return { domain, brand, model, year: yearFrom, attributes: [...attributes] };
}

/** As a person types them: "engine: 1.6; trim: Sport". */
export function attributesText(attributes: readonly AttributeInput[]): string {
  return attributes.map(({ name, value }) => `${name}: ${value}`).join('; ');
}

export function parseAttributes(text: string): AttributeInput[] {
  return splitList(text, ';').map((part) => {
    const [name = '', ...value] = part.split(':');
    return { name: name.trim(), value: value.join(':').trim() };
  });
}
