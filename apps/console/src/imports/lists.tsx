import { Sheet } from 'lucide-react';
import { Link } from 'react-router';
import { usePages } from '../api/queries.ts';
import { DeleteListDocument, ImportsDocument, ListsDocument } from '../generated/operations.ts';
import { address } from '../ui/address.ts';
import { DownloadButton } from '../ui/download-button.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { count, inWords } from '../ui/format.ts';
import { Paged } from '../ui/loaded.tsx';
import { Badge, Empty } from '../ui/notes.tsx';
import { Card } from '../ui/page.tsx';
import { Table } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';
import { importKindNames } from './start-import.ts';

const stateTones = { QUEUED: 'info', RUNNING: 'info', SUCCEEDED: 'good', FAILED: 'bad' } as const;

export function Lists() {
  const lists = usePages(ListsDocument, {}, (data) => data.compatibilityLists);
  return (
    <>
      <Card
        title="Lists"
        lead="Importing under the same name replaces a list."
        actions={
          <DownloadButton path="/fitment/facts.csv" fileName="facts.csv">
            Export all facts
          </DownloadButton>
        }
      >
        <Paged
          pages={lists}
          empty={
            <Empty icon={Sheet} title="No lists yet">
              <Link to="/fitment/import">Import a spreadsheet</Link> of what your products fit.
            </Empty>
          }
        >
          {(rows) => (
            <Table
              label="Lists"
              rows={rows}
              keyOf={({ key }) => key}
              columns={{
                Name: ({ key }) => <strong>{key}</strong>,
                Facts: ({ factCount }) => factCount.toLocaleString('en'),
                Imported: ({ importedAt }) => <Time iso={importedAt} />,
              }}
              actions={({ key, factCount }) => (
                <>
                  <DownloadButton
                    look="quiet"
                    path={address('/fitment/facts.csv', { list: key })}
                    fileName={`facts of ${key.replace(/\.\w+$/, '')}.csv`}
                  >
                    Export
                  </DownloadButton>
                  <FormDialog
                    button="Delete"
                    look="quiet"
                    title={`Delete ${key}?`}
                    submitLabel="Delete"
                    isDangerous
                    doneMessage="The list is deleted."
                    submit={(client) => client.request(DeleteListDocument, { key })}
                  >
                    <p>This withdraws {count(factCount, 'fact')} at once.</p>
                  </FormDialog>
                </>
              )}
            />
          )}
        </Paged>
      </Card>
      <ImportHistory />
    </>
  );
}

function ImportHistory() {
  const imports = usePages(ImportsDocument, {}, (data) => data.fitmentImports);
  return (
    <Card title="Past imports">
      <Paged pages={imports} empty={<p className="muted">None yet.</p>}>
        {(rows) => (
          <Table
            label="Past imports"
            rows={rows}
            columns={{
              File: ({ fileName, error }) => (
                <>
                  {fileName}
                  {error && <p className="muted small">{error}</p>}
                </>
              ),
              Kind: ({ kind }) => importKindNames[kind],
              Outcome: ({ state, dryRun }) =>
                dryRun ? <Badge>Preview only</Badge> : <Badge tone={stateTones[state]}>{inWords(state)}</Badge>,
              Rows: ({ rowCount, rejectedCount }) =>
                rowCount.toLocaleString('en') +
                (rejectedCount > 0 ? `, ${rejectedCount.toLocaleString('en')} with a problem` : ''),
              Started: ({ createdAt }) => <Time iso={createdAt} />,
            }}
          />
        )}
      </Paged>
    </Card>
  );
}
