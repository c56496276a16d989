// Helpers for Emscripten's in-memory file system.

/** @import { FileSystem } from "./sdl2TBS.js" */

export const GAME_FOLDER = "/game";
export const USER_FOLDER = "/user";

/** @param {string} path */
export function folderOf(path) {
  return path.slice(0, path.lastIndexOf("/"));
}

/** @param {string} path */
export function baseName(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}

/**
 * Makes its folders, and takes ownership of the bytes.
 * @param {FileSystem} fs
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function putFile(fs, path, bytes) {
  fs.mkdirTree(folderOf(path));
  fs.writeFile(path, bytes, { canOwn: true });
}

/**
 * Null if there is no such file.
 * @param {FileSystem} fs
 * @param {string} path
 */
export function getFile(fs, path) {
  return fs.analyzePath(path).exists && !fs.isDir(fs.stat(path).mode) ? fs.readFile(path) : null;
}

/**
 * The paths of all the files at or under `path`.
 * @param {FileSystem} fs
 * @param {string} path
 * @returns {string[]}
 */
export function listFiles(fs, path) {
  if (!fs.analyzePath(path).exists) return [];
  if (!fs.isDir(fs.stat(path).mode)) return [path];
  const names = fs.readdir(path).filter((name) => name !== "." && name !== "..");
  return names.flatMap((name) => listFiles(fs, `${path}/${name}`));
}

/** A name that no other tab will choose. */
export function uniqueName() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
