import { ListTree } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { usePages } from '../api/queries.ts';
import { ManualConceptsDocument, type ConceptKind, type ManualFragment } from '../generated/operations.ts';
import { inWords } from '../ui/format.ts';
import { Paged } from '../ui/loaded.tsx';
import { Badge, Empty } from '../ui/notes.tsx';
import { Card } from '../ui/page.tsx';
import { SearchBox } from '../ui/search-box.tsx';
import { Segments } from '../ui/segments.tsx';
import { Table } from '../ui/table.tsx';
import { placeAddress } from './addresses.ts';

const kindNames = {
  '': 'All',
  ERROR_CODE: 'Error codes',
  PART: 'Parts',
  SETTING: 'Settings',
  IDENTIFIER: 'Identifiers',
  QUANTITY: 'Quantities',
};

export function ConceptIndex({ manual: { key } }: { readonly manual: ManualFragment }) {
  const [search, setSearch] = useState('');
  const [kind, setKind] = useState<ConceptKind | ''>('');
  const concepts = usePages(
    ManualConceptsDocument,
    { key, kind: kind || null, search: search || null },
    (data) => data.document?.concepts,
  );
  return (
    <Card
      title="Index"
      lead="The parts, settings, codes and quantities that the manual speaks of."
      actions={<SearchBox label="Search the index" onSearch={setSearch} />}
    >
      <Segments label="Kind of entry" look="chips" options={kindNames} value={kind} onChange={setKind} />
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
