import {
  DeleteWebhookDocument,
  PingWebhookDocument,
  RotateWebhookSecretDocument,
  UpdateWebhookDocument,
  type WebhookFragment,
} from '../generated/operations.ts';
import { ActionButton } from '../ui/action-button.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Badge } from '../ui/notes.tsx';
import { Card } from '../ui/page.tsx';
import { Deliveries } from './deliveries.tsx';
import { eventName, readWebhook, WebhookFields } from './webhook-fields.tsx';

interface Props {
  readonly webhook: WebhookFragment;
  readonly onSecret: (secret: string | null | undefined) => void;
}

export function WebhookCard({ webhook, onSecret }: Props) {
  const { id, url, active, events } = webhook;
  const actions = (
    <>
      <ActionButton
        doneMessage="A test event is on its way."
        run={(client) => client.request(PingWebhookDocument, { id })}
      >
        Send a test
      </ActionButton>
      <FormDialog
        button="Edit"
        look="quiet"
        title="Edit the webhook"
        submitLabel="Save"
        doneMessage="Saved."
        submit={(client, values) => client.request(UpdateWebhookDocument, { input: { id, ...readWebhook(values) } })}
      >
        <WebhookFields webhook={webhook} />
      </FormDialog>
      <ActionButton
        look="quiet"
        run={(client) => client.request(UpdateWebhookDocument, { input: { id, active: !active } })}
      >
        {active ? 'Pause' : 'Resume'}
      </ActionButton>
      <FormDialog
        button="New secret"
        look="quiet"
        title="Make a new secret?"
        submitLabel="Make it"
        submit={async (client) =>
          onSecret((await client.request(RotateWebhookSecretDocument, { id })).rotateWebhookSecret?.secret)
        }
      >
        <p>For 24 hours, each delivery is signed with the old secret too.</p>
      </FormDialog>
      <FormDialog
        button="Delete"
        look="quiet"
        title="Delete the webhook?"
        submitLabel="Delete"
        isDangerous
        doneMessage="The webhook is deleted."
        submit={(client) => client.request(DeleteWebhookDocument, { id })}
      >
        <p>Nothing more is sent to {url}, and its log is deleted.</p>
      </FormDialog>
    </>
  );
  return (
    <Card
      title={url}
      lead={
        <>
          <Badge tone={active ? 'good' : 'warn'}>{active ? 'Active' : 'Paused'}</Badge>{' '}
          {events.map(eventName).join(', ')}
        </>
      }
      actions={actions}
    >
      <Deliveries webhookId={id} />
    </Card>
  );
}
