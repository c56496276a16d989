/* The layers are merged into one tree of folded names. A node holds an entry for each file or
 * folder, of any layer, whose path folds to the node's. A search walks down from the top, and at
 * each node first lists those of its folders that have not been listed. So a node that has been
 * reached has all its entries, and they do not move until another layer is added: that is why they
 * can be read after the lock is released. */
#include "data/files/file_index.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/table.h"
#include "data/files/file_name.h"

typedef ARRAY(IndexEntry) EntryArray;

typedef struct IndexNode {
    EntryArray entries;
    int listed;          /* how many of those have had their contents added */
    EntryArray contents; /* of those folders */
    Table childrenByName;
    ARRAY(struct IndexNode *) children;
} IndexNode;

typedef struct IndexLayer {
    Mount mount;
    const char *root;
} IndexLayer;

struct FileIndex {
    ARRAY(IndexLayer) layers;
    IndexNode top;
    Lock *lock;
    Arena arena;
};

FileIndex *createFileIndex(void)
{
    FileIndex *index = allocate(1, sizeof *index);
    index->lock = createLock();
    return index;
}

static void freeNode(IndexNode *node)
{
    for (int i = 0; i < node->children.count; i++) {
        freeNode(node->children.items[i]);
    }
    ARRAY_FREE(&node->entries);
    ARRAY_FREE(&node->contents);
    ARRAY_FREE(&node->children);
    freeTable(&node->childrenByName);
}

void destroyFileIndex(FileIndex *index)
{
    if (index) {
        freeNode(&index->top);
        ARRAY_FREE(&index->layers);
        destroyLock(index->lock);
        freeArena(&index->arena);
        free(index);
    }
}

void addIndexLayer(FileIndex *index, Mount mount, const char *root)
{
    assert(!*root || root[strlen(root) - 1] == '/');
    ARRAY_PUSH(&index->top.entries, (IndexEntry){index->layers.count, ENTRY_FOLDER, ""});
    ARRAY_PUSH(&index->layers, (IndexLayer){mount, root});
}

static void addChild(FileIndex *index, IndexNode *parent, IndexEntry entry, Arena *scratch)
{
    const char *key = foldFileName(scratch, baseName(entry.path));
    IndexNode *child = tableGet(&parent->childrenByName, key);
    if (!child) {
        child = arenaAllocate(&index->arena, 1, sizeof *child);
        tableSet(&parent->childrenByName, arenaString(&index->arena, key), child);
        ARRAY_PUSH(&parent->children, child);
    }
    ARRAY_PUSH(&child->entries, entry);
    ARRAY_PUSH(&parent->contents, entry);
}

static void addContents(FileIndex *index, IndexNode *node, IndexEntry folder)
{
    const IndexLayer *layer = &index->layers.items[folder.layer];
    Arena scratch = {0};
    char *path = arenaFormat(&scratch, "%s%s", layer->root, folder.path);
    if (endsWithIgnoringCase(path, "/")) {
        path[strlen(path) - 1] = '\0';
    }
    FolderItems items = {0};
    listMountFolder(&layer->mount, path, &scratch, &items);
    for (int i = 0; i < items.count; i++) {
        IndexEntry entry = {folder.layer, items.items[i].kind,
                            joinPath(&index->arena, folder.path, items.items[i].name)};
        addChild(index, node, entry, &scratch);
    }
    ARRAY_FREE(&items);
    freeArena(&scratch);
}

static void expandNode(FileIndex *index, IndexNode *node)
{
    for (; node->listed < node->entries.count; node->listed++) {
        if (node->entries.items[node->listed].kind == ENTRY_FOLDER) {
            addContents(index, node, node->entries.items[node->listed]);
        }
    }
}

/* NULL if no layer has the path. No listing has "." or "..", so no path can climb out. */
static const IndexNode *findNode(FileIndex *index, const char *path, bool needsContents)
{
    Arena scratch = {0};
    acquireLock(index->lock);
    IndexNode *node = &index->top;
    for (path += strspn(path, "/"); node && *path; path += strspn(path, "/")) {
        size_t length = strcspn(path, "/");
        expandNode(index, node);
        node = tableGet(&node->childrenByName,
                        foldFileName(&scratch, arenaText(&scratch, path, length)));
        path += length;
    }
    if (node && needsContents) {
        expandNode(index, node);
    }
    releaseLock(index->lock);
    freeArena(&scratch);
    return node;
}

/* A binary search for the number of entries in earlier layers. */
static int countBefore(const EntryArray *entries, int layer)
{
    int low = 0;
    for (int high = entries->count; low < high;) {
        int middle = low + (high - low) / 2;
        if (entries->items[middle].layer < layer) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static IndexEntries selectLayer(const EntryArray *entries, int layer)
{
    if (layer == ALL_LAYERS || entries->count == 0) {
        return (IndexEntries){entries->items, entries->count};
    }
    int first = countBefore(entries, layer);
    return (IndexEntries){entries->items + first, countBefore(entries, layer + 1) - first};
}

IndexEntries findEntries(FileIndex *index, int layer, const char *path)
{
    const IndexNode *node = findNode(index, path, false);
    return node ? selectLayer(&node->entries, layer) : (IndexEntries){0};
}

IndexEntries findChildren(FileIndex *index, int layer, const char *folder)
{
    const IndexNode *node = findNode(index, folder, true);
    return node ? selectLayer(&node->contents, layer) : (IndexEntries){0};
}

void listChildNames(FileIndex *index, const char *folder, Names *names)
{
    const IndexNode *node = findNode(index, folder, true);
    for (int i = 0; node && i < node->children.count; i++) {
        ARRAY_PUSH(names, baseName(node->children.items[i]->entries.items[0].path));
    }
}
