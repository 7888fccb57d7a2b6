// Does one piece of work at a time for the page, which ends the worker to stop it.
const loading = import('./work.js');

/** @param {MessageEvent<{name: string, values: unknown[]}>} event */
globalThis.onmessage = async ({ data: { name, values } }) => {
  try {
    const { WORK, Session } = await loading;
    const session = new Session();
    try {
      postMessage({ result: await Reflect.get(WORK, name)(session, ...values) });
    } finally {
      session.close();
    }
  } catch (error) {
    postMessage({ failure: String(Object(error).message ?? error), isBroken: Object(error).constructor !== Error, isOffline: Object(error).isOffline });
  }
};
