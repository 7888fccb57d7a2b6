// "Solve and compare".
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { gunzipSync, gzipSync } from 'node:zlib';
import { shows } from './browser.js';
import { PHONE, browser, command, downloadBy, folder, isOnScreen, places } from './setting.js';

/** @typedef {import('playwright-core').Page} Page */

/** @param {Page} page @param {string} end */
const hasLink = (page, end) => page.waitForFunction((pattern) => new RegExp(pattern).test(location.hash), end);
/** @param {Page} page @param {string} selector */
const colours = (page, selector) => page.locator(selector).evaluateAll((all) => all.map((each) => each.style.getPropertyValue('--ground')));

/** @param {Page} page @param {string} selector @param {string} digit */
async function retype(page, selector, digit) {
  for (const key of ['Control+a', digit, 'Tab']) await page.press(selector, key);
}

/** @param {Page} page @param {string} text */
async function paste(page, text) {
  await page.locator('#import').evaluate((details) => details.toggleAttribute('open', true));
  await page.fill('#pasted', text);
  await page.click('#read');
}

test('a board is typed, solved, and kept in the link; a conflict names its rule', async () => {
  const page = await browser.visit('#solve=binary:4');
  await hasLink(page, 'binary:4x4');
  await page.locator('#board .cell').first().focus();
  for (const key of ['1', '1', 'Space']) await page.keyboard.press(key);
  await hasLink(page, '4x4:111m$');
  await page.reload();
  await shows(page, '#reading', '4x4');
  await page.click('#run');
  await shows(page, '#solution', /No solution.*none can be spared.*this rule:No three neighbours/s);
  await shows(page, '#race', 'agree');
  assert.deepEqual(await places(page, '#solution .cause'), ['(1, 1)', '(1, 2)', '(1, 3)']);

  await page.check('#kind-tango');
  await hasLink(page, 'tango');
  await page.click('#clear');
  await page.selectOption('#tool', 'right');
  await page.locator('#board .cell').first().focus();
  for (const key of ['=', '=']) await page.keyboard.press(key);
  await hasLink(page, 'tango:6x6\\+0a0');
  await page.click('#run');
  await shows(page, '#solution', /No three neighbours.*must be equal/s);
  assert.equal(await page.locator('#solution .sign').evaluateAll((all) => all.filter((each) => getComputedStyle(each).outlineStyle === 'solid').length), 2);
  await shows(page, '#race', /agree.*native.*textbook.*picosat/s);
  await page.selectOption('#encoding', 'totalizer');
  assert.equal(await page.textContent('#race'), '');
});

test('a half-painted board survives a reload, all has an undo, and regions keep their colours', async () => {
  const page = await browser.visit('#solve');
  await page.check('#kind-stars');
  await hasLink(page, 'stars');
  await retype(page, '#size', '5');
  await page.click('#clear');
  await hasLink(page, '5x5');
  await page.selectOption('#tool', '4');
  await page.locator('#board .cell').nth(0).hover();
  await page.mouse.down();
  for (const cell of [1, 2, 3, 4]) await page.locator('#board .cell').nth(cell).hover();
  await page.mouse.up();
  await shows(page, '#board-station .trouble', 'region');
  await page.reload();
  await shows(page, '#board-station .trouble', 'region');
  assert.equal(await page.locator('#board [data-region="5"]').count(), 10);

  await page.locator('#board .cell').nth(20).focus();
  for (const key of '11111') await page.keyboard.press(key);
  await hasLink(page, '5x5');
  const painted = await colours(page, '#board .cell');
  await page.click('#generate');
  await shows(page, '#reading', 'generated');
  await page.keyboard.press('Control+z');
  assert.deepEqual(await colours(page, '#board .cell'), painted);
  await page.click('#run');
  await shows(page, '#solution', 'More than one');
  assert.deepEqual(await colours(page, '#solution figure:first-child .cell'), painted);
  await page.click('#redo');
  await shows(page, '#reading', 'generated');
});

test('the controls bind what is pasted, and a refusal is in sight and stops the old puzzle', async () => {
  const page = await browser.visit('#solve=binary:6', PHONE);
  await hasLink(page, 'binary:6x6');
  await paste(page, '0..1\n..7.\n....\n....\n');
  await shows(page, '#read-station .trouble', 'text:2:3');
  assert.ok(await isOnScreen(page, '#read-station .trouble'));
  assert.doesNotMatch(`${await page.textContent('#read-station .trouble')}`, /--/);
  await page.click('#run');
  await shows(page, '#solve-station .trouble', 'could not be read');

  await page.check('#repeats');
  await paste(page, '0101\n....\n0101\n....\n');
  await shows(page, '#reading', '8 clues');
  await page.click('#run');
  await shows(page, '#solution', 'Exactly one');
  await page.check('#kind-tango');
  await hasLink(page, 'tango');
  await paste(page, '0...\n....\n....\n....\n');
  await hasLink(page, 'tango:4x4');
  await page.check('#kind-stars');
  await hasLink(page, 'stars');
  const bands = [...'ABCDEFGH'].map((letter) => letter.repeat(8)).join('\n');
  await paste(page, bands);
  await shows(page, '#read-station .trouble', 'choose 1 or 2 under \u201cStars\u201d');
  await retype(page, '#stars', '2');
  await paste(page, bands);
  await hasLink(page, '8x8\\+2\\+');
});

test('a model is decoded by the file that was downloaded', async () => {
  const page = await browser.visit('#solve=tango:4');
  await hasLink(page, 'tango');
  const lines = command('generate', 'tango:6', '--count', '2');
  writeFileSync(`${folder}/two.txt.gz`, gzipSync(lines));
  await page.setInputFiles('#puzzle-file', `${folder}/two.txt.gz`);
  await page.selectOption('#which', '2');
  await page.click('#formula summary');
  await page.selectOption('#encoding', 'totalizer');
  await shows(page, '#formula-size', 'clauses');
  const { bytes } = await downloadBy(page, '#packed');
  assert.equal(`${gunzipSync(bytes)}`, command('encode', lines.split('\n')[1], '--encoding', 'totalizer'));
  writeFileSync(`${folder}/f.cnf.gz`, bytes);
  await page.reload();
  await shows(page, '#reading', 'clues');
  assert.equal(await page.inputValue('#encoding'), 'totalizer');
  await page.selectOption('#encoding', 'network');
  await page.click('#formula summary');
  await page.fill('#model', command('sat', 'f.cnf.gz'));
  await page.click('#decode');
  await shows(page, '#decoded', /tango-totalizer.cnf.gz.*Solved and checked/);
});

test('answers come as they are known, and Stop keeps them', async () => {
  const page = await browser.visit(`#solve=${command('generate', 'blocked:40', '--seed', '5').trim()}`);
  await shows(page, '#reading', '40x40');
  await page.click('#run');
  await shows(page, '#solution', /^No solution$/);
  await shows(page, '#race', 'native');
  await page.locator('#solve-station').getByText('Stop').click();
  await shows(page, '#solution', 'These conflict');
  assert.match(`${await page.textContent('#race')}`, /^Engine.*nativenone/);
});

test('a count shows its progress, and can be stopped', async () => {
  const page = await browser.visit('#solve=queens:8');
  await shows(page, '#reading', '8x8');
  await page.click('#count');
  await shows(page, '#total', '92 solutions, 12 up to symmetry');
  await paste(page, 'queens:18');
  await shows(page, '#reading', '18x18');
  await page.click('#count');
  await shows(page, '#solve-station', /Counting: \d+%/);
  await page.locator('#solve-station').getByText('Stop').click();
  await shows(page, '#solve-station .trouble', 'Stopped');
});

test('a huge board is solved, and a link that was cut short breaks nothing', async () => {
  const page = await browser.visit('#solve=queens:2000');
  await shows(page, '#board', 'too large to draw');
  await page.click('#run');
  await shows(page, '#solution', 'More than one');
  await shows(page, '#race', /native.*textbook/s);

  const cut = await browser.visit('#watch=psat1:tango:6x6+b1j0d0');
  await shows(cut, '#read-station .trouble', 'cut short');
  await cut.click('#generate');
  await shows(cut, '#reading', 'generated');
});
