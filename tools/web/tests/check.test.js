// "Check my solver".
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { audit, chooseExample, shows, verdictOn, write } from './browser.js';
import { browser, command, downloadBy, folder, source } from './setting.js';

const COMMAND_WORDS = /(^|\s)--[a-z]|'(triple|same|opposite|balance|distinct)'/;

test('each example gets its verdict, in the page\u2019s own words', async () => {
  const page = await browser.visit();
  await page.selectOption('#largest', '6');
  for (const language of ['py', 'js'])
    for (const kind of ['queens', 'binary', 'tango', 'stars'])
      for (const [sort, start] of [['working', 'Pass'], ['faulty', 'Fail'], ['starter', 'Fail']]) {
        await chooseExample(page, kind, language, sort);
        const verdict = await audit(page);
        assert.ok(verdict.startsWith(start), `${kind}.${language}, ${sort}: ${verdict}`);
        assert.doesNotMatch(verdict, COMMAND_WORDS);
        if (sort === 'faulty') assert.ok((await page.locator('#verdict .cause').count()) >= 2);
      }
});

test('programs and classes get the verdict that the command gives', async () => {
  const page = await browser.visit();
  const counting = 'const count = (n, c = []) => c.length === n ? 1 : [...Array(n).keys()].reduce((sum, q) =>\n' +
    '  sum + (c.some((p, r) => p === q || Math.abs(p - q) === c.length - r) ? 0 : count(n, [...c, q])), 0);\n';
  const sources = [
    ['queens', 'py', source('../examples/queens_solver.py')],
    ['binary', 'py', source('../examples/faulty_solver.py')],
    ['queens', 'py', 'class Solution:\n    def totalNQueens(self, n):\n        return [1, 0, 0, 2, 10, 4][n - 1]\n'],
    ['queens', 'py', 'def solve(n):\n    return (\n'],
    ['queens', 'js', `${counting}console.log(count(Number(require('fs').readFileSync(0, 'utf8'))), 'solutions');\n`],
    ['queens', 'js', `${counting}function solve(n) {\n  return n === 7 ? n.a.b : count(n);\n}\n`],
    ['queens', 'js', 'function solve(n) {\n  const a = 1;\n  return a +* 2;\n  n++;\n}\n'],
  ];
  await page.selectOption('#largest', '8');
  for (const [kind, language, text] of sources) {
    writeFileSync(`${folder}/solver.${language}`, text);
    const expected = command('audit', kind, `solver.${language}`, '--max-size', '8').split('\n');
    await chooseExample(page, kind, language, 'working');
    assert.doesNotMatch(await audit(page, text), COMMAND_WORDS);
    const lines = `${await page.textContent('#verdict pre')}`.split('\n');
    assert.equal(lines[0].split(':')[0], expected[0].split(':')[0]);
    for (const line of expected.filter((each) => /^(At|Reached):/.test(each))) assert.ok(lines.includes(line), `${line} in ${lines}`);
  }
  assert.match(await verdictOn(page), /At: solver.js, line 3/);
});

test('an endless loop names its case, Stop stops, and a verdict goes with its code', async () => {
  const page = await browser.visit();
  await page.selectOption('#seconds', '1');
  await page.selectOption('#largest', '8');
  for (const [language, loop] of [['py', '$&\n    while n == 3: pass'], ['js', '$&\n  while (n === 3);']]) {
    await chooseExample(page, 'queens', language, 'working');
    assert.match(await audit(page, source(`examples/queens.${language}`).replace(/^(def|function) solve.*/m, loop)), /^Unknown.*ran out of time.*solve\(3\)/);
  }
  await page.reload();
  assert.equal(await page.inputValue('#largest'), '8');
  await page.selectOption('#seconds', '60');
  await page.click('#audit');
  await shows(page, '#check-station', /Case \d+/);
  await page.locator('#check-station').getByText('Stop').click();
  await shows(page, '#check-station .trouble', 'Stopped');
  assert.match(await audit(page, 'function solve(n) {\n  throw new Error("<img src=x>"); }'), /<img src=x>/);
  assert.equal(await page.locator('#verdict img').count(), 0);
  await page.locator('.cm-content').press('a');
  assert.equal(await page.textContent('#verdict'), '');
});

test('neither an example nor an older tab loses the learner\u2019s code', async () => {
  const page = await browser.visit();
  await write(page, '# mine\nfirst = 1\n');
  await page.click('#faulty');
  await shows(page, '.cm-content', 'is_safe');
  await page.reload();
  await shows(page, '.cm-content', 'first = 1');

  await page.click('#working');
  await shows(page, '.cm-content', 'is_safe');
  await page.locator('.cm-content').press('a');
  await page.check('#kind-binary');
  await page.check('#kind-queens');
  await page.selectOption('#versions', { index: 1 });
  await shows(page, '.cm-content', 'first = 1');

  const newer = await page.context().newPage();
  await newer.goto(page.url());
  await write(newer, '# mine\nsecond = 2\n');
  await shows(page, '.cm-content', 'second = 2');
});

test('a failed download of Python is told, and the next try works', { skip: process.env.BROWSER === 'firefox' && 'its driver cannot block a worker\u2019s requests' }, async () => {
  const page = await browser.visit();
  await page.context().route('**/pyodide.asm.wasm', (route) => route.abort(), { times: 1 });
  assert.match(await audit(page), /^Python could not be downloaded/);
  assert.match(await audit(page), /^Pass/);
});

test('a program in C is judged by its output, and an assignment gives the score of grade', async () => {
  command('assign', 'queens', '--sizes', '4..7', '--points', '20', '-o', 'lab');
  const page = await browser.visit();
  await page.check('#kind-binary');
  await page.setInputFiles('#source-file', `${folder}/lab/assignment.json`);
  await shows(page, '#statement', /N = 4 to 7.*Marking/s);
  const slow = `${source('examples/queens.py')}\nright = solve\ndef solve(n):\n    return right(n) if n < 7 else None\n`;
  writeFileSync(`${folder}/a.py`, slow);
  const { points } = JSON.parse(command('grade', 'lab/assignment.json', 'a.py', '--json'));
  assert.ok(points > 0 && points < 20);
  assert.ok((await audit(page, slow)).includes(`Score: ${points} of 20`));

  const linked = await browser.visit(`${await page.getAttribute('#assignment-link', 'href')}`);
  await shows(linked, '#statement', 'N = 4 to 7');
  await linked.selectOption('#language', 'c');
  const [starter, cases] = [await downloadBy(linked, '#get-starter'), await downloadBy(linked, '#get-cases')];
  assert.equal(`${starter.bytes}`, readFileSync(`${folder}/lab/handout/starters/${starter.name}`, 'utf8'));
  writeFileSync(`${folder}/a.c`, `${starter.bytes}`.replace('return false;', 'for (int i = 0; i < n; i++) columns[i] = 2 * i % n;\n  return true;'));
  execFileSync('cc', ['-o', `${folder}/a`, `${folder}/a.c`]);
  writeFileSync(`${folder}/output.txt`, execFileSync(`${folder}/a`, { input: cases.bytes }));
  await linked.setInputFiles('#output-file', `${folder}/output.txt`);
  assert.match(await verdictOn(linked), new RegExp(`^Fail.*fault ringed.*Score: ${JSON.parse(command('audit', 'lab/assignment.json', 'a.c', '--json')).points} of 20`));

  const cut = await browser.visit(`${await page.getAttribute('#assignment-link', 'href')}`.slice(0, -40));
  await shows(cut, '#assignment-station .trouble', 'this is no assignment');
});
