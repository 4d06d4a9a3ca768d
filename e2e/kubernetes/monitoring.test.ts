import { copyFileSync, mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { alertRules, dashboardQueries } from './queries.ts';
import { needing, run } from './tools.ts';

const suite = needing('promtool');

describe.skipIf(suite.skip)(`promtool${suite.why}`, () => {
  it('parses every query of the dashboard', async () => {
    using folder = mkdtempDisposableSync(join(tmpdir(), 'answergraph-test-'));
    const rules = dashboardQueries.map((expr, index) => ({ record: `panel:${index}`, expr }));
    writeFileSync(join(folder.path, 'rules.yaml'), stringify({ groups: [{ name: 'dashboard', rules }] }));
    expect(await run('promtool', ['check', 'rules', join(folder.path, 'rules.yaml')])).toContain(
      `${rules.length} rules`,
    );
  });

  it('fires no alert while all is well, and each one on its fault', async () => {
    using folder = mkdtempDisposableSync(join(tmpdir(), 'answergraph-test-'));
    writeFileSync(join(folder.path, 'rules.yaml'), stringify(alertRules));
    copyFileSync(new URL('./alert-cases.yaml', import.meta.url), join(folder.path, 'cases.yaml'));
    const testing = run('promtool', ['test', 'rules', join(folder.path, 'cases.yaml')]);
    expect(await testing.catch(({ stdout, stderr }) => stdout + stderr)).toContain('SUCCESS');
  });
});
