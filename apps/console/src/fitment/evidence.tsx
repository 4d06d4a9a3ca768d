import type { ReactNode } from 'react';
import type { FactFragment } from '../generated/operations.ts';
import { Time } from '../ui/time.tsx';
import { Claim } from './verdicts.tsx';

export function Evidence({ fact, children }: { readonly fact: FactFragment; readonly children: ReactNode }) {
  const source = {
    CONVERSATION: 'From an answer to a shopper',
    LIST: `From the list ${fact.listKey ?? ''}, line ${fact.line ?? ''}`,
    ENTERED: 'Entered by a person',
    SHARED: 'From another store with the same GTIN',
  }[fact.source];
  return (
    <li className="row">
      <div className="stack tight evidence">
        <Claim claim={fact} />
        {fact.question && (
          <blockquote className="words small">
            <p className="muted">{fact.question}</p>
            <p>{fact.answer}</p>
          </blockquote>
        )}
        <p className="muted small">
          {source} · <Time iso={fact.statedAt} />
        </p>
      </div>
      {children}
    </li>
  );
}
