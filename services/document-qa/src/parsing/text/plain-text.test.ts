import { expect, it } from 'vitest';
import { outline } from '../fixtures/index.ts';

it('finds headings, steps, wrapped lines and tables', async () => {
  const text = `Kettle K2
=========

CARE

1. Unplug the kettle
2. Empty it

Scale builds up faster where the water is hard, so regular mainte-
nance matters.

Weight    2 kg
Power     900 W`;
  expect(await outline('a.txt', text)).toEqual([
    '# Kettle K2',
    '## CARE',
    'step 1. Unplug the kettle',
    'step 2. Empty it',
    'paragraph Scale builds up faster where the water is hard, so regular maintenance matters.',
    'row Weight: 2 kg',
    'row Power: 900 W',
  ]);
});

it('reads a numbered question that wraps as a heading', async () => {
  const question = ['2.1 Why does the kettle switch itself off before the water in it has', 'come to the boil?'];
  expect(await outline('a.txt', `${question.join('\n')}\n\nIt needs descaling.`)).toEqual([
    `# ${question.join(' ')}`,
    'paragraph It needs descaling.',
  ]);
});

it('keeps specifications that are set with leaders', async () => {
  expect(
    await outline('a.txt', 'Weight in kg ........ 12\nWidth in cm ......... 30\nHeight in cm ........ 45'),
  ).toHaveLength(3);
});
