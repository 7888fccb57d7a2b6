// What survives a reload. A browser may refuse to keep anything.

const PREFIX = 'puzzlesat 1 ';

export const kept = {
  /** @param {string} key */
  get(key) {
    try {
      return localStorage.getItem(PREFIX + key);
    } catch {
      return null;
    }
  },
  /** Tells whether it is kept. @param {string} key @param {string} value */
  set(key, value) {
    try {
      localStorage.setItem(PREFIX + key, value);
      return true;
    } catch {
      return false;
    }
  },
  /** @param {string} key @returns {any} */
  getJson: (key) => JSON.parse(kept.get(key) ?? 'null'),
  /** @param {string} key @param {unknown} value */
  setJson: (key, value) => kept.set(key, JSON.stringify(value)),
  /** @param {(key: string) => void} listener Hears of what another tab has changed. */
  listen: (listener) => addEventListener('storage', ({ key }) => key?.startsWith(PREFIX) && listener(key.slice(PREFIX.length))),
};

const MOST_VERSIONS = 20;

/** A learner's code for one kind and language. It is overwritten only by an edit of itself. */
export class KeptCode {
  /** The kept text that the editor's has grown from. @type {string | null} */
  #origin = null;

  /** @param {string} name */
  constructor(name) {
    this.key = `code ${name}`;
  }

  /** The latest text, for the editor to show. */
  open() {
    return (this.#origin = kept.get(this.key));
  }

  /** The editor now shows something else, such as an example. */
  leave() {
    this.#origin = null;
  }

  get isShown() {
    return this.#origin !== null;
  }

  /** The latest first. @returns {string[]} */
  versions() {
    const latest = kept.get(this.key);
    return [...new Set([...(latest === null ? [] : [latest]), ...(kept.getJson(`earlier ${this.key}`) ?? [])])];
  }

  /** Tells whether it is kept. @param {string} text */
  save(text) {
    const isSafe = kept.get(this.key) === this.#origin || kept.setJson(`earlier ${this.key}`, this.versions().slice(0, MOST_VERSIONS));
    if (!isSafe || !kept.set(this.key, text)) return false;
    this.#origin = text;
    return true;
  }
}
