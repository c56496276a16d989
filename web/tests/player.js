// Plays the site in Chromium as a person would, and looks at what the page stores.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { launchChromium, serveSite } from "../tools/browser.js";

/** The smallest window that the interface is laid out for, in few pixels: there may be no GPU. */
const WINDOW = { viewport: { width: 1024, height: 576 }, deviceScaleFactor: 0.25 };
const PATIENCE_MILLISECONDS = 45000;

/** Where the title's buttons are in that window, without Continue and with it. */
export const TITLE = { campaign: [135, 250], run: [284, 250] };
export const TITLE_WITH_CONTINUE = { resume: [210, 222], open: [135, 540], export: [284, 540] };

/** A room that fits the window, with Andy at ANDY. A tile is about TILE pixels wide. */
export const ROOM = `
fog: none
legend: {A: andy, D: danny, w: wisp}
grid: |
  ###########
  #........w#
  #.........#
  #....A....#
  #.D.......#
  #.........#
  ###########
`;

export const ANDY = [512, 252];
export const TILE = 57;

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

/** One of the example mods, as the bytes of a zip. */
export function zipOfMod(name) {
  const cwd = fileURLToPath(new URL("../../mods", import.meta.url));
  return execFileSync("zip", ["-qr", "-", name], { cwd });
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

  /** Moves a wizard, by its place in the squad, one tile with the keys. Waits until that is stored. */
  async step(wizard, cursorKey) {
    const count = async () => (await this.savedMoves()).flat().length;
    const before = await count();
    // Keys do nothing while the battle is still opening, so they are tried again after a while.
    let pressedAt = 0;
    await until("a move", async () => {
      if ((await count()) > before) return true;
      if (Date.now() - pressedAt < 4000) return false;
      await this.click([90 + 150 * wizard, 530]);
      await this.press("c", cursorKey, "Enter");
      pressedAt = Date.now();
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

  /** Resolves with the file that the action downloads. */
  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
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
    const context = await browser.newContext({ ...WINDOW, locale: "en-GB", ...profile });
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
      await play({ open, host, browser, context, note: (text) => t.diagnostic(text) });
      assert.deepEqual(
        complaints.filter((text) => !expected?.test(text)),
        [],
      );
    } catch (error) {
      for (const [index, page] of context.pages().entries()) {
        const path = join(tmpdir(), `sdl2TBS ${name.replace(/\W/g, " ")} ${index}.png`);
        await page.screenshot({ path }).then(
          () => t.diagnostic(`see ${path}`),
          () => {},
        );
      }
      for (const text of complaints) t.diagnostic(text);
      throw error;
    } finally {
      await context.close();
      host.close();
    }
  });
}
