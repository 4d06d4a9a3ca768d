import type { ItemFragment, ProductsThatFitInput } from '../generated/operations.ts';
import { address } from '../ui/address.ts';
import { attributesText, parseAttributes } from './items.ts';

export function checkAddress(sku: string | undefined, item: ItemFragment): string {
  const { domain, brand, model, yearFrom: year, attributes } = item;
  return address('/fitment/check', { sku, domain, brand, model, year, version: attributesText(attributes) });
}

export function subjectOf(parameters: URLSearchParams): ProductsThatFitInput | undefined {
  const [question, model] = [parameters.get('q'), parameters.get('model')];
  if (!model) return question ? { question } : undefined;
  const attributes = parseAttributes(parameters.get('version') ?? '');
  const year = Number(parameters.get('year')) || null;
  return { item: { domain: parameters.get('domain'), brand: parameters.get('brand'), model, year, attributes } };
}

export function withDetail(parameters: URLSearchParams, name: string, value: string): URLSearchParams {
  const changed = new URLSearchParams(parameters);
  if (!parameters.has('model')) changed.set('q', `${parameters.get('q')} ${value}`);
  else if (['brand', 'model', 'year'].includes(name)) changed.set(name, value);
  else changed.set('version', attributesText([...parseAttributes(parameters.get('version') ?? ''), { name, value }]));
  return changed;
}
