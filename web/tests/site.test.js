// Loading the site, and the page round the game.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { SITE } from "../tools/browser.js";
import { playTest, ROOM, TITLE, until } from "./player.js";

const MOST_TITLE_BYTES = 6e6;
const isDownload = (name) => name.startsWith("files/");

playTest("the title comes within 6 MB, behind a progress bar", {}, async ({ open, host, note }) => {
  const held = [];
  host.intercept = (name, response) => name.endsWith(".bin") && held.push(response);
  const tab = await open("?seed=3");
  await until("the downloads to start", () => held.length > 0);
  assert.ok(await tab.page.isVisible("#progress"));
  host.intercept = () => false;
  host.sent = 0;
  await tab.page.reload();
  await tab.waitForScreen("TITLE");
  await tab.page.waitForSelector("#status", { state: "hidden" });
  note(`${host.sent} bytes for the title and the battle behind it`);
  assert.ok(host.sent <= MOST_TITLE_BYTES);
  assert.ok(!(await tab.page.isVisible("#cover")));
  const licences = await tab.page.request.get(`${host.url}licences.txt`);
  assert.match(await licences.text(), /libsdl2[\s\S]*lua/);
});

playTest("failed downloads are retried", { expected: /Failed to load/ }, async ({ open, host }) => {
  host.intercept = (name, response) => isDownload(name) && response.writeHead(503).end();
  const tab = await open("?mute");
  await tab.page.waitForSelector("#message:has-text('Trying again')");
  host.intercept = () => false;
  await tab.waitForScreen("TITLE");

  // A network that answers everything with a page of its own.
  host.intercept = (name, response) => isDownload(name) && response.end("<h1>Log in</h1>");
  await tab.click(TITLE.campaign);
  await tab.page.waitForSelector("#status:has-text('Trying again')");
  assert.equal(await tab.screen(), "CAMPAIGN");
  host.intercept = () => false;
  await tab.page.waitForSelector("#status", { state: "hidden" });
});

playTest("a battle waits for its art", { expected: /Failed to load/ }, async ({ open, host }) => {
  const tab = await open("?mute");
  await tab.waitForScreen("TITLE");
  await tab.page.waitForSelector("#status", { state: "hidden" });
  host.intercept = (name, response) => isDownload(name) && response.writeHead(503).end();
  await tab.drop({ "room.yaml": ROOM.replace("w: wisp", "w: ghost_king") });
  await tab.waitForScreen("BATTLE");
  await tab.page.click("#status button:has-text('Hide')");
  assert.ok(!(await tab.page.isVisible("#status")));
  // Only a battle that is waiting has a button there.
  await until("the menu", async () => (await tab.screen()) === "PAUSE" || tab.click([512, 352]));
  assert.deepEqual((await tab.savedMoves()).flat(), []);
  await tab.press("Escape");
  host.intercept = () => false;
  await tab.step(0, "l");
});

playTest("the camera stays when the pointer jumps out of the window", {}, async ({ open }) => {
  const tab = await open("?mute");
  await tab.waitForScreen("TITLE");
  await tab.drop({
    "room.yaml": ROOM.replace(
      /(.)#$/gm,
      (_, last) => `${last}${(last === "#" ? "#" : ".").repeat(60)}#`,
    ),
  });
  await tab.waitForScreen("BATTLE");
  await tab.step(1, "l");
  await tab.frames(60);
  await tab.click([90, 530]);
  await tab.frames(30);
  await tab.page.mouse.move(800, 300);
  await tab.page.mouse.move(1100, 300);
  await tab.page.waitForTimeout(2000);
  // A click near Andy moves him only if he is still there.
  await tab.click([440, 300]);
  await until("a second move", async () => (await tab.savedMoves()).flat().length === 2);
});

playTest(
  "a touch device that is upright is asked to turn",
  { hasTouch: true, viewport: { width: 400, height: 700 } },
  async ({ open }) => {
    const tab = await open("?mute");
    await tab.page.waitForSelector("#turn:has-text('sideways')");
    await tab.page.setViewportSize({ width: 700, height: 400 });
    await tab.page.waitForSelector("#turn", { state: "hidden" });
  },
);

playTest("a wrong link says why, as text", { expected: /seed|--help/ }, async ({ open }) => {
  const tab = await open("?%3Cb%3Ex%3C/b%3E=1");
  assert.equal(await tab.page.textContent("#detail"), "A link cannot set “<b>x</b>”.");
  const other = await open("?demo&seed=many");
  await other.page.waitForSelector("#detail:has-text('--seed needs a number')");
  await other.page.click("#action");
  await other.page.waitForURL((url) => url.search === "");
  await other.waitForScreen("TITLE");
});

playTest("the Chinese title waits for its font, within 6 MB", {}, async ({ open, host, note }) => {
  const app = readdirSync(SITE).find((name) => name.startsWith("app-"));
  const manifest = readFileSync(join(SITE, app, "site.js"), "utf8");
  const font = manifest.match(/"(files\/\w+\.bin)"[^{]*"fonts\/cjk\.ttf"/)[1];
  let sendFont;
  host.intercept = (name, response) => {
    if (name === font) sendFont = () => response.end(readFileSync(join(SITE, font)));
    return name === font;
  };
  host.sent = statSync(join(SITE, font)).size;
  const tab = await open("?language=zh");
  await until("the font's request", () => sendFont);
  await tab.frames(10);
  assert.ok(await tab.page.isVisible("#progress"));
  note(`${host.sent} bytes for the title, of which the font is ${statSync(join(SITE, font)).size}`);
  assert.ok(host.sent <= MOST_TITLE_BYTES);
  sendFont();
  await tab.waitForScreen("TITLE");
  assert.equal(await tab.page.title(), "巫师大战幽灵");
});

/** Runs in the page. Keeps hold of the game's AudioContext, and counts what it draws. */
function watchSoundAndDrawing() {
  window.draws = 0;
  const { drawArrays } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.drawArrays = function (...args) {
    window.draws++;
    drawArrays.apply(this, args);
  };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.audio = this;
      this.suspend(); // as a browser does that is not run by a test
    }
  };
}

playTest(
  "the canvas follows the window, sound waits for a click, and a hidden tab pauses",
  { locale: "de-AT", viewport: { width: 480, height: 300 }, deviceScaleFactor: 2 },
  async ({ open, context }) => {
    await context.addInitScript(watchSoundAndDrawing);
    const tab = await open("?demo&seed=3");
    const { page } = tab;
    await tab.waitForScreen("BATTLE");
    assert.equal(await page.getAttribute("html", "lang"), "de");
    await page.waitForSelector("canvas[width='960'][height='600']");
    await page.setViewportSize({ width: 400, height: 320 });
    await page.waitForSelector("canvas[width='800'][height='640']");

    assert.equal(await page.evaluate(() => window.audio.state), "suspended");
    await tab.click([200, 100]);
    await page.waitForFunction(() => window.audio.state === "running");

    // A headless browser never hides a tab, so the page is only told that it has.
    const setHidden = (value) =>
      page.evaluate((hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
        return window.draws;
      }, value);
    const draws = await setHidden(true);
    await page.waitForFunction(() => window.audio.state === "suspended");
    await tab.frames(20);
    assert.equal(await setHidden(false), draws);
    await page.waitForFunction((before) => window.draws > before, draws);

    await tab.press("F11");
    await page.waitForFunction(() => document.fullscreenElement);
    await tab.press("F11");
    await page.waitForFunction(() => !document.fullscreenElement);
  },
);

playTest(
  "without WebGL the game draws in software",
  { expected: /getImageData/ },
  async ({ open, context }) => {
    await context.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind.includes("webgl") ? null : getContext.call(this, kind, ...rest);
      };
    });
    const tab = await open("?mute");
    await tab.waitForScreen("TITLE");
    await tab.page.waitForFunction(([x, y]) => {
      const canvas = document.getElementById("canvas").getContext("2d");
      const [red] = canvas.getImageData(x - 60, y, 1, 1).data;
      return red > 200; // the yellow of a button
    }, TITLE.campaign);
  },
);

playTest(
  "a lost WebGL context saves and says so",
  { expected: /CONTEXT_LOST/ },
  async ({ open }) => {
    const tab = await open("?mute&map=cellar");
    await tab.waitForScreen("BATTLE");
    await tab.page.evaluate(() => {
      const gl = document.getElementById("canvas").getContext("webgl");
      gl.getExtension("WEBGL_lose_context").loseContext();
    });
    await tab.page.waitForSelector("#message:has-text('reset its graphics')");
    await until("the autosave", async () => (await tab.savedMoves()).length === 1);
  },
);
