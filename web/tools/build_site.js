// Usage: node web/tools/build_site.js BUILD_FOLDER SITE_FOLDER LICENCE_FILE...
//
// Writes the static site. Apart from index.html and licences.txt, every name holds a hash of its
// contents, so a cache can never mix two releases.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

/** A smaller file shares a download with others of its folder, up to PACK_BYTES in all. */
const SMALL_BYTES = 32 * 1024;
const PACK_BYTES = 256 * 1024;
/** The files that the game reads as it starts. Fallback fonts are not among them. */
const CORE = /^(data|tiled)\/|^fonts\/(fonts\.yaml|(text|bold|heading)\.ttf)$/;
const UNUSED = /\.(svg|xsl|abc|sh|cmake|txt)$|\/checksums$|^data\/text_history\//;

const root = fileURLToPath(new URL("../..", import.meta.url));
const [build, site, ...licences] = process.argv.slice(2);

const read = (name) => readFileSync(join(root, name));
const hashOf = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 16);

function write(name, bytes) {
  mkdirSync(dirname(join(site, name)), { recursive: true });
  writeFileSync(join(site, name), bytes);
  return name;
}

function listFiles(folder) {
  return readdirSync(join(root, folder))
    .filter((name) => !name.startsWith("."))
    .sort()
    .map((name) => `${folder}/${name}`)
    .flatMap((name) => (statSync(join(root, name)).isDirectory() ? listFiles(name) : [name]));
}

/**
 * A host might unpack a file that ends in .gz. A lone image keeps its ending, so that the page's own
 * images are the same downloads as the game's.
 */
function writePack(files, gzipped) {
  const whole = Buffer.concat(files.map(([, bytes]) => bytes));
  const bytes = gzipped ? gzipSync(whole, { level: 9 }) : whole;
  const isImage = files.length === 1 && extname(files[0][0]) === ".png";
  const url = write(`files/${hashOf(bytes)}${isImage ? ".png" : ".bin"}`, bytes);
  return { url, size: bytes.length, gzipped, files: files.map(([name, b]) => [name, b.length]) };
}

/** Images and sounds are compressed already. A font is not, and so is written both ways. */
function writeLaterPack(files) {
  const plain = writePack(files, false);
  return files[0][0].startsWith("fonts/") ? { ...writePack(files, true), plain } : plain;
}

function groupIntoPacks(files) {
  const groups = [];
  const open = new Map();
  for (const [name, bytes] of files) {
    const kind = bytes.length < SMALL_BYTES ? `${dirname(name)} ${name.includes("@2x")}` : name;
    if (!open.has(kind) || open.get(kind).size >= PACK_BYTES) {
      open.set(kind, { files: [], size: 0 });
      groups.push(open.get(kind).files);
    }
    open.get(kind).files.push([name, bytes]);
    open.get(kind).size += bytes.length;
  }
  return groups;
}

/** The lines of one top-level key, which must each be a scalar on one line. */
function readSection(language, section) {
  const yaml = listFiles(`data/text/${language}`).map(read).join("\n");
  const blocks = yaml.match(new RegExp(`^${section}:\\n(?:  .*\\n)+`, "gm")) ?? [];
  const lines = [...blocks.join("").matchAll(/^ {2}(\w+): +(.+)$/gm)];
  const unquote = (text) => (text.startsWith('"') ? JSON.parse(text) : text.replace(/^'|'$/g, ""));
  return Object.fromEntries(lines.map(([, key, text]) => [key, unquote(text)]));
}

function readTexts() {
  const folders = readdirSync(join(root, "data/text"), { withFileTypes: true });
  const languages = folders.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  return Object.fromEntries(languages.map((name) => [name, readSection(name, "page")]));
}

/** Returns the name of their folder. */
function writeScripts(manifest) {
  const exports = Object.entries(manifest).map(
    ([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`,
  );
  const scripts = listFiles("web/page")
    .filter((name) => extname(name) === ".js")
    .map((name) => [basename(name), read(name)]);
  scripts.push(["sdl2TBS.js", readFileSync(join(build, "sdl2TBS.js"))]);
  scripts.push(["site.js", exports.join("")]);
  const folder = `app-${hashOf(scripts.join())}`;
  for (const [name, text] of scripts) write(`${folder}/${name}`, text);
  return folder;
}

function writePage(app, texts) {
  const image = (name) => writePack([[name, read(name)]], false).url;
  const firstLines = Object.entries(texts).map(
    ([language, { retrying, old_browser, no_server }]) => [
      language,
      { retrying, old_browser, no_server },
    ],
  );
  const words = {
    ...readSection("en", "title"),
    app,
    icon: image("gfx/icon.png"),
    logo: image("gfx/logo.png"),
    style: `${read("web/page/style.css")}`.trim(),
    firstLines: JSON.stringify(Object.fromEntries(firstLines)),
  };
  write(
    "index.html",
    `${read("web/page/index.html")}`.replace(/@(\w+)@/g, (_, key) => words[key]),
  );
}

function writeLicences() {
  const parts = licences.map(
    (path) => `==== ${basename(path, ".txt")} ====\n\n${readFileSync(path)}`,
  );
  // The byte order mark tells a browser that it is UTF-8, which a plain host does not.
  write("licences.txt", `\uFEFF${parts.join("\n\n")}`);
}

const files = ["data", "tiled", "fonts", "gfx", "sound"]
  .flatMap(listFiles)
  .filter((name) => !UNUSED.test(name))
  .map((name) => [name, read(name)]);
const isCore = ([name]) => CORE.test(name);
const texts = readTexts();
const app = writeScripts({
  program: writePack([["sdl2TBS.wasm", readFileSync(join(build, "sdl2TBS.wasm"))]], true),
  core: writePack(files.filter(isCore), true),
  packs: groupIntoPacks(files.filter((file) => !isCore(file))).map(writeLaterPack),
  texts,
});
writePage(app, texts);
writeLicences();
