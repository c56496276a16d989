/* A shared relic belongs to a whole squad or side. The HUD shows it once, in the relic bar, and not
 * on each unit that carries it. Scars, elite modifiers and a single unit's equipment are not
 * shared.
 */
#pragma once

#include "rules/state/map.h"

enum { MAX_SHARED_RELICS = 64, MAX_RELIC_FLASHES = 8 };

typedef struct SharedRelic {
    const Status *status;
    Side side; /* whose units carry it */
} SharedRelic;

typedef struct SharedRelics {
    SharedRelic items[MAX_SHARED_RELICS];
    int count;
} SharedRelics;

/* Each relic once, side by side in the order of their turns. Any past the limit are left out. */
SharedRelics listSharedRelics(const Map *map);
bool isSharedRelic(const Map *map, const Status *status);

/* When the last few relics took effect. The statuses are only ever compared. All zeroes is empty.
 */
typedef struct RelicFlashes {
    struct {
        const Status *status;
        int64_t tick;
    } items[MAX_RELIC_FLASHES];
    int next;
    int64_t silentUntil; /* no relic's sound starts before this tick */
} RelicFlashes;

void addRelicFlash(RelicFlashes *flashes, const Status *status, int64_t tick);
/* INT64_MAX if it has not flashed lately. */
int64_t ticksSinceFlash(const RelicFlashes *flashes, const Status *status, int64_t now);
