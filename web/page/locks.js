// The game's lock files, across tabs. A tab holds a Web Lock, under a name of its own, for each file
// that it has locked, and the browser releases those when the tab closes. The game needs its answer
// at once, so the other tabs' locks are read ahead of time.

import { baseName, uniqueName } from "./files.js";

/** @import { FileSystem } from "./sdl2TBS.js" */

const PREFIX = "sdl2TBS ";
const POLL_MILLISECONDS = 500;

export class Locks {
  #fs;
  #tab = uniqueName();
  /** @type {Map<number, {path: string, release: () => void}>} by file handle */
  #held = new Map();
  /** @type {string[]} the names of the other tabs' Web Locks */
  #others = [];

  /** @param {FileSystem} fs */
  constructor(fs) {
    this.#fs = fs;
    const close = fs.close;
    fs.close = (stream) => {
      this.#held.get(stream.fd)?.release();
      this.#held.delete(stream.fd);
      close(stream);
    };
    setInterval(() => this.refresh(), POLL_MILLISECONDS);
  }

  /** A page that is not served over HTTPS has no Web Locks, and relies on covers() alone. */
  async refresh() {
    const state = await navigator.locks?.query().catch(() => undefined);
    const names = (state?.held ?? []).map((lock) => lock.name ?? "");
    this.#others = names.filter((name) => name.startsWith(PREFIX) && !name.includes(this.#tab));
  }

  /** @param {number} handle */
  tryToLock(handle) {
    const { path } = this.#fs.getStream(handle);
    const isHeld = [...this.#held.values()].some((lock) => lock.path === path);
    if (isHeld || this.#others.some((name) => name.endsWith(` ${path}`))) return false;
    const released = new Promise((resolve) => {
      this.#held.set(handle, { path, release: () => resolve(undefined) });
    });
    navigator.locks?.request(`${PREFIX}${this.#tab} ${path}`, () => released).catch(() => {});
    return true;
  }

  releaseAll() {
    for (const lock of this.#held.values()) lock.release();
    this.#held.clear();
  }

  /**
   * True if the file belongs to a run that this tab has locked.
   * @param {string} path
   */
  covers(path) {
    const stems = [...this.#held.values()].map((lock) => baseName(lock.path).replace(".lock", ""));
    return path.includes("/runs/") && stems.some((stem) => baseName(path).startsWith(stem));
  }
}
