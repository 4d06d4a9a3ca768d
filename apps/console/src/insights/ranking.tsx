import type { ReactNode } from 'react';
import { percent } from '../ui/format.ts';
import type { Tone } from '../ui/notes.tsx';

interface Props {
  readonly entries: readonly { readonly name: string; readonly amount: number; readonly detail: ReactNode }[];
  readonly tone: Tone;
  readonly empty: string;
}

export function Ranking({ entries, tone, empty }: Props) {
  if (entries.length === 0) return <p className="muted">{empty}</p>;
  const most = Math.max(...entries.map(({ amount }) => amount));
  return (
    <ol className="ranking stack">
      {entries.map(({ name, amount, detail }) => (
        <li key={name}>
          <p className="row spread">
            <strong>{name}</strong> {amount.toLocaleString('en')}
          </p>
          <div className={`meter ${tone}`}>
            <span style={{ width: percent(amount / most) }} />
          </div>
          <div className="small">{detail}</div>
        </li>
      ))}
    </ol>
  );
}
