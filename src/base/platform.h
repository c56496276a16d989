/* Everything that differs between POSIX systems and Windows. In the rest of the program a path
 * is UTF-8 with '/' as its separator; on Windows, packaging/windows/sdl2TBS.manifest makes the C
 * library accept UTF-8 paths. The build takes platform_posix.c or platform_windows.c. A file
 * operation that returns false has set errno. */
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <sys/stat.h>

#include "base/allocation.h"

/* Converts the system's separators to '/', in place. Use it on paths from the command line, from
 * a dropped file, or from SDL. */
void useForwardSlashes(char *path);
/* Follows symbolic links, except on Windows. Returns a copy of `path` if there is no such file. */
const char *absolutePath(const char *path, Arena *arena);

/* The path of the running executable. `argument` is argv[0], used if the system cannot tell. */
const char *programPath(const char *argument, Arena *arena);
/* True for a symbolic link, and on Windows for a junction too. */
bool isLink(const char *path);

/* A mutex, for code that may not use SDL's. It is not recursive. */
typedef struct Lock Lock;
Lock *createLock(void);
void destroyLock(Lock *lock);
void acquireLock(Lock *lock);
void releaseLock(Lock *lock);

/* As fopen() with "rb", but on Windows too the file can be replaced or deleted while it is open.
 * There it also refuses a device, which a name such as "con.png" means in any folder. */
FILE *openToRead(const char *path);
/* As fopen() with "wbx": it fails if the file exists. */
FILE *createNewFile(const char *path);
/* The parent folder must exist. */
bool makeOneFolder(const char *path);
/* Replaces `to` atomically, so that it is never missing or half written. */
bool renameOver(const char *from, const char *to);
/* Creates a hard link to `path`, called `name`. Some file systems, such as FAT, have none. */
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
/* Does not wait, but returns false if another process holds the lock. Otherwise `handle` is as the
 * result of lockFile(). */
bool tryToLockFile(const char *path, int *handle);
void unlockFile(int handle);

long currentProcessId(void);
bool isProcessRunning(long id);

/* The nanoseconds part of the file's modification time. `status` is from stat() of that path. */
long modifiedNanoseconds(const char *path, const struct stat *status);

/* Call before printing anything. A Windows program with a window has no console of its own, so this
 * sends stdout and stderr to that of the program which started it, unless they are redirected. */
void attachConsole(void);
bool isTerminal(FILE *stream);

/* Asks the C library to give large blocks back to the system when they are freed. By default glibc
 * starts to keep them, and decoded images then leave holes in the heap. */
void returnLargeBlocks(void);
/* Asks it to give back the holes that are in the heap now. */
void returnFreeMemory(void);

/* Call before SDL_GetPrefPath(), which treats an empty XDG_DATA_HOME as the root folder. */
void unsetEmptyDataHome(void);
