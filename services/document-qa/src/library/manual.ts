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
  /** Its words in plain spelling, by length. */
  readonly spellings: ReadonlyMap<number, readonly Spelling[]>;
  /** The terms of its title and key. */
  readonly names: ReadonlySet<string>;
  readonly vectors: Readonly<Partial<Record<Family, VectorIndex>>>;
}

export interface Spelling {
  readonly text: string;
  readonly word: Word;
}

const spellingOfWord = new WeakMap<Word, Spelling>();

function spellingsOf({ words }: DocumentGraph): Map<string, Spelling> {
  const spellings = new Map<string, Spelling>();
  for (const word of words) {
    const spelling = spellingOfWord.get(word) ?? { text: plain(word.text), word };
    spellingOfWord.set(word, spelling);
    spellings.set(spelling.text, spelling);
  }
  return spellings;
}

/** A name's words are read as the manual's own text has them. */
function namesOf(name: string, spellings: ReadonlyMap<string, Spelling>): Set<string> {
  const text = plain(name);
  const tokens = [...text.matchAll(/[\p{L}\p{N}]+/gu)].map(({ 0: written, index: start }) => {
    const type = /^\d+$/.test(written) ? 'NUMBER' : /\d/.test(written) ? 'CODE' : 'WORD';
    return { start, word: spellings.get(written)?.word ?? { text: written, lemma: written, stem: written, type } };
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
  const spellings = spellingsOf(graph);
  return {
    graph,
    passages,
    fingerprints: await fingerprintsOf(passages),
    words: await WordIndex.build(graph, passages),
    spellings: Map.groupBy(spellings.values(), ({ text }) => text.length),
    names: namesOf(`${version.title}\n${version.key}`, spellings),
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
