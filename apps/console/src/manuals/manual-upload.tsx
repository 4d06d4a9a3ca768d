import type { Client } from '@answergraph/client';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useAction } from '../api/use-action.ts';
import { LinkManualDocument, ReadManualDocument } from '../generated/operations.ts';
import { DropZone } from '../ui/drop-zone.tsx';
import { ErrorNote } from '../ui/notes.tsx';
import { SkuField } from '../ui/sku-field.tsx';

/** With a key, the file replaces that manual whatever its name. */
export function ManualUpload({ manualKey }: { readonly manualKey?: string }) {
  const queries = useQueryClient();
  const [sku, setSku] = useState('');
  const [sending, setSending] = useState<string>();
  const [refusals, setRefusals] = useState<readonly Error[]>([]);
  const upload = useAction(async (client, files: File[]) => {
    setRefusals([]);
    for (const file of files) {
      setSending(file.name);
      await sendManual(client, manualKey ?? file.name, file, sku.trim()).catch((error: Error) =>
        setRefusals((before) => [...before, new Error(`${file.name}: ${error.message}`)]),
      );
      void queries.invalidateQueries(undefined, { cancelRefetch: false });
    }
    setSending(undefined);
  });
  return (
    <>
      {!manualKey && (
        <SkuField label="For a product (optional)" value={sku} onChange={(event) => setSku(event.target.value)} />
      )}
      <DropZone
        title={manualKey ? 'Drop the next version here' : 'Drop manuals here'}
        hint="PDF, Word, HTML, Markdown or text"
        multiple={!manualKey}
        onFiles={upload.mutate}
      />
      {sending && (
        <label className="small">
          Sending {sending} <progress />
        </label>
      )}
      {refusals.map((error) => (
        <ErrorNote key={error.message} error={error} />
      ))}
    </>
  );
}

/** A new version keeps what was said of the one before. */
async function sendManual(client: Client, key: string, file: File, sku: string): Promise<void> {
  const { document: known } = await client.request(ReadManualDocument, { key });
  await client.ingestDocument({ key, file, general: known?.general ?? false, skus: sku && !known ? [sku] : undefined });
  if (sku && known) await client.request(LinkManualDocument, { key, skus: [sku] });
}
