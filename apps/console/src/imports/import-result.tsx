import { Link } from 'react-router';
import { checkAddress } from '../fitment/check-address.ts';
import { itemName } from '../fitment/items.ts';
import type { ImportReportFragment } from '../generated/operations.ts';
import { address } from '../ui/address.ts';
import { Card } from '../ui/page.tsx';
import { ImportCounts, RejectedRows } from './import-report.tsx';

export function ImportResult({
  report,
  onStartOver,
}: {
  readonly report: ImportReportFragment;
  readonly onStartOver: () => void;
}) {
  const { sku, item } = report.preview.flatMap(({ facts }) => facts).find((fact) => fact.item) ?? {};
  return (
    <>
      <Card title={`${report.fileName} is imported`} lead="Verdicts use it from now on.">
        <ImportCounts report={report} />
        <div className="row">
          {item && (
            <Link
              className="button primary"
              autoFocus
              to={checkAddress(sku, item)}
              title={`${sku} and ${itemName(item)}`}
            >
              Check a vehicle
            </Link>
          )}
          <Link className="button" to={address('/fitment/products', { sku })}>
            See the coverage
          </Link>
          <button className="button" onClick={onStartOver}>
            Import another file
          </button>
        </div>
      </Card>
      {report.rejectedCount > 0 && <RejectedRows id={report.id} />}
    </>
  );
}
