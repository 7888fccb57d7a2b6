// A site, served by nginx with its stock types, and open in a browser. The environment names the
// SITE, and the BROWSER: chromium or firefox.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, firefox } from 'playwright-core';

/** @typedef {import('playwright-core').Page} Page */

/** @param {string} program */
const pathOf = (program) => `${execFileSync('which', [program])}`.trim();

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = Object(server.address());
  await once(server.close(), 'close');
  return port;
}

async function serve() {
  const folder = mkdtempSync(`${tmpdir()}/nginx-`);
  const port = await freePort();
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${folder};`).join(' ');
  writeFileSync(`${folder}/nginx.conf`, `daemon off; master_process off; user ${userInfo().username}; pid ${folder}/pid; events {}
    http { include /etc/nginx/mime.types; default_type application/octet-stream; access_log off; ${scratch}
           server { listen 127.0.0.1:${port}; root "${process.env.SITE}"; } }`);
  const server = spawn('/usr/sbin/nginx', ['-e', `${folder}/errors`, '-c', `${folder}/nginx.conf`], { stdio: 'inherit' });
  const address = `http://127.0.0.1:${port}/`;
  while (server.exitCode === null && !await fetch(address).catch(() => null)) await sleep(20);
  return { address, close: () => (server.kill(), rmSync(folder, { recursive: true })) };
}

export async function openBrowser() {
  const { address, close } = await serve();
  const browser = await (process.env.BROWSER === 'firefox'
    ? firefox.launch({ channel: 'moz-firefox', executablePath: pathOf('firefox-esr') })
    : chromium.launch({ executablePath: pathOf('chromium') }));
  /** Errors, and requests to any other host. @type {string[]} */
  const faults = [];
  return {
    faults,
    /** A new visitor. @param {string} path @param {import('playwright-core').BrowserContextOptions} settings */
    async visit(path = '', settings = {}) {
      const context = await browser.newContext(settings);
      context.setDefaultTimeout(Number(process.env.PATIENCE ?? 120000));
      context.on('weberror', (error) => faults.push(`${error.error().stack}`));
      context.on('request', (request) => request.url().startsWith(address) || /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
      const page = await context.newPage();
      await page.goto(new URL(path, address).href);
      return page;
    },
    /** Ends all visits. */
    leave: () => Promise.all(browser.contexts().map((context) => context.close())),
    async close() {
      await browser.close();
      close();
    },
  };
}

/** @param {Page} page @param {string} selector @param {string | RegExp} text */
export const shows = (page, selector, text) => page.locator(selector).filter({ hasText: text }).first().waitFor();

/** @param {Page} page @param {string} source */
export async function write(page, source) {
  await page.locator('.cm-line').nth(1).waitFor();
  await page.locator('.cm-content').press('Control+a');
  await page.locator('.cm-content').evaluate((content, text) => {
    const event = new Event('paste', { bubbles: true, cancelable: true });
    content.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => text } }));
  }, source);
}

/** The text of the verdict, once there is one. @param {Page} page */
export async function verdictOn(page) {
  await page.locator('#verdict h3, #check-station .trouble:not(:empty)').first().waitFor();
  return `${await page.textContent('#verdict')}${await page.textContent('#check-station .trouble')}`;
}

/** Gives the verdict on what the editor has, or on `source`. @param {Page} page @param {string} [source] */
export async function audit(page, source) {
  await page.locator('.cm-line').nth(1).waitFor();
  if (source) await write(page, source);
  await page.click('#audit');
  return verdictOn(page);
}

/** @param {Page} page @param {string} kind @param {string} language @param {string} sort */
export async function chooseExample(page, kind, language, sort) {
  await page.check(`#kind-${kind}`);
  await page.selectOption('#language', language);
  await write(page, '\nreplaced\n');
  await page.click(`#${sort}`);
  await shows(page, '.cm-content', /^((?!replaced).)*$/s);
}
