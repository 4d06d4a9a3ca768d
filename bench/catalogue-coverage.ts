// How much of public catalogues the built-in one knows, by brand, and for US cars by decade.
//   node bench/catalogue-coverage.ts FOLDER [--brands N]
// The folder holds us-car-models.csv, vehiclesdb.csv, android-devices.csv and apple-devices.csv.
// It prints no missing names, so that the catalogue stays of our own writing.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { builtInCatalogue, nameKey } from '@answergraph/domains';
import { parse } from 'csv-parse/sync';

interface Row {
  readonly brand: string;
  readonly model: string;
  readonly group?: string;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { brands: { type: 'string', default: '25' } },
});
const [folder] = positionals;
if (!folder) throw new Error('Name the folder that holds the catalogues.');

const read = (name: string): Record<string, string>[] => parse(readFileSync(join(folder, name)), { columns: true });
const catalogue = builtInCatalogue();

/** `listed`: the cells resolve to a listed model. `read`: in a question, the name gives a model that is trusted. */
function judge(domain: string, { brand, model }: Row): Record<'listed' | 'read', boolean> {
  const name = nameKey(model).startsWith(nameKey(brand)) ? model : `${brand} ${model}`;
  const items = catalogue.findItems(`Does it fit my ${domain === 'car' ? '2015 ' : ''}${name}?`);
  return {
    listed: catalogue.resolveItem({ domain, brand, model })?.known ?? false,
    read: items.some((item) => item.model !== undefined && item.confidence >= 0.8),
  };
}

function report(title: string, domain: string, rows: readonly Row[]): void {
  const keyOf = ({ brand, model, group }: Row): string => `${nameKey(brand)}/${nameKey(model)}/${group}`;
  const judged = [...new Map(rows.map((row) => [keyOf(row), row])).values()].map((row) => ({
    ...row,
    ...judge(domain, row),
  }));
  const line = (label: string, own: typeof judged): void => {
    const share = (measure: 'listed' | 'read'): string =>
      `${measure} ${((100 * own.filter((row) => row[measure]).length) / own.length).toFixed(0).padStart(3)}%`;
    console.log(`${label.padEnd(40)} ${String(own.length).padStart(6)} names  ${share('listed')}  ${share('read')}`);
  };
  line(title, judged);
  for (const [group, own] of Map.groupBy(judged, (row) => row.group)) if (group) line(`  ${group}`, own);
  const unlisted = (own: typeof judged): number => own.filter(({ listed }) => !listed).length;
  const brands = [...Map.groupBy(judged, ({ brand }) => brand.toLowerCase())];
  const thinnest = brands.sort(([, a], [, b]) => unlisted(b) - unlisted(a)).slice(0, Number(values.brands));
  for (const [brand, own] of thinnest) line(`  ${brand}`, own);
}

report(
  'US cars, once for each decade',
  'car',
  read('us-car-models.csv').map(({ make = '', model = '', year = '' }) => ({
    brand: make,
    model,
    group: `${year.slice(0, 3)}0s`,
  })),
);

const registered = read('vehiclesdb.csv').map((row) => ({
  brand: row.make_name ?? '',
  model: row.model_name ?? '',
  kind: row.kind,
  countries: row.countries?.split('|').length ?? 0,
}));
const cars = registered.filter(({ kind }) => kind === 'car' || kind === 'van');
const isWidespread = ({ countries }: { countries: number }): boolean => countries >= 5;
report('Registered cars and vans', 'car', cars);
report('Those in five countries or more', 'car', cars.filter(isWidespread));
report(
  'Motorcycles in five countries or more',
  'car',
  registered.filter(({ kind }) => kind === 'motorcycle').filter(isWidespread),
);

const devices = (name: string): Row[] => read(name).map(({ brand = '', name: model = '' }) => ({ brand, model }));
const phoneMakers = new Set(catalogue.models('phone').map(({ brand = '' }) => nameKey(brand)));
report(
  'Android devices of listed makers',
  'phone',
  devices('android-devices.csv').filter(({ brand }) => phoneMakers.has(nameKey(brand))),
);
report('Apple devices', 'phone', devices('apple-devices.csv'));
