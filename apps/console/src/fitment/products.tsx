import { Package } from 'lucide-react';
import { Link, useSearchParams } from 'react-router';
import { usePages } from '../api/queries.ts';
import { ProductsDocument } from '../generated/operations.ts';
import { FormValues } from '../ui/form-values.ts';
import { Paged } from '../ui/loaded.tsx';
import { Badge, Empty } from '../ui/notes.tsx';
import { Card } from '../ui/page.tsx';
import { ProductLink } from '../ui/product-link.tsx';
import { SkuField } from '../ui/sku-field.tsx';
import { Table } from '../ui/table.tsx';
import { ProductCoverage } from './coverage/product-coverage.tsx';
import { itemName } from './items.ts';

export function Products() {
  const [parameters, setParameters] = useSearchParams();
  const sku = parameters.get('sku');
  return sku ? (
    <ProductCoverage key={sku} sku={sku} />
  ) : (
    <ProductList onOpen={(chosen) => setParameters({ sku: chosen })} />
  );
}

function ProductList({ onOpen }: { readonly onOpen: (sku: string) => void }) {
  const products = usePages(ProductsDocument, {}, (data) => data.products);
  const finder = (
    <form className="fields" onSubmit={(event) => onOpen(new FormValues(event).text('sku'))}>
      <SkuField label="Go to a product" required />
      <button className="button">Open</button>
    </form>
  );
  return (
    <Card title="Products" lead="Choose one to see its models and years." actions={finder}>
      <Paged
        pages={products}
        empty={
          <Empty icon={Package} title="No products yet">
            <Link to="/fitment/import">Import a spreadsheet</Link> to add them.
          </Empty>
        }
      >
        {(rows) => (
          <Table
            label="Products"
            rows={rows}
            columns={{
              Product: (product) => (
                <>
                  <ProductLink product={product} /> {!product.active && <Badge>Not on sale</Badge>}
                </>
              ),
              SKU: ({ sku }) => <code>{sku}</code>,
              Category: ({ category }) => category,
              Fits: ({ universal, fits }) => {
                const names = universal ? 'Everything' : fits?.nodes.map(({ item }) => itemName(item)).join(', ');
                return (
                  <span className="muted small">
                    {names || 'Nothing known'}
                    {fits?.pageInfo.hasNextPage && ', …'}
                  </span>
                );
              },
            }}
          />
        )}
      </Paged>
    </Card>
  );
}
