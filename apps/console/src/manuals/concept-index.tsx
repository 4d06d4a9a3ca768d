import { ListTree } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { usePages } from '../api/queries.ts';
import { ManualConceptsDocument, type ManualFragment } from '../generated/operations.ts';
import { inWords } from '../ui/format.ts';
import { Paged } from '../ui/loaded.tsx';
import { Badge, Empty } from '../ui/notes.tsx';
import { Card } from '../ui/page.tsx';
import { SearchBox } from '../ui/search-box.tsx';
import { Table } from '../ui/table.tsx';
import { placeAddress } from './addresses.ts';

export function ConceptIndex({ manual: { key } }: { readonly manual: ManualFragment }) {
  const [search, setSearch] = useState('');
  const concepts = usePages(ManualConceptsDocument, { key, search: search || null }, (data) => data.document?.concepts);
  return (
    <Card
      title="Index"
      lead="The parts, settings, codes and quantities that the manual speaks of."
      actions={<SearchBox label="Search the index" onSearch={setSearch} />}
    >
      <Paged pages={concepts} empty={<Empty icon={ListTree} title="No entries" />}>
        {(rows) => (
          <Table
            label="Index"
            rows={rows}
            columns={{
              Name: ({ name }) => <strong>{name}</strong>,
              Kind: ({ kind }) => <Badge tone={kind === 'ERROR_CODE' ? 'warn' : 'plain'}>{inWords(kind)}</Badge>,
              Mentions: ({ citations }) => citations?.totalCount,
              'First named in': ({ citations }) => (
                <div className="row">
                  {[...Map.groupBy(citations?.nodes ?? [], ({ headings }) => headings.at(-1) ?? 'The opening')].map(
                    ([heading, [place]]) =>
                      place && (
                        <Link key={heading} className="chip small" to={placeAddress(place)}>
                          {heading}
                        </Link>
                      ),
                  )}
                </div>
              ),
            }}
          />
        )}
      </Paged>
    </Card>
  );
}
