import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { answergraph } from '@answergraph/e2e/processes';
import type { System } from '../start-system.ts';
import { millisOf } from '../timing.ts';
import type { Timers } from './features.ts';

/** From the start of the process to its end. */
export function throughCommandLine({ client, key, data }: System): Timers {
  const time = (...args: string[]) => millisOf(() => answergraph([...args, '--url', client.url, '--key', key]));
  return {
    ask: ({ aboutManual }) => time('ask', aboutManual),
    compatibility: ({ sku, aboutFit }) => time('fits', sku, aboutFit),
    learn({ pair }) {
      const path = join(data, 'pair.jsonl');
      writeFileSync(path, JSON.stringify(pair));
      return time('import', path, '--as', 'answers');
    },
  };
}
