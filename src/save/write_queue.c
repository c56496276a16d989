#include "save/write_queue.h"

#include <assert.h>
#include <string.h>

static int findWrite(const WriteQueue *queue, const char *path)
{
    for (int i = 0; i < queue->count; i++) {
        if (strcmp(queue->items[i].path, path) == 0) {
            return i;
        }
    }
    return -1;
}

static void removeWrite(WriteQueue *queue, int index)
{
    assert(index >= 0 && index < queue->count);
    freeArena(&queue->items[index].arena);
    queue->items[index] = queue->items[--queue->count];
}

static bool tryWrite(const QueuedWrite *write, Diagnostics *diagnostics)
{
    Arena arena = {0};
    bool hasFolder = !write->makesFolder || makeFolder(folderOf(write->path, &arena), diagnostics);
    freeArena(&arena);
    return hasFolder && writeEncodedGame(write->bytes, write->path, diagnostics);
}

bool writeOrQueueGame(WriteQueue *queue, const SavedGame *game, const char *path, bool makesFolder,
                      Diagnostics *diagnostics)
{
    cancelQueuedWrite(queue, path);
    QueuedWrite write = {.makesFolder = makesFolder};
    write.path = arenaString(&write.arena, path);
    write.bytes = encodeGame(game, &write.arena);
    bool written = tryWrite(&write, diagnostics);
    if (written) {
        freeArena(&write.arena);
    } else {
        ARRAY_PUSH(queue, write);
    }
    return written;
}

void retryQueuedWrites(WriteQueue *queue, Diagnostics *diagnostics)
{
    for (int i = queue->count - 1; i >= 0; i--) {
        if (tryWrite(&queue->items[i], diagnostics)) {
            removeWrite(queue, i);
        }
    }
}

bool isWriteQueued(const WriteQueue *queue, const char *path)
{
    return findWrite(queue, path) >= 0;
}

void cancelQueuedWrite(WriteQueue *queue, const char *path)
{
    int index = findWrite(queue, path);
    if (index >= 0) {
        removeWrite(queue, index);
    }
}

void freeWriteQueue(WriteQueue *queue)
{
    while (queue->count > 0) {
        removeWrite(queue, 0);
    }
    ARRAY_FREE(queue);
}
