#include "base/fault_log.h"

#include <stdlib.h>
#include <string.h>

#include "base/platform.h"

struct FaultLog {
    Lock *lock;
    const char *messages[MAX_FAULTS]; /* oldest first */
    int count;
    int taken;
    Arena arena;
};

FaultLog *newFaultLog(void)
{
    FaultLog *log = allocate(1, sizeof *log);
    log->lock = createLock();
    return log;
}

void freeFaultLog(FaultLog *log)
{
    if (log) {
        destroyLock(log->lock);
        freeArena(&log->arena);
        free(log);
    }
}

static bool hasMessage(const FaultLog *log, const char *message)
{
    for (int i = 0; i < log->count; i++) {
        if (strcmp(log->messages[i], message) == 0) {
            return true;
        }
    }
    return false;
}

void reportFault(FaultLog *log, const char *message)
{
    if (!log) {
        return;
    }
    acquireLock(log->lock);
    if (log->count < MAX_FAULTS && !hasMessage(log, message)) {
        log->messages[log->count++] = arenaString(&log->arena, message);
    }
    releaseLock(log->lock);
}

const char *takeFault(FaultLog *log)
{
    if (!log) {
        return NULL;
    }
    acquireLock(log->lock);
    const char *message = log->taken < log->count ? log->messages[log->taken++] : NULL;
    releaseLock(log->lock);
    return message;
}
