import type { System } from '../start-system.ts';
import { millisOf } from '../timing.ts';
import type { Timers } from './features.ts';

const analysis = 'query ($text: String!) { analyze(text: $text) { language intent items { brand model yearFrom } } }';

export function throughGraphql({ client }: System): Timers {
  return {
    ask: ({ aboutManual }) => millisOf(() => client.ask({ question: aboutManual, first: 3 })),
    compatibility: ({ sku, aboutFit }) => millisOf(() => client.compatibility({ sku, question: aboutFit })),
    learn: ({ pair: { sku, ...pair } }) =>
      millisOf(() => client.ingestQuestionAnswers([{ product: { sku }, ...pair }])),
    analyse: ({ aboutFit }) => millisOf(() => client.request(analysis, { text: aboutFit })),
  };
}
