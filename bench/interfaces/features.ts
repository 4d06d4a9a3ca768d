export type Feature = 'ask' | 'compatibility' | 'learn' | 'analyse' | 'embed';

export interface Call {
  readonly aboutManual: string;
  readonly sku: string;
  readonly aboutFit: string;
  /** About a product of which nothing is known. */
  readonly pair: { readonly sku: string; readonly question: string; readonly answer: string };
}

/** Each makes one call and gives its milliseconds. */
export type Timers = Partial<Record<Feature, (call: Call) => Promise<number>>>;

const questions = ['How do I descale the kettle?', 'How do I clean the filter?', 'How do I boil water?'];

export function* callsFor(sku: string): Generator<Call, never> {
  for (let turn = 0; ; turn++) {
    const aboutFit = `Will it fit my ${2016 + (turn % 6)} Honda Civic?`;
    yield {
      aboutManual: questions[turn % questions.length] ?? '',
      sku,
      aboutFit,
      pair: { sku: `NEW-${turn}`, question: aboutFit, answer: 'Yes, it fits.' },
    };
  }
}
