import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { text as readBody } from 'node:stream/consumers';
import type { Client } from '@answergraph/client';
import { testEngines } from '@answergraph/database/testing';
import {
  heading,
  listed,
  lists,
  makeDocx,
  makePdf,
  paragraph,
  wordHeading,
  write,
} from '@answergraph/document-qa/parsing/fixtures';
import { describe, expect, it } from 'vitest';
import { addManual, useSystem } from './support/system.ts';

const rinse = 'Rinse the filter under warm water every two weeks.';

async function send(client: Client, file: object) {
  const { ingestDocument } = await client.request<any>(
    `mutation ($file: FileInput!) {
      ingestDocument(input: { key: "kettle", file: $file }) { ingestion { id } userErrors { code message } }
    }`,
    { file },
  );
  return ingestDocument;
}

/** Sends a file by streamed PUT, and gives its job once that has ended. */
async function ingest(client: Client, name: string, content: string | Uint8Array) {
  const upload = await client.upload('manuals', new Blob([Buffer.from(content)]));
  const { id } = (await send(client, { name, upload })).ingestion;
  const query = `query ($id: ID!) { ingestion(id: $id) { state error errorCode } }`;
  const job = async () => (await client.request<any>(query, { id })).ingestion;
  await expect.poll(async () => (await job()).state, { timeout: 110_000 }).toMatch(/SUCCEEDED|FAILED/);
  return job();
}

async function firstAnswer(client: Client, question: string) {
  const { ask } = await client.request<any>(
    `query ($question: String!) {
      ask(input: { question: $question, includeUncertain: true }) { answers { sentence citation { headings page version } } }
    }`,
    { question },
  );
  return ask.answers[0];
}

for (const engine of testEngines) {
  describe.skipIf(engine.skip)(`manual files on ${engine.name}`, () => {
    const system = useSystem(engine);

    it('cites the same path of headings from a PDF and from a DOCX file', async () => {
      const { partner } = await system.newShop();
      const files = {
        'kettle.pdf': await makePdf([
          (pdf) => {
            ['3 Care', '3.1 Filter', '3.1.1 Rinsing'].forEach((title, index) => heading(pdf, 130 + 40 * index, title));
            write(pdf, 250, rinse);
            heading(pdf, 300, '4 Storage');
          },
        ]),
        'kettle.docx': makeDocx([
          ...['Care', 'Filter', 'Rinsing'].map((title, index) =>
            wordHeading(index + 1, title, listed(lists.sectionsFromThree, index)),
          ),
          paragraph(rinse),
          wordHeading(1, 'Storage', listed(lists.sectionsFromThree)),
        ]),
      };
      for (const [index, [name, bytes]] of Object.entries(files).entries()) {
        await ingest(partner, name, bytes);
        expect(await firstAnswer(partner, 'How often do I rinse the filter?')).toMatchObject({
          sentence: rinse,
          citation: { headings: ['3 Care', '3.1 Filter', '3.1.1 Rinsing'], version: index + 1 },
        });
      }
    });

    it('takes a large PDF by streamed PUT, and cites the page on which a sentence starts', async () => {
      const { partner } = await system.newShop();
      const bytes = await makePdf([
        (pdf) => write(pdf, 690, 'Descale the kettle with citric acid whenever the amber'),
        (pdf) => write(pdf, 690, 'light is on. The cord is stored by winding it around the'),
        (pdf) => {
          write(pdf, 130, 'base. The warranty lasts three years.');
          pdf.ref({}).end(randomBytes(20 * 2 ** 20));
        },
      ]);
      await ingest(partner, 'kettle.pdf', bytes);
      const questions = ['When do I descale the kettle?', 'How is the cord stored?', 'How long is the warranty?'];
      const answers = await Promise.all(questions.map((question) => firstAnswer(partner, question)));
      expect(answers.map(({ citation }) => citation.page)).toEqual([1, 2, 3]);
    });

    it('stores text that held a NUL', async () => {
      const { partner } = await system.newShop();
      await ingest(partner, 'kettle.txt', 'Max\0 load 8 kg.');
      expect((await firstAnswer(partner, 'What is the max load?')).sentence).toBe('Max load 8 kg.');
    });

    it('fails the job of a bad file with the cause, while the version before keeps answering', async () => {
      const { partner } = await system.newShop();
      await addManual(partner, 'kettle', rinse);
      const locked = await makePdf([(pdf) => write(pdf, 130, 'Never rinse the filter.')], { userPassword: 'secret' });
      for (const [name, content, errorCode, cause] of [
        ['a.pdf', locked, 'FILE_UNREADABLE', 'a.pdf is encrypted'],
        ['a.pdf', locked.subarray(0, 200), 'FILE_UNREADABLE', 'a.pdf is broken'],
        ['a.docx', 'no archive', 'FILE_UNREADABLE', 'a.docx is broken'],
        ['a.md', ' \n', 'FILE_EMPTY', 'a.md holds no text'],
        ['a.docx', makeDocx([' '.repeat(20_000_000)]), 'FILE_TOO_LARGE', '100 times its packed size'],
        ['a.html', '<div>'.repeat(100_000), 'FILE_TOO_LARGE', 'deeper than the limit'],
        ['a.txt', 'word '.repeat(200_000), 'FILE_TOO_LARGE', 'a sentence over the limit'],
      ] as const) {
        expect(await ingest(partner, name, content)).toEqual({
          state: 'FAILED',
          errorCode,
          error: expect.stringContaining(cause),
        });
        expect(await firstAnswer(partner, 'How often do I rinse the filter?')).toMatchObject({
          sentence: rinse,
          citation: { version: 1 },
        });
      }
      expect((await ingest(partner, 'a.txt', 'Rinse the filter daily.')).state).toBe('SUCCEEDED');
    });

    it('refuses at once a type it cannot read, an empty upload and one past the limit', async () => {
      const { partner } = await system.newShop();
      await expect(send(partner, { name: 'a.doc', text: rinse })).rejects.toMatchObject({
        code: 'UNSUPPORTED_FILE_TYPE',
      });
      await expect(partner.upload('manuals', new Blob([]))).rejects.toThrow('The file is empty.');

      const headers = {
        authorization: `Bearer ${await system.keyOf('large', 'PARTNER')}`,
        'content-length': 201 * 2 ** 20,
      };
      const put = request(`${system.url}/manuals/uploads`, { method: 'PUT', headers });
      put.write('%PDF-');
      const [response] = (await once(put, 'response')) as [IncomingMessage];
      expect(await readBody(response)).toContain('limit of 200 MiB');
      put.destroy();
    });
  });
}
