import type { Aside, Language } from '@answergraph/domains';
import { isPlaceholder } from '../wording/words.ts';
import type { QuestionClause } from './asked-items.ts';
import { hasKind } from './clauses.ts';
import { withLabel } from './lessons.ts';
import { asksForService } from './services-asked.ts';

interface Wording {
  readonly text: string;
  readonly language: Language;
  readonly asides: readonly Aside[];
}

/** "Can I use it?" and "dá pra pôr?" name nothing but the product, so beside an item they ask about its fit. */
function asksOnlyToUse({ words, isTaught }: QuestionClause): boolean {
  const [verb, other] = words.filter(({ kind }) => !['can', 'will', 'me', 'this'].includes(kind));
  const asksLeave = words[0]?.cue === 'leave';
  if (isTaught || !asksLeave || !verb || other) return false;
  return ['fit', 'use', 'install'].includes(verb.kind) || verb.key === 'por';
}

/** "Which does it fit?", after naming two. */
function asksWhichFits(clause: QuestionClause): boolean {
  const isBare = clause.words.every(({ kind }) => ['wh', 'to', 'the', 'will', 'this', 'fit'].includes(kind));
  return (
    !clause.isTaught &&
    isBare &&
    hasKind(clause, 'wh') &&
    hasKind(clause, 'fit') &&
    clause.words.some(({ key }) => /^(which|qual|cual)$/.test(key))
  );
}

function asksOfAccessory(clause: QuestionClause, asides: readonly Aside[]): boolean {
  return (
    !clause.isTaught &&
    asides.some(({ kind, start, end }) => kind === 'accessory' && start < clause.end && clause.start < end)
  );
}

/** Settles the clauses whose form tells more than the classifier sees. */
export function withLabelsOfForm(
  clauses: readonly QuestionClause[],
  { text, language, asides }: Wording,
): QuestionClause[] {
  const ownsItem = clauses.some(({ belief, words }) => belief.label === 'owns' && words.some(isPlaceholder));
  return clauses.map((clause) => {
    if (asksOfAccessory(clause, asides) || asksForService(clause, text, language)) return withLabel(clause, 'other');
    if (ownsItem && asksOnlyToUse(clause)) return withLabel(clause, 'fit');
    return ownsItem && asksWhichFits(clause) ? withLabel(clause, 'open') : clause;
  });
}
