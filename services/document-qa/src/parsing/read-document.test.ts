import { Fault } from '@answergraph/service/fault';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DocumentParser } from './document-parser.ts';
import { makeDocx, makePdf, outline, paragraph, read, write } from './fixtures/index.ts';

const text = '# Manutenção\n\nLave o filtro – só com água.\n';

describe.each(['a.md', 'a.txt'])('%s as people save it', (name) => {
  it.each([
    ['with a byte order mark', Buffer.from(`\ufeff${text}`)],
    ['in UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['in Windows-1252', Buffer.from(text.replace('–', '\x96'), 'latin1')],
    ['with CRLF', text.replaceAll('\n', '\r\n')],
    ['with terminal colours', text.replace('Lave', '\x1b[32mLave\x1b[0m')],
    ['decomposed', text.normalize('NFD')],
    ['with a NUL, a ligature and a soft hyphen', text.replace('filtro', 'ﬁl\u00adtro\0')],
  ])('%s', async (_, content) => {
    expect(await outline(name, content)).toEqual(['# Manutenção', 'paragraph Lave o filtro – só com água.']);
  });
});

it.each([
  ['a.doc', 'UNSUPPORTED_FILE_TYPE', 'must end in one of', 'text'],
  ['a.md', 'FILE_EMPTY', 'a.md is empty', ''],
  ['a.html', 'FILE_EMPTY', 'holds no text', '<script>app()</script>'],
  ['a.txt', 'FILE_UNREADABLE', 'holds binary data', '%PDF-1.7'],
  ['a.html', 'FILE_TOO_LARGE', 'deeper than the limit', '<div>'.repeat(100_000)],
  ['a.md', 'FILE_TOO_LARGE', 'deeper than the limit', `${'>'.repeat(100_000)} a`],
  ['a.txt', 'FILE_TOO_LARGE', 'a sentence over the limit', 'word '.repeat(200_000)],
  ['a.md', 'FILE_TOO_LARGE', 'a sentence over the limit', 'a'.repeat(1_000_000)],
  ['a.html', 'FILE_TOO_LARGE', '1,000 columns', `<table><tr>${'<td>a'.repeat(2_000)}`],
  [
    'a.html',
    'FILE_TOO_LARGE',
    '1,000,000 cells',
    `<table><tr><td rowspan=20000 colspan=100>a<td>b${'<tr>'.repeat(20_000)}`,
  ],
  ['a.txt', 'FILE_TOO_LARGE', 'limit of 64 MB', Buffer.alloc(65 * 2 ** 20)],
])('refuses %s with %s: %s', async (name, code, cause, content) => {
  await expect(read(name, content)).rejects.toMatchObject({ code, message: expect.stringContaining(cause) });
});

/** A Fault is a right result, and any other error fails the test. */
async function uncleanBlocks(name: string, content: string | Uint8Array) {
  const result = await read(name, content).catch((error: unknown) => {
    if (!(error instanceof Fault)) throw error;
  });
  return (result?.blocks ?? []).filter(
    ({ kind, text }) => !text.isWellFormed() || text.includes('\0') || (kind !== 'code' && !/^\S(?:.*\S)?$/.test(text)),
  );
}

it('gives clean text or a named fault for any markup', async () => {
  const piece = fc.constantFrom(
    ...'<table>,<tr>,<td>,<th colspan=2>,</table>,<ol>,<li>,<h2>,<pre>,<dl><dt>,<dd>,<br>,&#0;,&#xD800;,\n,\n\n,# ,1. ,- ,|,---,\t, ,Lid,é,-\n,🚗'.split(
      ',',
    ),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom('a.html', 'a.md', 'a.txt'),
      fc.string({ unit: piece, maxLength: 40, size: 'max' }),
      async (name, content) => {
        expect(await uncleanBlocks(name, content)).toEqual([]);
      },
    ),
    { seed: 1, numRuns: 600 },
  );
});

it('gives clean text or a named fault for a damaged PDF or DOCX file', async () => {
  const files = {
    'a.pdf': await makePdf([(pdf) => write(pdf, 130, 'Keep it dry.')], { compress: false }),
    'a.docx': makeDocx([paragraph('Keep it dry.')]),
  };
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...Object.entries(files)),
      fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 }),
      async ([name, file], changes) => {
        const damaged = Buffer.from(file);
        for (const [place, byte] of changes) damaged[place % damaged.length] = byte;
        expect(await uncleanBlocks(name, damaged)).toEqual([]);
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});

it('reads in a process of its own, reports progress and goes on after a file that passed the memory limit', async () => {
  await using cleanUp = new AsyncDisposableStack();
  const parser = cleanUp.adopt(new DocumentParser({ memoryMegabytes: 300 }), (started) => started.close());
  await expect(parser.parse({ name: 'a.html', bytes: Buffer.from('<p>a'.repeat(5_000_000)) })).rejects.toThrow(
    'Reading a.html passed the memory limit of 300 MB.',
  );
  const progress: number[] = [];
  const bytes = await makePdf(['Keep it dry.', 'Keep it cool.'].map((line) => (pdf) => write(pdf, 130, line)));
  const { blocks } = await parser.parse({ name: 'a.pdf', bytes }, { onProgress: (share) => progress.push(share) });
  expect([blocks.length, progress]).toEqual([2, [0.5, 1]]);
});
