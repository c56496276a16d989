/* All that differs between POSIX systems and Windows. Elsewhere a path is UTF-8, with '/' between
 * its parts; on Windows it is packaging/sdl2TBS.manifest that lets the C library take such a path.
 * A function that returns false has set errno. */
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <sys/stat.h>

#include "base/memory.h"

/* For a path that comes from outside: the command line, a dropped file, or SDL. */
void useForwardSlashes(char *path);
/* With symbolic links followed, except on Windows. As it is, if there is no such file. */
const char *absolutePath(const char *path, Arena *arena);

/* The folder above it must be there. */
bool makeOneFolder(const char *path);
/* In one step, so that `to` is at no moment missing or half written. */
bool renameOver(const char *from, const char *to);
/* A second name for the same file. Some file systems, such as FAT, refuse. */
bool linkFile(const char *path, const char *name);
/* Waits until what has been written would survive a power cut. */
bool flushToDisk(FILE *file);

/* Past the whole second at which the file last changed; 0 on Windows. */
long nanosecondsOfChange(const struct stat *status);
bool isTerminal(FILE *stream);
