#include "script/sandbox_pool.h"

#include <errno.h>

#include "base/hash.h"
#include "script/api.h"

PoolSlot *takeSandbox(SandboxPool *pool, const ScriptHost *host)
{
    /* Each thread has its own errno, so the address tells threads apart on every system. Unlike
     * thread-specific storage, it leaves nothing to free when a thread or the content ends. */
    uint64_t index = hashNumber(0, (uintptr_t)&errno);
    PoolSlot *slot;
    do {
        slot = &pool->slots[index++ % POOL_SLOTS];
    } while (atomic_exchange_explicit(&slot->isTaken, true, memory_order_acquire));

    if (!slot->sandbox) {
        slot->sandbox = newSandbox(host);
        installBindings(slot->sandbox);
    }
    return slot;
}

void returnSandbox(PoolSlot *slot)
{
    tidySandbox(slot->sandbox);
    atomic_store_explicit(&slot->isTaken, false, memory_order_release);
}

void freeSandboxPool(SandboxPool *pool)
{
    for (int i = 0; i < POOL_SLOTS; i++) {
        freeSandbox(pool->slots[i].sandbox);
    }
}
