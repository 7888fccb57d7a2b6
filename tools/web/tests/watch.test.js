// "Watch the search".
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { shows } from './browser.js';
import { PHONE, browser, command, folder, isOnScreen, places } from './setting.js';

test('the search is watched, on the page and in the file that the command writes', async () => {
  command('solve', 'queens:4', '--trace', '-o', 'walk.html');
  for (const address of ['#watch=queens:4', `file://${folder}/walk.html`]) {
    const page = await browser.visit(address);
    await shows(page, '.walk h2', 'a 4x4 queens');
    for (const key of ['ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
    assert.match(await page.innerText('.said'), /queen at \(2, 1\): refused. No two queens may share a column/);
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

test('the keys work wherever the focus is', async () => {
  const page = await browser.visit();
  await page.click('#tab-watch');
  await shows(page, '.walk h2', 'queens');
  for (const [index, control] of ['#tab-watch', '#kind-queens', '#all', '.walk select'].entries()) {
    await page.locator(control).press('ArrowRight');
    await shows(page, '.walk output', `step ${index + 1} of`);
  }
  assert.ok(await page.isChecked('#kind-queens'));
});

test('each end is said plainly, and the board and its controls fit a phone', async () => {
  for (const [line, end] of [['queens:3', /No solution: every/], ['psat1:binary:4x4:111m', /clues already break/], ['queens:18', /an 18x18.*Cut short/s]]) {
    const page = await browser.visit(`#watch=${line}`, PHONE);
    await page.locator('.walk').waitFor();
    assert.equal(/only its first/.test(await page.innerText('.stage')), line === 'queens:18');
    assert.ok(await isOnScreen(page, '.stage'), `${line}`);
    await page.keyboard.press('End');
    assert.match(await page.innerText('.walk'), new RegExp(end));
    for (const tab of ['check', 'solve', 'watch']) {
      await page.click(`#tab-${tab}`);
      assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= PHONE.viewport.width, tab);
    }
  }
});
