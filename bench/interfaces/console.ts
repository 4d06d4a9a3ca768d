import { chromiumPath } from '@answergraph/e2e/browser';
import { chromium, type Page } from 'playwright-core';
import type { System } from '../start-system.ts';
import type { Timers } from './features.ts';

const lessonIsShown = `/What this answer taught/.test(document.body.textContent) && !/still being read/.test(document.body.textContent)`;

/** In a tab that is open already, from the action to the frame that shows its result. */
export async function throughConsole({ client, key }: System, cleanUp: AsyncDisposableStack): Promise<Timers> {
  const page = await cleanUp.use(await chromium.launch({ executablePath: chromiumPath })).newPage();
  const open = (path: string, parameters = {}): string =>
    `location.hash = '${path}?${new URLSearchParams(parameters).toString()}'`;
  // A page that is loaded anew has no result in its cache.
  async function start(path: string, parameters = {}): Promise<void> {
    await page.goto('about:blank');
    await page.goto(`${client.url}/#key=${key}`);
    await page.getByRole('search').waitFor();
    await page.evaluate(open(path, parameters));
    await page.locator('main:has(form):not(:has(.skeleton))').waitFor();
    await page.waitForTimeout(200);
  }
  async function lookUp(path: string, parameters: object, label: string): Promise<number> {
    await start(path);
    return millisUntil(page, open(path, parameters), `document.querySelector('[aria-label=${label}]')`);
  }
  return {
    ask: ({ aboutManual }) => lookUp('/ask', { q: aboutManual }, 'Answer'),
    compatibility: ({ sku, aboutFit }) => lookUp('/fitment/check', { sku, q: aboutFit }, 'Verdict'),
    async learn({ pair: { sku, question, answer } }) {
      await start('/inbox/all', { id: (await client.submitQuestion({ sku, text: question })).id });
      await page.getByLabel('Your answer').fill(answer);
      return millisUntil(page, `document.querySelector('textarea').form.requestSubmit()`, lessonIsShown);
    },
  };
}

/** Timed in the page, since Playwright looks only now and then. */
function millisUntil(page: Page, action: string, condition: string): Promise<number> {
  return page.evaluate<number>(`new Promise((resolve, reject) => {
    const start = performance.now();
    const check = () => (${condition}) ? resolve(performance.now() - start) : requestAnimationFrame(check);
    setTimeout(() => reject(new Error('The console did not show the result.')), 10_000);
    ${action};
    check();
  })`);
}
