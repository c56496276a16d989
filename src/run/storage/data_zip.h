/* All of a player's data as one zip, for moving it between computers and browsers. The zip is laid
 * out as the user folder is, with a file at the top that marks it. docs/saves.md says what an
 * import does where both sides have a file. */
#pragma once

#include "data/store.h"

#define DATA_ZIP_NAME "sdl2TBS-data.zip"

/* True for such a zip, or for a folder that one was unpacked into. */
bool isDataZip(const char *path);
/* Reports a failure. */
bool exportData(const char *userFolder, const char *path, Diagnostics *diagnostics);
/* Adds the zip's data to the user folder, and loses nothing that is there. Doing it again changes
 * nothing. Returns how many files were added or updated, or -1 if the zip cannot be used. Reports
 * that, and each file that is left out. */
int importData(const char *userFolder, const char *path, Diagnostics *diagnostics);
/* When two tabs of a browser write one file at the same moment, the later version is put in a
 * folder under unmerged/. This imports and deletes those folders, and returns true if there were
 * any. */
bool importUnmerged(const char *userFolder, Diagnostics *diagnostics);
