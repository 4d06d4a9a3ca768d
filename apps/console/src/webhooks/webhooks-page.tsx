import { Plus, Webhook } from 'lucide-react';
import { useState } from 'react';
import { useApi } from '../api/queries.ts';
import { CreateWebhookDocument, WebhooksDocument } from '../generated/operations.ts';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Empty } from '../ui/notes.tsx';
import { Page } from '../ui/page.tsx';
import { SecretDialog } from '../ui/secret-dialog.tsx';
import { WebhookCard } from './webhook-card.tsx';
import { readWebhook, WebhookFields } from './webhook-fields.tsx';

export default function WebhooksPage() {
  const [secret, setSecret] = useState<string | null>();
  const createButton = (
    <FormDialog
      button={
        <>
          <Plus /> New webhook
        </>
      }
      look="primary"
      title="New webhook"
      submitLabel="Create"
      submit={async (client, values) =>
        setSecret((await client.request(CreateWebhookDocument, { input: readWebhook(values) })).createWebhook?.secret)
      }
    >
      <WebhookFields />
    </FormDialog>
  );
  return (
    <Page
      title="Webhooks"
      lead="Tell your own systems when a reply is ready, a job ends or facts conflict."
      actions={createButton}
    >
      <Loaded query={useApi(WebhooksDocument)}>
        {({ webhooks }) =>
          webhooks?.length ? (
            webhooks.map((webhook) => <WebhookCard key={webhook.id} webhook={webhook} onSecret={setSecret} />)
          ) : (
            <div className="card">
              <Empty icon={Webhook} title="No webhooks yet">
                Add a URL, and each event is posted to it, signed and retried when it fails.
              </Empty>
            </div>
          )
        }
      </Loaded>
      {secret && <SecretDialog title="The signing secret" secret={secret} onClose={() => setSecret(null)} />}
    </Page>
  );
}
