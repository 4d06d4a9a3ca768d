import { lazy } from 'react';
import { Navigate, Route, Routes } from 'react-router';
import { useSession } from '../api/session.ts';

const Ask = lazy(() => import('../ask/ask-page.tsx'));
const Manuals = lazy(() => import('../manuals/manuals-page.tsx'));
const Manual = lazy(() => import('../manuals/manual-page.tsx'));
const Fitment = lazy(() => import('../fitment/fitment-page.tsx'));
const Inbox = lazy(() => import('../inbox/inbox-page.tsx'));
const Insights = lazy(() => import('../insights/insights-page.tsx'));
const Explorer = lazy(() => import('../explorer/explorer-page.tsx'));
const Webhooks = lazy(() => import('../webhooks/webhooks-page.tsx'));
const Keys = lazy(() => import('../keys/keys-page.tsx'));
const Settings = lazy(() => import('../settings/settings-page.tsx'));

export function PageRoutes() {
  const isAdmin = useSession().store.role === 'ADMIN';
  return (
    <Routes>
      <Route path="ask" element={<Ask />} />
      <Route path="manuals" element={<Manuals />} />
      <Route path="manuals/:view" element={<Manual />} />
      <Route path="fitment/*" element={<Fitment />} />
      <Route path="inbox/*" element={<Inbox />} />
      <Route path="insights" element={<Insights />} />
      <Route path="explorer/*" element={<Explorer />} />
      <Route path="webhooks" element={<Webhooks />} />
      {isAdmin && <Route path="keys" element={<Keys />} />}
      {isAdmin && <Route path="settings" element={<Settings />} />}
      <Route path="*" element={<Navigate to="/ask" replace />} />
    </Routes>
  );
}
