// A site, served and open in Chromium. The environment names it, as SITE.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

export async function openBrowser() {
  const server = spawn(process.execPath, [fileURLToPath(new URL('../serve.js', import.meta.url)), `${process.env.SITE}`, '0']);
  const address = `${await once(server.stdout, 'data')}`.trim();
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? `${execFileSync('which', ['chromium'])}`.trim() });
  /** Errors, and requests to any other host. @type {string[]} */
  const faults = [];
  return {
    faults,
    /** A new visitor. @param {string} path @param {import('playwright-core').BrowserContextOptions} settings */
    async visit(path = '', settings = {}) {
      const context = await browser.newContext(settings);
      const page = await context.newPage();
      page.setDefaultTimeout(120000);
      page.on('pageerror', (error) => faults.push(`${error.stack}`));
      context.on('request', (request) => request.url().startsWith(address) || /^(file|blob):/.test(request.url()) || faults.push(request.url()));
      await page.goto(new URL(path, address).href);
      return page;
    },
    async close() {
      await browser.close();
      server.kill();
    },
  };
}

/**
 * Gives the text of the verdict on what the editor has, or on `source`.
 * @param {import('playwright-core').Page} page @param {string} [source]
 */
export async function audit(page, source) {
  await page.locator('.cm-line:nth-child(2)').waitFor();
  if (source) {
    await page.locator('.cm-content').press('Control+a');
    await page.keyboard.insertText(source);
  }
  await page.click('#audit');
  await page.locator('#verdict h3, #check-station .trouble:not(:empty)').waitFor();
  return `${await page.textContent('#verdict')}${await page.textContent('#check-station .trouble')}`;
}

/** @param {import('playwright-core').Page} page @param {string} kind @param {string} language @param {string} sort */
export async function chooseExample(page, kind, language, sort) {
  await page.check(`#kind-${kind}`);
  await page.selectOption('#language', language);
  await page.waitForTimeout(200);
  await Promise.all([page.waitForResponse(/examples/), page.click(`#${sort}`)]);
  await page.waitForTimeout(200);
}
