// What the page itself shows: the cover, with its progress bar or a message, and a line of status over
// the game. Text is only ever set as text, never as markup.

import { findLanguage } from "./link.js";
import { texts } from "./site.js";

const NOTICE_MILLISECONDS = 8000;

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

export class Display {
  #lines = texts.en;
  #noticeUntil = 0;
  /** @type {"idle" | "downloading" | "retrying"} */
  #downloads = "idle";
  /** The player has hidden the message about downloads that are failing now. */
  #hidesFailure = false;

  /** @param {readonly string[]} wanted such as "de-AT", the best first */
  chooseLanguage(wanted) {
    const known = Object.keys(texts);
    const language = wanted.map((tag) => findLanguage(known, tag)).find(Boolean) ?? "en";
    this.#lines = { ...texts.en, ...texts[language] };
    document.documentElement.lang = language.replace("_", "-");
    element("licences").textContent = this.say("licences");
    element("drop").textContent = this.say("drop");
    element("turn").textContent = this.say("turn");
  }

  /**
   * @param {string} key
   * @param {Record<string, string>} words for its {braces}
   */
  say(key, words = {}) {
    return this.#lines[key].replace(/\{(\w+)\}/g, (_, name) => words[name]);
  }

  /**
   * @param {number} fraction
   * @param {boolean} isFailing
   */
  showProgress(fraction, isFailing) {
    element("progress").setAttribute("value", `${fraction}`);
    element("message").textContent = this.say(isFailing ? "retrying" : "loading");
    element("action").hidden = !isFailing;
    this.#setButton(element("action"), "reload");
  }

  showGame() {
    element("cover").hidden = true;
  }

  /**
   * Covers the game for good.
   * @param {string} key
   * @param {string} detail
   * @param {"reload" | "play"} action "play" leaves out the link's options
   */
  showEnd(key, detail = "", action = "reload") {
    delete document.body.dataset.screen;
    element("message").textContent = this.say(key);
    element("detail").textContent = detail;
    element("progress").hidden = element("status").hidden = true;
    element("cover").hidden = element("action").hidden = false;
    this.#setButton(element("action"), action);
    element("action").focus();
  }

  /** @param {"idle" | "downloading" | "retrying"} downloads */
  showDownloads(downloads) {
    this.#downloads = downloads;
    this.#hidesFailure &&= downloads === "retrying";
    if (performance.now() < this.#noticeUntil || !element("cover").hidden) return;
    const isSilent = downloads === "idle" || this.#hidesFailure;
    this.#setStatus(isSilent ? "" : this.say(downloads), downloads === "retrying");
  }

  /** @param {string} text */
  showNotice(text) {
    this.#setStatus(text, false);
    this.#noticeUntil = performance.now() + NOTICE_MILLISECONDS;
    setTimeout(() => this.showDownloads(this.#downloads), NOTICE_MILLISECONDS + 50);
  }

  clearNotice() {
    this.#noticeUntil = 0;
    this.showDownloads(this.#downloads);
  }

  /**
   * @param {string} text
   * @param {boolean} isFailure
   */
  #setStatus(text, isFailure) {
    const [label, hide, reload] = /** @type {HTMLElement[]} */ ([...element("status").children]);
    element("status").hidden = !text;
    label.textContent = text;
    hide.hidden = reload.hidden = !isFailure;
    hide.textContent = this.say("hide");
    hide.onclick = () => {
      this.#hidesFailure = true;
      this.showDownloads(this.#downloads);
    };
    // A new release removes the old one's files, and then only a reload helps.
    this.#setButton(reload, "reload");
  }

  /**
   * @param {HTMLElement} button
   * @param {"reload" | "play"} action
   */
  #setButton(button, action) {
    button.textContent = this.say(action);
    button.onclick = () =>
      action === "play" ? location.assign(location.pathname) : location.reload();
  }
}
