import { useCallback, useState } from 'react';
import { forgetCredentials, storedCredentials } from '../api/credentials.ts';
import { Toasts } from '../ui/toasts.tsx';
import { SignIn } from './sign-in.tsx';
import { SignedIn } from './signed-in.tsx';

export function App() {
  const [credentials, setCredentials] = useState(storedCredentials);
  const [refusal, setRefusal] = useState<Error>();
  const signOut = useCallback((cause?: Error) => {
    forgetCredentials();
    setCredentials(null);
    setRefusal(cause);
  }, []);
  return (
    <>
      {credentials ? (
        <SignedIn credentials={credentials} onSignOut={signOut} />
      ) : (
        <SignIn refusal={refusal} onSignIn={setCredentials} />
      )}
      <Toasts />
    </>
  );
}
