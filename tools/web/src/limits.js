// An audit in which each call of the learner's code has a time limit.
import { Broken } from './helper.js';

/** What a worker may need beyond a call's own time, to hand a large reply over. */
const GRACE_SECONDS = 0.25;

class Overdue extends Error {}

/**
 * A call that never returns can only be ended with its worker. The audit then starts again in
 * another, with the replies so far and one more that says what became of that call.
 * @param {import('./helper.js').Station} station @param {string} subject
 * @param {string} file @param {string} text @param {string[]} options
 */
export async function auditWithinLimits(station, subject, file, text, options) {
  /** @type {Map<string, string[]>} */
  const known = new Map();
  const note = (/** @type {string} */ order, /** @type {string} */ reply) => known.set(order, [...(known.get(order) ?? []), reply]);
  let pending = '';
  let timer = 0;
  let calls = 0;
  station.onNews = ({ label, order = '', reply }) => {
    clearTimeout(timer);
    if (label) return station.say(label);
    pending = reply ? '' : order;
    if (reply) return note(order, reply);
    const { seconds, request } = JSON.parse(order);
    const size = request && JSON.parse(request)[0];
    station.say(`Case ${++calls}${size ? `, of size ${size}` : ''}`);
    timer = window.setTimeout(() => station.stop(new Overdue()), 1000 * (seconds + GRACE_SECONDS));
  };
  for (;;) {
    try {
      return await station.ask('audit', subject, file, text, options, known);
    } catch (error) {
      if (!pending || !(error instanceof Overdue || error instanceof Broken)) throw error;
      note(pending, JSON.stringify(error instanceof Overdue
        ? { stopped: 'time', seconds: JSON.parse(pending).seconds }
        : { status: 1, errors: `Traceback (most recent call last):\nMemoryError: ${error.message}\n` }));
      pending = '';
    } finally {
      clearTimeout(timer);
    }
  }
}
