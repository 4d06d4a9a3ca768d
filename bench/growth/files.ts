// Invented files of each kind that a store imports. Each row or application of a list gives one fact.
import { formatCsv } from '@answergraph/tables';
import { makeWorkbook } from '@answergraph/tables/testing';
import { Dice, generateAsking, generateProducts } from '../desk-replay/stream.ts';
import type { Fit, Vehicle } from '../fitment/parts-catalogue.ts';

const engines = ['', '', '', '', '1.4', '1.6 16V', '2.0'];
const notes = ['', '', '', '', '', '', '', '', 'Front', 'Sold as a pair', 'Only with ABS'];
const categories = ['Brakes', 'Filters', 'Lights', 'Mirrors', 'Suspension', 'Wipers'];

const inTurn = (values: readonly string[], index: number): string => values[index % values.length] ?? '';
const csvFile = (rows: readonly string[][]): File => new File([formatCsv(rows)], 'table.csv');
const nameOf = ({ brand, model, year }: Vehicle): string => `${brand} ${model} ${year}`;

function listRows(fits: readonly Fit[]): string[][] {
  return [
    ['SKU', 'Make', 'Model', 'Year', 'Engine', 'Notes'],
    ...fits.map(({ sku, brand, model, year }, index) => [
      sku,
      brand,
      model,
      String(year),
      inTurn(engines, index),
      inTurn(notes, index),
    ]),
  ];
}

export function csvList(fits: readonly Fit[]): File {
  return csvFile(listRows(fits));
}

export function xlsxList(fits: readonly Fit[]): File {
  return new File([new Uint8Array(makeWorkbook([{ name: 'Parts', rows: listRows(fits) }]))], 'list.xlsx');
}

export function listOfDenials(fits: readonly Fit[]): File {
  const rows = fits.map(({ sku, brand, model, year }) => [sku, brand, model, String(year), 'NONE']);
  return csvFile([['SKU', 'Make', 'Model', 'Year', 'Verdict'], ...rows]);
}

export function acesList(fits: readonly Fit[]): { list: File; vehicleIds: File } {
  const vehicles = [...new Map(fits.map((fit) => [nameOf(fit), fit])).values()];
  const ids = new Map(vehicles.map((vehicle, index) => [nameOf(vehicle), index]));
  const applications = fits.map(
    (fit, index) =>
      `<App action="A" id="${index}"><BaseVehicle id="${ids.get(nameOf(fit))}"/><Note>${inTurn(notes, index)}</Note>` +
      `<Qty>1</Qty><PartType id="1684"/><Part>${fit.sku}</Part></App>\n`,
  );
  const rows = vehicles.map(({ brand, model, year }, id) => [String(id), String(year), brand, model]);
  return {
    list: new File([`<ACES version="4.2">\n${applications.join('')}</ACES>`], 'list.xml'),
    vehicleIds: csvFile([['BaseVehicleID', 'Year', 'Make', 'Model'], ...rows]),
  };
}

export function productTable(skus: readonly string[]): File {
  const rows = skus.map((sku, index) => [sku, `Spare part ${sku}, original quality`, inTurn(categories, index)]);
  return csvFile([['SKU', 'Title', 'Category'], ...rows]);
}

export function answeredQuestions(count: number): File {
  const dice = new Dice('pairs');
  const products = generateProducts(Math.ceil(count / 10), dice);
  const lines = Array.from({ length: count }, (_, id) => {
    const { product, text, matters } = generateAsking(products, dice);
    const answer = matters.map((matter) => matter.answer).join(' ');
    return JSON.stringify({ id, sku: product.sku, title: product.title, question: text, answer });
  });
  return new File([lines.join('\n')], 'pairs.jsonl');
}
