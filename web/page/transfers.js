// Files that the player drops, picks or downloads.

import { element } from "./display.js";
import { baseName, getFile, putFile, USER_FOLDER } from "./files.js";

/** @import { Display } from "./display.js" */
/** @import { FileSystem } from "./sdl2TBS.js" */

/** As MAX_ASSET_BYTES in src/data/files/files.h. */
const LARGEST_FILE = 128 * 1024 * 1024;
const LONGEST_NAME = 200;
const MAP = /\.(ya?ml|tmx|tmj|json)$/i;
/** What a Tiled map may need beside it. */
const MAP_PART = /\.(tsx|tsj|tx|tj|png|jpe?g)$/i;
const OTHER = /\.(zip|sav|replay)$/i;

export class Transfers {
  #fs;
  #display;
  /** @type {string[]} paths that the game has yet to open */
  #waiting = [];

  /**
   * @param {FileSystem} fs
   * @param {Display} display
   */
  constructor(fs, display) {
    this.#fs = fs;
    this.#display = display;
    addEventListener("dragover", (event) => {
      event.preventDefault();
      element("drop").hidden = !event.dataTransfer?.types.includes("Files");
    });
    addEventListener("dragleave", () => {
      element("drop").hidden = true;
    });
    addEventListener("drop", (event) => {
      event.preventDefault();
      element("drop").hidden = true;
      this.#receive([...(event.dataTransfer?.files ?? [])]);
    });
  }

  /** It names no types, since a tablet would grey out those that it does not know. */
  pick() {
    const dialog = /** @type {HTMLInputElement} */ (element("picker"));
    dialog.value = ""; // or picking the same file again would be no change
    dialog.onchange = () => this.#receive([...(dialog.files ?? [])]);
    dialog.click();
  }

  takeDropped() {
    return this.#waiting.shift();
  }

  /**
   * A map is stored with the parts that came with it, since a save draws its art from those files.
   * @param {File[]} files
   */
  async #receive(files) {
    this.#display.clearNotice();
    const hasMap = files.some((file) => MAP.test(file.name));
    const opened = [];
    for (const file of files) {
      const name = file.name.replace(/^\.+|[/\\]/g, "_");
      const isPart = hasMap && MAP_PART.test(name);
      const isKept = isPart || MAP.test(name);
      const fits = file.size <= LARGEST_FILE && name.length <= LONGEST_NAME;
      const bytes =
        fits && (isKept || OTHER.test(name)) && (await file.arrayBuffer().catch(() => null));
      if (!bytes) {
        this.#display.showNotice(this.#display.say("unreadable", { name: name.slice(0, 60) }));
        continue;
      }
      const path = `${isKept ? `${USER_FOLDER}/maps` : "/tmp/dropped"}/${name}`;
      putFile(this.#fs, path, new Uint8Array(bytes));
      if (!isPart) opened.push(path);
    }
    // A map or a save may need a mod that was dropped with it.
    const isZip = (/** @type {string} */ path) => Number(/\.zip$/i.test(path));
    this.#waiting.push(...opened.sort((a, b) => isZip(b) - isZip(a)));
  }

  /** @param {string} path */
  offer(path) {
    const bytes = getFile(this.#fs, path);
    if (!bytes) return;
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: baseName(path) }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }
}
