// The packed size of the site before Pyodide, and the time to a verdict after it.
// Usage: SITE=FOLDER node tools/web/benchmark.js
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { audit, chooseExample, openBrowser } from './tests/browser.js';

const FILES = ['index.html', 'style.css', 'page.js', 'worker.js', 'core.wasm'];
const bytes = FILES.reduce((sum, file) => sum + gzipSync(readFileSync(`${process.env.SITE}/${file}`)).length, 0);
console.log(`packed: ${Math.round(bytes / 1000)} kB`);

const browser = await openBrowser();
const page = await browser.visit();
await audit(page);
for (const language of ['py', 'js'])
  for (const kind of ['queens', 'binary', 'tango', 'stars'])
    for (const sort of ['working', 'faulty']) {
      await chooseExample(page, kind, language, sort);
      const start = performance.now();
      const verdict = await audit(page);
      console.log(`${kind}.${language}, ${sort}: ${((performance.now() - start) / 1000).toFixed(1)} s; ${verdict.slice(0, 90)}`);
    }
await browser.close();
