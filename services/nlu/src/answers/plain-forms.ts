import type { AnswerLabel } from '../classifier/labels.ts';
import { hasCue, hasKind, type Clause } from '../reading/clauses.ts';
import { isPlaceholder, type Word } from '../wording/words.ts';

type AnswerClause = Clause<AnswerLabel>;

const plainOdds = 20;
const linking = new Set(['this', 'to', 'the', 'yours', 'owned', 'also']);

function isLinking(word: Word): boolean {
  return isPlaceholder(word) || linking.has(word.kind);
}

/** "Fica grande nele" and "le queda corto". */
function isWrongSize({ words }: AnswerClause): boolean {
  const [verb, size, ...rest] = words.filter((word) => !isLinking(word));
  return verb?.cue === 'turning' && size?.cue === 'size' && rest.every(({ key }) => /^nel[ea]$/.test(key));
}

/** The labels that a clause's form speaks for. */
function labelsOfForm(clause: AnswerClause): readonly AnswerLabel[] {
  const { words, belief } = clause;

  const [first, second, third] = words.filter((word) => !isLinking(word));
  if (!first) return [];
  // "Aceita" and "Gol ok".
  const affirms =
    ['fit', 'yes'].includes(first.kind) ||
    first.cue === 'attaching' ||
    (first.kind === 'well' && words.some(isPlaceholder));
  if (affirms && !second && ['fits', 'agrees'].includes(belief.label)) return ['fits', 'agrees'];
  // "Em nenhum dos dois."
  if (first.cue === 'neither' && words.at(-1)?.cue === 'pair' && words.length <= 4) return ['misfits', 'denies'];
  // "Não entra."
  if (first.kind === 'not' && second && !third && (second.kind === 'fit' || second.cue === 'attaching'))
    return belief.label === 'misfits' ? ['misfits'] : [];
  // "It works unless yours is the hybrid."
  const opensCondition = words.findIndex(({ cue }) => cue === 'proviso');
  if (opensCondition > 0 && words[opensCondition - 1]?.kind === 'fit' && !hasKind(clause, 'not', 'maybe', 'should'))
    return ['if'];
  const statesNeed = hasKind(clause, 'need') && !hasKind(clause, 'if', 'not') && !hasCue(clause, 'past');
  return statesNeed && belief.label === 'needs' ? ['needs'] : [];
}

/** A short clause gives the classifier little to go on, and a rare word in it little more; its form says the rest. */
export function withPlainForms(clauses: readonly AnswerClause[]): AnswerClause[] {
  return clauses.map((clause) => {
    if (clause.asks) return clause;
    if (isWrongSize(clause))
      return {
        ...clause,
        belief: clause.belief.favouring([clause.link === 'but' ? 'caveat' : 'misfits'], plainOdds ** 3),
      };
    const labels = labelsOfForm(clause);
    return labels.length > 0 ? { ...clause, belief: clause.belief.favouring(labels, plainOdds) } : clause;
  });
}
