import { Plus } from 'lucide-react';
import { useNavigate } from 'react-router';
import { usePages } from '../api/queries.ts';
import {
  DeleteManualDocument,
  LinkManualDocument,
  ManualProductsDocument,
  UnlinkManualDocument,
  UpdateManualDocument,
  type ManualFragment,
} from '../generated/operations.ts';
import { ActionButton } from '../ui/action-button.tsx';
import { Checkbox, TextArea, TextField } from '../ui/fields.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Form } from '../ui/form.tsx';
import { Paged } from '../ui/loaded.tsx';
import { Card } from '../ui/page.tsx';
import { ProductLink } from '../ui/product-link.tsx';

export function ManualSettings({ manual }: { readonly manual: ManualFragment }) {
  const { key } = manual;
  const navigate = useNavigate();
  const deleteButton = (
    <FormDialog
      button="Delete the manual"
      title={`Delete ${manual.title}?`}
      submitLabel="Delete"
      isDangerous
      doneMessage="The manual is deleted."
      submit={async (client) => {
        await client.request(DeleteManualDocument, { key });
        await navigate('/manuals');
      }}
    >
      <p>It stops answering at once, and its versions are gone for good.</p>
    </FormDialog>
  );
  return (
    <div className="columns">
      <LinkedProducts manualKey={key} />
      <Card title="Settings">
        <Form
          submitLabel="Save"
          doneMessage="Saved."
          otherButtons={deleteButton}
          submit={(client, values) =>
            client.request(UpdateManualDocument, {
              input: { key, general: values.checked('general'), sourceUrl: values.optional('sourceUrl') ?? null },
            })
          }
        >
          <Checkbox
            name="general"
            label="It holds for every product"
            hint="As a returns policy does."
            defaultChecked={manual.general}
          />
          <TextField
            name="sourceUrl"
            type="url"
            label="Address of the original"
            hint="Answers link to it, at their page."
            placeholder="https://"
            defaultValue={manual.sourceUrl ?? ''}
          />
        </Form>
      </Card>
    </div>
  );
}

function LinkedProducts({ manualKey: key }: { readonly manualKey: string }) {
  const products = usePages(ManualProductsDocument, { key }, (data) => data.document?.products);
  const linkButton = (
    <FormDialog
      button={
        <>
          <Plus /> Link products
        </>
      }
      title="Link products"
      submitLabel="Link"
      submit={(client, values) => client.request(LinkManualDocument, { key, skus: values.lines('skus') })}
    >
      <TextArea name="skus" label="SKUs" hint="One on each line." required />
    </FormDialog>
  );
  return (
    <Card title="Products" lead="Questions about these search this manual." actions={linkButton}>
      <Paged pages={products} empty={<p className="muted">No product is linked to it.</p>}>
        {(nodes) => (
          <ul className="list">
            {nodes.map(({ sku }) => (
              <li key={sku} className="row spread">
                <ProductLink product={{ sku }} />
                <ActionButton look="quiet" run={(client) => client.request(UnlinkManualDocument, { key, skus: [sku] })}>
                  Unlink
                </ActionButton>
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Card>
  );
}
