// The page's side of worker.js.

import { listFiles, putFile, USER_FOLDER } from "./files.js";

/** @import { Program } from "./game.js" */
/** @import { FileSystem } from "./sdl2TBS.js" */

/**
 * @typedef {object} Job
 * @property {Program} program
 * @property {[string, Uint8Array][]} files
 * @property {string} requestPath
 * @property {string} replyPath
 */

export class MapWorker {
  /** A percentage, or -1 while no worker is running. */
  progress = -1;

  #fs;
  #program;
  /** @type {Worker | undefined} */
  #worker;

  /**
   * @param {FileSystem} fs
   * @param {Program} program
   */
  constructor(fs, program) {
    this.#fs = fs;
    this.#program = program;
  }

  /**
   * @param {string} requestPath
   * @param {string} replyPath
   */
  start(requestPath, replyPath) {
    this.stop();
    const roots = [requestPath, `${USER_FOLDER}/mods`, `${USER_FOLDER}/maps`];
    const paths = roots.flatMap((root) => listFiles(this.#fs, root));
    /** @type {Job} */
    const job = {
      program: this.#program,
      files: paths.map((path) => [path, this.#fs.readFile(path)]),
      requestPath,
      replyPath,
    };
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onerror = () => this.stop();
    this.#worker.onmessage = ({ data }) => {
      if (data.reply) putFile(this.#fs, replyPath, data.reply);
      this.progress = data.percent;
    };
    this.#worker.postMessage(job);
    this.progress = 0;
  }

  stop() {
    if (this.#worker) {
      this.#worker.onmessage = null;
      this.#worker.terminate();
    }
    this.#worker = undefined;
    this.progress = -1;
  }
}
