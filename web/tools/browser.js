// A plain file host on localhost, and Chromium, for the tests and for run.js.

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const SITE =
  process.env.SDL2TBS_SITE ?? fileURLToPath(new URL("../../dist/web", import.meta.url));

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };

/**
 * Serves the site from a subfolder, with no compression and no special headers. `sent` counts the
 * bytes. `intercept` may answer a request itself, and then returns true.
 */
export async function serveSite() {
  const host = { url: "", sent: 0, intercept: () => false };
  const server = createServer((request, response) => {
    const name = new URL(request.url, host.url).pathname.replace(/^\/play\//, "") || "index.html";
    if (host.intercept(name, response)) return;
    if (!existsSync(join(SITE, name))) {
      response.writeHead(404).end();
      return;
    }
    const bytes = readFileSync(join(SITE, name));
    host.sent += bytes.length;
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(bytes);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.url = `http://127.0.0.1:${server.address().port}/play/`;
  host.close = () => server.close().closeAllConnections();
  return host;
}

/** Uses $CHROMIUM, or the one on the PATH. */
export function launchChromium(args = []) {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("there is no chromium on the PATH");
  return chromium.launch({ executablePath, args: ["--disable-quic", ...args] });
}
