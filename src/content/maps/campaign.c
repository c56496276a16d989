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
            const char *own = campaign->chapters.items[*chapter].map;
            if (own && sameIgnoringCase(own, map)) {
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

/* Makes `list` a copy of itself with `more` at its end. */
#define EXTEND(list, more, arena) \
    ((list).items = joinItems((list).items, (list).count, (more).items, (more).count, \
                              sizeof *(list).items, arena), \
     (list).count += (more).count)

static void *joinItems(const void *first, int firstCount, const void *second, int secondCount,
                       size_t size, Arena *arena)
{
    char *items = arenaAllocate(arena, (size_t)firstCount + (size_t)secondCount, size);
    if (firstCount > 0) {
        memcpy(items, first, (size_t)firstCount * size);
    }
    if (secondCount > 0) {
        memcpy(items + (size_t)firstCount * size, second, (size_t)secondCount * size);
    }
    return items;
}

/* A stat for which the type has a member is added to that, and any other to its features. */
static void addFeaturesToType(EntityType *type, const Features *more, Arena *arena)
{
    Features *features = &type->features;
    type->hp = clampInt(type->hp + more->stats[STAT_HP], 1, 9999);
    type->ap = clampInt(type->ap + more->stats[STAT_AP], 0, 9);
    type->move = clampInt(type->move + more->stats[STAT_MOVE], 0, MAX_RANGE);
    type->sight = clampInt(type->sight + more->stats[STAT_SIGHT], 1, MAX_RANGE);
    type->maxAmmo = clampInt(type->maxAmmo + more->stats[STAT_MAX_AMMO], type->ammo, 999);
    for (int stat = STAT_ACCURACY; stat < STAT_COUNT; stat++) {
        features->stats[stat] += more->stats[stat];
    }
    type->traits |= more->traits;
    EXTEND(features->tags, more->tags, arena);
    EXTEND(features->resists, more->resists, arena);
    EXTEND(features->immune, more->immune, arena);
    EXTEND(features->triggers, more->triggers, arena);
    EXTEND(features->auras, more->auras, arena);
}

const EntityType *upgradeType(const EntityType *base, const Upgrade *upgrade, Arena *arena)
{
    assert(base && upgrade);
    EntityType *type = arenaCopy(arena, base, 1, sizeof *base);
    Variation variation = {.earlier = base->variation, .upgrade = upgrade};
    type->variation = arenaCopy(arena, &variation, 1, sizeof variation);
    type->ammo = clampInt(type->ammo + upgrade->ammo, 0, 999);
    addFeaturesToType(type, &upgrade->features, arena);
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
            if (!name || hasMap(content->files, name)) {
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
