// Playing, by keys and by touch, with dropped files and with maps that take time to make.

import assert from "node:assert/strict";
import {
  ANDY,
  playTest,
  ROOM,
  TILE,
  TITLE,
  TITLE_WITH_CONTINUE,
  until,
  zipOfMod,
} from "./player.js";

const UNDO = [778, 28];
const NEW_RUN = { code: [650, 421], paste: [858, 421], start: [920, 545] };

playTest("the campaign resumes after a reload and a closed tab", {}, async ({ open }) => {
  const tab = await open();
  await tab.waitForScreen("TITLE");
  await tab.click(TITLE.campaign);
  await tab.waitForScreen("CAMPAIGN");
  await tab.pressUntil("Enter", "STORY");
  await tab.pressUntil("Escape", "BATTLE");
  await tab.step(0, "l");

  await tab.page.reload();
  await tab.waitForScreen("TITLE");
  await tab.pressUntil("Enter", "BATTLE");
  await tab.step(1, "j");
  await tab.page.close();

  const next = await open();
  await next.waitForScreen("TITLE");
  const saves = await next.savedMoves();
  assert.equal(saves.length, 1);
  assert.ok(saves[0].length >= 2);
  assert.match((await next.filesAt("saves/"))[0], /mission-01/);
});

playTest("a dropped mod stays installed", { expected: /broken\.zip/ }, async ({ open, host }) => {
  const tab = await open("?mute");
  await tab.waitForScreen("TITLE");
  await tab.drop({ "broken.zip": "not a zip", "notes.docx": "?" });
  await tab.page.waitForSelector("#status:has-text('“notes.docx” cannot be opened')");
  await tab.drop({ "Kürbis 南瓜.zip": zipOfMod("pumpkin_patch") });
  assert.doesNotMatch(await tab.page.textContent("#status"), /notes/);
  await until("the mod to be stored", async () => (await tab.filesAt("mods/")).length > 0);
  const mods = Object.keys(await tab.files()).filter((path) => path.startsWith("mods/"));
  assert.deepEqual(mods, ["mods/Kürbis 南瓜.zip"]);
  await tab.page.goto(`${host.url}?mute&map=allotment`);
  await tab.waitForScreen("BATTLE");
});

playTest("a save can be picked, and a replay dropped", {}, async ({ open }) => {
  const tab = await open("?mute");
  await tab.playRoom();
  await tab.step(0, "l");
  const [save] = await tab.filesAt("saves/");
  const file = { name: "a.sav", mimeType: "text/plain", buffer: Buffer.from(save) };
  tab.page.on("filechooser", (chooser) => chooser.setFiles(file));
  await tab.page.reload();
  await tab.waitForScreen("TITLE");
  await tab.drop({ "fight.replay": save });
  await tab.waitForScreen("BATTLE");

  await tab.page.reload();
  await tab.waitForScreen("TITLE");
  await tab.click(TITLE_WITH_CONTINUE.open);
  await tab.waitForScreen("BATTLE");
  await tab.step(1, "j");
  assert.equal((await tab.savedMoves()).flat().length, 2);
});

playTest(
  "a tap previews, a second acts, and a drag pans",
  { hasTouch: true },
  async ({ open, context }) => {
    const tab = await open("?mute");
    const session = await context.newCDPSession(tab.page);
    const touch = (type, ...points) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });
    // Sent together, since a slow frame between the two would make it a hold.
    const tap = async (point, ending = "touchEnd") => {
      await Promise.all([touch("touchStart", point), touch(ending)]);
      await tab.frames(10);
    };
    const moves = async () => (await tab.savedMoves()).flat();
    await tab.waitForScreen("TITLE");
    await tap(TITLE.campaign);
    await tab.waitForScreen("CAMPAIGN");
    await tab.drop({ "room.yaml": ROOM });
    await tab.waitForScreen("BATTLE");
    await tab.frames(120);

    const target = [ANDY[0] - TILE, ANDY[1]];
    await tap(target);
    await tap(target, "touchCancel");
    assert.deepEqual(await moves(), []);
    await tap(target);
    await until("the move", async () => (await moves()).length === 1);
    assert.match((await moves())[0], /at=4,3/);
    await tab.frames(60);
    await tap(UNDO);

    // After a pinch to twice the size, the place that was two tiles away is one tile away.
    await touch("touchStart", [target[0] - 40, target[1]], [target[0] + 40, target[1]]);
    for (const reach of [50, 65, 80]) {
      await touch("touchMove", [target[0] - reach, target[1]], [target[0] + reach, target[1]]);
    }
    await touch("touchEnd");
    await tab.frames(30);
    // Dragging the map that far to the right then brings the tile beyond it there.
    await touch("touchStart", [400, 150]);
    for (const part of [0.3, 0.6, 1, 1, 1]) {
      await touch("touchMove", [400 + part * 2 * TILE, 150]);
      await tab.frames(4);
    }
    await touch("touchEnd");
    await tab.frames(30);
    await tap([target[0] - 2 * TILE, target[1]]);
    await tap([target[0] - 2 * TILE, target[1]]);
    await until("the second move", async () => (await moves()).length === 2);
    assert.match((await moves())[1], /at=2,3/);
  },
);

const SEED_ENTRIES = {
  async "Ctrl+V"(tab) {
    await tab.click(NEW_RUN.code);
    await tab.press("Control+v");
  },
  "the Paste button": (tab) => tab.click(NEW_RUN.paste),
  async "a tablet's keyboard"(tab) {
    await tab.page.touchscreen.tap(...NEW_RUN.code);
    await tab.page.waitForSelector("body[data-typing]", { state: "attached" });
    await tab.page.touchscreen.tap(...NEW_RUN.code);
    await tab.page.waitForSelector("#keyboard:focus", { state: "attached" });
    await tab.page.keyboard.insertText("424242");
  },
};

for (const [way, enter] of Object.entries(SEED_ENTRIES)) {
  const profile = { hasTouch: true, permissions: ["clipboard-read", "clipboard-write"] };
  playTest(`a seed is entered with ${way}`, profile, async ({ open }) => {
    const tab = await open("?mute");
    await tab.waitForScreen("TITLE");
    await tab.page.evaluate(() => navigator.clipboard.writeText("424242"));
    await tab.click(TITLE.run);
    await tab.waitForScreen("NEW_RUN");
    await enter(tab);
    await tab.frames(20);
    await tab.click(NEW_RUN.start);
    const run = await until("the run's file", async () => (await tab.filesAt("runs/"))[0]);
    assert.match(run, /seed: \W?424242/);
  });
}

/** The most processor time, in milliseconds, that one frame took on the page's thread. */
async function longestFrame(browser, page, action) {
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await action();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const frames = traceEvents.filter((event) => event.name === "FireAnimationFrame");
  return Math.round(Math.max(...frames.map((event) => event.tdur ?? 0)) / 1000);
}

for (const query of ["map=skirmish&size=512x512", "map=drains&size=48x32"]) {
  playTest(`a worker makes ${query}`, {}, async ({ open, host, browser, note }) => {
    const tab = await open("?mute");
    await tab.waitForScreen("TITLE");
    await tab.drop({ "night_post.zip": zipOfMod("night_post") });
    await until("the mod to be stored", async () => (await tab.filesAt("mods/")).length > 0);
    // The worker's reply would be missed if the page made the map itself after all.
    await tab.page.addInitScript(() => {
      window.Worker = class extends Worker {
        constructor(...args) {
          super(...args);
          this.addEventListener("message", ({ data }) => {
            if (data.reply) window.reply = new TextDecoder().decode(data.reply);
          });
        }
      };
    });
    await tab.page.goto(`${host.url}?mute&seed=3&wizards=hard&ghosts=hard&speed=4&${query}`);
    await tab.waitForScreen("LOADING");
    const starting = await longestFrame(browser, tab.page, () => tab.waitForScreen("BATTLE"));
    await tab.frames(30);
    const playing = await longestFrame(browser, tab.page, () => tab.frames(150));
    note(`longest frame: ${starting} ms as the battle starts, ${playing} ms while the AI plays`);
    const size = query.split("=").at(-1).replace("x", ",");
    assert.match(await tab.page.evaluate(() => window.reply), new RegExp(`size tiles=${size}`));
  });
}

playTest("the editor plays a map, and downloads the mod", {}, async ({ open }) => {
  const tab = await open("?mute&edit");
  await tab.waitForScreen("EDITOR");
  await tab.click([430, 250]);
  await tab.pressUntil("F5", "BATTLE");
  await tab.pressUntil("F5", "EDITOR");
  await tab.download(() => tab.press("Control+e", "Enter"));
  await until("the mod to be stored", async () => (await tab.filesAt("mods/my-mod/data/")).length);
});
