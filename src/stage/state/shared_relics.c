#include "stage/state/shared_relics.h"

#include "content/definitions/run_types.h"

static bool containsRelic(const Status *const *relics, int count, const Status *relic)
{
    for (int i = 0; i < count; i++) {
        if (relics[i] == relic) {
            return true;
        }
    }
    return false;
}

static bool isSquadMember(const Placement *placement)
{
    return placement->side == SIDE_WIZARDS && placement->type->kind == KIND_UNIT &&
           !(placement->type->traits & TRAIT_BYSTANDER);
}

/* A run gives each wizard the squad's relics as its own. */
static bool isCarriedBySquad(const Map *map, const Status *status)
{
    int carriers = 0;
    for (int i = 0; i < map->placements.count; i++) {
        const EntityType *type = map->placements.items[i].type;
        carriers += isSquadMember(&map->placements.items[i]) &&
                    containsRelic(type->relics.items, type->relics.count, status);
    }
    return carriers >= (relicOf(status)->source == RELIC_REWARD ? 1 : 2);
}

bool isSharedRelic(const Map *map, const Status *status)
{
    const Relic *relic = relicOf(status);
    if (!relic || relic->source == RELIC_SCAR || relic->source == RELIC_ELITE) {
        return false;
    }
    for (Side side = 0; side < map->sideCount; side++) {
        if (containsRelic(map->sides[side].relics.items, map->sides[side].relics.count, status)) {
            return true;
        }
    }
    return isCarriedBySquad(map, status);
}

static void addIfShared(SharedRelics *relics, const Map *map, SharedRelic relic)
{
    for (int i = 0; i < relics->count; i++) {
        if (relics->items[i].status == relic.status) {
            return;
        }
    }
    if (relics->count < MAX_SHARED_RELICS && isSharedRelic(map, relic.status)) {
        relics->items[relics->count++] = relic;
    }
}

SharedRelics listSharedRelics(const Map *map)
{
    SharedRelics relics = {0};
    for (int i = 0; i < map->placements.count; i++) {
        const Placement *placement = &map->placements.items[i];
        for (int j = 0; j < placement->type->relics.count && isSquadMember(placement); j++) {
            addIfShared(&relics, map,
                        (SharedRelic){placement->type->relics.items[j], SIDE_WIZARDS});
        }
    }
    for (Side side = 0; side < map->sideCount; side++) {
        for (int i = 0; i < map->sides[side].relics.count; i++) {
            addIfShared(&relics, map, (SharedRelic){map->sides[side].relics.items[i], side});
        }
    }
    return relics;
}

void addRelicFlash(RelicFlashes *flashes, const Status *status, int64_t tick)
{
    flashes->items[flashes->next].status = status;
    flashes->items[flashes->next].tick = tick;
    flashes->next = (flashes->next + 1) % MAX_RELIC_FLASHES;
}

int64_t ticksSinceFlash(const RelicFlashes *flashes, const Status *status, int64_t now)
{
    int64_t least = INT64_MAX;
    for (int i = 0; i < MAX_RELIC_FLASHES; i++) {
        if (flashes->items[i].status == status && now - flashes->items[i].tick < least) {
            least = now - flashes->items[i].tick;
        }
    }
    return least;
}
