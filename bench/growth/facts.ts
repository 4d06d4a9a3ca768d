import type { Client } from '@answergraph/client';
import { upsertProducts } from '@answergraph/e2e/fitment';
import { generateFits, type Fit } from '../fitment/parts-catalogue.ts';
import { csvList, listOfDenials, productTable } from './files.ts';
import { importList, importTable } from './imports.ts';
import type { Scenario, Trial } from './trial.ts';
import { backUpAndDelete } from './whole-store.ts';

const exportPaths = { CSV: 'facts.csv', Turtle: 'graph.ttl', 'N-Triples': 'graph.nt' };

const item = ({ brand, model, year }: Fit): string => `item: { brand: "${brand}", model: "${model}", year: ${year} }`;
const queries: Record<string, (fit: Fit) => string> = {
  'products that fit, 20': (fit) => `{ productsThatFit(input: { ${item(fit)} }, first: 20) { nodes { verdict } } }`,
  'products that fit, 5 of a category': (fit) =>
    `{ productsThatFit(input: { ${item(fit)}, category: "Brakes" }, first: 5) { nodes { verdict } } }`,
  'what a product fits': ({ sku }) => `{ product(sku: "${sku}") { fits { nodes { verdict item { model } } } } }`,
  'menu of brands': () => '{ fitmentBrands { nodes } }',
  'menu of models': ({ brand }) => `{ fitmentModels(brand: "${brand}") { nodes } }`,
  'menu of years': ({ brand, model }) => `{ fitmentYears(brand: "${brand}", model: "${model}") { nodes } }`,
  'suggestions for a product': ({ sku }) => `{ fitSuggestions(sku: "${sku}") { nodes { score } } }`,
  'suggestions, 20': () => '{ fitSuggestions { nodes { score } } }',
  'conflicts, 50': () => '{ conflicts { nodes { id facts { type } } } }',
  'lists with their sizes': () => '{ compatibilityLists { nodes { factCount } } }',
};

/** A list's life, from its import to the deletion of its store. A second list denies one fact in a hundred. */
export const facts: Scenario = {
  usualSize: 35_000,
  unit: 'facts',
  async run(trial, size) {
    const { meter } = trial;
    const fits = generateFits(size, 1);
    const fitOf = (turn: number): Fit => fits[(turn * 7_919 * 31) % fits.length] as Fit;
    const list = csvList(fits);
    await meter.job('import a list, CSV', () => importList(trial.client, 'parts', list));
    await trial.restart();
    await meter.job('replace it', () => importList(trial.client, 'parts', list));
    // A list's jobs run in turn, so this one waits until the old version is swept away.
    await meter.job('sweep the old version', async () => {
      const file = csvList(fits.slice(0, 1));
      await trial.client.waitForImport(
        await trial.client.ingestCompatibilityList({ key: 'parts', file, dryRun: true }),
      );
    });
    await importList(trial.client, 'denials', listOfDenials(fits.filter((_, index) => index % 100 === 0)));
    await importTable(trial.client, 'importProducts', productTable([...new Set(fits.map(({ sku }) => sku))]));

    await trial.restart();
    for (const [format, path] of Object.entries(exportPaths))
      await meter.job(`export as ${format}`, () => download(trial.client, `/fitment/${path}`));
    for (const [name, queryOf] of Object.entries(queries))
      await meter.query(name, (turn) => trial.client.request(queryOf(fitOf(turn))));
    await timeSparql(trial, fitOf);
    await backUpAndDelete(trial);
  },
};

async function timeSparql({ meter, client }: Trial, fitOf: (turn: number) => Fit): Promise<void> {
  const lookUp = ({ sku, model, year }: Fit): Promise<void> => {
    const query = `PREFIX ag: <urn:answergraph:fitment#> SELECT ?fact ?kind {
      ?car a ag:Car ; ag:model "${model}" ; ag:year ${year} . ?fact a ?kind ; ag:compatibleWith ?car .
      ?product a ag:Product ; ag:hasCompatibility ?fact ; ag:sku "${sku}" }`;
    return download(client, `/sparql?${new URLSearchParams({ query }).toString()}`);
  };
  await meter.job('SPARQL, the first query', () => lookUp(fitOf(0)));
  await meter.query('SPARQL from a SKU', (turn) => lookUp(fitOf(turn)));
  await meter.query('a write, then SPARQL', async (turn) => {
    await upsertProducts(client, [{ sku: fitOf(turn).sku, title: 'Renamed' }]);
    await lookUp(fitOf(turn));
  });
}

async function download(client: Client, path: string): Promise<void> {
  await (await client.download(path)).body?.pipeTo(new WritableStream());
}
