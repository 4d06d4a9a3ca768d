import { useApi } from '../api/queries.ts';
import { ReadOriginsDocument, SaveStoreDocument } from '../generated/operations.ts';
import { Checkbox, TextArea } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { saving } from './form-props.ts';
import { Section } from './section.tsx';

export function OriginSettings() {
  return (
    <Section title="Allowed sites" lead="Whose pages may use this store's keys.">
      <Loaded query={useApi(ReadOriginsDocument)}>
        {({ store }) => (
          <Form
            {...saving}
            submit={(client, values) =>
              client.request(SaveStoreDocument, {
                input: { allowedOrigins: values.checked('limited') ? values.lines('origins') : null },
              })
            }
          >
            <Checkbox
              name="limited"
              label="Allow only the sites below"
              hint="The gateway's own pages are always allowed. A console on another host must be listed."
              defaultChecked={store?.allowedOrigins != null}
            />
            <TextArea
              name="origins"
              label="Origins"
              hint="One on each line."
              placeholder="https://shop.example"
              defaultValue={store?.allowedOrigins?.join('\n')}
            />
          </Form>
        )}
      </Loaded>
    </Section>
  );
}
