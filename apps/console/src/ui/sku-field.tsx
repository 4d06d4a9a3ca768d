import { useApi } from '../api/queries.ts';
import { ProductNamesDocument } from '../generated/operations.ts';
import { TextField, type TextFieldProps } from './fields.tsx';

/** Takes any SKU, and suggests the first thousand. */
export function SkuField(props: Partial<TextFieldProps>) {
  const products = useApi(ProductNamesDocument, {}, { staleTime: 60_000 }).data?.products?.nodes;
  const suggestions = products?.map(({ sku, title }) => ({ value: sku, label: title ?? undefined }));
  return (
    <TextField label="Product" name="sku" placeholder="SKU" maxLength={255} suggestions={suggestions} {...props} />
  );
}
