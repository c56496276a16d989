// Keeps the user folder, which is in memory, in step with the database and so with other tabs.
//
// The files that the game changes in a frame are committed together after it. Other tabs are told,
// and read them into their own folders. The game already allows for other copies of itself: it reads
// progress and settings again before it writes them, and leaves an autosave that another has written.
// That fails only if two tabs write one file before either hears of the other. The second then puts
// its version under unmerged/, which the game imports (src/run/storage/data_zip.h).

import { openDatabase, readChanges, writeCommit } from "./database.js";
import { folderOf, getFile, listFiles, putFile, USER_FOLDER, uniqueName } from "./files.js";

/** @import { FileSystem } from "./sdl2TBS.js" */
/** @import { StoredFile } from "./database.js" */

/** As Storage in src/engine/host/host.h. */
export const STORAGE = { GOOD: 0, REFUSED: 1, FULL: 2 };

const ACCESS_MODE = 3;
const READ_ONLY = 0;
const RETRY_MILLISECONDS = 3000;
const UNMERGED = `${USER_FOLDER}/unmerged/`;

/** @param {string} path */
function isStored(path) {
  return path.startsWith(`${USER_FOLDER}/`) && !/\.(lock|tmp)$|\/\.import\//.test(path);
}

/**
 * @param {Uint8Array | null} a
 * @param {Uint8Array | null} b
 */
function sameBytes(a, b) {
  return a && b ? a.length === b.length && a.every((byte, i) => byte === b[i]) : a === b;
}

/**
 * @param {unknown} error
 * @param {string} name
 */
function isError(error, name) {
  return error instanceof DOMException && error.name === name;
}

export class UserStorage {
  state = STORAGE.GOOD;
  /** @type {(path: string) => void} called for each file that another tab has changed */
  onOutsideChange = () => {};

  #fs;
  /** @type {IDBDatabase | undefined} */
  #database;
  #channel = new BroadcastChannel("sdl2TBS files");
  /** The folder has every commit up to this one. */
  #seen = 0;
  /** @type {Set<string>} changed here, and not in any commit yet */
  #changed = new Set();
  /** How many commits have been started and have not ended. */
  #writing = 0;
  #mayBeBehind = true;
  #isApplying = false;
  #isQueued = false;
  #queue = Promise.resolve();
  #retryTimer = 0;

  /** @param {FileSystem} fs */
  constructor(fs) {
    this.#fs = fs;
    fs.mkdirTree(USER_FOLDER);
    this.#watchFileSystem();
    this.#channel.onmessage = () => this.catchUp();
  }

  /** True if closing the page now would lose something. */
  get hasUnsaved() {
    return this.state !== STORAGE.GOOD && (this.#changed.size > 0 || this.#writing > 0);
  }

  /** Resolves once the folder has what other tabs have written, or storage has failed. */
  catchUp() {
    this.#mayBeBehind = true;
    return this.#enqueue();
  }

  /** Starts a commit without waiting for any before it, as the page may be about to close. */
  commitNow() {
    if (this.#database && this.#changed.size > 0) {
      const commit = this.#commit(this.#database).catch(() => void this.catchUp());
      this.#queue = this.#queue.then(() => commit);
    }
  }

  #watchFileSystem() {
    const fs = this.#fs;
    const { close, rename, unlink } = fs;
    fs.close = (stream) => {
      close(stream);
      if ((stream.flags & ACCESS_MODE) !== READ_ONLY) this.#noteChange(stream.path);
    };
    fs.unlink = (path) => {
      const whole = fs.analyzePath(path).path;
      unlink(path);
      this.#noteChange(whole);
    };
    fs.rename = (from, to) => {
      const before = listFiles(fs, fs.analyzePath(from).path ?? from);
      rename(from, to);
      for (const path of [...before, ...listFiles(fs, fs.analyzePath(to).path)]) {
        this.#noteChange(path);
      }
    };
  }

  /** @param {string} path */
  #noteChange(path) {
    if (!this.#isApplying && isStored(path)) {
      this.#changed.add(path);
      this.#enqueue();
    }
  }

  #enqueue() {
    if (!this.#isQueued) {
      this.#isQueued = true;
      this.#queue = this.#queue.then(() => {
        this.#isQueued = false;
        return this.#synchronise();
      });
    }
    return this.#queue;
  }

  async #synchronise() {
    try {
      const database = this.#database ?? (await this.#connect());
      if (this.#mayBeBehind) {
        this.#mayBeBehind = false;
        this.#apply(await readChanges(database, this.#seen));
      }
      if (this.#changed.size > 0) await this.#commit(database);
      this.state = STORAGE.GOOD;
    } catch (error) {
      this.#handleFailure(error);
    }
  }

  /** The database may have been cleared since it was last open, so it is offered every file. */
  async #connect() {
    this.#database = await openDatabase();
    this.#seen = 0;
    this.#mayBeBehind = true;
    for (const path of listFiles(this.#fs, USER_FOLDER).filter(isStored)) this.#changed.add(path);
    return this.#database;
  }

  /** @param {unknown} error */
  #handleFailure(error) {
    if (isError(error, "ConstraintError")) {
      this.catchUp();
      return;
    }
    this.state = isError(error, "QuotaExceededError") ? STORAGE.FULL : STORAGE.REFUSED;
    if (this.state === STORAGE.REFUSED) {
      this.#database?.close();
      this.#database = undefined;
    }
    clearTimeout(this.#retryTimer);
    this.#retryTimer = setTimeout(() => this.catchUp(), RETRY_MILLISECONDS);
  }

  /** @param {IDBDatabase} database */
  async #commit(database) {
    const paths = [...this.#changed];
    const commit = this.#seen + ++this.#writing;
    this.#changed.clear();
    try {
      const files = paths.map((path) => ({ path, bytes: getFile(this.#fs, path), commit }));
      await writeCommit(database, commit, files);
      if (commit === this.#seen + 1) this.#seen = commit;
      this.#channel.postMessage(commit);
    } catch (error) {
      for (const path of paths) this.#changed.add(path);
      throw error;
    } finally {
      this.#writing--;
    }
  }

  /** @param {StoredFile[]} files */
  #apply(files) {
    for (const { path, bytes, commit } of files) {
      this.#seen = Math.max(this.#seen, commit);
      const own = getFile(this.#fs, path);
      const conflicts = this.#changed.has(path) && own;
      if (conflicts && !bytes) continue; // this tab has rewritten what the other deleted
      this.#changed.delete(path);
      if (sameBytes(own, bytes)) continue;
      if (conflicts && !path.startsWith(UNMERGED)) this.#setAside(path, own);
      this.#isApplying = true;
      try {
        this.#replace(path, bytes, own !== null);
      } finally {
        this.#isApplying = false;
      }
      this.onOutsideChange(path);
    }
  }

  /**
   * @param {string} path
   * @param {Uint8Array} bytes
   */
  #setAside(path, bytes) {
    if (!/\.(bak|png)$/.test(path)) {
      putFile(this.#fs, UNMERGED + uniqueName() + path.slice(USER_FOLDER.length), bytes);
    }
  }

  /**
   * @param {string} path
   * @param {Uint8Array | null} bytes
   * @param {boolean} exists
   */
  #replace(path, bytes, exists) {
    const fs = this.#fs;
    // The game notices a change by the file's time, which it sees in whole seconds.
    const time = Math.max(Date.now(), exists ? fs.stat(path).mtime.getTime() + 1000 : 0);
    if (exists) fs.unlink(path);
    if (bytes) {
      putFile(fs, path, bytes);
      fs.utime(path, time, time);
      return;
    }
    for (let folder = folderOf(path); folder !== USER_FOLDER; folder = folderOf(folder)) {
      if (fs.readdir(folder).length > 2) return;
      fs.rmdir(folder);
    }
  }
}
