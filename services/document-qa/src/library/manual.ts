import { hash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { inBatches } from '@answergraph/database';
import type { NewVersion } from '../documents/documents.ts';
import { textOf, type DocumentGraph, type Word } from '../graph/document-graph.ts';
import { readGraph } from '../graph/graph-store.ts';
import { cutPassages, type Passage } from '../graph/passages.ts';
import type { ManualDatabase } from '../tables.ts';
import type { Family } from '../vectors/families.ts';
import { readVectors } from '../vectors/vector-store.ts';
import { shapeOf } from './shapes.ts';
import { plain, termsOf } from './terms.ts';
import { buildVectorIndex, type VectorIndex } from './vector-index.ts';
import { WordIndex } from './word-index.ts';

/** A version of a document in memory, ready to be searched. It never changes. */
export interface Manual {
  readonly graph: DocumentGraph;
  readonly passages: readonly Passage[];
  /** For each passage, a number that is the same wherever its text is. */
  readonly fingerprints: Float64Array;
  readonly words: WordIndex;
  /** For each of the graph's words; see `shapeOf`. */
  readonly shapes: Int32Array;
  /** The terms of its title and key. */
  readonly names: ReadonlySet<string>;
  readonly vectors: Readonly<Partial<Record<Family, VectorIndex>>>;
}

/** Manuals share their words, and so this work. */
const plainTexts = new WeakMap<Word, string>();

function plainTextOf(word: Word): string {
  const text = plainTexts.get(word) ?? plain(word.text);
  plainTexts.set(word, text);
  return text;
}

/** A name's words are read as the manual's own text has them. */
function namesOf(name: string, { words }: DocumentGraph): Set<string> {
  const text = plain(name);
  const tokens = [...text.matchAll(/[\p{L}\p{N}]+/gu)].map(({ 0: written, index: start }) => {
    const type = /^\d+$/.test(written) ? 'NUMBER' : /\d/.test(written) ? 'CODE' : 'WORD';
    const known = words.find((word) => word.text.length === written.length && plainTextOf(word) === written);
    return { start, word: known ?? { text: written, lemma: written, stem: written, type } };
  });
  return new Set(termsOf(text, tokens).map(({ key }) => key));
}

async function fingerprintsOf(passages: readonly Passage[]): Promise<Float64Array> {
  const fingerprints = new Float64Array(passages.length);
  for (const some of inBatches(passages, 500)) {
    for (const { position, sentences } of some) {
      const text = [sentences[0].paragraph.parent?.text, ...sentences.map(textOf)].join('\n');
      fingerprints[position] = Number.parseInt(hash('sha256', text).slice(0, 13), 16);
    }
    await setImmediate();
  }
  return fingerprints;
}

export async function loadManual(database: ManualDatabase, version: NewVersion): Promise<Manual> {
  const graph = await readGraph(database.query, version);
  const passages = cutPassages(graph);
  const vectors: Partial<Record<Family, VectorIndex>> = {};
  for (const [family, model] of Object.entries(version.vectorModels) as [Family, string][]) {
    vectors[family] = await buildVectorIndex(model, passages, readVectors(database, { ...version, model }));
  }
  return indexManual(version, graph, passages, vectors);
}

export async function indexManual(
  { title, key }: Pick<NewVersion, 'title' | 'key'>,
  graph: DocumentGraph,
  passages: readonly Passage[],
  vectors: Manual['vectors'],
): Promise<Manual> {
  return {
    graph,
    passages,
    fingerprints: await fingerprintsOf(passages),
    words: await WordIndex.build(graph, passages),
    shapes: Int32Array.from(graph.words, (word) => shapeOf(plainTextOf(word))),
    names: namesOf(`${title}\n${key}`, graph),
    vectors,
  };
}

/** About how many bytes a manual takes. */
export function sizeOf({ graph, vectors }: Manual): number {
  const vectorBytes = Object.values(vectors).map((index) => index.passages.byteLength + index.sentences.byteLength);
  return vectorBytes.reduce(
    (sum, bytes) => sum + bytes,
    4_000 + graph.sentences.length * 450 + graph.words.length * 80,
  );
}
