import { Copy } from 'lucide-react';
import { useState } from 'react';
import { Dialog } from './dialog.tsx';
import { TextField } from './fields.tsx';

interface Props {
  readonly title: string;
  readonly secret: string;
  readonly onClose: () => void;
}

export function SecretDialog({ title, secret, onClose }: Props) {
  const [isCopied, setCopied] = useState(false);
  return (
    <Dialog title={title} onClose={onClose}>
      {(close) => (
        <>
          <TextField
            label="Secret"
            className="mono"
            readOnly
            value={secret}
            onFocus={(event) => event.target.select()}
            hint="Copy it now. It cannot be shown again."
          />
          <div className="row">
            {isSecureContext && (
              <button
                className="button primary"
                onClick={() => void navigator.clipboard.writeText(secret).then(() => setCopied(true))}
              >
                <Copy /> {isCopied ? 'Copied' : 'Copy'}
              </button>
            )}
            <button className="button" onClick={close}>
              Done
            </button>
          </div>
        </>
      )}
    </Dialog>
  );
}
