import type { ItemMention, Names } from '@answergraph/domains';
import type { AnswerLabel } from '../classifier/labels.ts';
import { hasKind, type Clause } from '../reading/clauses.ts';
import type { Question } from '../reading/question.ts';
import { withEchoes } from './echoes.ts';
import { refusals, withItems } from './topics.ts';

/** A clause of an answer as it reads among its neighbours. */
export interface Saying extends Clause<AnswerLabel> {
  readonly label: AnswerLabel;
  /** What it is about; empty when that is whatever was asked. */
  readonly items: readonly ItemMention[];
  /** It tells of the speaker's own item: "it fit mine". */
  readonly isOwn: boolean;
  /** It says more of its items than their names: "the older Civic", "a Gol with fog lights". */
  readonly isQualified: boolean;
}

const claims: readonly AnswerLabel[] = [
  'agrees',
  'denies',
  'fits',
  'misfits',
  'only',
  'made-for',
  'same',
  'differs',
  'universal',
  'likely',
];
const governors: readonly AnswerLabel[] = ['hedge', 'elsewhere', 'asks', 'check'];

/** An "if" and what follows from it, as one: "se for 1.6, não serve". Undefined where the two are not that. */
function conditional(first: Saying, second: Saying): Saying | undefined {
  if (first.sentence !== second.sentence || second.link === 'but' || second.link === 'because') return undefined;
  const isBare = (saying: Saying): boolean =>
    saying.label === 'if' && hasKind(saying, 'if') && !hasKind(saying, 'fit', 'yes', 'only');
  const [premise, outcome] = isBare(first) ? [first, second] : [second, first];
  if (!isBare(premise) || outcome.items.length > 0) return undefined;
  const joined = { ...premise, link: first.link, start: first.start, end: second.end };
  if (premise === second) return outcome.label === 'misfits' ? { ...joined, label: 'unless' } : undefined;
  if (refusals.includes(outcome.label)) return { ...joined, label: 'unless' };
  if (outcome.label === 'needs') return { ...joined, label: 'caveat' };
  return outcome.label === 'agrees' || outcome.label === 'fits' ? joined : undefined;
}

function withConditionals(sayings: readonly Saying[]): Saying[] {
  const joined: Saying[] = [];
  let isOpen = false;
  for (const saying of sayings) {
    const last = joined.at(-1);
    const both: Saying | undefined = last && isOpen ? conditional(last, saying) : undefined;
    joined.splice(both ? -1 : joined.length, 1, both ?? saying);
    isOpen = !both;
  }
  return joined;
}

/** "Try the 4455" and "get the dealer's", but not "try it". */
function pointsAway({ words }: Saying): boolean {
  return words[0]?.cue === 'pointer' && words.slice(1).some(({ kind }) => kind === '');
}

export function sayingsOf(clauses: readonly Clause<AnswerLabel>[], names: Names, question: Question): Saying[] {
  const sayings: Saying[] = [];
  let offersAnother = false;
  for (const saying of withConditionals(withItems(withEchoes(clauses), names, question))) {
    const before = sayings.at(-1);
    let { label } = saying;
    // "Check the space and | whether it needs a frame."
    const isToCheck = before?.label === 'check' && saying.link === 'none' && saying.words[0]?.kind === 'if';
    if (isToCheck && label === 'needs') label = 'check';
    if (claims.includes(label)) {
      // "I think it fits" and "we have another that fits" claim nothing, even if they were cut in two.
      const isGoverned =
        before && governors.includes(before.label) && before.belief.chanceOf(governors) > 0.4 && saying.link === 'none';
      if (isGoverned) label = before.label;
      else if (saying.asks && !hasKind(saying, 'yes')) label = 'asks';
      // In "but the heating | won't work" it is not the product that fails.
      else if (label === 'misfits' && saying.link === 'none' && before?.link === 'but' && before.items.length === 0)
        label = 'caveat';
      // Once another product is offered, "it fits" is said of that one.
      else if (offersAnother && ['fits', 'agrees', 'made-for'].includes(label)) label = 'elsewhere';
    }
    offersAnother ||= saying.belief.chanceOf(['elsewhere']) > 0.4 || pointsAway(saying);
    sayings.push({ ...saying, label });
  }
  return sayings;
}
