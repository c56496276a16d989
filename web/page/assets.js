// The game's folder. Every file is listed from the start, with its size, but has no contents until
// its pack has arrived. The game asks with hasArrived() before it reads art or sound. Where it does
// not, as when a mod's map uses one of the game's images, opening the file waits for the download.

import { download, downloadNow } from "./download.js";
import { GAME_FOLDER, putFile } from "./files.js";
import { core, packs } from "./site.js";

/** @import { FileSystem, Node } from "./sdl2TBS.js" */
/** @import { Pack } from "./site.js" */

const EIO = 29;

/** @param {Pack} pack */
const isSound = (pack) => pack.files[0][0].startsWith("sound/");
/** @param {Pack} pack */
const isFont = (pack) => pack.files[0][0].startsWith("fonts/");
/** @param {Pack} pack */
const isCloseUp = (pack) => pack.files[0][0].includes("@2x");

export class Assets {
  /** Counts the packs of art or fonts that have arrived after the game asked for them. */
  arrivals = 0;
  /** Called when `status` may have changed. */
  onChange = () => {};

  #fs;
  /** @type {Map<Node, Pack>} the files that have not arrived */
  #absent = new Map();
  /** @type {Map<string, Node>} by path in the game's folder */
  #nodes = new Map();
  /** @type {Map<Pack, Promise<void>>} */
  #started = new Map();
  /** @type {Set<Pack>} those that the game is waiting for */
  #wanted = new Set();
  /** @type {Set<Pack>} */
  #failing = new Set();
  #wantsSound = false;
  /** @type {number | undefined} how much has come of a font that is on its way and not failing */
  fontProgress;
  /** Settles when that font is no longer on its way. */
  #font = Promise.resolve();
  /** Off for the title, so that a visitor who only looks downloads little. */
  wantsCloseUps = false;

  /**
   * @param {FileSystem} fs
   * @param {Uint8Array} coreBytes
   */
  constructor(fs, coreBytes) {
    this.#fs = fs;
    for (const pack of [core, ...packs]) this.#list(pack);
    this.#unpack(core, coreBytes);
    const open = fs.open;
    fs.open = (path, flags, mode) => {
      const stream = open(path, flags, mode);
      const pack = this.#absent.get(stream.node);
      const bytes = pack && downloadNow(pack.plain ?? pack);
      if (bytes) {
        this.#unpack(pack, bytes);
      } else if (pack) {
        fs.close(stream);
        throw new fs.ErrnoError(EIO);
      }
      return stream;
    };
  }

  /** @param {Pack} pack */
  #list(pack) {
    for (const [name, size] of pack.files) {
      const path = `${GAME_FOLDER}/${name}`;
      putFile(this.#fs, path, new Uint8Array());
      const node = this.#fs.analyzePath(path).object;
      node.usedBytes = size;
      this.#nodes.set(name, node);
      this.#absent.set(node, pack);
    }
  }

  /**
   * @param {Pack} pack
   * @param {Uint8Array} bytes
   */
  #unpack(pack, bytes) {
    let start = 0;
    for (const [name, size] of pack.files) {
      const node = /** @type {Node} */ (this.#nodes.get(name));
      node.contents = bytes.subarray(start, start + size);
      start += size;
      this.#absent.delete(node);
    }
    if (this.#wanted.delete(pack) && !isSound(pack)) this.arrivals++;
    this.#failing.delete(pack);
    this.onChange();
  }

  /** @param {Pack} pack */
  #fetch(pack) {
    if (!this.#started.has(pack)) {
      this.#started.set(pack, isFont(pack) ? this.#downloadFont(pack) : this.#downloadLater(pack));
    }
    return this.#started.get(pack);
  }

  /**
   * @param {Pack} pack
   * @param {import("./download.js").Listener} listener
   */
  async #download(pack, listener = {}) {
    const onFailure = () => {
      this.#failing.add(pack);
      listener.onFailure?.();
      this.onChange();
    };
    this.#unpack(pack, await download(pack, { ...listener, onFailure }));
  }

  /**
   * Nothing can be read without it, so other downloads wait.
   * @param {Pack} pack
   */
  async #downloadFont(pack) {
    let release = () => {};
    this.#font = new Promise((resolve) => {
      release = () => {
        this.fontProgress = undefined;
        resolve();
      };
    });
    this.fontProgress = 0;
    const onProgress = (/** @type {number} */ bytes) => {
      if (!this.#failing.has(pack)) this.fontProgress = bytes / pack.size;
    };
    await this.#download(pack, { onProgress, onFailure: release });
    release();
  }

  /** @param {Pack} pack */
  async #downloadLater(pack) {
    await null; // until the end of the frame, which may yet ask for a font
    await this.#font;
    await this.#download(pack);
  }

  /** @param {Pack} pack */
  #mayFetch(pack) {
    return isSound(pack) ? this.#wantsSound : this.wantsCloseUps || !isCloseUp(pack);
  }

  /** @param {string} name */
  hasArrived(name) {
    const node = this.#nodes.get(name);
    const pack = node && this.#absent.get(node);
    if (pack && !this.#wanted.has(pack) && this.#mayFetch(pack)) {
      this.#wanted.add(pack);
      this.#fetch(pack);
      this.onChange();
    }
    return !pack;
  }

  /** Sound and close-ups can come late without anything looking wrong, so they are not waited for. */
  get isAwaited() {
    return [...this.#wanted].some((pack) => !isSound(pack) && !isCloseUp(pack));
  }

  get status() {
    if ([...this.#wanted].some((pack) => this.#failing.has(pack))) return "retrying";
    return this.isAwaited ? "downloading" : "idle";
  }

  /**
   * Call at the player's first click or key. Sound can play from then on, and the packs of small
   * files are fetched ahead, since an icon or an effect that came late would be missed.
   * @param {boolean} withSound
   */
  async fetchAhead(withSound) {
    this.#wantsSound = withSound;
    if (Reflect.get(navigator, "connection")?.saveData) return;
    for (const pack of packs) {
      if (pack.files.length > 1 && !isCloseUp(pack) && this.#mayFetch(pack)) {
        await this.#fetch(pack);
      }
    }
  }
}
