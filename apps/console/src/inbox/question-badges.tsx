import type { QuestionRowFragment } from '../generated/operations.ts';
import { Badge } from '../ui/notes.tsx';
import { states, waitReasons } from './wording.ts';

export function QuestionBadges({
  question: { state, waitReason, repeatCount },
}: {
  readonly question: QuestionRowFragment;
}) {
  return (
    <span className="row">
      <Badge tone={states[state].tone}>{waitReason ? waitReasons[waitReason] : states[state].name}</Badge>
      {repeatCount > 0 && <Badge>Asked {repeatCount + 1} times</Badge>}
    </span>
  );
}
