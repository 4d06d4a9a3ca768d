import { useApi } from '../api/queries.ts';
import { ReadSearchSettingsDocument, SaveSearchSettingsDocument } from '../generated/operations.ts';
import { Checkbox, TextArea, TextField } from '../ui/fields.tsx';
import { splitList } from '../ui/form-values.ts';
import { Form } from '../ui/form.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { confidenceInput, saving } from './form-props.ts';
import { Section } from './section.tsx';

export function SearchSettings() {
  return (
    <Section title="Manuals" lead="How answers are searched for.">
      <Loaded query={useApi(ReadSearchSettingsDocument)}>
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
                return client.request(SaveSearchSettingsDocument, {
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
