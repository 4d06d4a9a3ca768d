import { useState, type ReactNode } from 'react';
import type { ImportReportFragment } from '../generated/operations.ts';
import { Checkbox } from '../ui/fields.tsx';
import { count } from '../ui/format.ts';
import { Card } from '../ui/page.tsx';
import { ColumnMap } from './column-map.tsx';
import { ImportCounts, RejectedRows, RowPreview } from './import-report.tsx';
import { ListOptions } from './list-options.tsx';
import type { ImportPlan } from './start-import.ts';

interface Props {
  readonly plan: ImportPlan;
  readonly report: ImportReportFragment;
  /** Whether the report is of this very plan. */
  readonly isCurrent: boolean;
  readonly onRun: (plan: ImportPlan) => void;
  readonly onStartOver: () => void;
  readonly children: ReactNode;
}

export function ImportReview({ plan, report, isCurrent, onRun, onStartOver, children }: Props) {
  const [confirmedId, setConfirmedId] = useState<string>();
  const confirmDrop = confirmedId === report.id;
  const isReadable = report.state === 'SUCCEEDED' || report.errorCode === 'CONFIRMATION_NEEDED';
  const canImport = isCurrent && isReadable && report.acceptedCount > 0 && (confirmDrop || !report.needsConfirmation);
  const tryWith = (change: Partial<ImportPlan>) => onRun({ ...plan, ...change, dryRun: true, confirmDrop: false });
  const buttons = (
    <>
      <button className="button" onClick={onStartOver}>
        Choose another file
      </button>
      <button
        className="button primary"
        disabled={!canImport}
        onClick={() => onRun({ ...plan, dryRun: false, confirmDrop })}
      >
        Import {count(report.acceptedCount, 'row')}
      </button>
    </>
  );
  return (
    <>
      <Card
        title={plan.file.name}
        lead={
          plan.dryRun || isCurrent
            ? 'A preview: nothing has changed yet.'
            : 'Importing. It goes on if you leave this page.'
        }
        actions={buttons}
      >
        {children}
        {!isReadable && (
          <p className="note bad" role="alert">
            {report.error} {report.columns.length > 0 && 'You can say below what each column holds.'}
          </p>
        )}
        {isReadable && <ImportCounts report={report} />}
        {report.previousFactCount > 0 && (
          <p className={`note ${report.needsConfirmation ? 'warn' : 'info'}`}>
            This replaces the list of the same name, and drops {report.droppedFactCount.toLocaleString('en')} of its{' '}
            {count(report.previousFactCount, 'fact')}.
          </p>
        )}
        {report.needsConfirmation && (
          <Checkbox
            label="Drop them all the same"
            checked={confirmDrop}
            onChange={(event) => setConfirmedId(event.target.checked ? report.id : undefined)}
          />
        )}
        {report.newModels.length > 0 && (
          <details className="note warn" open={report.newModels.length <= 10}>
            <summary>Some models are new to the catalogue. Check their spelling.</summary>
            {report.newModels.join(', ')}
          </details>
        )}
        {plan.kind === 'LIST' && <ListOptions plan={plan} onChange={tryWith} />}
      </Card>
      {report.columns.length > 0 && (
        <ColumnMap report={report} chosen={plan.columns} onChange={(columns) => tryWith({ columns })} />
      )}
      {report.preview.length > 0 && <RowPreview report={report} />}
      {report.rejectedCount > 0 && <RejectedRows id={report.id} />}
    </>
  );
}
