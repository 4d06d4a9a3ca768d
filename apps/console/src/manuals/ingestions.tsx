import { Clock, Search } from 'lucide-react';
import { Link } from 'react-router';
import { useApi } from '../api/queries.ts';
import { IngestionsDocument, type IngestionFragment } from '../generated/operations.ts';
import { address } from '../ui/address.ts';
import { count, percent } from '../ui/format.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Badge, Empty } from '../ui/notes.tsx';
import { Time } from '../ui/time.tsx';
import { changeSummary } from './change-summary.ts';

export function Ingestions({ manualKey }: { readonly manualKey?: string }) {
  const ingestions = useApi(
    IngestionsDocument,
    { key: manualKey },
    { refetchInterval: ({ state }) => (state.data?.active?.nodes.length ? 500 : false) },
  );
  return (
    <Loaded query={ingestions}>
      {({ active, ended }) => {
        // A job that ends between the two reads is in both.
        const all = new Map([...(active?.nodes ?? []), ...(ended?.nodes ?? [])].map((job) => [job.id, job]));
        if (all.size === 0)
          return (
            <Empty icon={Clock} title="Nothing uploaded yet">
              Each file's progress shows here.
            </Empty>
          );
        return (
          <ul className="list">
            {[...all.values()].map((job) => (
              <Ingestion key={job.id} job={job} />
            ))}
          </ul>
        );
      }}
    </Loaded>
  );
}

function Ingestion({ job }: { readonly job: IngestionFragment }) {
  const isActive = job.state === 'QUEUED' || job.state === 'RUNNING';
  return (
    <li className="stack tight">
      <div className="row nowrap">
        <div className="grow">
          <strong>{job.fileName}</strong>
          <p className="muted small">
            <Time iso={job.createdAt} />
            {job.passages !== null && ` · ${count(job.passages, 'passage')}`}
            {job.version && job.version.version > 1 && ` · ${changeSummary(job.version)}`}
          </p>
        </div>
        {isActive && (
          <Badge tone="info">{job.state === 'QUEUED' ? 'Waiting' : `Reading ${percent(job.progress)}`}</Badge>
        )}
        {job.state === 'FAILED' && <Badge tone="bad">Failed</Badge>}
        {job.state === 'SUCCEEDED' && !job.version && <Badge>Deleted</Badge>}
        {job.version && (
          <>
            <Badge tone="good">Ready</Badge>
            <Link className="button" to={address('/ask', { manual: job.key })}>
              <Search /> Ask it
            </Link>
          </>
        )}
      </div>
      {isActive && <progress aria-label={job.fileName} value={job.progress} />}
      {job.error && <p className={`note small ${isActive ? 'warn' : 'bad'}`}>{job.error}</p>}
      {job.warnings.length > 0 && (
        <details className="small">
          <summary>{count(job.warnings.length, 'warning')}</summary>
          <p className="note warn words">{job.warnings.join('\n')}</p>
        </details>
      )}
    </li>
  );
}
