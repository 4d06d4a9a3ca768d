import { Suspense, useEffect, useRef } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useLocation } from 'react-router';
import { useLiveEvents } from '../api/use-live-events.ts';
import { Skeleton } from '../ui/loaded.tsx';
import { ErrorNote } from '../ui/notes.tsx';
import { PageRoutes } from './page-routes.tsx';
import { Sidebar } from './sidebar.tsx';

export function Layout() {
  const isLive = useLiveEvents();
  const { pathname } = useLocation();
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [pathname]);
  return (
    <div className="layout">
      <button className="button skip" onClick={() => main.current?.focus()}>
        Skip to the page
      </button>
      <Sidebar isLive={isLive} />
      <main ref={main} tabIndex={-1}>
        <ErrorBoundary
          resetKeys={[pathname]}
          fallbackRender={({ error }) => <ErrorNote error={error as Error} onRetry={() => location.reload()} />}
        >
          <Suspense fallback={<Skeleton />}>
            <PageRoutes />
          </Suspense>
        </ErrorBoundary>
      </main>
    </div>
  );
}
