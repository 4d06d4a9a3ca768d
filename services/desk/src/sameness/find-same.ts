import type { Caller } from '@answergraph/service';
import { compare, type Likeness } from './compare.ts';
import type { Term } from './terms.ts';
import type { Similarity, Vectors } from './vectors.ts';
import { wordingOf, type Wording } from './wording.ts';

export interface Candidate {
  readonly question: string;
  readonly language: string;
}

export interface Search<Found> {
  readonly caller: Caller;
  readonly asked: Wording;
  readonly productTitle: string | undefined;
  /** Whether a candidate that asks about the same will do, given how it is worded. */
  accepts(this: void, candidate: Found, wording: Wording, likeness: Likeness): boolean;
}

/** Cosines that no near miss of fixtures/questions.txt reaches, with a margin. The multilingual model blurs rare words. */
const least = {
  english: { words: 0.7, exchanged: 0.7, added: 0.88, addedVerb: 0.75 },
  multilingual: { words: 0.8, exchanged: 0.75, added: 0.96, addedVerb: 0.82 },
};

const maxDoubtful = 8;

/** The first candidate that asks the same. Most are told by their terms, and no model runs. */
export async function findSame<Found extends Candidate>(
  vectors: Vectors,
  { caller, asked, productTitle, accepts }: Search<Found>,
  candidates: readonly Found[],
): Promise<Found | undefined> {
  const alike = candidates.flatMap((candidate) => {
    const wording = wordingOf(candidate.question, candidate.language);
    const likeness = compare(asked, wording, productTitle);
    return likeness && accepts(candidate, wording, likeness) ? { candidate, wording, gap: likeness.gap } : [];
  });
  const sure = alike.find(({ gap }) => gap.flat().length === 0);
  if (sure) return sure.candidate;
  const doubtful = alike.slice(0, maxDoubtful);
  const texts = doubtful.flatMap(({ wording, gap }) => [asked.core, wording.core, ...gap.map(phraseOf)]);
  const similarity = await vectors.among(caller, asked.language, texts.filter(Boolean));
  return doubtful.find(({ wording, gap }) => isBridged(asked, wording, gap, similarity))?.candidate;
}

function isBridged(one: Wording, other: Wording, gap: Likeness['gap'], similarity: Similarity): boolean {
  const limits = one.language === 'en' ? least.english : least.multilingual;
  const whole = similarity(one.core, other.core);
  const [left = '', right = ''] = gap.map(phraseOf);
  // A verb more seldom changes the question, unless the other asks what the product has: blocking light is not having one.
  const isVerb =
    gap.flat().every(({ follows }) => follows === 'subject') &&
    ![one, other].some(({ relation }) => relation === 'have' || relation === 'include');
  if (!left || !right) return whole >= (isVerb ? limits.addedVerb : limits.added);
  return whole >= limits.exchanged && similarity(left, right) >= limits.words;
}

function phraseOf(terms: readonly Term[]): string {
  return terms.map(({ text }) => text).join(' ');
}
