import { useApi } from '../api/queries.ts';
import { ReadFitmentSettingsDocument, SaveFitmentSettingsDocument } from '../generated/operations.ts';
import { Checkbox, Select, TextField } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { languageName } from '../ui/format.ts';
import { Loaded } from '../ui/loaded.tsx';
import { confidenceInput, saving } from './form-props.ts';
import { Section } from './section.tsx';

const replyLanguages = Object.fromEntries(['en', 'pt', 'es', 'it'].map((code) => [code, languageName(code)]));

export function FitmentSettings() {
  return (
    <Section title="Fitment" lead="How facts are learned and worded.">
      <Loaded query={useApi(ReadFitmentSettingsDocument)}>
        {({ fitmentSettings: settings }) =>
          settings && (
            <Form
              {...saving}
              submit={(client, values) =>
                client.request(SaveFitmentSettingsDocument, {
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
