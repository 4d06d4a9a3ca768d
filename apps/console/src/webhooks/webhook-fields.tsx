import type { EventType, WebhookFragment } from '../generated/operations.ts';
import { Checkbox, TextField } from '../ui/fields.tsx';
import type { FormValues } from '../ui/form-values.ts';

const eventHints: Record<EventType, string> = {
  QUESTION_REPLIED: 'There is a reply to show the shopper.',
  QUESTION_WAITING: 'A question came into the inbox.',
  QUESTION_DISMISSED: 'A question was closed without an answer.',
  QUESTION_ERASED: 'A question was erased.',
  JOB_FINISHED: 'A manual or an import succeeded or failed.',
  CONFLICT_OPENED: 'Facts began to contradict each other.',
};
const defaultEvents: readonly string[] = ['QUESTION_REPLIED', 'JOB_FINISHED', 'CONFLICT_OPENED'];

export const eventName = (type: string) => type.toLowerCase().replace('_', '.');

export function WebhookFields({ webhook }: { readonly webhook?: WebhookFragment }) {
  const chosen: readonly string[] = webhook?.events ?? defaultEvents;
  return (
    <>
      <TextField
        label="URL"
        name="url"
        type="url"
        required
        placeholder="https://shop.example/hooks/answergraph"
        defaultValue={webhook?.url}
      />
      <fieldset className="stack tight">
        <legend>Events</legend>
        {Object.entries(eventHints).map(([type, hint]) => (
          <Checkbox
            key={type}
            name="events"
            value={type}
            label={eventName(type)}
            hint={hint}
            defaultChecked={chosen.includes(type)}
          />
        ))}
      </fieldset>
    </>
  );
}

export function readWebhook(values: FormValues) {
  return { url: values.text('url'), events: values.all('events') as EventType[] };
}
