import { Link } from 'react-router';
import { address } from './address.ts';

export function ProductLink({
  product,
}: {
  readonly product: { readonly sku: string; readonly title?: string | null };
}) {
  return <Link to={address('/fitment/products', { sku: product.sku })}>{product.title ?? product.sku}</Link>;
}
