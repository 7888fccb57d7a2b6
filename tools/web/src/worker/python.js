// Python for the audit, by Pyodide, which is loaded when it is first needed.
import capture from '../../../../src/audit/connect/drivers/capture.py';
import driver from '../../../../src/audit/connect/drivers/driver.py';
import runner from './runner.py';

const FILES = ['pyodide.js', 'pyodide.asm.js', 'pyodide.asm.wasm', 'python_stdlib.zip', 'pyodide-lock.json'];

/** @param {string} file */
const addressOf = (file) => new URL(`pyodide/${file}`, import.meta.url).href;

/** Pyodide waits for ever on a file that does not come, so each is fetched here first. @param {string} file */
async function fetchWhole(file) {
  const response = await fetch(addressOf(file)).catch(() => null);
  if (response?.ok && await response.arrayBuffer().catch(() => null)) return;
  throw Object.assign(new Error(`Python could not be downloaded (${file}). Check the connection, and try again.`), { isOffline: true });
}

/** @returns {Promise<import('pyodide').PyodideAPI>} */
async function load() {
  postMessage({ news: { label: 'Loading Python' } });
  await Promise.all(FILES.map(fetchWhole));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(FILES.slice(0, 2).map((file) => import(addressOf(file))));
  const pyodide = await loadPyodide({ indexURL: addressOf(''), createPyodideModule });
  for (const [name, text] of Object.entries({ capture, driver, runner })) pyodide.FS.writeFile(`${name}.py`, text);
  return pyodide;
}

/** @type {import('pyodide').PyodideAPI | undefined} */
let pyodide;

/** @param {string} file @param {string} text @returns {Promise<(order: string) => string>} */
export async function python(file, text) {
  pyodide ??= await load();
  return pyodide.pyimport('runner').interpreter(file, text);
}
