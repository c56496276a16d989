// Downloads one pack, and tries again until it succeeds.

/** @import { Pack } from "./site.js" */

const STALL_MILLISECONDS = 20000;
const LONGEST_PAUSE_MILLISECONDS = 8000;

/**
 * @typedef {object} Listener
 * @property {(bytes: number) => void} [onProgress] how much the current attempt has received
 * @property {() => void} [onFailure] called for each attempt that fails
 */

/** @param {Pack} pack */
function urlOf(pack) {
  return new URL(`../${pack.url}`, import.meta.url);
}

/**
 * @param {Pack} pack
 * @param {RequestCache} cache
 * @param {Listener} listener
 */
async function fetchOnce(pack, cache, listener) {
  const abort = new AbortController();
  let timer = setTimeout(() => abort.abort(), STALL_MILLISECONDS);
  try {
    const response = await fetch(urlOf(pack), { cache, signal: abort.signal });
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    const bytes = new Uint8Array(pack.size);
    const reader = response.body.getReader();
    let received = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => abort.abort(), STALL_MILLISECONDS);
      bytes.set(part.value, received);
      received += part.value.length;
      listener.onProgress?.(received);
    }
    // Some hosts and networks answer with a page of their own, and call it a success.
    if (received !== pack.size) throw new Error("wrong size");
    return pack.gzipped ? await gunzip(bytes) : bytes;
  } finally {
    clearTimeout(timer);
  }
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function gunzip(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * @param {Pack} pack
 * @param {Listener} listener
 */
export async function download(pack, listener = {}) {
  for (let failures = 0; ; failures++) {
    try {
      // A name never changes its bytes, so any cached copy will do, unless that is the bad one.
      return await fetchOnce(pack, failures === 0 ? "force-cache" : "reload", listener);
    } catch {
      listener.onFailure?.();
      const pause = Math.min(500 * 2 ** failures, LONGEST_PAUSE_MILLISECONDS);
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
}

/**
 * Blocks until the pack, which must not be gzipped, has arrived. Null if it fails.
 * @param {Pack} pack
 */
export function downloadNow(pack) {
  const request = new XMLHttpRequest();
  request.open("GET", urlOf(pack), false);
  // A blocking request can only give text. This character set has one character for each byte.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  try {
    request.send();
  } catch {
    return null;
  }
  const text = request.responseText;
  if (request.status !== 200 || text.length !== pack.size) return null;
  return new Uint8Array(pack.size).map((_, i) => text.charCodeAt(i));
}
