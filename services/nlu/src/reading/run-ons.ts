import type { Language } from '@answergraph/domains';
import { gapFeatures } from '../classifier/features.ts';
import type { Models } from '../classifier/models.ts';
import { isPlaceholder, type Word } from '../wording/words.ts';

/** A gap less likely than this to part two clauses is not considered. */
const leastChance = 0.1;
/** A clause runs over at most this many gaps that might have ended it, which keeps the search linear. */
const mostGapsInClause = 4;
const verdictKinds = new Set(['fit', 'yes', 'not']);
const leadIns = new Set(['this', 'me', 'yours', 'sorry', 'only', 'not', 'the', 'mine']);

/** The chance that a new clause begins with the word at `at`. */
function chanceToPart(words: readonly Word[], at: number, language: Language, { gaps }: Models<string>): number {
  const [before, word] = [words[at - 1], words[at]];
  if (!before || !word || before.kind === 'and' || word.kind === 'that') return 0;
  if (word.kind === 'owned' && at === words.length - 1) return 0;
  // English puts "no" before nothing but a noun, so "no it fits" is two clauses.
  if (language === 'en' && at === 1 && before.key === 'no' && leadIns.has(word.kind)) return 1;
  // "Não serve só no Gol" refuses, then says what it does fit.
  const earlier = words.slice(Math.max(0, at - 6), at).map(({ kind }) => kind);
  const hasRefused = earlier.includes('not') && earlier.indexOf('not') < earlier.lastIndexOf('fit');
  if (hasRefused && word.kind === 'only' && words.slice(at, at + 6).some(isPlaceholder)) return 1;
  // "No Ka serve no Fiesta não" names each item before its verdict.
  const goesOn = words.slice(at, at + 4).filter(({ kind }) => kind !== 'to' && kind !== 'the');
  const isTopicFirst =
    isPlaceholder(words[at - 2]) && !earlier.slice(0, -1).includes('fit') && verdictKinds.has(before.kind);
  if (isTopicFirst && isPlaceholder(goesOn[0]) && verdictKinds.has(goesOn[1]?.kind ?? '')) return 1;
  // A negation stays with its verb, whatever the model thinks.
  if (before.kind === 'not' && word.gap === 'space' && ['fit', 'be', 'will', 'can'].includes(word.kind)) return 0;
  const isJoined = word.kind === 'and';
  if (isJoined && words.length - at <= 2 && !verdictKinds.has(words.at(-1)?.kind ?? '')) return 0;
  const around = [...words.slice(Math.max(0, at - 6), at), ...words.slice(at + Number(isJoined), at + 6)];
  const chance = gaps.classify(gapFeatures(around, Math.min(at, 6), language)).chanceOf(['parts']);
  // Training runs every clause on into another; people do so less often, except after "and" or a greeting.
  const odds = isJoined || word.gap === 'pause' ? 4 : 0.4;
  return (chance * odds) / (chance * odds + 1 - chance);
}

/**
 * Parts the clauses that run on without punctuation: of all ways to cut at likely gaps, the one in which both the cuts
 * and the clauses' labels are surest. `sureness` is the confidence of a clause's best label.
 */
export function splitRunOns(
  words: readonly Word[],
  language: Language,
  models: Models<string>,
  sureness: (clause: readonly Word[]) => number,
): Word[][] {
  const cuts = words
    .map((_, at) => ({ at, chance: chanceToPart(words, at, language, models) }))
    .filter(({ chance }) => chance >= leastChance);
  if (cuts.length === 0) return [[...words]];
  interface Way {
    readonly at: number;
    readonly chance: number;
    readonly score: number;
    readonly last?: { readonly clause: Word[]; readonly after: Way };
  }
  const ways: Way[] = [{ at: 0, chance: 1, score: 0 }];
  for (const { at, chance } of [...cuts, { at: words.length, chance: 1 }]) {
    let passed = 0;
    const tried = ways
      .slice(-mostGapsInClause - 1)
      .reverse()
      .map((after): Way => {
        const clause = words.slice(after.at + Number(after.at > 0 && words[after.at]?.kind === 'and'), at);
        const score = after.score + passed + Math.log(chance * sureness(clause));
        passed += Math.log(1 - after.chance);
        return { at, chance, score, last: { clause, after } };
      });
    ways.push(tried.reduce((best, way) => (way.score > best.score ? way : best)));
  }
  const clauses: Word[][] = [];
  for (let way = ways.at(-1); way?.last; way = way.last.after) clauses.push(way.last.clause);
  return clauses.reverse();
}
