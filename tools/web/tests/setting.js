// What the tests of one file share: a browser, a folder, and the command, which the environment has
// as PUZZLESAT.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { after, afterEach } from 'node:test';
import { openBrowser } from './browser.js';

/** @typedef {import('playwright-core').Page} Page */

export const PHONE = { viewport: { width: 390, height: 660 } };
export const browser = await openBrowser();
export const folder = mkdtempSync(`${tmpdir()}/page-`);
after(() => (rmSync(folder, { recursive: true }), browser.close()));
afterEach(async () => {
  await browser.leave();
  assert.deepEqual(browser.faults.splice(0), []);
});

/** @param {string[]} words */
export const command = (...words) => spawnSync(`${process.env.PUZZLESAT}`, words, { cwd: folder, encoding: 'utf8' }).stdout;

/** @param {string} path From the folder of the page. */
export const source = (path) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');

/** The places of the cells that match. @param {Page} page @param {string} selector */
export const places = (page, selector) => page.locator(selector).evaluateAll((all) => all.map((each) => each.ariaLabel?.split(':')[0]));

/** @param {Page} page @param {string} selector */
export const isOnScreen = (page, selector) => page.locator(selector).evaluate((each) => {
  const { top, bottom, height } = each.getBoundingClientRect();
  return height > 0 && top > -1 && bottom < innerHeight + 1;
});

/** The name and the bytes of what a button downloads. @param {Page} page @param {string} button */
export async function downloadBy(page, button) {
  await page.evaluate(() => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => (Reflect.set(window, 'blob', blob), createObjectURL(blob));
    HTMLAnchorElement.prototype.click = function () { Reflect.set(window, 'file', this.download); };
    Reflect.set(window, 'file', '');
  });
  await page.click(button);
  await page.waitForFunction(() => Reflect.get(window, 'file'));
  const [name, bytes] = await page.evaluate(async () => [Reflect.get(window, 'file'), [...new Uint8Array(await Reflect.get(window, 'blob').arrayBuffer())]]);
  return { name, bytes: Buffer.from(bytes) };
}
