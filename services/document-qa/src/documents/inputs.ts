import { checkCount, checkName, Fault } from '@answergraph/service';

const maxSkusPerCall = 10_000;
const maxUrlLength = 2_000;

export function checkSkus(skus: readonly string[], field: readonly string[]): readonly string[] {
  for (const [index, sku] of checkCount(skus, maxSkusPerCall, field).entries()) checkName(sku, [...field, `${index}`]);
  return skus;
}

/** Shoppers are shown the address as a link, so it may neither run a script nor give a password away. */
export function checkSourceUrl(given: string | null | undefined, field: readonly string[]): string | null | undefined {
  if (given == null) return given;
  const refusal = (cause: string): Fault => new Fault('INVALID_INPUT', `${field.join('.')} ${cause}.`, { field });
  const url = URL.parse(given);
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') throw refusal('must start with https:// or http://');
  if (url.username || url.password) throw refusal('must not hold a user name or password, since shoppers see it');
  if (url.href.length > maxUrlLength) throw refusal(`has ${url.href.length} characters; the limit is ${maxUrlLength}`);
  return url.href;
}
