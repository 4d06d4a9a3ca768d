import assert from 'node:assert/strict';
import { waitUntilReady } from '@answergraph/cli';
import { Client } from '@answergraph/client';

const sentence = 'To change the bulb, turn the cover to the left.';
const pageContent = `BT /F 12 Tf 72 720 Td (${sentence}) Tj ET`;
const pdf = `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>> endobj
4 0 obj <</Length ${pageContent.length}>> stream
${pageContent}
endstream endobj
5 0 obj <</Type/Font/Subtype/Type1/BaseFont/Helvetica>> endobj
trailer <</Root 1 0 R>>
%%EOF`;

/** What any deployed copy must do for an admin key. It takes child processes, WebAssembly, native code and data files. */
export async function checkMainJob(url: string, key: string): Promise<void> {
  await waitUntilReady(url);
  const client = new Client({ url, key });
  await checkAnswerFromPdf(client);
  await checkLearnedFit(client);
  await checkPage(`${url}/graphql`);
  assert.match(await (await fetch(`${url}/answergraph-ask.js`)).text(), /customElements\.define/);
  await checkPage(url);
}

async function checkAnswerFromPdf(client: Client): Promise<void> {
  const file = new File([pdf], 'lamp.pdf');
  await client.waitForIngestion(await client.ingestDocument({ key: 'lamp', file, skus: ['LAMP'] }));
  const { answers } = await client.ask({ question: 'How do I change the bulb?' });
  assert.deepEqual(
    answers.map((answer) => answer.sentence),
    [sentence],
  );
}

async function checkLearnedFit(client: Client): Promise<void> {
  const [sku, question] = ['LAMP', 'Does it fit a 2016 Ford Focus?'];
  await client.ingestQuestionAnswers([{ product: { sku, title: 'Fog lamp' }, question, answer: 'Yes, it fits.' }]);
  assert.equal((await client.compatibility({ sku, item: { model: 'Focus', year: 2016 } })).verdict, 'FITS');
  assert.equal((await client.submitQuestion({ sku, text: question })).state, 'ANSWERED_AUTOMATICALLY');
}

async function checkPage(url: string): Promise<void> {
  const page = await fetch(url, { headers: { accept: 'text/html' } });
  const html = await page.text();
  assert.match(html, /<title>Answergraph/);
  for (const [, path = ''] of html.matchAll(/^\s*<(?:script|link)\b[^>]* (?:src|href)="([./][^"]+)"/gm)) {
    const asset = await fetch(new URL(path, page.url));
    await asset.arrayBuffer();
    assert.equal(asset.status, 200, `${url} needs ${path}.`);
  }
}
