// Writes an invented seller's list in which every row gives one fact and few rows name the same vehicle.
//   node bench/generate-list.ts FILE [FACTS]
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { builtInCatalogue } from '@answergraph/domains';

/** The size of the fitment paper's graph. */
export const paperFacts = 347_482;

const rowsPerProduct = 17;
const engines = ['', '', '1.0', '1.4', '1.6 16V', '2.0', '2.5L'];
const notes = ['', '', '', '', '', '', 'Front', 'Sold as a pair', 'Only with ABS'];

function* lines(facts: number): Generator<string> {
  const models = builtInCatalogue().models('car');
  let seed = 1;
  const below = (limit: number): number => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  yield 'SKU,Make,Model,Year From,Year To,Engine,Notes\n';
  for (let row = 0; row < facts;) {
    const sku = `P${String(row / rowsPerProduct).padStart(6, '0')}`;
    const first = below(models.length);
    let text = '';
    for (let own = 0; own < rowsPerProduct && row < facts; own++, row++) {
      const { brand = '', model = '' } = models[(first + own * 53) % models.length] ?? {};
      const year = 1995 + below(24);
      text += `${sku},${brand},${model},${year},${year + below(6)},${engines[below(engines.length)]},${notes[below(notes.length)]}\n`;
    }
    yield text;
  }
}

export function generateList(path: string, facts: number): Promise<void> {
  return pipeline(lines(facts), createWriteStream(path));
}

if (import.meta.main) await generateList(process.argv[2] ?? 'list.csv', Number(process.argv[3] ?? paperFacts));
