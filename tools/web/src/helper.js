// The page's side of a worker: one piece of work at a time, with progress and Stop.
import { element } from '../../../src/jobs/output/walk/board.js';
import { inPageWords } from './words.js';

/**
 * @typedef {typeof import('./worker/work.js').WORK} Work
 * @typedef {{label?: string, order?: string, reply?: string, done?: number, engine?: string}} News
 */

/** The work was ended from outside: by the user, or by newer work. */
export class Stopped extends Error {}
/** The worker cannot go on, as when its stack or memory has run out. */
export class Broken extends Error {}

export class Helper {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {((reason: Error) => void) | undefined} */
  #abandon;
  /** @type {(news: News) => void} */
  onNews = () => {};

  /**
   * @template {keyof Work} Name
   * @param {Name} name
   * @param {Parameters<Work[Name]> extends [any, ...infer Rest] ? Rest : never} values
   * @returns {Promise<Awaited<ReturnType<Work[Name]>>>}
   */
  ask(name, ...values) {
    this.stop();
    const worker = (this.#worker ??= new Worker(new URL('worker.js', import.meta.url), { type: 'module' }));
    return new Promise((resolve, reject) => {
      this.#abandon = reject;
      worker.onerror = () => this.stop(new Broken('The solver could not be loaded. The page needs a web server, and a recent browser.'));
      worker.onmessage = ({ data }) => {
        if (data.news) return this.onNews(data.news);
        if (data.isOffline) return this.stop(new Error(data.failure));
        if (data.isBroken) return this.stop(new Broken(`The browser could not do this: ${data.failure}`));
        this.#abandon = undefined;
        return 'failure' in data ? reject(new Error(data.failure)) : resolve(data.result);
      };
      worker.postMessage({ name, values });
    });
  }

  /** @param {Error} reason */
  stop(reason = new Stopped('Stopped.')) {
    if (!this.#abandon) return;
    this.#worker?.terminate();
    this.#abandon(reason);
    this.#worker = this.#abandon = undefined;
  }
}

/** A helper with a place on the page, beside its input, for its progress and its errors. */
export class Station extends Helper {
  #label = element('span');
  #clock = element('span', { ariaHidden: 'true' });
  #bar = element('progress', { ariaLabel: 'Working' });
  #progress = element('div', { className: 'bar progress', hidden: true }, this.#bar,
    element('button', { type: 'button', onclick: () => this.stop(new Error('Stopped before the end.')) }, 'Stop'), this.#label, this.#clock);
  #trouble = element('p', { className: 'trouble', role: 'alert' });
  #turn = 0;

  /** @param {HTMLElement} place */
  constructor(place) {
    super();
    place.append(this.#progress, this.#trouble);
  }

  /** @param {string} label */
  say(label) {
    this.#label.textContent = label;
  }

  /** @param {number} fraction */
  advance(fraction) {
    this.#bar.value = fraction;
  }

  /** @param {string} message */
  complain(message) {
    this.#trouble.textContent = inPageWords(message);
    if (message) this.#trouble.scrollIntoView({ block: 'nearest' });
  }

  /** @param {string} label @param {() => Promise<unknown>} work */
  async during(label, work) {
    const turn = ++this.#turn;
    const start = performance.now();
    const timer = setInterval(() => {
      this.#progress.hidden = false;
      this.#clock.textContent = `${((performance.now() - start) / 1000).toFixed(0)} s`;
    }, 200);
    this.#bar.removeAttribute('value');
    this.say(label);
    this.complain('');
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Stopped)) this.complain(Object(error).message);
    }
    clearInterval(timer);
    if (turn === this.#turn) this.#progress.hidden = true;
  }
}
