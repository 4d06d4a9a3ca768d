import type { ReactNode } from 'react';

export function Section({
  title,
  lead,
  children,
}: {
  readonly title: string;
  readonly lead: string;
  readonly children: ReactNode;
}) {
  return (
    <section className="card setting" aria-label={title}>
      <div>
        <h2>{title}</h2>
        <p className="muted small">{lead}</p>
      </div>
      <div className="stack">{children}</div>
    </section>
  );
}
