import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { quote } from '../answers/quote.ts';
import type { Document } from '../documents/documents.ts';
import { packToken, textOf, type ParagraphKind, type Word } from '../graph/document-graph.ts';
import { GraphBuilder } from '../graph/graph-builder.ts';
import { cutPassages, maxPassageLength, passageOf } from '../graph/passages.ts';
import type { Scope, Source } from '../library/library.ts';
import { indexManual, type Manual } from '../library/manual.ts';
import { buildVectorIndex } from '../library/vector-index.ts';
import { cosine } from '../vectors/quantize.ts';
import { nearestPassages } from './by-meaning.ts';
import { cutExcerpts } from './excerpts.ts';
import { candidatesInMemory } from './tier-candidates.ts';
import { overlapIn, tiers, wordsOf } from './tiers.ts';

const runs = { seed: 1, numRuns: 60 };
const words: Word[] = ['filter', 'clean', 'hose', 'x'.repeat(70)].flatMap((text) =>
  ['NOUN', 'VERB'].map((type) => ({ text, lemma: text, stem: text, type })),
);

type Outline = { kind: ParagraphKind; sentences: number[][] }[];

const outlines = fc.array(
  fc.record({
    kind: fc.constantFrom<ParagraphKind>('paragraph', 'paragraph', 'heading', 'row', 'step'),
    sentences: fc.array(fc.array(fc.nat(words.length - 1), { minLength: 1, maxLength: 5 }), {
      minLength: 1,
      maxLength: 4,
    }),
  }),
  { minLength: 1, maxLength: 12 },
);

async function sourceOf(key: string, outline: Outline, vectors: Manual['vectors'] = {}): Promise<Source> {
  const builder = new GraphBuilder();
  let parent: number | null = null;
  for (const [position, { kind, sentences }] of outline.entries()) {
    const [spans, tokens]: [number[], number[]] = [[], []];
    let text = '';
    for (const sentence of sentences) {
      const start = text.length;
      for (const word of sentence) {
        tokens.push(packToken(word, text.length - start));
        text += `${words[word]!.text} `;
      }
      spans.push(start, text.length - 1, 0, sentence.length);
    }
    const packed = { sentences: new Uint32Array(spans), tokens: new Uint32Array(tokens) };
    builder.add({ parent: kind === 'heading' ? null : parent, kind, list: null, text, ...packed });
    if (kind === 'heading') parent = position;
  }
  const graph = builder.finish(words);
  const document = { key, title: key } as Document;
  return { document, manual: await indexManual(document, graph, cutPassages(graph), vectors) };
}

it('puts every sentence of the text in one passage that is short enough to quote', async () => {
  await fc.assert(
    fc.asyncProperty(outlines, async (outline) => {
      const { graph, passages } = (await sourceOf('a', outline)).manual;
      for (const { sentences } of passages) expect(quote(sentences).length).toBeLessThanOrEqual(maxPassageLength);
      for (const sentence of graph.sentences.filter(({ paragraph }) => paragraph.kind !== 'heading')) {
        expect(passages.filter(({ sentences }) => sentences.includes(sentence))).toEqual([
          passageOf(passages, sentence),
        ]);
      }
    }),
    runs,
  );
});

it('cuts excerpts that keep to a section, and neither overlap nor repeat', async () => {
  await fc.assert(
    fc.asyncProperty(
      outlines,
      fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 99 }),
      async (outline, scores) => {
        const source = await sourceOf('a', outline);
        const ranked = source.manual.passages.map((passage) => ({
          source,
          passage,
          sentences: passage.sentences.map((sentence) => ({ sentence, score: scores.pop()! })),
          prior: 0,
          logit: 0,
          score: scores.pop()!,
        }));
        const excerpts = [...cutExcerpts(ranked)];
        const all = excerpts.flatMap(({ quoted }) => quoted);
        expect(excerpts.length).toBeGreaterThan(0);
        expect(new Set(all).size).toBe(all.length);
        expect(new Set(excerpts.map(({ best }) => textOf(best))).size).toBe(excerpts.length);
        for (const { quoted, best } of excerpts) {
          expect(quoted.includes(best)).toBe(true);
          expect(quote(quoted).length).toBeLessThanOrEqual(maxPassageLength);
          expect(new Set(quoted.map(({ paragraph }) => paragraph.parent)).size).toBe(1);
        }
      },
    ),
    runs,
  );
});

it('finds the candidates of a tier that a look at every sentence finds', async () => {
  const asked = fc.uniqueArray(fc.constantFrom(...words), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(
      outlines,
      outlines,
      asked,
      fc.constantFrom(...tiers),
      fc.nat(12),
      async (a, b, some, tier, limit) => {
        const sources = [await sourceOf('a', a), await sourceOf('b', b)];
        const selected = some.map((word) => ({ readings: [word] }) as any);
        const expected = sources
          .flatMap(({ document, manual: { graph } }) =>
            graph.sentences
              .filter(({ paragraph }) => paragraph.kind !== 'heading')
              .map((one) => ({
                id: document.key + one.position,
                overlap: overlapIn(tier, selected, wordsOf(graph, one)),
              })),
          )
          .filter(({ overlap }) => overlap > 0)
          .sort((one, other) => other.overlap - one.overlap);
        const found = await candidatesInMemory(
          { sources: sources.toReversed() } as unknown as Scope,
          selected,
          tier,
          limit,
        );
        expect(found.map(({ source, sentence }) => source.document.key + sentence.position)).toEqual(
          expected.slice(0, limit).map(({ id }) => id),
        );
      },
    ),
    runs,
  );
});

describe('the nearest passages', async () => {
  const numbers = await fc.sample(fc.noBias(fc.integer({ min: -99, max: 99 })), { seed: 1, numRuns: 400 * 128 });
  const vectorAt = (row: number) => Float32Array.from(numbers.slice(row * 128, (row + 1) * 128));
  const digits = (row: number) => Array.from(row.toString(4), (digit) => 2 * Number(digit));
  const outline: Outline = Array.from({ length: 400 }, (_, row) => ({ kind: 'row', sentences: [digits(row)] }));
  const { passages } = (await sourceOf('a', outline)).manual;
  async function* stored() {
    yield passages.map(({ position }) => ({
      position,
      hash: '',
      vector: vectorAt(position),
      sentenceVectors: Buffer.alloc(0),
    }));
  }
  const index = (await buildVectorIndex('one', passages, stored()))!;
  const source = await sourceOf('a', outline, { FAMILY_ENGLISH: index });
  const vector = vectorAt(7).map((value, at) => value + vectorAt(300)[at]! * 0.8);
  const nearest = (model: string, limit: number, compared: number) =>
    nearestPassages([source], { family: 'FAMILY_ENGLISH', model, vector }, limit, compared).map(
      ({ passage }) => passage.position,
    );

  it('are those of an exact scan while all are compared', () => {
    const exact = [...passages.keys()].sort(
      (one, other) => cosine(vector, index.passages, other) - cosine(vector, index.passages, one),
    );
    expect(nearest('one', 10, 400)).toEqual(exact.slice(0, 10));
  });

  it('are still found when the signs choose a few', () => {
    expect(nearest('one', 2, 10)).toEqual([7, 300]);
  });

  it('are never sought among the vectors of another model', () => {
    expect(nearest('two', 10, 400)).toEqual([]);
  });
});
