import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { answergraph, createKey, Server, temporaryFolder } from './support/processes.ts';

const cleanUp = new AsyncDisposableStack();
const [data, files] = [temporaryFolder(cleanUp), temporaryFolder(cleanUp)];
afterAll(() => cleanUp.disposeAsync());

/** Gives the exit code too. */
const run = (...args: string[]) =>
  answergraph(args, { ANSWERGRAPH_DATA: data }).then(
    (stdout) => ({ code: 0, stdout, stderr: '' }),
    ({ code, stdout, stderr }) => ({ code, stdout, stderr }),
  );

function write(name: string, text: string): string {
  mkdirSync(join(files, name, '..'), { recursive: true });
  writeFileSync(join(files, name), text);
  return join(files, name);
}

it('refuses to read a folder that has no store', async () => {
  expect(await run('ask', 'Is it loud?', '--json')).toMatchObject({
    code: 2,
    stdout: expect.stringContaining('NOT_FOUND'),
  });
  expect((await run('ask', '--frist', '1')).code).toBe(2);
});

it('ingests a folder with no server running, and goes on past a broken file', async () => {
  write('manuals/fans/desk.md', '# Desk fan\n\n## Cleaning\n\nWipe the blades with a dry cloth.');
  write('manuals/broken.pdf', 'not a PDF');
  write('manuals/prices.bin', 'not a manual');
  write('manuals/~$open.docx', 'a lock file');
  const { code, stdout } = await run('ingest', join(files, 'manuals'), '--json');
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject([
    { key: 'broken.pdf', outcome: 'failed', code: 'FILE_UNREADABLE' },
    { key: 'fans/desk.md', outcome: 'ingested', version: 1 },
  ]);
});

describe('beside a running server', () => {
  let server: Server;
  beforeAll(() => (server = cleanUp.use(new Server(['serve', '--data', data, '--port', '0']))).url);

  it('skips an unchanged manual but links it, and answers through that server', async () => {
    const ingested = await run('ingest', join(files, 'manuals/fans'), '--prefix', 'fans/', '--sku', 'FAN');
    expect(ingested).toMatchObject({ code: 0, stdout: '0 manuals ingested, 1 unchanged, 0 failed.\n' });
    expect(await run('ask', '--sku', 'FAN', 'How do I clean the blades?')).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^Wipe the blades with a dry cloth\.\n {2}Desk fan > Cleaning \(confidence \d+%\)/),
    });
    expect(await run('ask', 'How long do I boil an egg?')).toMatchObject({ code: 3 });
    await expect.poll(() => server.log.filter((line) => line.includes('"operation":"ask"'))).toHaveLength(2);
  });

  it('imports a list by the columns given, tells verdicts by exit code, and exports', async () => {
    const rows = [
      'Ours;Make;Model;Year;Fits',
      'BAR;Ford;Focus;2016;yes',
      'BAR;Ford;Fiesta;2016;no',
      'BAR;Ford;;2016;yes',
    ];
    const list = write('bars.csv', rows.join('\r\n'));
    expect(await run('import', list)).toMatchObject({ code: 2, stderr: expect.stringContaining('--column') });
    expect((await run('import', list, '--as', 'products', '--name', 'bars')).stderr).toContain('with a list only');
    expect((await run('import', list, '--column', 'Ours=sku')).stdout).toMatch(/Used 2 of 3 rows[^]*line 4: .*model/);

    expect(await run('fits', 'BAR', '2016', 'Ford', 'Focus')).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^FITS: Ford Focus 2016/),
    });
    expect((await run('fits', 'BAR', 'Focus 2016 to 2018')).stdout).toMatch(/^\w+: Ford Focus 2016-2018/);
    expect((await run('fits', 'BAR', '--model', 'Fiesta', '--year', '2016')).code).toBe(4);
    expect((await run('fits', 'BAR', '--model', 'Focus', '--year', '2017')).code).toBe(3);

    const exported = join(files, 'facts.csv');
    expect((await run('export', 'facts', exported, '--list', 'bars.csv')).code).toBe(0);
    expect(readFileSync(exported, 'utf8')).toMatch(/BAR,.*Focus,2016/);
    expect((await run('export', 'turtle')).stdout).toContain('NoCompatibility');
  });

  it('fails a list whose every row is rejected, and says why', async () => {
    expect(await run('import', write('yearless.csv', 'SKU,Model,Year\nBAR,Focus,'))).toMatchObject({
      code: 2,
      stdout: expect.stringMatching(/line 2: .*has no year/),
    });
  });

  it('takes a typed folder before the URL of the environment, and refuses a key without a URL', async () => {
    const env = { ANSWERGRAPH_URL: await server.url, ANSWERGRAPH_KEY: 'unknown' };
    expect(await answergraph(['fits', 'BAR', '2016 Focus', '--data', data], env)).toMatch(/^FITS/);
    expect((await run('fits', 'BAR', '2016 Focus', '--key', 'unknown')).code).toBe(2);
  });

  it('manages keys and checks the services by URL, and has left no key of its own behind', async () => {
    const remote = ['--url', await server.url, '--key', await createKey(data, 'my-shop', 'admin')];
    const page = (await run('key', 'create', '--role', 'storefront', '--name', 'Page', ...remote)).stdout.trim();
    const keys = JSON.parse((await run('key', 'list', '--json', ...remote)).stdout);
    expect(keys).toMatchObject([
      { role: 'ADMIN', name: null },
      { name: 'Page', hint: page.slice(-4) },
    ]);
    expect((await run('key', 'revoke', keys[1].id, ...remote)).code).toBe(0);

    expect(await run('doctor', ...remote)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/ok +document-qa +answers[^]*ok +desk +answers/),
    });
    expect(await run('doctor', '--url', await server.url, '--key', page)).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/FAILED gateway .*revoked/),
    });
  });

  it('asks which store is meant once there are two', async () => {
    await createKey(data, 'other', 'admin');
    expect(await run('fits', 'BAR', 'Focus')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('my-shop, other'),
    });
  });
});
