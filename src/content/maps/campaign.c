#include "content/maps/campaign.h"

#include <assert.h>
#include <string.h>

#include "content/maps/map_files.h"

const Campaign *findChapter(const Content *content, const char *map, int *chapter)
{
    const Catalogue *campaigns = &content->catalogues[CATALOGUE_CAMPAIGNS];
    for (int i = 0; i < campaigns->records.count; i++) {
        const Campaign *campaign = campaigns->records.items[i].data;
        for (*chapter = 0; *chapter < campaign->chapters.count; ++*chapter) {
            if (sameIgnoringCase(campaign->chapters.items[*chapter].map, map)) {
                return campaign;
            }
        }
    }
    return NULL;
}

Upgrades typicalUpgrades(const Campaign *campaign, int chapter)
{
    assert(chapter >= 0 && chapter <= campaign->chapters.count);
    Upgrades upgrades = {0};
    for (int i = 0; i < chapter; i++) {
        const Chapter *earlier = &campaign->chapters.items[i];
        if (earlier->upgrades.count > 0) {
            upgrades.items[upgrades.count++] = earlier->upgrades.items[i % earlier->upgrades.count];
        }
    }
    return upgrades;
}

/* The new ability takes the slot of the one that is forgotten, if any, and otherwise goes last. */
static void changeAbilities(EntityType *type, const Upgrade *upgrade, Arena *arena)
{
    const Ability **abilities = arenaAllocate(arena, MAX_ABILITIES, sizeof *abilities);
    const Ability *learning = upgrade->learns;
    int count = 0;
    for (int i = 0; i < type->abilities.count; i++) {
        const Ability *known = type->abilities.items[i];
        if (known != upgrade->forgets && known != upgrade->learns) {
            abilities[count++] = known;
        } else if (learning) {
            abilities[count++] = learning;
            learning = NULL;
        }
    }
    if (learning && count < MAX_ABILITIES) {
        abilities[count++] = learning;
    }
    type->abilities.items = abilities;
    type->abilities.count = count;
}

const EntityType *upgradeType(const EntityType *base, const Upgrade *upgrade, Arena *arena)
{
    assert(base && upgrade);
    EntityType *type = arenaCopy(arena, base, 1, sizeof *base);
    Variation variation = {.earlier = base->variation, .upgrade = upgrade};
    type->variation = arenaCopy(arena, &variation, 1, sizeof variation);
    type->hp = clampInt(type->hp + upgrade->hp, 1, 9999);
    type->move = clampInt(type->move + upgrade->move, 0, MAX_RANGE);
    type->sight = clampInt(type->sight + upgrade->sight, 1, MAX_RANGE);
    type->ammo = clampInt(type->ammo + upgrade->ammo, 0, 999);
    type->maxAmmo = maxInt(type->maxAmmo, type->ammo);
    type->traits |= upgrade->traits;
    changeAbilities(type, upgrade, arena);
    return type;
}

void applyUpgrades(Scenario *scenario, const Upgrades *upgrades)
{
    for (int i = 0; i < scenario->map.placements.count; i++) {
        Placement *placement = &scenario->map.placements.items[i];
        for (int j = 0; j < upgrades->count && placement->side == SIDE_WIZARDS; j++) {
            if (strcmp(placement->type->id, upgrades->items[j]->unit->id) == 0) {
                placement->type =
                    upgradeType(placement->type, upgrades->items[j], &scenario->arena);
            }
        }
    }
}

static Line suggestMap(const Names *maps, const char *name)
{
    Suggestion suggestion = {.word = name};
    for (int i = 0; i < maps->count; i++) {
        considerSuggestion(&suggestion, maps->items[i]);
    }
    return didYouMean(&suggestion);
}

void checkCampaignMaps(const Content *content, Diagnostics *diagnostics)
{
    Arena arena = {0};
    Names maps = {0}; /* listed at the first mistake */
    const Catalogue *campaigns = &content->catalogues[CATALOGUE_CAMPAIGNS];
    for (int i = 0; i < campaigns->records.count; i++) {
        const Campaign *campaign = campaigns->records.items[i].data;
        const Node *missions = findValue(campaigns->records.items[i].node, "missions");
        for (int j = 0; j < campaign->chapters.count && !hasTooManyErrors(diagnostics); j++) {
            const char *name = campaign->chapters.items[j].map;
            if (hasMap(content->files, name)) {
                continue;
            }
            if (maps.count == 0) {
                listMaps(content, &arena, &maps);
            }
            reportError(diagnostics, placeOfField(itemOf(missions, j), "map"),
                        "there is no map '%.60s' in data/maps%s", name,
                        suggestMap(&maps, name).text);
        }
    }
    ARRAY_FREE(&maps);
    freeArena(&arena);
}
