/* An index of which layers have a file, with lookups whose time does not grow with the number of
 * files or layers. Names match as data/files/file_name.h says. Each folder is listed once, when it
 * is first needed. Any thread may search, and results stay valid until a layer is added. */
#pragma once

#include "data/files/mount.h"

/* One file or folder of one layer. */
typedef struct IndexEntry {
    int layer;
    EntryKind kind;
    const char *path; /* from the top of the mod, as that layer spells it */
} IndexEntry;

/* Ordered by layer. */
typedef LIST(const IndexEntry) IndexEntries;

typedef struct FileIndex FileIndex;

FileIndex *createFileIndex(void);
void destroyFileIndex(FileIndex *index);
/* Layers are numbered in the order of these calls. `root` is "" or ends in '/'. It and the mount
 * must outlive the index. No other thread may be searching. */
void addIndexLayer(FileIndex *index, Mount mount, const char *root);

enum { ALL_LAYERS = -1 };

/* The entries whose path matches, in one layer or in ALL_LAYERS. */
IndexEntries findEntries(FileIndex *index, int layer, const char *path);
/* The layer's entries that are directly inside the folders whose path matches. */
IndexEntries findChildren(FileIndex *index, int layer, const char *folder);
/* Adds each name that is in this folder of any layer, as the first layer to have it spells it. The
 * names belong to the index. */
void listChildNames(FileIndex *index, const char *folder, Names *names);
