// Hides a tenth of a generated catalogue's facts, and scores how well `fitSuggestions` finds them again beside suggesting
// the vehicles that most products fit.
//   node bench/suggestions.ts [--facts N] [--products N] [--seed N]
import { parseArgs } from 'node:util';
import { median, startScratchSystem } from '@answergraph/cli';
import { importList } from '@answergraph/e2e/fitment';
import { generateFits, listHeader, rowOf, seededRandom, type Fit, type Vehicle } from './fitment/parts-catalogue.ts';

const { values } = parseArgs({
  options: {
    facts: { type: 'string', default: '50000' },
    products: { type: 'string', default: '400' },
    seed: { type: 'string', default: '1' },
  },
});
const depth = 10;
const fits = generateFits(Number(values.facts), Number(values.seed));
const random = seededRandom(Number(values.seed));
const nameOf = ({ brand, model, year }: Vehicle): string => `${brand} ${model} ${year}`;
const modelOf = ({ sku, brand, model }: Fit): string => `${sku} ${brand} ${model}`;
const hiddenModels = new Set([...new Set(fits.map(modelOf))].filter(() => random() < 0.1));
const ways = { 'single years': () => random() < 0.1, 'whole models': (fit: Fit) => hiddenModels.has(modelOf(fit)) };

interface Suggested {
  readonly fitSuggestions: { readonly nodes: { item: Omit<Vehicle, 'year'> & { yearFrom: number; yearTo: number } }[] };
}

await using system = await startScratchSystem();
const scores: Record<string, object> = {};
for (const [way, isHidden] of Object.entries(ways)) {
  const { hidden = [], shown = [] } = Object.groupBy(fits, (fit) => (isHidden(fit) ? 'hidden' : 'shown'));
  const client = await system.clientOf(way.replace(' ', '-'), 'PARTNER');
  await importList(client, 'list', shown.map(rowOf), listHeader);
  const hiddenBySku = Map.groupBy(hidden, ({ sku }) => sku);
  const popular = [...Map.groupBy(shown, nameOf)].sort(([, a], [, b]) => b.length - a.length);
  const products = [...Map.groupBy(shown, ({ sku }) => sku)].slice(0, Number(values.products));

  const millis: number[] = [];
  const unlisted = (own: Fit[]) => popular.filter(([name]) => !own.some((fit) => nameOf(fit) === name));
  const methods: Record<string, (sku: string, own: Fit[]) => string[] | Promise<string[]>> = {
    popularity: (_, own) => unlisted(own).map(([name]) => name),
    'popularity within its models': (_, own) =>
      unlisted(own).flatMap(([name, [fit]]) => (own.some(({ model }) => model === fit?.model) ? name : [])),
    async fitSuggestions(sku) {
      const start = performance.now();
      const query = `query ($sku: String) { fitSuggestions(sku: $sku, first: ${depth}) { nodes { item { brand model yearFrom yearTo } } } }`;
      const { nodes } = (await client.request<Suggested>(query, { sku })).fitSuggestions;
      millis.push(performance.now() - start);
      return nodes.flatMap(({ item }) =>
        Array.from({ length: item.yearTo - item.yearFrom + 1 }, (_, index) =>
          nameOf({ ...item, year: item.yearFrom + index }),
        ),
      );
    },
  };
  for (const [method, suggest] of Object.entries(methods)) {
    const total = { wanted: 0, made: 0, right: 0, incomplete: 0, firstRight: 0 };
    for (const [sku, own] of products) {
      const wanted = new Set(hiddenBySku.get(sku)?.map(nameOf));
      const made = (await suggest(sku, own)).slice(0, depth);
      total.wanted += wanted.size;
      total.made += made.length;
      total.right += made.filter((name) => wanted.has(name)).length;
      total.incomplete += Number(wanted.size > 0);
      total.firstRight += Number(wanted.has(made[0] ?? ''));
    }
    const share = (part: number, whole: number): number => Number((part / whole).toFixed(3));
    scores[`${way} hidden: ${method}`] = {
      [`recall@${depth}`]: share(total.right, total.wanted),
      precision: share(total.right, total.made),
      'hits@1': share(total.firstRight, total.incomplete),
      ...(millis.length > 0 && { 'ms a product': Math.round(median(millis)) }),
    };
  }
}
console.table(scores);
