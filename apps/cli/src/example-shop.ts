import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Client, QuestionAnswerInput } from '@answergraph/client';
import { ingestManuals } from './ingest-manuals.ts';

const folder = fileURLToPath(new URL('../../../examples/shop/', import.meta.url));

const manuals = [
  { key: 'kettle.md', skus: ['KETTLE-17'] },
  { key: 'roof-bars.md', skus: ['ROOF-BARS-120'] },
];

/** Loads it once, so that what a user changes or deletes stays so. An interrupted load is safe to repeat. */
export async function loadExampleShop(client: Client, dataDir: string): Promise<void> {
  const marker = join(dataDir, 'example-shop-loaded');
  if (existsSync(marker)) return;
  await ingestManuals(
    client,
    manuals.map((manual) => ({ ...manual, path: join(folder, 'manuals', manual.key) })),
  );
  await client.ingestQuestionAnswers(
    JSON.parse(readFileSync(join(folder, 'answered-questions.json'), 'utf8')) as QuestionAnswerInput[],
  );
  writeFileSync(marker, '');
}

export function welcomeText(url: string, key: string): string {
  const curl = (query: string): string =>
    `  curl ${url}/graphql \\\n    -H 'Authorization: Bearer ${key}' \\\n    -H 'Content-Type: application/json' \\\n    -d '${JSON.stringify({ query })}'`;
  return `
Answergraph is ready, with an example shop.

  Console           ${url}/#key=${key}
  API and GraphiQL  ${url}/graphql
  Admin key         ${key}

Ask the manuals:

${curl('{ ask(input: {question: "How do I descale the kettle?", first: 1}) { answers { text confidence citation { headings } } } }')}

Ask whether a product fits:

${curl('{ compatibility(input: {sku: "ROOF-BARS-120", question: "Will these fit my 2018 Honda Civic?"}) { verdict reply } }')}

Stop with Ctrl+C.`;
}
