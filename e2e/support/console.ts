import axe from 'axe-core';
import { chromium, type Browser, type Locator, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { chromiumPath } from './browser.ts';

/** Gives a function that opens a fresh tab. A test fails if its tab throws, or reaches for a host that was not named. */
export function useBrowser(): (url: string, ...otherOrigins: string[]) => Promise<Page> {
  let browser: Browser;
  beforeAll(async () => void (browser = await chromium.launch({ executablePath: chromiumPath })));
  afterAll(() => browser.close());
  return async (url, ...otherOrigins) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    page.setDefaultTimeout(60_000);
    const origins = [new URL(url).origin, 'null', ...otherOrigins];
    const problems: string[] = [];
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (line) => line.text().includes('Content Security Policy') && problems.push(line.text()));
    page.on('request', (request) => origins.includes(new URL(request.url()).origin) || problems.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(problems).toEqual([]);
    });
    await page.goto(url);
    return page;
  };
}

export const button = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true });
export const link = (within: Page | Locator, name: string) => within.getByRole('link', { name, exact: true });
export const field = (within: Page | Locator, label: string) => within.getByLabel(label, { exact: true });

export async function expectText(locator: Locator, text: string): Promise<void> {
  await expect.poll(async () => (await locator.allInnerTexts()).join('\n')).toContain(text);
}

/** Drops it beside the zone, as people do. */
export async function dropFile(page: Page, name: string, content: string | Buffer): Promise<void> {
  await page.locator('input[type=file]').waitFor({ state: 'attached' });
  await page
    .getByRole('heading', { level: 1 })
    .drop({ files: { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) } });
}

/** Runs all of axe's rules on the page as it stands, and checks that it does not scroll sideways on a phone. */
export async function expectAccessible(page: Page): Promise<void> {
  await page.locator('main:has(h1):not(:has(.skeleton))').waitFor();
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    'axe.run({ iframes: false, resultTypes: ["violations"] })',
  );
  expect(violations.map(({ id, nodes }) => `${page.url()}: ${id}: ${nodes[0]?.html}`)).toEqual([]);
  const size = page.viewportSize()!;
  await page.setViewportSize({ width: 360, height: 740 });
  const width = await page.evaluate('document.documentElement.scrollWidth');
  expect({ url: page.url(), width }).toEqual({ url: page.url(), width: 360 });
  await page.setViewportSize(size);
}
