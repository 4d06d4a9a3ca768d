import { useQuery } from '@tanstack/react-query';
import { Grid3x3 } from 'lucide-react';
import { useState } from 'react';
import { costly, readAll, useApi } from '../../api/queries.ts';
import { useSession } from '../../api/session.ts';
import { CoverageFactsDocument, ReadProductDocument, type ItemFragment } from '../../generated/operations.ts';
import { count } from '../../ui/format.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Empty } from '../../ui/notes.tsx';
import { Card } from '../../ui/page.tsx';
import { SearchBox } from '../../ui/search-box.tsx';
import { CheckedVerdict } from '../check.tsx';
import { EditProduct } from '../edit-product.tsx';
import { EnterFact } from '../fact-actions.tsx';
import { itemInput, itemName } from '../items.ts';
import { CoverageGrid } from './coverage-grid.tsx';
import { rowsOf } from './coverage.ts';

const rowsAtOnce = 60;

export function ProductCoverage({ sku }: { readonly sku: string }) {
  const { client } = useSession();
  const product = useApi(ReadProductDocument, { sku }).data?.product;
  // Every page is read: a grid from some of the facts would show gaps that are none.
  const coverage = useQuery({
    ...costly,
    queryKey: ['coverage', sku],
    queryFn: ({ signal }) =>
      readAll(
        async (after) => (await client.request(CoverageFactsDocument, { sku, after }, { signal })).product?.facts,
      ),
    select: rowsOf,
  });
  const [search, setSearch] = useState('');
  const [limit, setLimit] = useState(rowsAtOnce);
  const [chosen, setChosen] = useState<ItemFragment>();
  const actions = (
    <>
      {(coverage.data?.length ?? 0) > 8 && (
        <div>
          <SearchBox label="Find a model" onSearch={setSearch} />
        </div>
      )}
      {product && <EditProduct product={product} />}
      <EnterFact sku={sku} />
    </>
  );
  return (
    <>
      <Card
        title={product?.title ?? sku}
        lead={[sku, product?.category, 'choose a cell for its verdict and evidence'].filter(Boolean).join(' · ')}
        actions={actions}
      >
        {product?.universal && <p className="note good">It fits everything, unless a fact below says otherwise.</p>}
        <Loaded query={coverage}>
          {(all) => {
            const rows = all.filter(({ key }) => key.toLowerCase().includes(search.toLowerCase()));
            if (rows.length === 0)
              return (
                <Empty icon={Grid3x3} title="No facts about any such model">
                  Import a list, enter a fact, or answer a shopper in the inbox.
                </Empty>
              );
            return (
              <>
                <CoverageGrid rows={rows.slice(0, limit)} chosen={chosen} onChoose={setChosen} />
                {rows.length > limit && (
                  <button className="button more" onClick={() => setLimit(limit + rowsAtOnce)}>
                    Show more ({count(rows.length, 'row')} in all)
                  </button>
                )}
              </>
            );
          }}
        </Loaded>
      </Card>
      {chosen && (
        <div key={itemName(chosen)} ref={reveal} className="chosen-verdict">
          <CheckedVerdict input={{ sku, item: itemInput(chosen) }} />
        </div>
      )}
    </>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
