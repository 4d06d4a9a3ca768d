import type { AnswerLabel } from '../classifier/labels.ts';
import { hasCue, hasKind, type Clause } from '../reading/clauses.ts';

type AnswerClause = Clause<AnswerLabel>;

/** "Great product" and "I love it", as a review opens. */
function praises(clause: AnswerClause): boolean {
  if (clause.belief.label === 'courtesy') return false;
  const [first, second] = clause.words;
  return hasCue(clause, 'praise') || (first?.kind === 'well' && second?.kind === 'this' && clause.words.length === 2);
}

/** "Perfect fit, fast shipping" rates a purchase, in whichever order. */
function ratingsIn(clauses: readonly AnswerClause[]): readonly AnswerClause[] {
  const ratesDelivery = clauses.some(
    (clause) => hasCue(clause, 'speed') && hasKind(clause, 'shop') && !hasKind(clause, 'this', 'will'),
  );
  const isRating = (clause: AnswerClause): boolean =>
    clause.words.length <= 3 &&
    hasKind(clause, 'well') &&
    ['well', 'shape'].includes(clause.words[0]?.kind ?? '') &&
    hasKind(clause, 'fit', 'shape');
  return ratesDelivery ? clauses.filter(isRating) : [];
}

/** "It fit" is in the past, though "will it fit" is not. */
function isPast(clause: AnswerClause): boolean {
  const { words } = clause;
  const hasBareVerb = words[0]?.key === 'it' && words[1]?.key === 'fit';
  return (
    (hasBareVerb || hasCue(clause, 'past')) &&
    !hasKind(clause, 'yours', 'if', 'made') &&
    !['shop', 'differs'].includes(clause.belief.label)
  );
}

/** "I have the same car": what the speaker tells of theirs holds for the asked one. */
export function ownsTheSame(clause: AnswerClause): boolean {
  return clause.belief.label === 'same' && hasKind(clause, 'have') && !hasKind(clause, 'not', 'most', 'problem');
}

function turnsToAsker(clause: AnswerClause): boolean {
  return (
    clause.link === 'because' ||
    hasKind(clause, 'yes', 'yours', 'should') ||
    clause.words.some(({ key }) => /^(will|wont|would|wouldnt)$/.test(key))
  );
}

/**
 * The clauses that belong to a review or to the story of a purchase. They are about the speaker's own item,
 * whichever that is, unless they turn to the one who asked.
 */
export function reminiscencesIn(clauses: readonly AnswerClause[]): ReadonlySet<AnswerClause> {
  if (clauses.some(ownsTheSame)) return new Set();
  const praise = clauses.find(praises);
  const story = clauses.find(isPast);
  const isTold = ({ start, sentence }: AnswerClause): boolean =>
    (praise !== undefined && praise.start < start) || (story !== undefined && story.sentence <= sentence);
  return new Set(
    [...clauses.filter(isTold), ...ratingsIn(clauses)].filter((clause) => !clause.isTaught && !turnsToAsker(clause)),
  );
}
