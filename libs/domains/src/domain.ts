import { z } from 'zod';
import type { ItemMention } from './item.ts';

/** What every item may have, beside its domain's own attributes. */
const coreNames = ['brand', 'model', 'year'];

const identifier = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^\p{L}[\p{L}\d_ -]{0,39}$/u, 'must begin with a letter and hold up to 40 letters, digits, spaces, - or _');

const spelling = z
  .string()
  .trim()
  .max(100)
  .regex(/[\p{L}\d]/u, 'must hold a letter or a digit')
  .overwrite((name) => name.toWellFormed().replace(/[\s\p{Cc}]+/gu, ' '));

export const maxAliases = 20;
const aliases = z.array(spelling).max(maxAliases).default([]);

/** Null, as GraphQL gives it, and a blank count as left out. */
function optional<Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> {
  return z.preprocess((given) => (given === null || given === '' ? undefined : given), schema.optional());
}

const valueSchema = z.object({
  value: spelling,
  aliases,
  /** Values of one group exclude each other (1.0, 1.6); those of different groups combine (1.0 8V). */
  group: optional(identifier),
});

const attributeSchema = z.object({ name: identifier, values: z.array(valueSchema).max(2_000).default([]) });

export const domainSchema = z
  .object({
    name: identifier,
    hasYears: z.boolean().default(false),
    /** Emin of the fitment paper: nothing is learned of an item unless all of these were read. */
    identifiedBy: optional(z.array(identifier).max(23)),
    attributes: z.array(attributeSchema).max(20).default([]),
    /** Words that show a text to be about this domain, such as "toner". They settle a name that two domains share. */
    keywords: z.array(spelling).max(500).default([]),
  })
  .transform((domain) => ({
    ...domain,
    identifiedBy: domain.identifiedBy ?? (domain.hasYears ? ['model', 'year'] : ['model']),
  }))
  .superRefine(({ hasYears, identifiedBy, attributes }, context) => {
    const refuse = (message: string, ...path: (string | number)[]): void =>
      context.addIssue({ code: 'custom', message, path });
    const names = [...coreNames];
    for (const [index, { name }] of attributes.entries()) {
      if (names.includes(name)) refuse(`"${name}" is already an attribute`, 'attributes', index, 'name');
      names.push(name);
    }
    if (!identifiedBy.includes('model')) refuse('must include "model"', 'identifiedBy');
    for (const [index, name] of identifiedBy.entries()) {
      if (!names.includes(name)) refuse(`"${name}" is not one of ${names.join(', ')}`, 'identifiedBy', index);
      if (name === 'year' && !hasYears) refuse('"year" needs hasYears', 'identifiedBy', index);
    }
  });

/** A kind of thing that shoppers own. */
export type Domain = z.output<typeof domainSchema>;

export const catalogueModelSchema = z.object({
  domain: identifier,
  brand: optional(spelling),
  model: spelling,
  aliases,
});

export interface CatalogueModel {
  readonly domain: string;
  readonly brand?: string | undefined;
  readonly model: string;
  readonly aliases?: readonly string[] | undefined;
}

/** Those of the domain's identifying attributes that an item lacks. */
export function missingIdentity(
  item: Pick<ItemMention, 'brand' | 'model' | 'yearFrom' | 'attributes'>,
  domain: Domain,
): string[] {
  const given = new Map<string, unknown>(
    Object.entries({ ...item.attributes, brand: item.brand, model: item.model, year: item.yearFrom }),
  );
  return domain.identifiedBy.filter((name) => given.get(name) === undefined);
}
