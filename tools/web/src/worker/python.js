// Python for the audit, by Pyodide, which is loaded when it is first needed.
import capture from '../../../../src/audit/connect/drivers/capture.py';
import driver from '../../../../src/audit/connect/drivers/driver.py';
import runner from './runner.py';

/** @returns {Promise<import('pyodide').PyodideAPI>} */
async function load() {
  postMessage({ news: { label: 'Loading Python' } });
  const { loadPyodide } = await import(new URL('pyodide/pyodide.mjs', import.meta.url).href);
  const pyodide = await loadPyodide();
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
