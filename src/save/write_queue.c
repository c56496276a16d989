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

/* Takes ownership of the write's arena. */
static bool writeOrQueue(WriteQueue *queue, QueuedWrite write, const char *path,
                         Diagnostics *diagnostics)
{
    cancelQueuedWrite(queue, path);
    write.path = arenaString(&write.arena, path);
    bool written = tryWrite(&write, diagnostics);
    if (written) {
        freeArena(&write.arena);
    } else {
        ARRAY_PUSH(queue, write);
    }
    return written;
}

bool writeOrQueueGame(WriteQueue *queue, const SavedGame *game, const char *path, bool makesFolder,
                      Diagnostics *diagnostics)
{
    QueuedWrite write = {.makesFolder = makesFolder};
    write.bytes = encodeGame(game, &write.arena);
    return writeOrQueue(queue, write, path, diagnostics);
}

bool writeOrQueueBytes(WriteQueue *queue, Bytes bytes, const char *path, Diagnostics *diagnostics)
{
    QueuedWrite write = {.makesFolder = true};
    write.bytes = (Bytes){arenaText(&write.arena, bytes.data, bytes.size), bytes.size};
    return writeOrQueue(queue, write, path, diagnostics);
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

const Bytes *findQueuedBytes(const WriteQueue *queue, const char *path)
{
    int index = findWrite(queue, path);
    return index >= 0 ? &queue->items[index].bytes : NULL;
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
