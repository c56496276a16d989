/* A run as a file: the header of a save, a label that can be read without the content, and then
 * the Run, with string ids. docs/saves.md describes it. */
#pragma once

#include "run/storage/run_label.h"

Bytes encodeRun(const Run *run, const RunNotes *notes, SavedMods mods, int64_t savedAt,
                Arena *arena);
/* `path` is only for messages. Unless it returns STORED_GOOD, it reports why and leaves both empty.
 * The notes belong to the run's arena, and the run has no key. Wounds and the tier are cut down to
 * what the content now allows. */
Stored decodeRun(const Content *content, const char *path, Bytes bytes, Run *run, RunNotes *notes,
                 Diagnostics *diagnostics);
/* Likewise, and much quicker. It sets `label->stored`, and leaves the key as NULL. */
Stored decodeRunLabel(const char *path, Bytes bytes, Arena *arena, RunLabel *label,
                      Diagnostics *diagnostics);
