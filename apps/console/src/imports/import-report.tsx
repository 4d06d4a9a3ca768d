import { usePages } from '../api/queries.ts';
import { Claim } from '../fitment/verdicts.tsx';
import { RejectedRowsDocument, type ImportReportFragment } from '../generated/operations.ts';
import { Paged } from '../ui/loaded.tsx';
import { Badge } from '../ui/notes.tsx';
import { Card } from '../ui/page.tsx';
import { Stats } from '../ui/stats.tsx';
import { Table } from '../ui/table.tsx';

interface Props {
  readonly report: ImportReportFragment;
}

const factsShown = 3;

const placeOf = ({ sheet, line }: { sheet: string | null; line: number }) => (sheet ? `${sheet}, ${line}` : line);

export function ImportCounts({ report }: Props) {
  const hasFacts = report.kind === 'LIST' || report.factCount > 0;
  return (
    <Stats
      values={{
        'Rows read': report.rowCount,
        'Rows used': report.acceptedCount,
        'Rows with a problem': report.rejectedCount,
        ...(hasFacts && { Facts: report.factCount }),
      }}
    />
  );
}

export function RowPreview({ report }: Props) {
  return (
    <Card title="First rows" lead="As they were understood.">
      <Table
        label="First rows"
        rows={report.preview}
        columns={{
          Line: placeOf,
          'In the file': ({ cells }) => (
            <span className="muted small">{cells.map(({ value }) => value).join(' · ')}</span>
          ),
          Understood: ({ facts, reason }) => (
            <div className="stack tight">
              {facts.slice(0, factsShown).map((fact, index) => (
                <div key={index} className="row">
                  <code>{fact.sku}</code> <Claim claim={fact} />
                </div>
              ))}
              {facts.length > factsShown && <p className="muted small">and {facts.length - factsShown} more</p>}
              {reason ? (
                <p className="note bad small">{reason}</p>
              ) : (
                facts.length === 0 && (
                  <p>
                    <Badge tone="good">Accepted</Badge>
                  </p>
                )
              )}
            </div>
          ),
        }}
      />
    </Card>
  );
}

export function RejectedRows({ id }: { readonly id: string }) {
  const rejected = usePages(RejectedRowsDocument, { id }, (data) => data.fitmentImport?.rejectedRows);
  return (
    <Card title="Rows with a problem" lead="They give nothing, or only a part of what they say.">
      <Paged pages={rejected} empty={null}>
        {(rows) => (
          <Table label="Rows with a problem" rows={rows} columns={{ Line: placeOf, Cause: ({ reason }) => reason }} />
        )}
      </Paged>
    </Card>
  );
}
