/* All that differs between POSIX systems and Windows. Elsewhere a path is UTF-8, with '/' between
 * its parts; on Windows it is packaging/sdl2TBS.manifest that lets the C library take such a path.
 * A function that returns false has set errno. */
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <sys/stat.h>

#include "base/allocation.h"

/* For a path that comes from outside: the command line, a dropped file, or SDL. */
void useForwardSlashes(char *path);
/* With symbolic links followed, except on Windows. As it is, if there is no such file. */
const char *absolutePath(const char *path, Arena *arena);

/* The running program's own file. `argument` is argv[0], for a system that cannot say. */
const char *programPath(const char *argument, Arena *arena);
/* True for a symbolic link, and on Windows for a junction too. */
bool isLink(const char *path);

/* A mutex, for code that may not use SDL's. It is not recursive. */
typedef struct Lock Lock;
Lock *createLock(void);
void destroyLock(Lock *lock);
void acquireLock(Lock *lock);
void releaseLock(Lock *lock);

/* The folder above it must be there. */
bool makeOneFolder(const char *path);
/* In one step, so that `to` is at no moment missing or half written. */
bool renameOver(const char *from, const char *to);
/* A second name for the same file. Some file systems, such as FAT, refuse. */
bool linkFile(const char *path, const char *name);
/* Waits until what has been written would survive a power cut. */
bool flushToDisk(FILE *file);

/* The same for the renames and deletions in a folder, where the system allows it. */
void flushFolder(const char *path);
/* Gives the open file the permission bits in `status`. Some file systems have none. */
void copyPermissions(FILE *file, const struct stat *status);
/* Waits until no other process holds the lock on this file, which is created if need be. Returns a
 * handle for unlockFile(), or -1 if the file cannot be locked. */
int lockFile(const char *path);
void unlockFile(int handle);

long currentProcessId(void);
bool isProcessRunning(long id);

/* Past the whole second at which the file last changed; 0 on Windows. */
long nanosecondsOfChange(const struct stat *status);
bool isTerminal(FILE *stream);

/* Call before SDL_GetPrefPath(), which takes an empty XDG_DATA_HOME for the root folder. */
void unsetEmptyDataHome(void);
