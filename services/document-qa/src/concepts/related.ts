import type { Answer } from '../answers/answer.ts';
import type { DocumentGraph, Paragraph, Sentence } from '../graph/document-graph.ts';
import { sectionOf } from '../graph/outline.ts';
import type { Concept, ConceptIndex } from './concept-index.ts';
import type { ConceptKind } from './glossary.ts';

export interface Related {
  readonly reason: 'REFERRED_TO' | 'REFERS_HERE' | 'SHARED_CONCEPT';
  readonly sentence: Sentence;
  readonly concepts: readonly Concept[];
}

/** Two places that give one error code are about one thing; two that say "10 minutes" seldom are. */
const weightOf: Readonly<Record<ConceptKind, number>> = {
  ERROR_CODE: 3,
  IDENTIFIER: 2,
  PART: 1,
  SETTING: 1,
  QUANTITY: 0.3,
};

/** A concept that is named more often than this ties nothing together. */
const maxSentencesOfConcept = 200;
const maxConcepts = 5;

function openingOf({ paragraphs, sentences }: DocumentGraph, heading: Paragraph): Sentence | undefined {
  const first = paragraphs[heading.position + 1];
  return sentences[(first?.parent === heading ? first : heading).firstSentence];
}

function sharingConcepts(index: ConceptIndex, { quoted, best }: Pick<Answer, 'quoted' | 'best'>): Related[] {
  const weights = new Map<Concept, number>();
  for (const sentence of quoted) {
    for (const { key } of index.mentions.get(sentence) ?? []) {
      const concept = index.byKey.get(key);
      if (!concept || concept.sentences.length > maxSentencesOfConcept) continue;
      const weight = ((sentence === best ? 2 : 1) * weightOf[concept.kind]) / Math.sqrt(concept.sentences.length);
      weights.set(concept, Math.max(weight, weights.get(concept) ?? 0));
    }
  }
  const places = new Map<Sentence, { concepts: Concept[]; score: number }>();
  for (const [concept, weight] of [...weights].sort(([, one], [, other]) => other - one)) {
    for (const sentence of concept.sentences) {
      const { concepts, score } = places.get(sentence) ?? { concepts: [], score: 0 };
      // A section that is named for the concept says more of it than a passing mention.
      const gain = sentence.paragraph.kind === 'heading' ? 2 * weight : weight;
      places.set(sentence, { concepts: [...concepts, concept].slice(0, maxConcepts), score: score + gain });
    }
  }
  return [...places]
    .sort(([one, { score }], [other, place]) => place.score - score || one.position - other.position)
    .map(([sentence, { concepts }]) => ({ reason: 'SHARED_CONCEPT', sentence, concepts }));
}

/** The best place of each other section that a reference or a concept ties to the answer. */
export function relatedTo(
  graph: DocumentGraph,
  index: ConceptIndex,
  answer: Pick<Answer, 'quoted' | 'best'>,
  limit: number,
): Related[] {
  const section = sectionOf(answer.best.paragraph);
  const targets = answer.quoted.flatMap((sentence) => index.referencesFrom.get(sentence) ?? []);
  const referrers = (section && index.referencesTo.get(section)) ?? [];
  const candidates: Related[] = [
    ...targets
      .flatMap(({ target }) => openingOf(graph, target) ?? [])
      .map((sentence): Related => ({ reason: 'REFERRED_TO', sentence, concepts: [] })),
    ...referrers.map(({ sentence }): Related => ({ reason: 'REFERS_HERE', sentence, concepts: [] })),
    ...sharingConcepts(index, answer),
  ];
  const seen = new Set([section]);
  return candidates
    .filter(({ sentence: { paragraph } }) => !seen.has(sectionOf(paragraph)) && seen.add(sectionOf(paragraph)))
    .slice(0, limit);
}
