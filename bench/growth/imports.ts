import type { Client, FitmentImport } from '@answergraph/client';

type TableMutation = 'importProducts' | 'importQuestionAnswers' | 'importVehicleIds';

export async function importList(client: Client, key: string, file: File): Promise<void> {
  checkWhole(await client.waitForImport(await client.ingestCompatibilityList({ key, file })));
}

export async function importTable(client: Client, mutation: TableMutation, file: File): Promise<void> {
  const { started } = await client.request<{ started: { fitmentImport: { id: string } } }>(
    `mutation ($file: FileInput!) {
      started: ${mutation}(input: { file: $file }) { fitmentImport { id } userErrors { code message } }
    }`,
    { file: await client.fileInput('fitment', file) },
  );
  checkWhole(await client.waitForImport(started.fitmentImport.id));
}

/** Rejecting rows is quicker than importing them, and would flatter the figure. */
function checkWhole({ rejectedCount, rowCount }: FitmentImport): void {
  if (rejectedCount > rowCount / 100) throw new Error(`${rejectedCount} of ${rowCount} rows were rejected.`);
}
