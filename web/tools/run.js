// Usage: node web/tools/run.js FOLDER ARGUMENT...
//
// Runs the browser build's command line in Chromium, with a copy of FOLDER as its working folder.
// Prints its output, copies back the files that it wrote, and exits with its status. A game in a window
// needs --ticks.

import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { launchChromium, SITE, serveSite } from "./browser.js";

/** Runs in the page. Files travel as base64. */
async function runInPage({ app, args, files }) {
  const { download } = await import(`./${app}/download.js`);
  const { listFiles, putFile } = await import(`./${app}/files.js`);
  const { createGame } = await import(`./${app}/game.js`);
  const { core, program } = await import(`./${app}/site.js`);
  const code = await WebAssembly.compile(await download(program));
  const result = { out: [], err: [], files: {} };
  // Every file counts as arrived, so reading one waits for it. No worker is used.
  const answers = { hasArrived: true, tryToLock: true, workerProgress: -1 };
  const { game } = await createGame(
    { code, coreBytes: await download(core) },
    {
      canvas: document.getElementById("canvas"),
      host: new Proxy({}, { get: (_, name) => () => answers[name] ?? 0 }),
      print: (line) => result.out.push(line),
      printErr: (line) => result.err.push(line),
    },
  );
  game.FS.mkdirTree("/work");
  game.FS.chdir("/work");
  for (const [name, text] of Object.entries(files)) {
    putFile(
      game.FS,
      `/work/${name}`,
      Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)),
    );
  }
  result.status = game.callMain(args) ?? 2;
  for (const path of listFiles(game.FS, "/work")) {
    const letters = Array.from(game.FS.readFile(path), (byte) => String.fromCharCode(byte));
    result.files[path.slice("/work/".length)] = btoa(letters.join(""));
  }
  return result;
}

const [folder, ...args] = process.argv.slice(2);
const files = Object.fromEntries(
  readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => [name, readFileSync(join(folder, name), "base64")]),
);
const host = await serveSite();
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  host.intercept = (name, response) =>
    name === "index.html" &&
    response.writeHead(200, { "content-type": "text/html" }).end('<canvas id="canvas"></canvas>');
  await page.goto(host.url);
  const app = readdirSync(SITE).find((name) => name.startsWith("app-"));
  const result = await page.evaluate(runInPage, { app, args, files });
  for (const line of result.out) console.log(line);
  for (const line of result.err) console.error(line);
  for (const [name, text] of Object.entries(result.files)) {
    if (text === files[name]) continue;
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text, "base64");
  }
  process.exitCode = result.status;
} finally {
  await browser.close();
  host.close();
}
