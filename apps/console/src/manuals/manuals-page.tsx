import { BookOpen } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { usePages } from '../api/queries.ts';
import { ManualsDocument } from '../generated/operations.ts';
import { address } from '../ui/address.ts';
import { languageName } from '../ui/format.ts';
import { Paged } from '../ui/loaded.tsx';
import { Empty } from '../ui/notes.tsx';
import { Card, Page } from '../ui/page.tsx';
import { SearchBox } from '../ui/search-box.tsx';
import { Table } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';
import { Ingestions } from './ingestions.tsx';
import { ManualUpload } from './manual-upload.tsx';

export default function ManualsPage() {
  const [keyPrefix, setKeyPrefix] = useState('');
  const manuals = usePages(ManualsDocument, { keyPrefix: keyPrefix || null }, (data) => data.documents);
  return (
    <Page title="Manuals" lead="What answers are quoted from. A file with the same name becomes the next version.">
      <div className="columns">
        <Card title="Add manuals">
          <ManualUpload />
        </Card>
        <Card title="Latest uploads">
          <Ingestions />
        </Card>
      </div>
      <Card title="Library" actions={<SearchBox label="File name starts with" onSearch={setKeyPrefix} />}>
        <Paged
          pages={manuals}
          empty={
            <Empty icon={BookOpen} title={keyPrefix ? 'No manual has such a name' : 'No manuals yet'}>
              Drop a file above to add one.
            </Empty>
          }
        >
          {(rows) => (
            <Table
              label="Manuals"
              rows={rows}
              keyOf={({ key }) => key}
              columns={{
                Manual: ({ key, title }) => (
                  <>
                    <Link to={address('/manuals/read', { key })}>{title}</Link>
                    <p className="muted small">{key}</p>
                  </>
                ),
                Products: ({ general, products }) => {
                  const skus = products?.nodes.map(({ sku }) => sku).join(', ');
                  if (general) return 'Every product';
                  return skus ? (
                    skus + (products?.pageInfo.hasNextPage ? ', …' : '')
                  ) : (
                    <span className="muted">None linked</span>
                  );
                },
                Language: ({ languages }) => languages.map(languageName).join(', '),
                Version: ({ version }) => version,
                Updated: ({ publishedAt }) => <Time iso={publishedAt} />,
              }}
            />
          )}
        </Paged>
      </Card>
    </Page>
  );
}
