import { execFile } from 'node:child_process';
import { existsSync, globSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { Client } from '@answergraph/client';
import { heading, makePdf, write } from '@answergraph/document-qa/parsing/fixtures';
import { faultCodes } from '@answergraph/service';
import { buildSchema, parse, validate } from 'graphql';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { operatorKey, startDemo, temporaryFolder } from './support/processes.ts';

const root = join(import.meta.dirname, '..');
const read = (path: string) => readFileSync(join(root, path), 'utf8');
const pages = globSync(['*.md', 'docs/*.md'], { cwd: root });
const blocksOf = (page: string, language: string) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'))].map(([, code]) => code!);
const proseOf = (page: string) => read(page).replace(/^```[^]*?^```/gm, '');

describe.each(pages)('%s', (page) => {
  it('leads only to files and headings that exist', () => {
    const anchorsOf = (path: string) =>
      [...proseOf(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
        title!
          .toLowerCase()
          .replace(/[^\p{L}\d _-]/gu, '')
          .replaceAll(' ', '-'),
      );
    const links = [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(([, file, anchor]) => {
      const path = file ? join(dirname(page), file) : page;
      return !existsSync(join(root, path)) || (anchor && !anchorsOf(path).includes(anchor));
    });
    const paths = [
      ...proseOf(page).matchAll(/`((?:apps|bench|e2e|examples|k8s|libs|scripts|services)\/[^` ]*)/g),
    ].filter(([, path]) => globSync(path!, { cwd: root }).length < path!.split(',').length);
    expect([...links, ...paths].map(([text]) => text)).toEqual([]);
  });

  it('shows only operations that the schema accepts', () => {
    const schema = buildSchema(read('services/gateway/src/generated/api.graphql'));
    expect(blocksOf(page, 'graphql').flatMap((code) => validate(schema, parse(code)))).toEqual([]);
  });
});

it('name every setting and every code', () => {
  const sources = globSync('{apps,libs,services}/*/src/**/*.ts', { cwd: root }).filter(
    (path) => !path.endsWith('.test.ts'),
  );
  const settings = new Set(sources.flatMap((path) => read(path).match(/\b(ANSWERGRAPH|TYPEDB)_[A-Z_]+[A-Z]\b/g) ?? []));
  const docs = pages.map(read).join();
  expect(settings.size).toBeGreaterThan(20);
  expect([...settings].filter((name) => !docs.includes(name))).toEqual([]);
  expect(faultCodes.filter((code) => !read('docs/errors.md').includes(code))).toEqual([]);
});

describe('on the example shop', () => {
  const cleanUp = new AsyncDisposableStack();
  const folder = temporaryFolder(cleanUp);
  let url: string, key: string;
  const run = async (program: string, ...args: string[]) =>
    (
      await promisify(execFile)(program, args, {
        cwd: folder,
        env: { ...process.env, DATABASE_URL: undefined, ANSWERGRAPH_KEY: key },
      })
    ).stdout;

  beforeAll(async () => {
    ({ url, key } = await startDemo(join(folder, '.answergraph'), cleanUp, { ANSWERGRAPH_OPERATOR_KEY: operatorKey }));
  });
  afterAll(() => cleanUp.disposeAsync());

  it("the README's commands give an answer from a PDF and a verdict from a spreadsheet", async () => {
    const manual = await makePdf([
      (pdf) => {
        heading(pdf, 130, 'Cleaning the filter');
        write(pdf, 170, 'To clean the filter, hold it under running water for a minute.');
      },
    ]);
    writeFileSync(join(folder, 'my-manual.pdf'), manual);
    writeFileSync(join(folder, 'my-list.csv'), 'SKU,Make,Model,Years\nMY-SKU,Ford,Focus,2012-2018\n');
    const commands = blocksOf('README.md', 'sh').find((code) => code.includes('npx answergraph'))!;
    const printed = await run(
      'sh',
      '-ec',
      commands.replaceAll('npx answergraph', `"${process.execPath}" "${root}/bin/answergraph.js"`),
    );
    expect(printed).toMatch(/running water[^]*page 1[^]*FITS: Ford Focus 2016/);
  });

  it("the client's example runs on its tarball", async () => {
    const tarball = (await run(process.execPath, join(root, 'scripts/packaging/pack-client.ts'))).trim();
    const installed = join(folder, 'node_modules/@answergraph/client');
    mkdirSync(installed, { recursive: true });
    await run('tar', '--extract', '--file', tarball, '--directory', installed, '--strip-components', '1');
    symlinkSync(join(root, 'node_modules/standardwebhooks'), join(folder, 'node_modules/standardwebhooks'));
    const [example] = blocksOf('docs/guide-partners.md', 'ts');
    writeFileSync(join(folder, 'example.mts'), example!.replace('http://127.0.0.1:4000', url));
    expect(await run(process.execPath, 'example.mts')).toBe('Wash the mats with cold water.\n');
  });

  it.each(pages.filter((page) => /README|guide-/.test(page)))('the operations of %s run', async (page) => {
    const operations = blocksOf(page, 'graphql').filter((code) => !/^subscription|\$\w/.test(code));
    for (const operation of operations) {
      const client = new Client({ url, key: operation.includes('createStore') ? operatorKey : key });
      expect(Object.values(await client.request(operation))).not.toContain(null);
    }
  });
});
