// Plays the site in Chromium as a person would, and looks at what the page stores.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launchChromium, serveSite } from "../tools/browser.js";

/** The smallest window that the interface is laid out for. Without a GPU, every pixel costs time. */
export const WINDOW = { width: 1024, height: 576 };
const PATIENCE_MILLISECONDS = 60000;

/** Andy, in the middle of a room that fits the window, and a ghost that cannot reach him. */
export const ROOM = `
fog: none
legend: {A: andy, w: wisp}
grid: |
  ###########
  #........w#
  #.........#
  #....A....#
  #.........#
  #.........#
  ###########
`;

/** Polls until the function gives something that is true, and returns that. */
export async function until(what, look) {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  for (;;) {
    const found = await look();
    if (found) return found;
    assert.ok(Date.now() < deadline, `gave up waiting for ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

/** Runs in the page. Gives the text of each stored file, by its path in the user folder. */
async function readStoredFiles() {
  const answer = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await answer(indexedDB.open("sdl2TBS"));
  const files = await answer(database.transaction("files").objectStore("files").getAll());
  database.close();
  const kept = files.filter((file) => file.bytes && !/\.(bak|png)$/.test(file.path));
  const decode = (file) => [file.path.slice("/user/".length), new TextDecoder().decode(file.bytes)];
  return Object.fromEntries(kept.map(decode));
}

class Tab {
  constructor(page) {
    this.page = page;
  }

  screen() {
    return this.page.evaluate(() => document.body.dataset.screen);
  }

  async waitForScreen(name) {
    await until(`the screen ${name}`, async () => (await this.screen()) === name);
    await this.frames(3);
  }

  frames(count) {
    return this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(2);
    }
  }

  /** Presses the key as often as it takes, as for a dialogue. */
  async pressUntil(key, screen) {
    await until(
      `the screen ${screen}`,
      async () => (await this.screen()) === screen || this.press(key),
    );
  }

  async click([x, y]) {
    await this.page.mouse.click(x, y);
    await this.frames(2);
  }

  files() {
    return this.page.evaluate(readStoredFiles);
  }

  /** The texts of the stored files whose paths start like that. */
  async filesAt(start) {
    const files = Object.entries(await this.files());
    return files.filter(([path]) => path.startsWith(start)).map(([, text]) => text);
  }

  /** The players' moves in each autosave. */
  async savedMoves() {
    const saves = await this.filesAt("saves/autosave");
    return saves.map((text) => text.match(/command do=move .*/g) ?? []);
  }

  /** Moves the selected wizard one tile with the keys, and waits until that is stored. */
  async step(cursorKey) {
    const count = async () => (await this.savedMoves()).flat().length;
    const before = await count();
    await until("a move", async () => {
      if ((await count()) > before) return true;
      await this.press("c", cursorKey, "Enter");
      await this.frames(10);
    });
  }

  /** `files` maps names to text or bytes. */
  async drop(files) {
    const encoded = Object.entries(files).map(([name, data]) => [name, [...Buffer.from(data)]]);
    await this.page.evaluate((list) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of list)
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
      document.getElementById("canvas").dispatchEvent(event);
    }, encoded);
  }

  async playRoom() {
    await this.waitForScreen("TITLE");
    await this.drop({ "room.yaml": ROOM });
    await this.waitForScreen("BATTLE");
  }
}

let browser;
before(async () => {
  browser = await launchChromium();
});
after(() => browser.close());

/**
 * A test with a server and a browser profile of its own. Its function gets `open(query)`, which gives
 * a Tab. Any error or warning in the console fails it, unless that matches `options.expected`.
 */
export function playTest(name, options, play) {
  test(name, async (t) => {
    const { expected, ...profile } = options;
    const host = await serveSite();
    const context = await browser.newContext({ viewport: WINDOW, locale: "en-GB", ...profile });
    context.setDefaultTimeout(PATIENCE_MILLISECONDS);
    const complaints = [];
    context.on("weberror", (event) => complaints.push(event.error().stack));
    context.on("console", (message) => {
      // Chromium says these of its own software renderer, and of SDL's way of playing sound.
      const isOwn = /GL Driver Message|software WebGL|ScriptProcessorNode/.test(message.text());
      if (["error", "warning"].includes(message.type()) && !isOwn) complaints.push(message.text());
    });
    const open = async (query = "") => {
      const page = await context.newPage();
      await page.goto(host.url + query);
      return new Tab(page);
    };
    try {
      await play({ open, host, context, note: (text) => t.diagnostic(text) });
      assert.deepEqual(
        complaints.filter((text) => !expected?.test(text)),
        [],
      );
    } finally {
      await context.close();
      host.close();
    }
  });
}
