#include "console/borne_triggers.h"

#include <string.h>

#include "base/table.h"
#include "base/text.h"

static void addFeatureTriggers(BorneTriggers *list, const Features *features, BorneTrigger borne)
{
    for (int i = 0; i < features->triggers.count; i++) {
        borne.trigger = &features->triggers.items[i];
        ARRAY_PUSH(list, borne);
    }
}

static void addTerrainTriggers(BorneTriggers *list, const Battle *battle)
{
    Table seen = {0};
    for (int i = 0; i < tileCount(battle->map); i++) {
        const Terrain *terrain = terrainAt(battle, tileAtIndex(battle->map, i));
        if (terrain->features.triggers.count > 0 && !tableGet(&seen, terrain->id)) {
            tableSet(&seen, terrain->id, &seen);
            addFeatureTriggers(list, &terrain->features,
                               (BorneTrigger){.bearer = NO_ENTITY, .terrain = terrain});
        }
    }
    freeTable(&seen);
}

BorneTriggers listBorneTriggers(const Battle *battle)
{
    BorneTriggers list = {0};
    const Mission *mission = &battle->map->mission;
    for (int i = 0; i < mission->triggers.count; i++) {
        ARRAY_PUSH(&list, (BorneTrigger){&mission->triggers.items[i], .bearer = NO_ENTITY});
    }
    for (EntityId id = 0; id < battle->entities.count; id++) {
        if (entityOf(battle, id)->gone) {
            continue;
        }
        addFeatureTriggers(&list, &entityOf(battle, id)->type->features,
                           (BorneTrigger){.bearer = id});
        AttachmentList held = attachmentsOf(battle, id);
        for (int j = 0; j < held.count; j++) {
            const Status *status = held.items[j].status;
            addFeatureTriggers(&list, &status->features,
                               (BorneTrigger){.bearer = id, .carrier = status});
        }
    }
    addTerrainTriggers(&list, battle);
    return list;
}

bool namesTrigger(const char *name, const char *id)
{
    const char *rest = strchr(id, '.');
    return sameIgnoringCase(name, id) || (rest && sameIgnoringCase(name, rest + 1));
}
