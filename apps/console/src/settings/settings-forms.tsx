import { useApi } from '../api/queries.ts';
import * as api from '../generated/operations.ts';
import { Checkbox, Select, TextArea, TextField } from '../ui/fields.tsx';
import { splitList } from '../ui/form-values.ts';
import { Form } from '../ui/form.tsx';
import { languageName } from '../ui/format.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Section } from './section.tsx';

const saving = { submitLabel: 'Save', doneMessage: 'Saved.' };
const confidenceInput = { name: 'minConfidence', type: 'number', min: 0, max: 1, step: 'any', required: true };
const replyLanguages = Object.fromEntries(['en', 'pt', 'es', 'it'].map((code) => [code, languageName(code)]));

export function ReplySettings() {
  return (
    <Section title="Replies" lead="When a shopper is answered without a person.">
      <Loaded query={useApi(api.ReadDeskSettingsDocument)}>
        {({ deskSettings: settings }) =>
          settings && (
            <Form
              {...saving}
              submit={(client, values) =>
                client.request(api.SaveDeskSettingsDocument, {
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

export function SearchSettings() {
  return (
    <Section title="Manuals" lead="How answers are searched for.">
      <Loaded query={useApi(api.ReadSearchSettingsDocument)}>
        {({ searchSettings: settings }) => {
          if (!settings) return null;
          const synonymsText = settings.synonyms.map((group) => group.join(', ')).join('\n');
          return (
            <Form
              {...saving}
              submit={(client, values) => {
                // Left out when untouched, since a phrase that was set through the API may hold a comma.
                const synonyms =
                  values.text('synonyms') === synonymsText
                    ? undefined
                    : values.lines('synonyms').map((line) => splitList(line, ','));
                return client.request(api.SaveSearchSettingsDocument, {
                  input: {
                    minConfidence: values.number('minConfidence'),
                    crossLanguage: values.checked('cross'),
                    synonyms,
                  },
                });
              }}
            >
              <TextField
                label="Confidence to accept an answer"
                {...confidenceInput}
                hint="From 0 to 1. Higher gives fewer answers, and fewer wrong ones."
                defaultValue={settings.minConfidence}
              />
              <Checkbox
                name="cross"
                label="Answer other languages from English manuals"
                hint="Downloads the multilingual models, about 1 GB, and indexes the manuals again."
                defaultChecked={settings.crossLanguage}
              />
              <TextArea
                name="synonyms"
                label="Synonyms"
                hint="One group on each line, parted by commas."
                placeholder="boot, trunk"
                defaultValue={synonymsText}
              />
            </Form>
          );
        }}
      </Loaded>
    </Section>
  );
}

export function FitmentSettings() {
  return (
    <Section title="Fitment" lead="How facts are learned and worded.">
      <Loaded query={useApi(api.ReadFitmentSettingsDocument)}>
        {({ fitmentSettings: settings }) =>
          settings && (
            <Form
              {...saving}
              submit={(client, values) =>
                client.request(api.SaveFitmentSettingsDocument, {
                  input: {
                    minConfidence: values.number('minConfidence'),
                    language: values.text('language'),
                    shareFacts: values.checked('share'),
                  },
                })
              }
            >
              <TextField
                label="Confidence to learn a fact"
                {...confidenceInput}
                hint="From 0 to 1. Facts already learned stay."
                defaultValue={settings.minConfidence}
              />
              <Select
                name="language"
                label="Language of replies"
                hint="Used when the question does not tell."
                options={replyLanguages}
                defaultValue={settings.language}
              />
              <Checkbox
                name="share"
                label="Share facts by GTIN"
                hint="Give and get plain yeses and noes among the stores that sell the same product."
                defaultChecked={settings.shareFacts}
              />
            </Form>
          )
        }
      </Loaded>
    </Section>
  );
}

export function OriginSettings() {
  return (
    <Section title="Allowed sites" lead="Whose pages may use this store's keys.">
      <Loaded query={useApi(api.ReadOriginsDocument)}>
        {({ store }) => (
          <Form
            {...saving}
            submit={(client, values) =>
              client.request(api.SaveStoreDocument, {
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
