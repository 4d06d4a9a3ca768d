import { hash } from 'node:crypto';
import { nameKey, type Catalogue } from '@answergraph/domains';
import type { AnswerLabel, QuestionLabel } from '../classifier/labels.ts';
import { Belief } from '../classifier/linear-model.ts';
import { isPlaceholder } from '../wording/words.ts';
import type { Clause } from './clauses.ts';

export type QuestionIntent = 'COMPATIBILITY' | 'OTHER';
export type AnswerIntent = 'FULL' | 'NONE' | 'CONDITIONAL' | 'UNDECIDED';

/** What a store's examples teach, by `textKey` and by `wordingOf`. */
export interface Lessons {
  readonly questions: ReadonlyMap<string, QuestionIntent>;
  readonly answers: ReadonlyMap<string, AnswerIntent>;
}

/** All that a store's texts are read with. */
export interface Knowledge {
  readonly catalogue: Catalogue;
  readonly lessons: Lessons;
}

export const noLessons: Lessons = { questions: new Map(), answers: new Map() };
export const taughtConfidence = 0.99;

export const questionLabelOf = { COMPATIBILITY: 'fit', OTHER: 'other' } as const satisfies Record<
  QuestionIntent,
  QuestionLabel
>;
export const answerLabelOf = {
  FULL: 'fits',
  NONE: 'misfits',
  CONDITIONAL: 'needs',
  UNDECIDED: 'remark',
} as const satisfies Record<AnswerIntent, AnswerLabel>;

const incidental = new Set(['the', 'to', 'of', 'and', 'this', 'yours', 'owned']);
const asides = ['courtesy', 'shop', 'owns'];

/** Equal for the same words, whatever their case, accents and punctuation. */
export function textKey(...texts: readonly string[]): string {
  return `#${hash('sha256', texts.map(nameKey).join('\n'), 'base64url')}`;
}

/** Equal for the same thing said of another item: "tá na mão" and "Tá na mão pro seu Gol, amigo". */
export function wordingOf(clauses: readonly Clause<string>[]): string {
  const words = clauses
    .flatMap((clause) => clause.words)
    .filter((word) => !isPlaceholder(word) && !incidental.has(word.kind));
  return nameKey(words.map(({ key }) => key).join(' '));
}

/** The clauses that carry a text's meaning: all but courtesies and the like, unless it has no others. */
export function tellingClauses<Each extends Clause<string>>(clauses: readonly Each[]): readonly Each[] {
  const telling = clauses.filter(({ belief }) => belief.chanceOf(asides) < 0.9);
  return telling.length > 0 ? telling : clauses;
}

export function withLabel<Label extends string>(clause: Clause<Label>, label: Label): Clause<Label> {
  return { ...clause, belief: new Belief([label], [taughtConfidence]), isTaught: true };
}

/** Gives each clause that is worded like an example, alone or with the other telling ones, that example's label. */
export function taught<Label extends string, Intent extends string>(
  clauses: readonly Clause<Label>[],
  lessons: ReadonlyMap<string, Intent>,
  labelOf: Readonly<Record<Intent, Label>>,
): readonly Clause<Label>[] {
  if (lessons.size === 0) return clauses;
  const telling = tellingClauses(clauses);
  const together = lessons.get(wordingOf(telling));
  return clauses.map((clause) => {
    const intent = (telling.includes(clause) ? together : undefined) ?? lessons.get(wordingOf([clause]));
    return intent === undefined ? clause : withLabel(clause, labelOf[intent]);
  });
}
