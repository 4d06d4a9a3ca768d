import type { ChangeCountsFragment } from '../generated/operations.ts';
import { count } from '../ui/format.ts';

export function changeSummary({ addedSections, changedSections, removedSections }: ChangeCountsFragment): string {
  const parts = Object.entries({ added: addedSections, changed: changedSections, removed: removedSections })
    .filter(([, amount]) => amount > 0)
    .map(([verb, amount], index) => `${index === 0 ? count(amount, 'section') : amount} ${verb}`);
  return parts.join(', ') || 'no section changed';
}
