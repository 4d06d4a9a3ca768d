// node bench/desk-replay/main.ts [--questions 5000] [--products 200] [--seed 1] [--varied-answers] [--show-errors]
import { parseArgs } from 'node:util';
import { startScratchSystem } from '@answergraph/cli';
import { languages } from './phrases.ts';
import { replay, type Outcome } from './replay.ts';

const { values } = parseArgs({
  options: {
    questions: { type: 'string', default: '5000' },
    products: { type: 'string', default: '200' },
    seed: { type: 'string', default: '1' },
    'varied-answers': { type: 'boolean', default: false },
    'show-errors': { type: 'boolean', default: false },
  },
});

await using system = await startScratchSystem();
const client = await system.clientOf('replay', 'PARTNER');
const outcomes = await replay(client, {
  questions: Number(values.questions),
  products: Number(values.products),
  seed: values.seed,
  variedAnswers: values['varied-answers'],
});

function share(all: readonly Outcome[], counts: (outcome: Outcome) => boolean): string {
  const count = all.filter(counts).length;
  return `${((100 * count) / Math.max(1, all.length)).toFixed(1)}% (${count} of ${all.length})`;
}

const isRight = (outcome: Outcome): boolean => outcome.isRight;
const isOf =
  (kinds: string) =>
  ({ asking }: Outcome) =>
    asking.matters.map(({ kind }) => kind).join() === kinds;
const repeats = outcomes.filter(({ isRepeat }) => isRepeat);
const inNewWords = repeats.filter(isOf('lasting')).filter(({ isInNewWords }) => isInNewWords);
const automatic = outcomes.filter(({ isAutomatic }) => isAutomatic);

const fifths = Array.from({ length: 5 }, (_, at) =>
  outcomes.slice((at * outcomes.length) / 5, ((at + 1) * outcomes.length) / 5),
);
console.table(
  fifths.map((fifth) => ({
    'answered automatically': share(fifth, ({ isAutomatic }) => isAutomatic),
    'median ms to submit': fifth
      .map(({ millis }) => millis)
      .sort((one, other) => one - other)
      [fifth.length >> 1]?.toFixed(1),
  })),
);
console.table({
  'automatic replies that are right': share(automatic, isRight),
  '  of those from a manual': share(
    automatic.filter(({ reply }) => reply.sources.some(({ kind }) => kind === 'MANUAL')),
    isRight,
  ),
  'repeats answered rightly': share(repeats, isRight),
  '  about fit': share(repeats.filter(isOf('fit')), isRight),
  '  with two parts': share(repeats.filter(isOf('fit,lasting')), isRight),
  '  others': share(repeats.filter(isOf('lasting')), isRight),
  '  others, in words new to the product': share(inNewWords, isRight),
  ...Object.fromEntries(
    languages.map((code) => [
      `    ${code}`,
      share(
        inNewWords.filter(({ asking }) => asking.language === code),
        isRight,
      ),
    ]),
  ),
  'stock, price and orders answered automatically': share(
    outcomes.filter(isOf('perishable')),
    ({ isAutomatic }) => isAutomatic,
  ),
});

const insights =
  '{ insights { automaticShare { share } unanswered { waiting questions { asked } } unknownItems { asked products { sku } } } }';
for (const [name, query] of Object.entries({ inbox: '{ inbox { nodes { text repeatCount } } }', insights })) {
  await client.request(query);
  const started = performance.now();
  await client.request(query);
  console.log(`${name}: ${(performance.now() - started).toFixed(1)} ms`);
}

if (values['show-errors']) {
  for (const { asking, reply, isAutomatic } of outcomes.filter(
    (each) => !each.isRight && (each.isAutomatic || each.isRepeat),
  )) {
    console.log(
      isAutomatic ? 'WRONG' : 'MISSED',
      asking.matters.map(({ kind }) => kind).join(),
      asking.text,
      '->',
      JSON.stringify(reply.reply),
    );
  }
}
