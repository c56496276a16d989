/* The player's own files: settings, saves and progress. A kill or a full disk at any moment leaves
 * a good copy, and a file from a newer game is never touched. */
#pragma once

#include <cJSON.h>

#include "content/files.h"
#include "content/node.h"

#define BACKUP_ENDING ".bak"
#define DAMAGED_ENDING ".damaged"

typedef enum Stored { STORED_GOOD, STORED_ABSENT, STORED_DAMAGED, STORED_NEWER } Stored;

/* Writes aside, flushes, and renames. With `backUp`, the file that was there stays as its backup.
 * Reports a failure. */
bool replaceFile(const char *path, Bytes bytes, bool backUp, Diagnostics *diagnostics);
/* The same, given the state of the file that is there. A good one becomes the backup. A damaged one
 * gets DAMAGED_ENDING, so that it is not lost and does not displace a good backup. */
bool replaceStored(const char *path, Bytes bytes, Stored old, Diagnostics *diagnostics);

/* Writes the tree, and deletes it, as `name` in the folder, keeping a backup. While *distrusted,
 * the file that is there is kept as damaged. Reports a failure. */
bool storeTree(cJSON *tree, const char *folder, const char *name, bool *distrusted,
               Diagnostics *diagnostics);
/* Reads a YAML file whose `format` is at most `newest`. Reports all but absence. */
Stored readStored(const char *path, int newest, Arena *arena, const Node **root,
                  Diagnostics *diagnostics);
