// Starts one copy of the compiled game, with its own files. The page and its worker both do.

import { Assets } from "./assets.js";
import { GAME_FOLDER } from "./files.js";
import createModule from "./sdl2TBS.js";

/** @import { Game } from "./sdl2TBS.js" */

/**
 * @typedef {object} Program
 * @property {WebAssembly.Module} code
 * @property {Uint8Array} coreBytes
 */

/**
 * @param {Program} program
 * @param {object} settings for Emscripten's Module
 * @returns {Promise<{game: Game, assets: Assets}>}
 */
export async function createGame(program, settings) {
  /** @type {Game} */
  const game = await new Promise((resolve, reject) => {
    createModule({
      ...settings,
      thisProgram: `${GAME_FOLDER}/sdl2TBS`,
      locateFile: (/** @type {string} */ name) => name,
      /**
       * @param {WebAssembly.Imports} imports
       * @param {(instance: WebAssembly.Instance) => void} done
       */
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(program.code, imports).then(done, reject);
        return {};
      },
    }).then(resolve, reject);
  });
  return { game, assets: new Assets(game.FS, program.coreBytes) };
}
