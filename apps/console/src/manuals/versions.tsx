import { Link } from 'react-router';
import { usePages } from '../api/queries.ts';
import { ManualVersionsDocument, type ManualFragment } from '../generated/operations.ts';
import { address } from '../ui/address.ts';
import { inWords } from '../ui/format.ts';
import { Paged } from '../ui/loaded.tsx';
import { Badge } from '../ui/notes.tsx';
import { Card } from '../ui/page.tsx';
import { Time } from '../ui/time.tsx';
import { changeSummary } from './change-summary.ts';
import { Ingestions } from './ingestions.tsx';
import { ManualUpload } from './manual-upload.tsx';

const tones = { ADDED: 'good', CHANGED: 'warn', REMOVED: 'bad' } as const;

export function Versions({ manual }: { readonly manual: ManualFragment }) {
  const { key } = manual;
  const versions = usePages(ManualVersionsDocument, { key }, (data) => data.document?.versions);
  return (
    <div className="columns">
      <div className="stack">
        <Paged pages={versions} empty={null}>
          {(nodes) =>
            nodes.map(({ version, fileName, publishedAt, changes, ...counts }) => (
              <Card
                key={version}
                title={`Version ${version}`}
                lead={
                  <>
                    {fileName} · <Time iso={publishedAt} />
                  </>
                }
                actions={version === manual.version && <Badge tone="info">Answering now</Badge>}
              >
                <details open={version > 1}>
                  <summary>{changeSummary(counts)}</summary>
                  <ul className="list">
                    {changes?.nodes.map(({ kind, headings, previousHeading, position }, index) => {
                      const path = headings.join(' › ') || 'The opening';
                      return (
                        <li key={index} className="row nowrap">
                          <Badge tone={tones[kind]}>{inWords(kind)}</Badge>
                          <span>
                            {version === manual.version && position !== null ? (
                              <Link to={address('/manuals/read', { key, at: position })}>{path}</Link>
                            ) : (
                              path
                            )}
                            {previousHeading && <span className="muted"> (was “{previousHeading}”)</span>}
                          </span>
                        </li>
                      );
                    })}
                    {changes?.pageInfo.hasNextPage && (
                      <li className="muted">These are the first {changes.nodes.length}.</li>
                    )}
                  </ul>
                </details>
              </Card>
            ))
          }
        </Paged>
      </div>
      <div>
        <Card title="Replace it" lead="The present version answers until the next is ready.">
          <ManualUpload manualKey={key} />
          <Ingestions manualKey={key} />
        </Card>
      </div>
    </div>
  );
}
