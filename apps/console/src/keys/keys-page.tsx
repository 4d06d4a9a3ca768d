import { Plus } from 'lucide-react';
import { useState } from 'react';
import { usePages } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import {
  CreateKeyDocument,
  KeysDocument,
  RevokeKeyDocument,
  RotateKeyDocument,
  type Role,
} from '../generated/operations.ts';
import { Select, TextField } from '../ui/fields.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { inWords } from '../ui/format.ts';
import { Paged } from '../ui/loaded.tsx';
import { Badge } from '../ui/notes.tsx';
import { Page } from '../ui/page.tsx';
import { SecretDialog } from '../ui/secret-dialog.tsx';
import { Table } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';

const roleOptions = {
  STOREFRONT: 'Storefront: asks, and may sit in a web page',
  PARTNER: 'Partner: also imports and reads everything',
  ADMIN: 'Admin: also manages keys and settings',
};
const roleTones = { STOREFRONT: 'plain', PARTNER: 'info', ADMIN: 'warn' } as const;
const graceOptions = { 3_600: 'An hour', 86_400: 'A day', 604_800: 'A week', 2_592_000: '30 days' };

export default function KeysPage() {
  const { key: ownKey } = useSession();
  const keys = usePages(KeysDocument, {}, (data) => data.store?.keys);
  const [secret, setSecret] = useState<string | null>();
  const createButton = (
    <FormDialog
      button={
        <>
          <Plus /> New key
        </>
      }
      look="primary"
      title="New key"
      submitLabel="Create"
      submit={async (client, values) => {
        const input = { name: values.optional('name'), role: values.text('role') as Role };
        setSecret((await client.request(CreateKeyDocument, { input })).createKey?.secret);
      }}
    >
      <TextField label="Name" name="name" placeholder="What it is for" />
      <Select label="Role" name="role" options={roleOptions} />
    </FormDialog>
  );
  return (
    <Page
      title="Keys"
      lead="Every request carries a key. Only a storefront key belongs in a public page."
      actions={createButton}
    >
      <div className="card stack">
        <Paged pages={keys} empty={null}>
          {(rows) => (
            <Table
              label="Keys"
              rows={rows}
              keyOf={({ id }) => id}
              columns={{
                Name: ({ name, hint }) => (
                  <>
                    <strong>{name ?? 'Unnamed'}</strong>{' '}
                    {ownKey.endsWith(hint) && <Badge tone="good">In use here</Badge>}
                  </>
                ),
                Role: ({ role }) => <Badge tone={roleTones[role]}>{inWords(role)}</Badge>,
                Secret: ({ hint }) => <code>…{hint}</code>,
                Created: ({ createdAt }) => <Time iso={createdAt} />,
                Expires: ({ expiresAt }) => (expiresAt ? <Time iso={expiresAt} /> : 'Never'),
              }}
              actions={({ id, hint }) => (
                <>
                  <FormDialog
                    button="Rotate"
                    look="quiet"
                    title={`Replace the key …${hint}`}
                    submitLabel="Rotate"
                    submit={async (client, values) =>
                      setSecret(
                        (await client.request(RotateKeyDocument, { id, graceSeconds: Number(values.text('grace')) }))
                          .rotateKey?.secret,
                      )
                    }
                  >
                    <Select label="The old key keeps working for" name="grace" options={graceOptions} />
                  </FormDialog>
                  <FormDialog
                    button="Revoke"
                    look="quiet"
                    title={`Revoke the key …${hint}?`}
                    submitLabel="Revoke"
                    isDangerous
                    doneMessage="The key is revoked."
                    submit={(client) => client.request(RevokeKeyDocument, { id })}
                  >
                    <p>
                      Whatever uses it stops working within five seconds{ownKey.endsWith(hint) && ', this console too'}.
                    </p>
                  </FormDialog>
                </>
              )}
            />
          )}
        </Paged>
      </div>
      {secret && <SecretDialog title="Your new key" secret={secret} onClose={() => setSecret(null)} />}
    </Page>
  );
}
