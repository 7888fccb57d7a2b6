// Drives the three jobs in Chromium. The environment has the SITE, and the command as PUZZLESAT.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { after, afterEach, test } from 'node:test';
import { gunzipSync, gzipSync } from 'node:zlib';
import { audit, chooseExample, openBrowser } from './browser.js';

const PHONE = { viewport: { width: 390, height: 800 } };
const browser = await openBrowser();
const folder = mkdtempSync(`${tmpdir()}/page-`);
after(() => (rmSync(folder, { recursive: true }), browser.close()));
afterEach(() => assert.deepEqual(browser.faults.splice(0), []));

/** @param {string[]} words */
const command = (...words) => spawnSync(`${process.env.PUZZLESAT}`, words, { cwd: folder, encoding: 'utf8' }).stdout;
/** @param {import('playwright-core').Page} page @param {string} selector @param {string | RegExp} text */
const shows = (page, selector, text) => page.locator(selector).filter({ hasText: text }).first().waitFor();
/** @param {import('playwright-core').Page} page @param {string} selector */
const places = (page, selector) => page.locator(selector).evaluateAll((all) => all.map((each) => each.ariaLabel?.split(':')[0]));

test('each example gets its verdict, and the starter none', async () => {
  const page = await browser.visit();
  await page.selectOption('#largest', '6');
  for (const language of ['py', 'js'])
    for (const kind of ['queens', 'binary', 'tango', 'stars'])
      for (const [sort, start] of [['working', 'Pass'], ['faulty', 'Fail'], ['starter', 'Unknown']]) {
        await chooseExample(page, kind, language, sort);
        const verdict = await audit(page);
        assert.ok(verdict.startsWith(start), `${kind}.${language}, ${sort}: ${verdict}`);
        if (sort === 'faulty') assert.ok((await page.locator('#verdict .cause').count()) >= 2);
      }
});

test('programs and classes get the verdict that the command gives', async () => {
  const page = await browser.visit();
  const counting = 'const count = (n, c = []) => c.length === n ? 1 : [...Array(n).keys()].reduce((sum, q) =>\n' +
    '  sum + (c.some((p, r) => p === q || Math.abs(p - q) === c.length - r) ? 0 : count(n, [...c, q])), 0);\n';
  const sources = [
    ['queens', 'py', readFileSync(new URL('../../examples/queens_solver.py', import.meta.url), 'utf8')],
    ['binary', 'py', readFileSync(new URL('../../examples/faulty_solver.py', import.meta.url), 'utf8')],
    ['queens', 'py', 'class Solution:\n    def totalNQueens(self, n):\n        return [1, 0, 0, 2, 10, 4][n - 1]\n'],
    ['queens', 'py', 'def solve(n):\n    return (\n'],
    ['queens', 'js', `${counting}console.log(count(Number(require('fs').readFileSync(0, 'utf8'))), 'solutions');\n`],
    ['queens', 'js', `${counting}function solve(n) {\n  return n === 7 ? n.a.b : count(n);\n}\n`],
  ];
  await page.selectOption('#largest', '8');
  for (const [kind, language, source] of sources) {
    writeFileSync(`${folder}/solver.${language}`, source);
    const expected = command('audit', kind, `solver.${language}`, '--max-size', '8').split('\n');
    await chooseExample(page, kind, language, 'working');
    await audit(page, source);
    const lines = `${await page.textContent('#verdict pre')}`.split('\n');
    assert.equal(lines[0].split(':')[0], expected[0].split(':')[0]);
    for (const line of expected.filter((each) => /^(At|Reached):/.test(each))) assert.ok(lines.includes(line), `${line} in ${lines}`);
  }
});

test('an endless loop names its case, Stop stops, and the code survives a reload', async () => {
  const page = await browser.visit();
  await page.selectOption('#seconds', '1');
  await page.selectOption('#largest', '8');
  for (const [language, loop] of [['py', '$&\n    while n == 3: pass'], ['js', '$&\n  while (n === 3);']]) {
    await chooseExample(page, 'queens', language, 'working');
    const source = readFileSync(new URL(`../examples/queens.${language}`, import.meta.url), 'utf8').replace(/^(def|function) solve.*/m, loop);
    assert.match(await audit(page, source), /^Unknown \(time-out\).*solve\(3\)/);
  }
  await page.reload();
  await page.selectOption('#seconds', '60');
  await page.click('#audit');
  await shows(page, '#check-station', /Case \d+/);
  await page.locator('#check-station').getByText('Stop').click();
  await shows(page, '#check-station .trouble', 'Stopped');
  await page.locator('.cm-content').press('Control+End');
  await shows(page, '.cm-line', 'while (n === 3);');
  assert.match(await audit(page, 'function solve(n) { throw new Error("<img src=x>"); }'), /<img src=x>/);
  assert.equal(await page.locator('#verdict img').count(), 0);
});

test('a board is edited by keyboard, solved, and kept in the link', async () => {
  const page = await browser.visit('#solve=binary:4');
  await page.locator('#board .cell').first().focus();
  for (const key of ['Space', 'ArrowRight', 'Enter', 'ArrowRight', 'Space']) await page.keyboard.press(key);
  await page.waitForURL(/#solve=psat1:binary:4x4:111m$/);
  await page.reload();
  await page.locator('#board .given').first().waitFor();
  await page.click('#run');
  await shows(page, '#solution', /No solution.*none can be spared.*agree/s);
  assert.deepEqual(await places(page, '#solution .cause'), ['(1, 1)', '(1, 2)', '(1, 3)']);

  await page.check('#kind-tango');
  await page.waitForURL(/tango/);
  await page.click('#clear');
  await page.selectOption('#tool', 'below');
  await page.locator('#board .cell').first().click();
  await page.waitForURL(/tango:6x6\+/);
  await page.click('#run');
  await shows(page, '#solution', /More than one solution.*Another.*textbook.*native.*picosat/s);
  await page.check('#kind-stars');
  await page.waitForURL(/stars/);
  await page.click('#generate');
  await shows(page, '#reading', 'generated');
  await page.click('#run');
  await shows(page, '#solution', /Exactly one solution.*agree/s);
});

test('files are read, bad ones lose nothing, and a formula goes out and back', async () => {
  const page = await browser.visit('#solve');
  await page.click('#import summary');
  await page.fill('#pasted', '0..1\n..7.\n');
  await page.click('#read');
  await shows(page, '#read-station .trouble', 'text:2:3');
  assert.equal(await page.inputValue('#pasted'), '0..1\n..7.\n');
  const lines = command('generate', 'tango:6', '--count', '2');
  await page.setInputFiles('#puzzle-file', { name: 'two.txt.gz', mimeType: 'application/gzip', buffer: gzipSync(lines) });
  await page.selectOption('#which', '2');
  await page.click('#formula summary');
  await page.selectOption('#encoding', 'totalizer');
  await shows(page, '#formula-size', 'clauses');
  const [download] = await Promise.all([page.waitForEvent('download'), page.click('#packed')]);
  await download.saveAs(`${folder}/f.cnf.gz`);
  assert.equal(`${gunzipSync(readFileSync(`${folder}/f.cnf.gz`))}`, command('encode', lines.split('\n')[1], '--encoding', 'totalizer'));
  await page.fill('#model', command('sat', 'f.cnf.gz'));
  await page.click('#decode');
  await shows(page, '#decoded', 'Solved and checked');
});

test('the search is watched, on the page and in the file that the command writes', async () => {
  command('solve', 'queens:4', '--trace', '-o', 'walk.html');
  for (const address of ['#watch=queens:4', `file://${folder}/walk.html`]) {
    const page = await browser.visit(address);
    await shows(page, '.walk h2', 'a 4x4 queens');
    for (const key of ['ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
    assert.match(await page.innerText('.said'), /queen at \(2, 1\): refused by the rule .column/);
    assert.deepEqual([await places(page, '.walk .cell.refuse'), await places(page, '.walk .cause')], [['(2, 1)'], ['(1, 1)']]);
    assert.match(await page.innerText('.code [aria-current]'), /breaks a rule/);
    await page.keyboard.press('Shift+B');
    assert.match(await page.innerText('.said'), /Take back a queen at \(2, 3\)/);
    await page.getByRole('button', { name: 'Play' }).click();
    await page.getByRole('button', { name: 'Next solution' }).press('Space');
    assert.match(await page.innerText('.said'), /Solved/);
    assert.equal(await page.locator('.walk .cell.solution').count(), 4);
    assert.equal(await page.getByRole('button', { name: 'Pause' }).count(), 0);
  }
});

test('each end is said plainly, and large boards fit a phone', async () => {
  for (const [line, end] of [['queens:3', /No solution: every/], ['psat1:binary:4x4:111m', /clues already break/], ['queens:18', /an 18x18.*Cut short/s]]) {
    const page = await browser.visit(`#watch=${line}`, PHONE);
    await page.locator('.walk').waitFor();
    await page.keyboard.press('End');
    assert.match(await page.innerText('.walk'), new RegExp(end));
    for (const tab of ['check', 'solve', 'watch']) {
      await page.click(`#tab-${tab}`);
      assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= PHONE.viewport.width, tab);
    }
  }
});
