import type { Language, Span } from '@answergraph/domains';
import { clauseFeatures, gapFeatures } from '../classifier/features.ts';
import type { Belief } from '../classifier/linear-model.ts';
import type { Models } from '../classifier/models.ts';
import { isPlaceholder, type Word } from '../wording/words.ts';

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
}

const leastChanceToPart = { space: 0.7, pause: 0.15 };
const listKinds = new Set(['and', 'or', 'the', 'to', 'of', 'owned', 'with', 'all']);

export function hasKind({ words }: { readonly words: readonly Word[] }, ...kinds: string[]): boolean {
  return words.some(({ kind }) => kinds.includes(kind));
}

function splitAtMarks(words: readonly Word[]): Stretch[] {
  const stretches: Stretch[] = [];
  let link: Link = 'none';
  for (const word of words) {
    if (word.gap === 'stop') link = 'sentence';
    else if (word.gap === 'comma' && link === 'none') link = 'comma';
    if (word.kind === 'but' || word.kind === 'because') link = word.kind;
    else if (link === 'none') stretches.at(-1)?.words.push(word);
    else {
      stretches.push({ words: [word], link });
      link = 'none';
    }
  }
  return stretches;
}

/** Parts the clauses that run on without punctuation. */
function splitRunOns({ words, link }: Stretch, language: Language, { gaps }: Models<string>): Stretch[] {
  const parts = (at: number): boolean => {
    const [before, word] = [words[at - 1], words[at]];
    // A negation stays with its verb, whatever the model thinks.
    if (before?.kind === 'not' && word?.gap === 'space' && (word.kind === 'fit' || word.kind === 'be')) return false;
    const terms = word?.kind === 'and' ? words.toSpliced(at, 1) : words;
    if (before?.kind === 'and' || at >= terms.length) return false;
    const chance = gaps.classify(gapFeatures(terms, at, language)).chanceOf(['parts']);
    return chance > leastChanceToPart[word?.gap === 'pause' || word?.kind === 'and' ? 'pause' : 'space'];
  };
  const stretches: Stretch[] = [{ words: [], link }];
  for (const [at, word] of words.entries()) {
    if (at > 0 && parts(at)) stretches.push({ words: word.kind === 'and' ? [] : [word], link: 'none' });
    else stretches.at(-1)?.words.push(word);
  }
  return stretches;
}

function isList({ words }: Stretch): boolean {
  return words.some(isPlaceholder) && words.every((word) => isPlaceholder(word) || listKinds.has(word.kind));
}

/** Names without a verb go on with the list before them ("fits the Gol, the Fox"), or lead up to one ("Gol, no"). */
function joinLists(stretches: readonly Stretch[]): Stretch[] {
  const joined: Stretch[] = [];
  for (const stretch of stretches) {
    const last = joined.at(-1);
    const isClose = stretch.link === 'comma' || stretch.link === 'none';
    const goesOn =
      last && isList(stretch) && (last.words.some(isPlaceholder) || hasKind(last, 'fit', 'only', 'except'));
    const leadsUp = last && isList(last) && !hasKind(stretch, 'if') && !stretch.words.some(isPlaceholder);
    const listsOn = last && isList(last) && isPlaceholder(stretch.words[0]);
    if (isClose && (goesOn || leadsUp || listsOn)) last?.words.push(...stretch.words);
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
  const stretches = joinLists(splitAtMarks(words).flatMap((stretch) => splitRunOns(stretch, language, models)));
  let sentence = -1;
  return stretches.map(({ words: own, link }) => {
    if (own[0]?.gap === 'stop' || link === 'sentence') sentence++;
    const asks = own.at(-1)?.asks ?? false;
    const terms = own.map((word) =>
      word.kind === '' && !models.clauses.knows(`${language} ${word.key}`) && word.key.length <= 5
        ? { key: '?', kind: '' }
        : word,
    );
    const belief = models.clauses.classify(clauseFeatures(terms, language, asks));
    return { words: own, link, sentence, asks, belief, start: own[0]?.start ?? 0, end: own.at(-1)?.end ?? 0 };
  });
}
