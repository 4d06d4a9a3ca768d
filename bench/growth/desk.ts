import { Dice, generateAsking, generateProducts } from '../desk-replay/stream.ts';
import type { Scenario } from './trial.ts';
import { backUpAndDelete } from './whole-store.ts';

const questionsPerProduct = 25;
const shoppersAtOnce = 8;

const page = '{ nodes { text repeatCount product { sku } } }';
const queries = {
  'inbox, 50': `{ inbox ${page} }`,
  'inbox of one product': `{ inbox(filter: { sku: "SKU-0" }) ${page} }`,
  'inbox, a search that finds nothing': `{ inbox(filter: { search: "zeppelin" }) ${page} }`,
  'size of the inbox': '{ inboxSize { groups questions } }',
  'insights, automatic share': '{ insights { automaticShare { share } } }',
  'insights, unanswered': '{ insights { unanswered { waiting questions { asked } } } }',
  'insights, unknown items': '{ insights { unknownItems { asked products { sku } } } }',
};

/** The worst case for the inbox: nobody answers, so every question stays in it. */
export const desk: Scenario = {
  usualSize: 1_000,
  unit: 'waiting questions',
  async run(trial, size) {
    const { meter, client } = trial;
    const dice = new Dice('desk');
    const products = generateProducts(Math.ceil(size / questionsPerProduct), dice);
    const submit = (): Promise<unknown> => {
      const { product, text } = generateAsking(products, dice);
      return client.submitQuestion({ sku: product.sku, text });
    };
    await meter.job('submit them all', () =>
      Promise.all(
        Array.from({ length: shoppersAtOnce }, async () => {
          for (let turn = 0; turn < size / shoppersAtOnce; turn++) await submit();
        }),
      ),
    );
    await meter.query('submit one more', submit);
    for (const [name, query] of Object.entries(queries)) await meter.query(name, () => client.request(query));
    await backUpAndDelete(trial);
  },
};
