import type { AnswerFragment } from '../generated/operations.ts';
import { percent } from '../ui/format.ts';
import { Badge } from '../ui/notes.tsx';

interface Props {
  readonly answers: readonly AnswerFragment[];
  readonly current: AnswerFragment;
  readonly onChoose: (handle: string) => void;
}

export function AnswerList({ answers, current, onChoose }: Props) {
  return (
    <section className="card stack tight">
      <h2 className="eyebrow">Passages found</h2>
      <ol className="choices small">
        {answers.map(({ handle, citation, sentence, confidence, accepted }) => (
          <li key={handle}>
            <button aria-current={handle === current.handle} onClick={() => onChoose(handle)}>
              <span className="row spread nowrap">
                <strong className="one-line">{citation.headings.at(-1) ?? citation.document.title}</strong>
                <Badge tone={accepted ? 'good' : 'plain'}>{percent(confidence)}</Badge>
              </span>
              <span className="muted one-line">{sentence}</span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
