// Writes the site. Usage: node bundle.js FOLDER-OF-THE-CORE SITE
import { build } from 'esbuild';
import { cp } from 'node:fs/promises';

const [core, site] = process.argv.slice(2);
const PYODIDE = ['pyodide.mjs', 'pyodide.asm.mjs', 'pyodide.asm.wasm', 'python_stdlib.zip', 'pyodide-lock.json'];

await build({
  entryPoints: { page: 'src/page.js', worker: 'src/worker/worker.js', style: 'src/style.css' },
  outdir: site,
  bundle: true,
  minify: true,
  format: 'esm',
  alias: { 'puzzlesat-core': `${core}/core.js` },
  external: ['node:*'],
  loader: { '.py': 'text' },
  logLevel: 'warning',
});
await cp('src/index.html', `${site}/index.html`);
await cp('examples', `${site}/examples`, { recursive: true });
await cp(`${core}/core.wasm`, `${site}/core.wasm`);
// Many servers give .mjs a type that browsers refuse.
for (const file of PYODIDE) await cp(`node_modules/pyodide/${file}`, `${site}/pyodide/${file.replace(/\.mjs$/, '.js')}`);
