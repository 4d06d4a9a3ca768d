import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { present, type Client, type QuestionAnswerInput } from '@answergraph/client';
import { openFile } from './files.ts';
import { AnswerExampleQuestionDocument, ImportProductsDocument } from './generated/operations.ts';
import { ingestManuals } from './ingest-manuals.ts';

const folder = fileURLToPath(new URL('../../../examples/shop/', import.meta.url));

interface ShopperQuestion {
  readonly sku: string;
  readonly text: string;
  /** What an attendant replied in the inbox. */
  readonly answer?: string;
}

/** Loads it once, so that what a user changes or deletes stays so. An interrupted load is safe to repeat. */
export async function loadExampleShop(client: Client, dataDir: string): Promise<void> {
  const marker = join(dataDir, 'example-shop-loaded');
  if (existsSync(marker)) return;
  await Promise.all([loadManuals(client), loadFitment(client)]);
  await loadInbox(client);
  writeFileSync(marker, '');
}

async function loadManuals(client: Client): Promise<void> {
  const manual = (path: string) => ({ key: basename(path), path: join(folder, 'manuals', path) });
  await ingestManuals(client, [{ ...manual('earlier/returns.md'), general: true }]);
  await ingestManuals(client, [
    manual('returns.md'),
    { ...manual('kettle.md'), skus: ['KETTLE-17'] },
    { ...manual('roof-bars.md'), skus: ['ROOF-BARS-120'] },
  ]);
}

async function loadFitment(client: Client): Promise<void> {
  const input = { file: await client.fileInput('fitment', await openFile(join(folder, 'products.csv'))) };
  await client.waitForImport(
    present((await client.request(ImportProductsDocument, { input })).started?.fitmentImport).id,
  );
  const file = await openFile(join(folder, 'compatibility-list.csv'));
  await client.waitForImport(await client.ingestCompatibilityList({ key: 'example-list', file }));
  await client.ingestQuestionAnswers(readList<QuestionAnswerInput>('answered-questions.json'));
}

async function loadInbox(client: Client): Promise<void> {
  for (const [index, { sku, text, answer }] of readList<ShopperQuestion>('shopper-questions.json').entries()) {
    const { id } = await client.submitQuestion({ externalId: `example-question-${index + 1}`, sku, text });
    if (answer) await client.request(AnswerExampleQuestionDocument, { id, answer });
  }
}

function readList<Entry>(name: string): Entry[] {
  return JSON.parse(readFileSync(join(folder, name), 'utf8')) as Entry[];
}
