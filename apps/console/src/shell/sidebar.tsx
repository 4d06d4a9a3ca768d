import {
  BookOpen,
  Car,
  ChartColumn,
  CodeXml,
  Inbox,
  KeyRound,
  LogOut,
  Menu,
  Search,
  Settings,
  Webhook,
  type LucideIcon,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { NavLink } from 'react-router';
import { useApi } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { CountInboxDocument } from '../generated/operations.ts';
import { Brand } from './brand.tsx';
import { ThemeSwitch } from './theme-switch.tsx';

export function Sidebar({ isLive }: { readonly isLive: boolean }) {
  const { store, signOut } = useSession();
  const [isOpen, setOpen] = useState(false);
  const waiting = useApi(CountInboxDocument).data?.inboxSize?.groups;
  const link = (to: string, Icon: LucideIcon, name: string, more?: ReactNode) => (
    <NavLink to={to} onClick={() => setOpen(false)}>
      <Icon /> {name} {more}
    </NavLink>
  );
  return (
    <header className="sidebar" data-open={isOpen}>
      <div className="row spread">
        <Brand />
        <button
          className="button quiet icon menu"
          aria-label="Menu"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          <Menu />
        </button>
      </div>
      <nav aria-label="Pages">
        {link('/ask', Search, 'Ask')}
        {link('/manuals', BookOpen, 'Manuals')}
        {link('/fitment', Car, 'Fitment')}
        {link('/inbox', Inbox, 'Inbox', !!waiting && <span className="count">{waiting}</span>)}
        {link('/insights', ChartColumn, 'Insights')}
        <p className="eyebrow">Integrate</p>
        {link('/explorer', CodeXml, 'API explorer')}
        {link('/webhooks', Webhook, 'Webhooks')}
        {store.role === 'ADMIN' && (
          <>
            <p className="eyebrow">Admin</p>
            {link('/keys', KeyRound, 'Keys')}
            {link('/settings', Settings, 'Settings')}
          </>
        )}
      </nav>
      <div className="account stack tight">
        <ThemeSwitch />
        <div className="row spread nowrap">
          <div>
            <strong>{store.name}</strong>
            <p className="muted small" role="status">
              <span className={`dot ${isLive ? 'good' : 'warn'}`} />
              {isLive ? 'Live' : 'Reconnecting'} · {store.role.toLowerCase()} key
            </p>
          </div>
          <button className="button quiet icon" aria-label="Sign out" title="Sign out" onClick={signOut}>
            <LogOut />
          </button>
        </div>
      </div>
    </header>
  );
}
