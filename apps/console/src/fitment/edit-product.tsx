import { SaveProductDocument, type ProductDetailsFragment } from '../generated/operations.ts';
import { Checkbox, TextField } from '../ui/fields.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';

export function EditProduct({ product }: { readonly product: ProductDetailsFragment }) {
  return (
    <FormDialog
      button="Edit product"
      title={`Edit ${product.sku}`}
      submitLabel="Save"
      doneMessage="Saved."
      submit={(client, values) => {
        const [title, category, gtin] = ['title', 'category', 'gtin'].map((name) => values.optional(name) ?? null);
        const universal = values.checked('universal') === product.universal ? undefined : !product.universal;
        return client.request(SaveProductDocument, {
          product: { sku: product.sku, title, category, gtin, universal, active: values.checked('active') },
        });
      }}
    >
      <TextField label="Title" name="title" defaultValue={product.title ?? ''} />
      <div className="fields">
        <TextField label="Category" name="category" defaultValue={product.category ?? ''} />
        <TextField label="GTIN" name="gtin" inputMode="numeric" defaultValue={product.gtin ?? ''} />
      </div>
      <Checkbox
        label="On sale"
        hint="Only products on sale are recommended."
        name="active"
        defaultChecked={product.active}
      />
      <Checkbox label="Fits everything" name="universal" defaultChecked={product.universal} />
    </FormDialog>
  );
}
