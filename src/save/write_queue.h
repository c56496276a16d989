/* Saves, replays and runs whose writing failed, held in memory until it can be tried again. */
#pragma once

#include "save/save.h"

typedef struct QueuedWrite {
    const char *path;
    Bytes bytes;
    bool makesFolder; /* create the file's folder if it is missing */
    Arena arena;
} QueuedWrite;

/* All zeroes is empty. */
typedef ARRAY(QueuedWrite) WriteQueue;

/* Writes the game. If that fails, reports why, queues it and returns false. It supersedes any
 * queued write to the same path. */
bool writeOrQueueGame(WriteQueue *queue, const SavedGame *game, const char *path, bool makesFolder,
                      Diagnostics *diagnostics);
/* The same for bytes that start with a save's header, in a folder that is made if need be. */
bool writeOrQueueBytes(WriteQueue *queue, Bytes bytes, const char *path, Diagnostics *diagnostics);
/* Reports those that fail again, which stay in the queue. */
void retryQueuedWrites(WriteQueue *queue, Diagnostics *diagnostics);
bool isWriteQueued(const WriteQueue *queue, const char *path);
/* NULL if no write to that path is queued. */
const Bytes *findQueuedBytes(const WriteQueue *queue, const char *path);
void cancelQueuedWrite(WriteQueue *queue, const char *path);
void freeWriteQueue(WriteQueue *queue);
