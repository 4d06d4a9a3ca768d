import type { Language, Span } from '@answergraph/domains';
import { clauseFeatures } from '../classifier/features.ts';
import type { Belief } from '../classifier/linear-model.ts';
import type { Models } from '../classifier/models.ts';
import { isPlaceholder, type Word } from '../wording/words.ts';
import { splitRunOns } from './run-ons.ts';

/** How a clause follows the one before it. */
export type Link = 'sentence' | 'but' | 'because' | 'comma' | 'none';

interface Stretch {
  readonly words: Word[];
  readonly link: Link;
}

export interface Clause<Label extends string> extends Span {
  readonly words: readonly Word[];
  readonly link: Link;
  /** The place of its sentence in the text. */
  readonly sentence: number;
  readonly asks: boolean;
  readonly belief: Belief<Label>;
  /** Its label is that of a store's example, which no rule doubts. */
  readonly isTaught?: boolean;
}

const listKinds = new Set(['and', 'or', 'the', 'to', 'of', 'owned', 'with', 'all', 'sorry', 'yours']);

export function hasKind({ words }: { readonly words: readonly Word[] }, ...kinds: string[]): boolean {
  return words.some(({ kind }) => kinds.includes(kind));
}

export function hasCue({ words }: { readonly words: readonly Word[] }, cue: string): boolean {
  return words.some((word) => word.cue === cue);
}

function splitAtMarks(words: readonly Word[]): Stretch[] {
  const stretches: Stretch[] = [];
  let link: Link = 'none';
  for (const word of words) {
    if (word.gap === 'stop') link = 'sentence';
    else if (word.gap === 'comma' && link === 'none') link = 'comma';
    if (word.kind === 'but' || word.kind === 'because') link = stretches.length > 0 ? word.kind : link;
    else if (link === 'none') stretches.at(-1)?.words.push(word);
    else {
      stretches.push({ words: [word], link });
      link = 'none';
    }
  }
  return stretches;
}

export function isList({ words }: { readonly words: readonly Word[] }): boolean {
  return words.some(isPlaceholder) && words.every((word) => isPlaceholder(word) || listKinds.has(word.kind));
}

/** Names without a verb go on with the list before them ("fits the Gol, the Fox"), or lead up to one ("Gol, no"). */
function joinLists(stretches: readonly Stretch[]): Stretch[] {
  const joined: Stretch[] = [];
  for (const stretch of stretches) {
    const last = joined.at(-1);
    const isClose = stretch.link === 'comma' || stretch.link === 'none';
    const affirms = last && hasKind(last, 'fit', 'only', 'made', 'yes') && !hasKind(last, 'not', 'misfit');
    const goesOn =
      last && isList(stretch) && (last.words.some(isPlaceholder) || affirms || last.words.at(-1)?.kind === 'except');
    // A list may have a line for each item.
    const isNextLine =
      goesOn &&
      affirms &&
      stretch.link === 'sentence' &&
      hasKind(stretch, 'ITEM') &&
      ![last, stretch].some(({ words }) => words.at(-1)?.asks);
    const leadsUp = last && isList(last) && !hasKind(stretch, 'if') && !stretch.words.some(isPlaceholder);
    const listsOn = last && isList(last) && isPlaceholder(stretch.words[0]);
    if (isNextLine || (isClose && (goesOn || leadsUp || listsOn))) last?.words.push(...stretch.words);
    else joined.push(stretch);
  }
  return joined;
}

/** Cuts a text into clauses and says what each does. */
export function clausesOf<Label extends string>(
  words: readonly Word[],
  language: Language,
  models: Models<Label>,
): Clause<Label>[] {
  const asks = (clause: readonly Word[]): boolean => clause.at(-1)?.asks ?? false;
  const knows = (key: string): boolean => models.clauses.knows(`${language} ${key}`);
  const classify = (clause: readonly Word[]): Belief<Label> =>
    models.clauses.classify(clauseFeatures(clause, language, asks(clause), knows));
  const stretches = splitAtMarks(words).flatMap(({ words: own, link }) =>
    splitRunOns(own, language, models, (clause) => classify(clause).confidence).map((clause, index): Stretch => ({
      words: clause,
      link: index === 0 ? link : 'none',
    })),
  );
  let sentence = -1;
  return joinLists(stretches).map(({ words: own, link }) => {
    if (link === 'sentence') sentence++;
    return {
      words: own,
      link,
      sentence,
      asks: asks(own),
      belief: classify(own),
      start: own[0]?.start ?? 0,
      end: own.at(-1)?.end ?? 0,
    };
  });
}
