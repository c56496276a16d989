// Shares the keyboard and the pointer between the browser and SDL, which on its own would take every
// key and leave the context menu.

import { element } from "./display.js";

const MODIFIER = /^(Control|Meta|Alt|AltGraph|Shift)$/;
/** With Control, these edit text or a map, and would do nothing useful in the browser. */
const EDITING_KEY = /^([acsxyz]|Arrow\w+|Home|End|Backspace|Delete)$/i;
/** With Control, these are the editor's. No page can have Control+N. */
const EDITOR_KEY = /^[efmo]$/i;
/** On these screens F5 saves, is being bound, or starts or leaves the editor's battle. */
const SCREEN_WITH_F5 = /^(BATTLE|CONSOLE|PAUSE|RESULTS|CONTROLS|EDITOR)$/;

/** @param {KeyboardEvent} event */
function isShortcut(event) {
  const isEditors = document.body.dataset.screen === "EDITOR" && EDITOR_KEY.test(event.key);
  const isGames = isEditors || EDITING_KEY.test(event.key);
  const isControlled = (event.ctrlKey || event.metaKey) && !isGames;
  return (isControlled || event.altKey) && !MODIFIER.test(event.key);
}

/** @param {KeyboardEvent} event */
function isForBrowser(event) {
  const screen = document.body.dataset.screen;
  const reloads = event.key === "F5" && !SCREEN_WITH_F5.test(screen ?? "");
  return !screen || reloads || event.key === "F12" || isShortcut(event);
}

/**
 * Lets SDL see the event, but not cancel it.
 * @param {Event} event
 */
function keepDefault(event) {
  event.preventDefault = () => {};
}

/** @param {KeyboardEvent} event */
function routeKey(event) {
  if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "v") {
    // SDL must see it, and the browser must still send its paste event.
    keepDefault(event);
  } else if (isForBrowser(event)) {
    event.stopImmediatePropagation();
  }
}

/** SDL looks at the density when the window is resized, but moving it to another display is not that. */
function watchPixelDensity() {
  const onChange = () => {
    dispatchEvent(new UIEvent("resize"));
    watchPixelDensity();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, {
    once: true,
  });
}

/**
 * A tablet shows its keyboard only for a field of the page, so a hidden one takes the text and passes
 * it on as key events. It always holds one space, or there would be nothing for Backspace to delete.
 */
function connectTouchKeyboard() {
  const field = /** @type {HTMLInputElement} */ (element("keyboard"));
  const passOn = () => {
    if (field.value === "") {
      for (const type of ["keydown", "keyup"]) {
        dispatchEvent(new KeyboardEvent(type, { key: "Backspace", code: "Backspace", keyCode: 8 }));
      }
    }
    for (const letter of field.value.slice(1)) {
      dispatchEvent(new KeyboardEvent("keypress", { charCode: letter.codePointAt(0) }));
    }
    field.value = " ";
  };
  field.value = " ";
  field.addEventListener("compositionend", passOn);
  field.addEventListener("input", (event) => {
    if (!(event instanceof InputEvent && event.isComposing)) passOn();
  });
  // Some browsers show the keyboard only during a touch; others also just after the one that opened
  // the game's field.
  const openIfTyping = () => "typing" in document.body.dataset && field.focus();
  element("canvas").addEventListener("touchend", () => {
    openIfTyping();
    setTimeout(openIfTyping, 300);
  });
}

/** @param {boolean} typing whether one of the game's text fields has the focus */
export function setTyping(typing) {
  document.body.toggleAttribute("data-typing", typing);
  if (!typing && document.activeElement === element("keyboard")) element("keyboard").blur();
}

/** Call before SDL adds its own listeners. */
export function connectInput() {
  addEventListener("keydown", routeKey, true);
  for (const type of ["keyup", "keypress"]) {
    // While the cover is shown, its button gets the keys.
    addEventListener(
      type,
      (event) => element("cover").hidden || event.stopImmediatePropagation(),
      true,
    );
  }
  element("canvas").addEventListener("contextmenu", (event) => event.preventDefault());
  // SDL cancels every touch event, which is an error for those that cannot be cancelled.
  for (const type of ["touchstart", "touchend", "touchcancel"]) {
    addEventListener(type, (event) => event.cancelable || keepDefault(event), true);
  }
  // SDL cancels the click that would give the keyboard to a page in a frame.
  element("canvas").addEventListener("pointerdown", () => window.focus());
  watchPixelDensity();
  connectTouchKeyboard();
}

export class Fullscreen {
  /** What the game has asked for, until the browser refuses it or leaves it. */
  isOn = false;

  constructor() {
    document.addEventListener("fullscreenchange", () => {
      this.isOn = Boolean(document.fullscreenElement);
    });
  }

  /** @param {boolean} wanted */
  set(wanted) {
    if (wanted === this.isOn) return;
    // A browser allows it only just after a click or a key.
    this.isOn =
      wanted && document.fullscreenEnabled && navigator.userActivation?.isActive !== false;
    if (this.isOn) {
      document.documentElement.requestFullscreen().catch(() => {
        this.isOn = false;
      });
      // Where it can be had, Escape stays the game's key, and holding it leaves.
      Reflect.get(navigator, "keyboard")
        ?.lock(["Escape"])
        .catch(() => {});
    } else if (document.fullscreenElement) {
      document.exitFullscreen();
    }
  }
}
