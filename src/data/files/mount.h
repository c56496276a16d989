/* A folder or a zip, listed and read in the same way. Paths within it are exact, with '/' between
 * their parts, and the top is "". They must come from its own listings, which is what keeps a
 * reader inside it. Any thread may list and read. */
#pragma once

#include "data/files/disk.h"

/* ENTRY_OTHER is a link, a device or the like. */
typedef enum EntryKind { ENTRY_NONE, ENTRY_FILE, ENTRY_FOLDER, ENTRY_OTHER } EntryKind;

typedef struct FolderItem {
    const char *name;
    EntryKind kind;
} FolderItem;

typedef ARRAY(FolderItem) FolderItems;

/* A file that is in memory, in place of whatever a folder has at its path. */
typedef struct MemoryFile {
    const char *path;
    Bytes bytes; /* with no data, it hides the folder's file */
} MemoryFile;

typedef LIST(const MemoryFile) MemoryFiles;

typedef struct Mount {
    const char *path;    /* as the user named it */
    struct ZipFile *zip; /* NULL for a folder */
    bool trustsLinks;    /* a link is listed and read as a file */
    MemoryFiles unsaved; /* over a folder; borrowed */
} Mount;

/* Reports why it fails. `path` must outlive the mount. */
bool openMount(Mount *mount, const char *path, Diagnostics *diagnostics);
void closeMount(Mount *mount);

/* "folder/name", with one slash; or the name alone if the folder is "". */
const char *joinPath(Arena *arena, const char *folder, const char *name);
/* Fills an empty array with all that the folder holds, sorted. The names last as long as both the
 * arena and the mount do. */
void listMountFolder(const Mount *mount, const char *folder, Arena *arena, FolderItems *items);
/* Reports why it fails. The bytes belong to the arena. */
bool readMountFile(const Mount *mount, const char *path, size_t limit, Arena *arena, Bytes *bytes,
                   Diagnostics *diagnostics);
