// The query string, without a browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { queryAfterStart, readLink } from "../page/link.js";

const read = (query) => readLink(query, ["de", "en"]);

test("a link's options become arguments", () => {
  assert.deepEqual(read("?demo&seed=3&utm_source=x").args, ["--demo", "--seed=3"]);
  assert.deepEqual(read("?run=house&daily=1").args, ["--run=house", "--daily"]);
  assert.deepEqual(read("?language=de"), { args: [], language: "de" });
  assert.equal(read("?language=DE-at").language, "de");
});

test("a link can name no file and no task", () => {
  for (const query of ["save=x", "user-dir=x", "mod=x", "ticks=1", "simulate=9", "import-data=x"]) {
    assert.equal(read(query).fault.key, "unknown_option");
  }
  for (const query of ["map=/user/settings.yaml", "map=..%5Cx", "seed", "demo=no", "language=xx"]) {
    assert.equal(read(query).fault.key, "bad_value");
  }
});

test("only the demo starts again after a reload", () => {
  assert.equal(queryAfterStart("?daily&language=de"), "?language=de");
  assert.equal(queryAfterStart("?map=arena&seed=3"), "");
  assert.equal(queryAfterStart("?demo&seed=3"), "?demo&seed=3");
});
