// Copying and pasting seed codes. Where the browser refuses the clipboard, a prompt takes its place.

/** @import { Display } from "./display.js" */

/** A paste that the game has not asked for by then was meant for something else. */
const FRESH_MILLISECONDS = 2000;

export class TextClipboard {
  #display;
  #pasted = { text: "", at: -Infinity };
  #isAsking = false;

  /** @param {Display} display */
  constructor(display) {
    this.#display = display;
    addEventListener("paste", (event) => {
      event.preventDefault();
      this.#receive(event.clipboardData?.getData("text") ?? "");
    });
  }

  /** @param {string} text */
  #receive(text) {
    this.#pasted = { text, at: performance.now() };
    this.#isAsking = false;
  }

  async #ask() {
    this.#isAsking = true;
    try {
      this.#receive(await navigator.clipboard.readText());
    } catch {
      this.#receive(prompt(this.#display.say("paste")) ?? "");
    }
  }

  /** Undefined until the browser has answered. */
  paste() {
    const { text, at } = this.#pasted;
    this.#pasted.at = -Infinity;
    if (performance.now() - at < FRESH_MILLISECONDS) return text;
    if (!this.#isAsking) this.#ask();
    return undefined;
  }

  /** @param {string} text */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      prompt(this.#display.say("copy"), text);
    }
  }
}
