import { Client } from '@answergraph/client';
import { useActionState, useState } from 'react';
import { ownUrl, storeCredentials, type Credentials } from '../api/credentials.ts';
import { Checkbox, TextField } from '../ui/fields.tsx';
import { ErrorNote } from '../ui/notes.tsx';
import { Brand } from './brand.tsx';
import { readStore } from './read-store.ts';

interface Props {
  readonly refusal: Error | undefined;
  readonly onSignIn: (credentials: Credentials) => void;
}

export function SignIn({ refusal, onSignIn }: Props) {
  const [key, setKey] = useState('');
  const [url, setUrl] = useState(ownUrl);
  const [error, signIn, isPending] = useActionState(async (_: Error | undefined, form: FormData) => {
    try {
      await readStore(new Client({ url, key, retries: 0 }));
      storeCredentials({ url, key }, form.has('stay'));
      onSignIn({ url, key });
      return undefined;
    } catch (cause) {
      return cause as Error;
    }
  }, refusal);
  return (
    <main className="doorway">
      <Brand />
      <form className="card stack" action={signIn}>
        <div>
          <h1>Sign in</h1>
          <p className="muted">
            Open the link that <code>npm start</code> prints, or paste a partner or admin key.
          </p>
        </div>
        <TextField
          label="Key"
          type="password"
          required
          autoFocus
          pattern="[!-~]+"
          title="A key such as ag_admin_…"
          placeholder="ag_admin_…"
          value={key}
          onChange={(event) => setKey(event.target.value.trim())}
        />
        <TextField
          label="Gateway URL"
          type="url"
          required
          value={url}
          onChange={(event) => setUrl(event.target.value)}
        />
        <Checkbox name="stay" label="Stay signed in on this device" />
        <ErrorNote error={error} />
        <button className="button primary" disabled={isPending}>
          Sign in
        </button>
      </form>
    </main>
  );
}
