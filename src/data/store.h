/* Writes and reads the player's own files: settings, saves and progress. Writes are atomic, so a
 * crash or a full disk at any moment leaves a good copy. A file from a newer release is never
 * touched. */
#pragma once

#include "data/files/files.h"
#include "data/node.h"

#define BACKUP_ENDING ".bak"
#define DAMAGED_ENDING ".damaged"

/* The state of a stored file. */
typedef enum Stored { STORED_GOOD, STORED_ABSENT, STORED_DAMAGED, STORED_NEWER } Stored;

/* Writes a temporary file with the old one's permissions, flushes it, and renames it. With
 * `backUp`, the file that was there stays as its backup. Reports a failure. */
bool replaceFile(const char *path, Bytes bytes, bool backUp, Diagnostics *diagnostics);
/* The same, given the state of the file that is there. A good one becomes the backup. A damaged one
 * gets DAMAGED_ENDING, so that it is not lost and does not displace a good backup. */
bool replaceStored(const char *path, Bytes bytes, Stored old, Diagnostics *diagnostics);

/* Writes the tree as the YAML file `name` in the folder, as replaceStored() does. */
bool storeTree(const Node *tree, const char *folder, const char *name, Stored old,
               Diagnostics *diagnostics);
/* Locks out other running copies of the game, from when a file is read until it is written back.
 * Release it with unlockFile(). */
int lockUserFolder(const char *folder);
/* The path of the backup to read in place of a file that is damaged or missing, or NULL if there is
 * no need or no backup. Warns of a missing file. */
const char *backupToUse(const char *path, Stored stored, Arena *arena, Diagnostics *diagnostics);
/* Reads a YAML file whose `format` is at most `newest`. Reports every failure, except that the file
 * is absent. */
Stored readStored(const char *path, int newest, Arena *arena, const Node **root,
                  Diagnostics *diagnostics);
