// The player's data: two tabs, storage that fails, links, and moving it as a zip.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { playTest, ROOM, TITLE_WITH_CONTINUE, until } from "./player.js";

/** Where that screen's buttons are. */
const REPLACE_RUN = { resume: [512, 352], abandon: [775, 352] };

/** Runs in the page. It then hears nothing from other tabs, as if all wrote at the same moment. */
function dropMessages() {
  BroadcastChannel.prototype.postMessage = () => {};
}

for (const hears of [true, false]) {
  const name = `two tabs that continue one battle keep both${hears ? "" : ", even in a race"}`;
  playTest(name, {}, async ({ open, context }) => {
    if (!hears) await context.addInitScript(dropMessages);
    const first = await open("?mute");
    await first.playRoom();
    await first.step(0, "l");
    const second = await open("?mute");
    await second.waitForScreen("TITLE");
    await second.pressUntil("Enter", "BATTLE");
    await first.step(1, "i");
    await second.step(1, "k");
    const lastMoves = (await first.savedMoves()).map((moves) => moves.at(-1).match(/at=\S+/)[0]);
    assert.deepEqual(lastMoves.sort(), ["at=2,3", "at=2,5"]);
  });
}

playTest("a run is open in one tab, and no other can abandon it", {}, async ({ open }) => {
  const first = await open("?mute&daily");
  await first.waitForScreen("RUN");
  const [run] = await until("the run's file", async () => {
    const files = await first.filesAt("runs/");
    return files.length > 0 && files;
  });
  const second = await open("?mute&run&seed=3");
  await second.waitForScreen("REPLACE_RUN");
  for (const button of [REPLACE_RUN.abandon, REPLACE_RUN.resume]) {
    await second.click(button);
    await second.waitForScreen("DATA_NOTICE");
    await second.press("Escape");
    await second.waitForScreen("REPLACE_RUN");
  }
  await first.page.close();
  await second.page.close();

  const third = await open("?mute&daily");
  await third.waitForScreen("RUN");
  assert.deepEqual(await third.filesAt("runs/"), [run]);
});

playTest("a game that is left alone writes nothing", {}, async ({ open }) => {
  const tab = await open("?mute");
  await tab.playRoom();
  await tab.step(0, "l");
  await tab.frames(60);
  await tab.page.evaluate(() => {
    IDBObjectStore.prototype.put = (file) => console.error(`${file.path} was written`);
  });
  await tab.frames(90);
});

playTest("refused storage is said, and the game still plays", {}, async ({ open, context }) => {
  await context.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  const tab = await open("?mute");
  await tab.waitForScreen("DATA_NOTICE");
  await tab.press("Escape");
  await tab.playRoom();
});

playTest(
  "full storage is said, and the save follows once there is room",
  {},
  async ({ open, host, context }) => {
    const tab = await open("?mute");
    const session = await context.newCDPSession(tab.page);
    const origin = new URL(host.url).origin;
    await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 5000 });
    await tab.waitForScreen("TITLE");
    await tab.drop({ "room.yaml": `${ROOM}# ${randomBytes(100000).toString("hex")}` });
    await tab.waitForScreen("DATA_NOTICE");
    assert.deepEqual(await tab.filesAt("maps/"), []);
    await session.send("Storage.overrideQuotaForOrigin", { origin });
    await until("the map to be stored", async () => (await tab.filesAt("maps/")).length === 1);
  },
);

playTest("exported data is added to another browser's", {}, async ({ open, host, context }) => {
  const tab = await open("?mute");
  await tab.playRoom();
  await tab.step(0, "l");
  await tab.page.reload();
  await tab.waitForScreen("TITLE");
  const zip = await tab.download(() => tab.click(TITLE_WITH_CONTINUE.export));
  assert.equal(zip.name, "sdl2TBS-data.zip");

  await tab.page.goto(`${host.url}?wrong`);
  const session = await context.newCDPSession(tab.page);
  await session.send("Storage.clearDataForOrigin", {
    origin: new URL(host.url).origin,
    storageTypes: "all",
  });
  await tab.page.goto(`${host.url}?mute`);
  await tab.playRoom();
  await tab.step(1, "j");
  assert.equal((await tab.savedMoves()).length, 1);
  await tab.drop({ [zip.name]: zip.buffer });
  await tab.waitForScreen("DATA_NOTICE");
  await until("both battles", async () => (await tab.savedMoves()).length === 2);
});
