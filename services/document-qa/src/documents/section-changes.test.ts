import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import type { DocumentGraph } from '../graph/document-graph.ts';
import { GraphBuilder } from '../graph/graph-builder.ts';
import { compareSections } from './section-changes.ts';

/** A line is a heading, as in Markdown, or a paragraph. */
function graphOf(lines: readonly string[]): DocumentGraph {
  const builder = new GraphBuilder();
  const open: { level: number; position: number }[] = [];
  for (const [position, line] of lines.entries()) {
    const level = /^#*/.exec(line)![0].length;
    while (level > 0 && (open.at(-1)?.level ?? 0) >= level) open.pop();
    const none = new Uint32Array();
    const text = line.slice(level).trim();
    builder.add({
      parent: open.at(-1)?.position ?? null,
      kind: level ? 'heading' : 'paragraph',
      list: null,
      text,
      sentences: none,
      tokens: none,
    });
    if (level > 0) open.push({ level, position });
  }
  return builder.finish([]);
}

async function compare(before: string, after: string): Promise<string[]> {
  const changes = await compareSections(graphOf(before.split('|')), graphOf(after.split('|')));
  return changes.map(
    ({ kind, headings, previousHeading }) =>
      `${kind} ${headings.join(' > ')}${previousHeading ? `, was ${previousHeading}` : ''}`,
  );
}

it.for<[string, string, string, string[]]>([
  ['renumbering', '# 1 Use|a|# 2 Care|b', '# 1 Safety|c|# 2 Use|a|# Chapter 3: Care|b', ['ADDED 1 Safety']],
  ['a move', '# Use|## Oil|a|# Care|b', '# Use|# Care|b|## Oil|a', []],
  ['another way to break the same text', '# Use|a b', '# Use|a|b', []],
  ['a new heading over the same text', '# Use|a|# Care|b', '# Use|a|# Upkeep|b', ['CHANGED Upkeep, was Care']],
  ['a move with a new text', '# Use|## Oil|a|# Care', '# Use|# Care|## Oil|b', ['CHANGED Care > Oil']],
  [
    'a title that names the release',
    '# Press v1|## A|### Note|a|## B|### Note|b',
    '# Press v2|## A|### Note|a|## B|### Note|c',
    ['CHANGED Press v2, was Press v1', 'CHANGED Press v2 > B > Note'],
  ],
  ['the first of two sections with one name', '# Note|a|# Note|b', '# Note|b', ['REMOVED Note']],
  ['the text before the first heading', 'a|# Use|b', 'c|# Use|b', ['CHANGED ']],
])('sees through %s', async ([, before, after, expected]) => {
  expect(await compare(before, after)).toEqual(expected);
});

it('accounts for every section, and finds no change in the same manual', async () => {
  const manual = fc.array(fc.constantFrom('# A', '# B', '## A', '## C', '### D', 'x', 'y'), { minLength: 1 });
  const sectionsIn = (lines: string[]) => lines.filter((line, at) => line.startsWith('#') || at === 0).length;
  await fc.assert(
    fc.asyncProperty(manual, manual, async (before, after) => {
      const changes = await compareSections(graphOf(before), graphOf(after));
      const count = (wanted: string) => changes.filter(({ kind }) => kind === wanted).length;
      expect(count('ADDED') - count('REMOVED')).toBe(sectionsIn(after) - sectionsIn(before));
      expect(await compareSections(graphOf(after), graphOf(after))).toEqual([]);
    }),
    { seed: 4 },
  );
});
