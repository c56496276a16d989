#include "content/demo_list.h"

#include "content/definitions/campaign_types.h"
#include "content/definitions/run_types.h"

enum { MAX_SEEDS_TRIED = 16 };

DemoPlace nextDemoPlace(const Content *content, DemoPlace place)
{
    const Theme *last = themeForSeed(content, place.seed);
    uint64_t step = 1;
    while (step < MAX_SEEDS_TRIED && themeForSeed(content, place.seed + step) == last) {
        step++;
    }
    return (DemoPlace){place.number + 1, place.seed + step};
}

DemoBattle demoBattleAt(const Content *content, DemoPlace place)
{
    const Catalogue *list = &content->catalogues[CATALOGUE_DEMO_BATTLES];
    if (list->records.count == 0) {
        return (DemoBattle){.map = ARENA_MAP};
    }
    uint64_t index = place.number % (uint64_t)list->records.count;
    return *(const DemoBattle *)list->records.items[index].data;
}

Setup demoSetupAt(const Content *content, DemoPlace place, const Setup *choices, Arena *arena)
{
    DemoBattle battle = demoBattleAt(content, place);
    Setup setup = *choices;
    setup.map = battle.map;
    setup.seed = place.seed;
    setup.size = battle.size;
    if (!setup.haunting && battle.haunting) {
        setup.haunting = battle.haunting->id;
    }
    for (int i = 0; i < battle.squad.count && !choices->squad; i++) {
        const char *id = battle.squad.items[i]->id;
        setup.squad = i > 0 ? arenaFormat(arena, "%s,%s", setup.squad, id) : id;
    }
    for (int i = 0; i < battle.upgrades.count; i++) {
        const char *id = battle.upgrades.items[i]->id;
        setup.upgrades = i > 0 ? arenaFormat(arena, "%s %s", setup.upgrades, id) : id;
    }
    return setup;
}

void checkDemoMaps(const Content *content, Diagnostics *diagnostics)
{
    const Catalogue *list = &content->catalogues[CATALOGUE_DEMO_BATTLES];
    for (int i = 0; i < list->records.count; i++) {
        const Record *record = &list->records.items[i];
        const char *map = ((const DemoBattle *)record->data)->map;
        if (!record->hasErrors && !isGeneratedMap(content, map) && !hasMap(content->files, map)) {
            reportError(diagnostics, placeOfField(record->node, "map"),
                        "there is no map '%.60s' in data/maps", map);
        }
    }
}
