import './imports.css';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { useApi } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { ReadImportDocument, type ImportReportFragment } from '../generated/operations.ts';
import { ErrorNote } from '../ui/notes.tsx';
import { Card } from '../ui/page.tsx';
import { ChooseFile } from './choose-file.tsx';
import { ImportResult } from './import-result.tsx';
import { ImportReview } from './import-review.tsx';
import { firstPlan, startImport, type ImportPlan } from './start-import.ts';

const hasEnded = (job: ImportReportFragment | null | undefined) =>
  job?.state === 'SUCCEEDED' || job?.state === 'FAILED';

/** Every change to the plan is tried in a dry run, so that the preview is what the import will do. */
export function ImportFlow() {
  const { client } = useSession();
  const start = useMutation({ mutationFn: (plan: ImportPlan) => startImport(client, plan) });
  const { variables: plan, data: id } = start;
  useDroppedList(start.mutate);
  const polled = useApi(
    ReadImportDocument,
    { id: id ?? '' },
    { enabled: !!id, refetchInterval: ({ state }) => (hasEnded(state.data?.fitmentImport) ? false : 300) },
  );
  const job = polled.data?.fitmentImport;
  // The last report stays on the screen while the next is made.
  const [report, setReport] = useState<ImportReportFragment>();
  if (job && hasEnded(job) && job !== report) setReport(job);
  const startOver = (): void => {
    start.reset();
    setReport(undefined);
  };
  const error = start.error ?? polled.error;
  const isBusy = !error && !hasEnded(job);
  const progress = isBusy && <progress aria-label="Reading the file" value={job?.progress || undefined} />;

  if (!plan || (error && !report)) return <ChooseFile error={error} onChoose={start.mutate} />;
  if (!report)
    return (
      <Card title={`Reading ${plan.file.name}`} lead={job?.error ?? 'Nothing is changed yet.'}>
        {progress}
      </Card>
    );
  if (!report.dryRun && report.state === 'SUCCEEDED') return <ImportResult report={report} onStartOver={startOver} />;
  return (
    <ImportReview plan={plan} report={report} isCurrent={job === report} onRun={start.mutate} onStartOver={startOver}>
      <ErrorNote error={error} onRetry={() => start.mutate({ ...plan, dryRun: true })} />
      {progress}
    </ImportReview>
  );
}

/** Takes, once, a file that was dropped on another tab of the page. */
function useDroppedList(start: (plan: ImportPlan) => void): void {
  const dropped: unknown = useLocation().state;
  const navigate = useNavigate();
  useEffect(() => {
    if (!(dropped instanceof File)) return;
    start(firstPlan('LIST', dropped));
    void navigate('/fitment/import', { replace: true });
  }, [dropped, start, navigate]);
}
