import { nameKey, type Catalogue } from '@answergraph/domains';
import { fold } from './phrases.ts';

export interface NamedValue {
  readonly attribute: string;
  /** Values of one group exclude each other. */
  readonly group: string;
  readonly value: string;
  /** A trim's name is often an everyday word: "Pack", "Reference", "City". */
  readonly isAlsoWord: boolean;
}

const around = /\b(?:lado|side|eixo|eje|axle|motor|engine|cambio|versao|version|e|y|and|ou|o|or)\b/g;
const byCatalogue = new WeakMap<Catalogue, Map<string, NamedValue>>();

/** The value of an attribute, in any domain, that bears a name. */
export function valueNamed(catalogue: Catalogue, name: string): NamedValue | undefined {
  const values = byCatalogue.get(catalogue) ?? indexOf(catalogue);
  byCatalogue.set(catalogue, values);
  return values.get(nameKey(name));
}

/** Empty unless the text is nothing but values: "Furgão", "Eixo dianteiro", "Sedan / Hatch". */
export function valuesSpelling(catalogue: Catalogue, text: string): NamedValue[] {
  if (text.length > 60) return [];
  const whole = valueNamed(catalogue, text);
  if (whole) return [whole];
  const words = fold(text)
    .replace(around, ' ')
    .split(/[\s/&]+|, /)
    .filter(Boolean);
  const values = words.flatMap((word) => valueNamed(catalogue, word) ?? []);
  return values.length === words.length ? values : [];
}

function indexOf({ domains }: Catalogue): Map<string, NamedValue> {
  const entries = domains.flatMap(({ attributes }) =>
    attributes.flatMap(({ name: attribute, values }) =>
      values.flatMap(({ value, aliases, group }) => {
        const isAlsoWord = attribute === 'trim' || attribute === 'generation';
        const named = { attribute, group: `${attribute} ${group}`, value, isAlsoWord };
        return [value, ...aliases].map((name) => [nameKey(name), named] as const);
      }),
    ),
  );
  // Of two meanings, the first stays.
  return new Map(entries.toReversed());
}
