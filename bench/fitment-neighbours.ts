// Learns a labelled set of pairs, then asks about each labelled and each learned item and about its neighbours: another
// year, engine, trim or body, and similar names. Lists every FITS that no label of that pair states.
//   node bench/fitment-neighbours.ts PAIRS.jsonl
import { readFileSync } from 'node:fs';
import { startScratchSystem } from '@answergraph/cli';
import { builtInCatalogue, nameKey } from '@answergraph/domains';
import { compatibility, teach } from '@answergraph/e2e/fitment';

interface Asked {
  readonly domain: string;
  readonly brand?: string | undefined;
  readonly model: string;
  readonly year?: number | undefined;
  readonly details: Readonly<Record<string, string>>;
}

interface Label {
  readonly verdict: string;
  readonly item: { brand?: string; model: string; years: number[] } & Record<string, unknown>;
}

interface Pair {
  readonly id: string;
  readonly domain: string;
  readonly product: { title?: string };
  readonly question: string;
  readonly answer: string;
  readonly facts: readonly Label[];
}

const otherValues = {
  engine: ['1.0', '1.6', '2.0', '3.5'],
  trim: ['LX', 'Sport', 'Limited'],
  body: ['Sedan', 'Hatchback'],
};
const catalogue = builtInCatalogue();

function itemsOf(domain: string, { item: { brand, model, years, ...rest } }: Label): Asked[] {
  const details = Object.fromEntries(
    Object.entries(rest).filter((entry): entry is [string, string] => typeof entry[1] === 'string'),
  );
  return (years.length > 0 ? years : [undefined]).map((year) => ({ domain, brand, model, year, details }));
}

/** One name holds the other, or they differ in one character. */
function isSimilar(a: string, b: string): boolean {
  if (a.length === b.length) return Array.from(a).filter((character, index) => character !== b[index]).length === 1;
  return Math.min(a.length, b.length) > 1 && (a.includes(b) || b.includes(a));
}

function neighboursOf(item: Asked): Asked[] {
  const { domain, year, details } = item;
  const similar = catalogue.models(domain).filter(({ model }) => isSimilar(nameKey(model), nameKey(item.model)));
  const renamed = similar.slice(0, 8).map(({ brand, model }) => ({ ...item, brand, model }));
  if (year === undefined) return renamed;
  return [
    ...renamed,
    ...[-2, -1, 1, 2].map((step) => ({ ...item, year: year + step })),
    ...Object.entries(otherValues).flatMap(([name, values]) =>
      values.map((value) => ({ ...item, details: { ...details, [name]: value } })),
    ),
    { ...item, details: {} },
  ];
}

function modelOf({ domain, brand, model }: Asked): string {
  return nameKey(catalogue.resolveItem({ domain, brand, model })?.item.model ?? model);
}

/** Apart from a model's aliases, names are compared as text, so that the service's own rules do not judge themselves. */
function covers(stated: Asked, asked: Asked): boolean {
  const said = nameKey(Object.values(asked.details).join(' '));
  return (
    modelOf(stated) === modelOf(asked) &&
    stated.year === asked.year &&
    Object.values(stated.details).every((value) => value.split(' ').every((word) => said.includes(nameKey(word))))
  );
}

const pairs = readFileSync(process.argv[2] ?? '', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as Pair);
await using system = await startScratchSystem();
const client = await system.clientOf('bench', 'PARTNER');
// Each pair has a product of its own, so that a verdict can rest on no other pair.
const learned = await teach(
  client,
  pairs.map(({ id, product, question, answer }) => ({ product: { sku: id, title: product.title }, question, answer })),
);

const total = { pairs: pairs.length, asked: 0, 'stated by nobody': 0, FITS: 0, 'FITS that nobody stated': 0 };
for (const [index, { id, domain, facts }] of pairs.entries()) {
  const yeses = facts.filter(({ verdict }) => verdict === 'FULL').flatMap((fact) => itemsOf(domain, fact));
  const stored = (learned[index]?.facts ?? []).map(({ item }): Asked => ({
    domain: item.domain,
    brand: item.brand ?? undefined,
    model: item.model,
    year: item.yearFrom ?? undefined,
    details: {},
  }));
  const seeds = [...facts.flatMap((fact) => itemsOf(domain, fact)), ...stored];
  const questions = new Map(
    seeds.flatMap((seed) => [seed, ...neighboursOf(seed)]).map((item) => [JSON.stringify(item), item]),
  );
  const wrong: string[] = [];
  for (const asked of questions.values()) {
    const { details, ...named } = asked;
    const attributes = Object.entries(details).map(([name, value]) => ({ name, value }));
    const words = [asked.brand, asked.model, ...Object.values(details), asked.year].filter(Boolean).join(' ');
    const isStated = yeses.some((yes) => covers(yes, asked));
    for (const input of [{ item: { ...named, attributes } }, { question: `Does it fit the ${words}?` }]) {
      const { verdict } = await compatibility(client, { sku: id, ...input }, 'verdict');
      total.asked++;
      total['stated by nobody'] += Number(!isStated);
      total.FITS += Number(verdict === 'FITS');
      if (verdict === 'FITS' && !isStated) wrong.push(input.question ? `"${words}"` : words);
    }
  }
  total['FITS that nobody stated'] += wrong.length;
  if (wrong.length > 0) console.log(`${id}: ${wrong.length}, such as ${wrong.slice(0, 4).join('; ')}`);
}
console.table(total);
