import { PackageSearch } from 'lucide-react';
import { Link, useNavigate, useSearchParams } from 'react-router';
import { useApi, usePages } from '../api/queries.ts';
import {
  CheckFitDocument,
  ProductsThatFitDocument,
  type CompatibilityInput,
  type ProductsThatFitInput,
} from '../generated/operations.ts';
import { DropZone } from '../ui/drop-zone.tsx';
import { Loaded, Paged } from '../ui/loaded.tsx';
import { Empty } from '../ui/notes.tsx';
import { Card } from '../ui/page.tsx';
import { ProductLink } from '../ui/product-link.tsx';
import { Table } from '../ui/table.tsx';
import { checkAddress, subjectOf, withDetail } from './check-address.ts';
import { CheckForm } from './check-form.tsx';
import { itemName } from './items.ts';
import { VerdictCard } from './verdict-card.tsx';
import { VerdictBadge } from './verdicts.tsx';

export function Check() {
  const [parameters, setParameters] = useSearchParams();
  const navigate = useNavigate();
  const subject = subjectOf(parameters);
  const sku = parameters.get('sku');
  return (
    <>
      <CheckForm key={parameters.toString()} parameters={parameters} />
      {!subject && (
        <DropZone
          title="To check your own products, drop a spreadsheet here"
          hint="A list of what fits what, as CSV, Excel or ACES XML. You see a preview first."
          onFiles={([file]) => void navigate('/fitment/import', { state: file })}
        />
      )}
      {subject && sku && (
        <CheckedVerdict
          input={{ sku, ...subject }}
          onDetail={(name, value) => setParameters(withDetail(parameters, name, value))}
        />
      )}
      {subject && !sku && <FittingProducts input={subject} />}
    </>
  );
}

interface VerdictProps {
  readonly input: CompatibilityInput;
  readonly onDetail?: (name: string, value: string) => void;
}

export function CheckedVerdict({ input, onDetail }: VerdictProps) {
  return (
    <Loaded query={useApi(CheckFitDocument, { input })}>
      {({ compatibility }) => compatibility && <VerdictCard compatibility={compatibility} onDetail={onDetail} />}
    </Loaded>
  );
}

function FittingProducts({ input }: { readonly input: ProductsThatFitInput }) {
  const products = usePages(ProductsThatFitDocument, { input }, (data) => data.productsThatFit);
  const item = products.data?.[0]?.item;
  return (
    <Card title="Products that fit" lead={item && itemName(item)}>
      <Paged
        pages={products}
        empty={
          <Empty icon={PackageSearch} title="No product is known to fit">
            Name one model in full, a car with its year. Where the engine or the trim decides, name that too, or choose
            a product.
          </Empty>
        }
      >
        {(rows) => (
          <Table
            label="Products that fit"
            rows={rows}
            columns={{
              Product: ({ product }) => <ProductLink product={product} />,
              Verdict: ({ verdict }) => <VerdictBadge verdict={verdict} />,
              Conditions: ({ conditions }) => conditions.join('; '),
            }}
            actions={(row) => row.item && <Link to={checkAddress(row.product.sku, row.item)}>Evidence</Link>}
          />
        )}
      </Paged>
    </Card>
  );
}
