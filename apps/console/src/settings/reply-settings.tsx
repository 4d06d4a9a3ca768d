import { useApi } from '../api/queries.ts';
import { ReadDeskSettingsDocument, SaveDeskSettingsDocument } from '../generated/operations.ts';
import { Checkbox, TextField } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { confidenceInput, saving } from './form-props.ts';
import { Section } from './section.tsx';

export function ReplySettings() {
  return (
    <Section title="Replies" lead="When a shopper is answered without a person.">
      <Loaded query={useApi(ReadDeskSettingsDocument)}>
        {({ deskSettings: settings }) =>
          settings && (
            <Form
              {...saving}
              submit={(client, values) =>
                client.request(SaveDeskSettingsDocument, {
                  input: { approveReplies: values.checked('approve'), minConfidence: values.number('minConfidence') },
                })
              }
            >
              <Checkbox
                name="approve"
                label="Approve automatic replies first"
                hint="Each waits in the inbox as a draft."
                defaultChecked={settings.approveReplies}
              />
              <TextField
                label="Confidence to send a passage"
                {...confidenceInput}
                hint="From 0 to 1. Below it, the question goes to the inbox."
                defaultValue={settings.minConfidence}
              />
            </Form>
          )
        }
      </Loaded>
    </Section>
  );
}
