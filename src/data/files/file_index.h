/* Which layers have a file, found in a time that does not grow with the number of files or layers.
 * Names match as data/files/file_name.h says. Each folder is listed when it is first needed, and
 * never again. Any thread may search the index, and what a search returns lasts until a layer is
 * added.
 */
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

/* All that goes by this path, in one layer or in ALL_LAYERS. */
IndexEntries findEntries(FileIndex *index, int layer, const char *path);
/* All that the layer holds directly in the folders that go by this path. */
IndexEntries findChildren(FileIndex *index, int layer, const char *folder);
/* Adds each name that is in this folder of any layer, as the first layer to have it spells it. The
 * names belong to the index. */
void listChildNames(FileIndex *index, const char *folder, Names *names);
