import { CircleCheck, CircleQuestionMark, CircleX, Scale, TriangleAlert } from 'lucide-react';
import type { ClaimFragment, CompatibilityType, Verdict } from '../generated/operations.ts';
import { Badge } from '../ui/notes.tsx';
import { itemName } from './items.ts';

export const verdictLooks = {
  FITS: { name: 'Fits', tone: 'good', icon: CircleCheck },
  FITS_WITH_CONDITIONS: { name: 'Fits on a condition', tone: 'warn', icon: TriangleAlert },
  DOES_NOT_FIT: { name: 'Does not fit', tone: 'bad', icon: CircleX },
  NEEDS_DETAIL: { name: 'Needs a detail', tone: 'info', icon: CircleQuestionMark },
  CONFLICTING: { name: 'Facts conflict', tone: 'info', icon: Scale },
  UNKNOWN: { name: 'Unknown', tone: 'plain', icon: CircleQuestionMark },
} as const;

const verdictOfType = {
  FULL: 'FITS',
  CONDITIONAL: 'FITS_WITH_CONDITIONS',
  NONE: 'DOES_NOT_FIT',
} as const satisfies Record<CompatibilityType, Verdict>;

export function VerdictBadge({ verdict }: { readonly verdict: Verdict }) {
  return <Badge tone={verdictLooks[verdict].tone}>{verdictLooks[verdict].name}</Badge>;
}

export function Claim({ claim: { type, item, condition } }: { readonly claim: ClaimFragment }) {
  return (
    <p>
      <VerdictBadge verdict={verdictOfType[type]} /> {itemName(item)}
      {condition && <span className="muted">: {condition}</span>}
    </p>
  );
}
