// What the game calls, through imports.js, and the loop that runs its frames.

import { TextClipboard } from "./clipboard.js";
import { element } from "./display.js";
import { Fullscreen, setTyping } from "./input.js";
import { Locks } from "./locks.js";
import { MapWorker } from "./map_worker.js";
import { UserStorage } from "./storage.js";
import { Transfers } from "./transfers.js";

/** @import { Assets } from "./assets.js" */
/** @import { Display } from "./display.js" */
/** @import { Program } from "./game.js" */
/** @import { Game } from "./sdl2TBS.js" */

export class Host {
  #game;
  #assets;
  #display;
  #storage;
  #locks;
  #worker;
  #transfers;
  #clipboard;
  #fullscreen = new Fullscreen();

  /** The address of the game's FrameLoop. */
  #loop = 0;
  /** The request for the next frame; 0 while paused. */
  #frame = 0;
  /** @type {number | undefined} */
  #lastTime;
  #hasEnded = false;
  #hasBeenUsed = false;

  /**
   * @param {{game: Game, assets: Assets}} instance
   * @param {Program} program
   * @param {Display} display
   */
  constructor({ game, assets }, program, display) {
    this.#game = game;
    this.#assets = assets;
    this.#display = display;
    this.#storage = new UserStorage(game.FS);
    this.#locks = new Locks(game.FS);
    this.#worker = new MapWorker(game.FS, program);
    this.#transfers = new Transfers(game.FS, display);
    this.#clipboard = new TextClipboard(display);
    assets.onChange = () => display.showDownloads(assets.status);
    this.#storage.onOutsideChange = (path) => this.#locks.covers(path) && this.#end("run_moved");
  }

  /** Resolves once the user folder is up to date. */
  catchUp() {
    return Promise.all([this.#storage.catchUp(), this.#locks.refresh()]);
  }

  // ---- The loop ----

  /** @param {number} loop */
  runFrames(loop) {
    this.#loop = loop;
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.#pause() : this.#resume(),
    );
    addEventListener("pagehide", () => this.#pause());
    addEventListener("pageshow", () => this.#resume());
    addEventListener("beforeunload", (event) => this.#storage.hasUnsaved && event.preventDefault());
    for (const type of ["pointerup", "mousedown", "touchend", "keydown", "gamepadconnected"]) {
      addEventListener(type, () => this.#onUse(), true);
    }
    // SDL reports these as fingers that were lifted, which would be a tap.
    addEventListener("touchcancel", () => this.#game._cancelFingers(), true);
    // SDL misses the first time that the pointer leaves, and the camera would pan at that edge.
    element("canvas").addEventListener("mouseleave", () => this.#game._losePointer());
    // SDL cannot make its shaders again, but nothing is lost by a reload.
    element("canvas").addEventListener("webglcontextlost", () => {
      this.#pause();
      this.#end("graphics_lost");
    });
    this.#resume();
  }

  /** A browser plays no sound until the player has done something. */
  #onUse() {
    const audio = this.#game.SDL2?.audioContext;
    if (this.#frame && audio?.state !== "running") audio?.resume();
    if (!this.#hasBeenUsed) this.#assets.fetchAhead(Boolean(audio));
    this.#hasBeenUsed = true;
  }

  async #resume() {
    await this.catchUp();
    if (this.#frame || this.#hasEnded || document.hidden) return;
    this.#lastTime = undefined;
    this.#frame = requestAnimationFrame((time) => this.#runFrame(time));
    if (this.#hasBeenUsed) this.#game.SDL2?.audioContext?.resume();
  }

  /** @param {number} time */
  #runFrame(time) {
    this.#frame = requestAnimationFrame((next) => this.#runFrame(next));
    const seconds = (time - (this.#lastTime ?? time)) / 1000;
    this.#lastTime = time;
    try {
      this.#game._runPageFrame(this.#loop, seconds);
    } catch (error) {
      this.#end("stopped", `${error}`);
      throw error;
    }
  }

  #stopFrames() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#game.SDL2?.audioContext?.suspend();
  }

  #pause() {
    if (!this.#frame) return;
    this.#stopFrames();
    this.#game._pausePage(this.#loop);
    this.#storage.commitNow();
  }

  /**
   * @param {string} key
   * @param {string} [detail]
   */
  #end(key, detail) {
    this.#hasEnded = true;
    this.#stopFrames();
    this.#locks.releaseAll();
    this.#display.showEnd(key, detail);
  }

  /**
   * @param {string} name
   * @param {boolean} typing
   */
  showScreen(name, typing) {
    setTyping(typing);
    const { fontProgress } = this.#assets;
    if (fontProgress !== undefined && !document.body.dataset.screen) {
      this.#display.showProgress(fontProgress, false); // the first screen would have no letters
    } else if (document.body.dataset.screen !== name) {
      document.body.dataset.screen = name;
      this.#assets.wantsCloseUps ||= name !== "TITLE";
      this.#display.showGame();
      this.#display.showDownloads(this.#assets.status);
    }
  }

  // ---- The rest of src/base/page.h ----

  hasArrived = (/** @type {string} */ name) => this.#assets.hasArrived(name);
  countArrivals = () => this.#assets.arrivals;
  isArtDownloading = () => this.#assets.isAwaited;

  offerFile = (/** @type {string} */ path) => this.#transfers.offer(path);
  pickFiles = () => this.#transfers.pick();
  takeDropped = () => this.#transfers.takeDropped();
  stateOfStorage = () => this.#storage.state;
  tryToLock = (/** @type {number} */ handle) => this.#locks.tryToLock(handle);

  setFullscreen = (/** @type {boolean} */ wanted) => this.#fullscreen.set(wanted);
  isFullscreen = () => this.#fullscreen.isOn;
  copy = (/** @type {string} */ text) => void this.#clipboard.copy(text);
  paste = () => this.#clipboard.paste();

  startWorker = (/** @type {string} */ request, /** @type {string} */ reply) =>
    this.#worker.start(request, reply);
  workerProgress = () => this.#worker.progress;
  stopWorker = () => this.#worker.stop();
}
