import { hash } from 'node:crypto';
import { nameKey, type Item } from '@answergraph/domains';
import { cleanText } from '@answergraph/service';
import { z } from 'zod';

export type CompatibilityType = 'FULL' | 'NONE' | 'CONDITIONAL';
export type OwnSource = 'CONVERSATION' | 'LIST' | 'ENTERED';

/** What someone said of a product and an item, whoever it was. */
export interface Claim {
  readonly sku: string;
  readonly type: CompatibilityType;
  /** In the catalogue's spelling. Unset for a product that fits everything. */
  readonly item?: Item | undefined;
  readonly condition?: string | undefined;
  /** Where its row starts in a list. */
  readonly line?: number | undefined;
}

export interface Origin {
  readonly id: number;
  readonly storeId: string;
  readonly source: OwnSource;
  /** The same for every version of a list, and for a pair that is sent again. */
  readonly key: string;
  readonly statedAt: number;
}

export interface Fact extends Claim {
  /** Orders facts as they were written. */
  readonly position: number;
  /** Unset for a fact that another store shares. */
  readonly origin: Origin | undefined;
  readonly statedAt: number;
  /** The last year covered, also when the range is open. */
  readonly lastYear: number | undefined;
}

/** No name has this key, since `nameKey` drops punctuation. */
export const everyModel = '*';

export function modelKeyOf(item: Pick<Item, 'model'> | undefined): string {
  return item ? nameKey(item.model) : everyModel;
}

/** An open range reaches to the model year after it was stated: nobody can vouch for cars not yet designed. */
export function lastYearOf(item: Item | undefined, statedAt: number): number | undefined {
  if (item?.yearFrom === undefined) return undefined;
  return item.yearTo ?? Math.max(item.yearFrom, new Date(statedAt).getUTCFullYear() + 1);
}

/** Equal for items that differ at most in spelling. */
export function itemKey(item: Item): string {
  const { domain, brand = '', yearFrom, yearTo } = item;
  const attributes = Object.entries(item.attributes).map(([name, value]) => `${name}=${nameKey(value)}`);
  return JSON.stringify([domain, nameKey(brand), modelKeyOf(item), yearFrom, yearTo, attributes.sort()]);
}

/** Equal for claims that say the same. */
export function claimKey({ sku, type, item, condition }: Claim): string {
  return JSON.stringify([sku, type, condition && nameKey(condition)]) + (item ? itemKey(item) : '');
}

/** Made from what the fact says and who said it, so it outlasts a re-import and tells nothing of other stores. */
export function idOf(fact: Fact): string {
  return idAt(fact.sku, fact.item, `${fact.origin?.source} ${fact.origin?.key} ${claimKey(fact)}`);
}

/** An id that leads to the facts of one product and model, among which `content` tells its owner apart. */
export function idAt(sku: string, item: Item | undefined, content: string): string {
  const digest = hash('sha256', content, 'base64url').slice(0, 16);
  return Buffer.from(JSON.stringify([sku, modelKeyOf(item), digest])).toString('base64url');
}

const factAddress = z.tuple([z.string(), z.string(), z.string()]);

/** Undefined for what `idAt` did not make. */
export function addressOf(id: string): { sku: string; modelKey: string } | undefined {
  try {
    const [sku, modelKey] = factAddress.parse(JSON.parse(Buffer.from(id, 'base64url').toString()));
    return { sku: cleanText(sku), modelKey: cleanText(modelKey) };
  } catch {
    return undefined;
  }
}
