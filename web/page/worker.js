// The Web Worker in which a second copy of the game makes one map. map_worker.js starts it.

import { getFile, putFile } from "./files.js";
import { createGame } from "./game.js";

/** @param {MessageEvent<import("./map_worker.js").Job>} event */
async function makeMap({ data: job }) {
  const host = { reportProgress: (/** @type {number} */ percent) => postMessage({ percent }) };
  const { game } = await createGame(job.program, { host });
  for (const [path, bytes] of job.files) putFile(game.FS, path, bytes);
  game.ccall("makeMapInWorker", null, ["string", "string"], [job.requestPath, job.replyPath]);
  return getFile(game.FS, job.replyPath);
}

addEventListener("message", async (event) => {
  postMessage({ percent: -1, reply: await makeMap(event).catch(() => null) });
});
