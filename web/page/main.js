// Starts the page: reads the link, downloads the program and its data, and calls the game's main().

import { Display, element } from "./display.js";
import { download } from "./download.js";
import { getFile, USER_FOLDER } from "./files.js";
import { createGame } from "./game.js";
import { Host } from "./host.js";
import { connectInput } from "./input.js";
import { queryAfterStart, readLink } from "./link.js";
import { core, program, texts } from "./site.js";

/** @import { Link } from "./link.js" */
/** @import { Game } from "./sdl2TBS.js" */

const SHOWN_ERRORS = 3;

/** @param {Display} display */
async function downloadProgram(display) {
  const parts = [program, core].map((pack) => ({ pack, received: 0, isFailing: false }));
  const show = () =>
    display.showProgress(
      parts.reduce((sum, part) => sum + part.received, 0) / (program.size + core.size),
      parts.some((part) => part.isFailing),
    );
  show();
  const [code, coreBytes] = parts.map((part) =>
    download(part.pack, {
      onProgress(received) {
        Object.assign(part, { received, isFailing: false });
        show();
      },
      onFailure() {
        Object.assign(part, { received: 0, isFailing: true });
        show();
      },
    }),
  );
  return { code: await WebAssembly.compile(await code), coreBytes: await coreBytes };
}

/**
 * The game prefers the language in its settings, and so does the page once it can read them.
 * @param {Game} game
 */
function chosenLanguages(game) {
  const settings = getFile(game.FS, `${USER_FOLDER}/settings.yaml`) ?? new Uint8Array();
  return /^language: *["']?([\w-]+)/m.exec(new TextDecoder().decode(settings))?.slice(1) ?? [];
}

/**
 * @param {Display} display
 * @param {Link} link
 * @param {string[]} languages
 */
async function play(display, link, languages) {
  /** @type {string[]} */
  const errors = [];
  const downloaded = await downloadProgram(display);
  const instance = await createGame(downloaded, {
    canvas: element("canvas"),
    preRun: (/** @type {Game} */ game) =>
      Object.assign(game.ENV, { LANGUAGE: languages.join(":") }),
    printErr(/** @type {string} */ line) {
      console.warn(line);
      if (line.includes("error: ") && errors.length < SHOWN_ERRORS) errors.push(line);
    },
  });
  const { game } = instance;
  const host = new Host(instance, downloaded, display);
  game.host = host;
  await host.catchUp();
  display.chooseLanguage([...chosenLanguages(game), ...languages]);
  if (game.callMain([`--user-dir=${USER_FOLDER}`, ...link.args]) === undefined) {
    history.replaceState(null, "", location.pathname + queryAfterStart(location.search));
    return;
  }
  const detail = errors.map((line) => line.replace(/^.*?error: /, "")).join("\n");
  if (link.args.length > 0) display.showEnd("bad_link", detail, "play");
  else display.showEnd("stopped", detail);
}

/** SDL's software renderer draws one pixel for each CSS pixel, whatever size the canvas is. */
function ignoreDensityWithoutWebGl() {
  if (!document.createElement("canvas").getContext("webgl")) {
    Object.defineProperty(window, "devicePixelRatio", { value: 1 });
  }
}

function start() {
  const display = new Display();
  const link = readLink(location.search, Object.keys(texts));
  const languages = [...(link.language ? [link.language] : []), ...navigator.languages];
  display.chooseLanguage(languages);
  ignoreDensityWithoutWebGl();
  connectInput();
  if (link.fault) {
    display.showEnd("bad_link", display.say(link.fault.key, link.fault), "play");
  } else if (!globalThis.WebAssembly || !globalThis.DecompressionStream) {
    display.showEnd("old_browser");
  } else {
    play(display, link, languages).catch((error) => {
      display.showEnd("stopped", `${error}`);
      throw error;
    });
  }
}

start();
