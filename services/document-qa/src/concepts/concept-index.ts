import { setImmediate } from 'node:timers/promises';
import { inBatches } from '@answergraph/database';
import { textOf, type DocumentGraph, type Paragraph, type Sentence } from '../graph/document-graph.ts';
import { Glossary, type ConceptKind, type Mention } from './glossary.ts';
import { referenceFinder, type Reference } from './references.ts';

export interface Concept {
  readonly key: string;
  readonly kind: ConceptKind;
  readonly name: string;
  /** In reading order, each once. */
  readonly sentences: Sentence[];
}

/** What the manuals paper leaves as future work: the concepts of a manual as nodes, and its references as edges. */
export interface ConceptIndex {
  /** By name. */
  readonly concepts: readonly Concept[];
  readonly byKey: ReadonlyMap<string, Concept>;
  readonly mentions: ReadonlyMap<Sentence, readonly Mention[]>;
  readonly references: readonly Reference[];
  readonly referencesFrom: ReadonlyMap<Sentence, readonly Reference[]>;
  readonly referencesTo: ReadonlyMap<Paragraph, readonly Reference[]>;
}

const sentencesPerSlice = 200;
const byName = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });
const indexes = new WeakMap<DocumentGraph, Promise<ConceptIndex>>();

async function forEachInSlices(sentences: readonly Sentence[], visit: (sentence: Sentence) => void): Promise<void> {
  for (const slice of inBatches(sentences, sentencesPerSlice)) {
    slice.forEach(visit);
    await setImmediate();
  }
}

async function buildIndex(graph: DocumentGraph, languages: readonly string[]): Promise<ConceptIndex> {
  const prose = graph.sentences.filter(({ paragraph }) => paragraph.kind !== 'code');
  const glossary = new Glossary(graph, languages);
  await forEachInSlices(prose, (sentence) => glossary.learn(sentence));

  const findReferences = referenceFinder(graph);
  const byKey = new Map<string, Concept>();
  const mentions = new Map<Sentence, Mention[]>();
  const references: Reference[] = [];
  await forEachInSlices(prose, (sentence) => {
    references.push(...findReferences(sentence));
    const found = glossary.mentionsIn(sentence);
    if (found.length > 0) mentions.set(sentence, found);
    for (const { key, kind, start, end } of found) {
      const concept = byKey.get(key) ?? {
        key,
        kind,
        name: textOf(sentence)
          .slice(start, end)
          .replace(/["“”«»]/g, ''),
        sentences: [],
      };
      if (concept.sentences.at(-1) !== sentence) concept.sentences.push(sentence);
      byKey.set(key, concept);
    }
  });
  return {
    concepts: [...byKey.values()].sort((one, other) => byName.compare(one.name, other.name)),
    byKey,
    mentions,
    references,
    referencesFrom: Map.groupBy(references, ({ sentence }) => sentence),
    referencesTo: Map.groupBy(references, ({ target }) => target),
  };
}

/** Drawn from the graph on first need and kept as long as it, so better rules need no manual to be sent again. */
export function conceptIndexOf(manual: {
  readonly graph: DocumentGraph;
  readonly document: { readonly languages: readonly string[] };
}): Promise<ConceptIndex> {
  const index = indexes.get(manual.graph) ?? buildIndex(manual.graph, manual.document.languages);
  indexes.set(manual.graph, index);
  return index;
}
