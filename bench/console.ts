// The console's first visit, with an empty cache: node bench/console.ts
import { gzipSync } from 'node:zlib';
import { median } from '@answergraph/cli';
import { chromiumPath } from '@answergraph/e2e/browser';
import { startDemo, temporaryFolder } from '@answergraph/e2e/processes';
import { chromium } from 'playwright-core';

const visits = 7;

await using cleanUp = new AsyncDisposableStack();
const { url, key } = await startDemo(temporaryFolder(cleanUp), cleanUp);
const browser = cleanUp.use(await chromium.launch({ executablePath: chromiumPath }));

async function visit() {
  await using page = await browser.newPage();
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response) => /\.(js|css)$/.test(response.url()) && bodies.push(response.body()));
  await page.addInitScript(`
    window.usable = new Promise((resolve) => {
      const check = () => document.querySelector('[role=search]') && resolve(performance.now());
      new MutationObserver(check).observe(document, { childList: true, subtree: true });
    });
    window.painted = new Promise((resolve) => {
      const check = (entries) => entries.getEntriesByName('first-contentful-paint').forEach((entry) => resolve(entry.startTime));
      new PerformanceObserver(check).observe({ type: 'paint' });
    });`);
  await page.goto(`${url}/#key=${key}`);
  const [paintMillis, usableMillis] = await page.evaluate<[number, number]>('Promise.all([painted, usable])');
  const files = await Promise.all(bodies);
  const kilobytes = (sizeOf: (file: Buffer) => number) => files.reduce((sum, file) => sum + sizeOf(file), 0) / 1000;
  return {
    paintMillis,
    usableMillis,
    kB: kilobytes((file) => file.length),
    gzippedKB: kilobytes((file) => gzipSync(file).length),
  };
}

const results: Awaited<ReturnType<typeof visit>>[] = [];
for (let index = 0; index < visits; index++) results.push(await visit());
const medianOf = (name: keyof (typeof results)[number]) => Math.round(median(results.map((result) => result[name])));
console.table({
  'First contentful paint, ms': medianOf('paintMillis'),
  'Ask page usable, ms': medianOf('usableMillis'),
  'Scripts and styles, kB': medianOf('kB'),
  'The same gzipped, kB': medianOf('gzippedKB'),
});
