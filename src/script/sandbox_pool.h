/* Lends sandboxes to threads. A thread nearly always gets the one that it had before, without
 * waiting, so there are about as many sandboxes as threads. All zeroes is an empty pool. */
#pragma once

#include <stdatomic.h>

#include "script/sandbox.h"

enum { POOL_SLOTS = 256, CACHE_LINE = 64 };

typedef struct PoolSlot {
    Sandbox *sandbox; /* made when it is first needed */
    atomic_bool isTaken;
    char padding[CACHE_LINE]; /* so that two threads do not slow each other down */
} PoolSlot;

typedef struct SandboxPool {
    PoolSlot slots[POOL_SLOTS];
} SandboxPool;

PoolSlot *takeSandbox(SandboxPool *pool, const ScriptHost *host);
void returnSandbox(PoolSlot *slot);
/* No sandbox may be out on loan. */
void freeSandboxPool(SandboxPool *pool);
