import type { AnswerLabel } from '../classifier/labels.ts';
import { hasKind, isList, type Clause } from '../reading/clauses.ts';

export function isEcho(clause: Clause<AnswerLabel>): boolean {
  return (
    hasKind(clause, 'also') && !clause.asks && isList({ words: clause.words.filter(({ kind }) => kind !== 'also') })
  );
}

export function isRestriction(clause: Clause<AnswerLabel>): boolean {
  return clause.belief.label === 'only' && !hasKind(clause, 'ITEM', 'YEAR');
}

/** "The Fox too" says what the last yes or no before it said. */
export function withEchoes(clauses: readonly Clause<AnswerLabel>[]): Clause<AnswerLabel>[] {
  let said: Clause<AnswerLabel> | undefined;
  return clauses.map((clause) => {
    if (isEcho(clause) && said) return { ...clause, belief: said.belief };
    if (!isRestriction(clause)) said = ['fits', 'misfits'].includes(clause.belief.label) ? clause : undefined;
    return clause;
  });
}
