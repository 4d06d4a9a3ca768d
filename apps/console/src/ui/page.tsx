import { useEffect, type ReactNode } from 'react';
import { NavLink } from 'react-router';

interface PageProps {
  readonly title: string;
  readonly lead: ReactNode;
  /** The page above this one. */
  readonly parent?: ReactNode;
  readonly actions?: ReactNode;
  /** Names by path. */
  readonly tabs?: Readonly<Record<string, string>>;
  readonly children: ReactNode;
}

export function Page({ title, lead, parent, actions, tabs, children }: PageProps) {
  useEffect(() => void (document.title = `Answergraph · ${title}`), [title]);
  return (
    <div className="page stack">
      <div className="row spread">
        <div>
          {parent && <p className="small">{parent} ›</p>}
          <h1>{title}</h1>
          <p className="muted">{lead}</p>
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
      {tabs && (
        <nav className="tabs" aria-label={title}>
          {Object.entries(tabs).map(([to, name]) => (
            <NavLink key={to} to={to}>
              {name}
            </NavLink>
          ))}
        </nav>
      )}
      {children}
    </div>
  );
}

interface CardProps {
  readonly title: string;
  readonly lead?: ReactNode;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

export function Card({ title, lead, actions, children }: CardProps) {
  return (
    <section className="card stack">
      <div className="row spread">
        <div>
          <h2>{title}</h2>
          {lead && <p className="muted small">{lead}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
      {children}
    </section>
  );
}
