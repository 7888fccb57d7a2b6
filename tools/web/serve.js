// Serves a folder on the loopback address. Usage: node serve.js FOLDER PORT
import { context } from 'esbuild';

const [servedir, wanted] = process.argv.slice(2);
const { port } = await (await context({})).serve({ servedir, host: '127.0.0.1', port: Number(wanted) });
console.log(`http://127.0.0.1:${port}/`);
