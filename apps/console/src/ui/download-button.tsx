import { Download } from 'lucide-react';
import { ActionButton } from './action-button.tsx';

interface Props {
  readonly path: string;
  readonly fileName: string;
  readonly look?: 'quiet';
  readonly children: string;
}

/** A plain link could not send the key. */
export function DownloadButton({ path, fileName, look, children }: Props) {
  return (
    <ActionButton
      look={look}
      run={async (client) => {
        const href = URL.createObjectURL(await (await client.download(path)).blob());
        Object.assign(document.createElement('a'), { href, download: fileName }).click();
        URL.revokeObjectURL(href);
      }}
    >
      <Download /> {children}
    </ActionButton>
  );
}
