/* To find the sides that a map needs, this searches everything that can be reached from it: its
 * placements, terrain and triggers, what those cast, give, spawn or become, and so on. A side with
 * no units skips its turn, so it does no harm to add one that never appears. */
#include "content/maps/map_sides.h"

#include <string.h>

#include "content/definitions/codecs.h"
#include "content/definitions/rule_sites.h"
#include "content/maps/legend.h"
#include "data/field_values.h"
#include "data/node_builder.h"
#include "script/scripts.h"

static void addSide(Map *map, const Faction *side, Place place, Diagnostics *diagnostics)
{
    if (setSide(map, side) == SIDE_NONE) {
        reportError(diagnostics, place,
                    "with '%s', this map would have more than the limit of %d sides", side->id,
                    MAX_SIDES);
    }
}

/* `fields` change the side of that id in data/sides.yaml, if there is one. They may be NULL. */
static void readSide(Reader *reader, const Node *key, const Node *fields, Map *map)
{
    int errorsBefore = reader->diagnostics->errors;
    Faction side = {0};
    readValue(reader, &(Field){.key = "sides", .type = FIELD_TEXT, .codec = &WORD_CODEC}, key,
              (void *)&side.id);
    const Record *usual = side.id ? findRecord(reader->catalogues, CATALOGUE_SIDES, side.id) : NULL;
    if (!side.id || (usual && usual->hasErrors)) {
        return;
    }
    if (side.id[strspn(side.id, "abcdefghijklmnopqrstuvwxyz0123456789_-")]) {
        reportError(reader->diagnostics, key->place,
                    "'%s' cannot be an id: use letters, digits, _ and -", side.id);
    }
    Node *named = newNode(reader->arena, NODE_MAP, key->place);
    addNamed(reader->arena, named, "name", key);
    const Node *base = usual ? withoutKey(reader->arena, usual->node, "extends") : named;
    readRecord(reader, &SIDE_SCHEMA, overlayNodes(reader->arena, base, fields), key->place, &side);
    if (reader->diagnostics->errors == errorsBefore) {
        addSide(map, &side, key->place, reader->diagnostics);
    }
}

void readMapSides(Reader *reader, const Node *node, Map *map)
{
    int count = !node ? 0 : node->kind == NODE_TEXT ? 1 : node->entries.count;
    for (int i = 0; i < count && !hasTooManyErrors(reader->diagnostics); i++) {
        Entry entry =
            node->kind == NODE_MAP ? node->entries.items[i] : (Entry){itemOf(node, i), NULL};
        if (entry.key->kind == NODE_MAP) {
            reportError(
                reader->diagnostics, entry.key->place,
                "write each side under its id, without a '-', as in 'bandits: {team: ghosts}'");
        } else if (!entry.value || entry.value->kind != NODE_NULL) {
            readSide(reader, entry.key, entry.value, map);
        } else if (!isRemoval(entry.value)) {
            readSide(reader, entry.key, NULL, map);
        }
    }
}

/* A record that is still to be searched. One of its pointers is set. */
typedef struct Pending {
    const EntityType *type;
    const Ability *ability;
    const Status *status;
    const Terrain *terrain;
    bool hasSide; /* for an ability: a unit casts it, so what it spawns joins that unit's side */
} Pending;

typedef struct SideSearch {
    const Content *content;
    const Map *map; /* NULL when the content is checked by itself */
    Diagnostics *diagnostics;
    Table needed; /* by id */
    Table seen;
    ARRAY(Pending) pending;
    bool casterHasSide;
    Arena arena;
} SideSearch;

/* `node` is the record whose `side` this is. An unknown id is reported only if there is one. */
static void needSide(SideSearch *search, const char *id, const Node *node)
{
    const Map *map = search->map;
    if (!id || (map && findSide(map, id) != SIDE_NONE)) {
        return;
    }
    if (findRecord(search->content->catalogues, CATALOGUE_SIDES, id)) {
        tableSet(&search->needed, id, search);
    } else if (node && !search->content->catalogues[CATALOGUE_SIDES].broken) {
        Suggestion suggestion = {.word = id};
        suggestRecord(search->content->catalogues, CATALOGUE_SIDES, &suggestion);
        for (Side side = 0; map && side < map->sideCount; side++) {
            considerSuggestion(&suggestion, map->sides[side].id);
        }
        reportError(search->diagnostics, placeOfField(node, "side"), "there is no side '%s'%s", id,
                    suggestion.best ? didYouMean(&suggestion).text
                    : map           ? "; define it under the map's 'sides', or in data/sides.yaml"
                                    : "; define it in data/sides.yaml");
    }
}

static void reach(SideSearch *search, const void *record, Pending pending)
{
    Line key = formatLine("%p %d", record, pending.hasSide);
    if (record && !tableGet(&search->seen, key.text)) {
        tableSet(&search->seen, arenaString(&search->arena, key.text), search);
        ARRAY_PUSH(&search->pending, pending);
    }
}

static void reachType(SideSearch *search, const EntityType *type)
{
    reach(search, type, (Pending){.type = type});
}

static void reachAbility(SideSearch *search, const Ability *ability, bool hasSide)
{
    reach(search, ability, (Pending){.ability = ability, .hasSide = hasSide});
}

static void reachStatus(SideSearch *search, const Status *status)
{
    reach(search, status, (Pending){.status = status});
}

static void searchType(SideSearch *search, const EntityType *type)
{
    for (int i = 0; i < type->abilities.count; i++) {
        reachAbility(search, type->abilities.items[i], true);
    }
    for (int i = 0; i < type->relics.count; i++) {
        reachStatus(search, type->relics.items[i]);
    }
    reachAbility(search, type->onDeath, type->kind == KIND_UNIT);
    reachAbility(search, type->onPickup, true);
    reachType(search, type->becomes);
    reachType(search, type->leaves);
    if (type->leaves && type->kind == KIND_OBJECT) {
        needSide(search, type->leaves->faction, NULL);
    }
}

/* What a script does cannot be followed, so it may need any side whose id it has as a string. */
static void needSidesOfScript(SideSearch *search, const Script *script)
{
    const Catalogue *sides = &search->content->catalogues[CATALOGUE_SIDES];
    for (int i = 0; script && i < sides->records.count; i++) {
        if (scriptHasString(script, sides->records.items[i].id)) {
            needSide(search, sides->records.items[i].id, NULL);
        }
    }
}

static void searchEffect(SideSearch *search, const Site *site)
{
    const Effect *effect = site->effect;
    bool hasSide = site->ability ? search->casterHasSide : site->bearer == BY_UNIT;
    if (effect->kind == EFFECT_SPAWN && !effect->side && !hasSide) {
        needSide(search, effect->type->faction, NULL);
    }
    reachType(search, effectHas(effect, USES_TYPE) ? effect->type : NULL);
    needSidesOfScript(search, effect->script);
    needSidesOfScript(search, effect->condition);
    needSidesOfScript(search, effect->formula);
    reachAbility(search, effect->ability, hasSide);
    reachStatus(search, effect->status);
    reach(search, effect->terrain, (Pending){.terrain = effect->terrain});
}

static void needNamedSide(void *search, const Site *site)
{
    const char *id = site->effect ? site->effect->side : site->trigger ? site->trigger->side : NULL;
    bool isFilter = !site->effect || !effectHas(site->effect, USES_SIDE);
    if (id && !(isFilter && strcmp(id, ANY_SIDE_ID) == 0)) {
        needSide(search, id, site->node);
    }
}

static void searchSite(void *search, const Site *site)
{
    needNamedSide(search, site);
    if (site->effect) {
        searchEffect(search, site);
    } else if (site->trigger) {
        needSidesOfScript(search, site->trigger->condition);
    } else if (site->features) {
        for (int i = 0; i < site->features->auras.count; i++) {
            reachStatus(search, site->features->auras.items[i].status);
        }
    }
}

/* The fields that a map gave the type, unless an upgrade has changed it since. */
static const Node *changesOf(const EntityType *type)
{
    return type->variation ? type->variation->changes : NULL;
}

static void searchPending(SideSearch *search)
{
    while (search->pending.count > 0) {
        Pending next = search->pending.items[--search->pending.count];
        search->casterHasSide = next.hasSide;
        if (next.type) {
            searchType(search, next.type);
            visitType(next.type, changesOf(next.type), searchSite, search);
        } else if (next.ability) {
            visitAbility(next.ability, NULL, searchSite, search);
        } else if (next.status) {
            visitStatus(next.status, NULL, searchSite, search);
        } else {
            visitTerrain(next.terrain, NULL, searchSite, search);
        }
    }
}

static void searchMap(SideSearch *search, const Scenario *scenario)
{
    const Map *map = &scenario->map;
    for (int i = 0; i < map->placements.count; i++) {
        const Placement *placement = &map->placements.items[i];
        reachType(search, placement->type);
        if (placement->side == SIDE_NONE) {
            needSide(search, placement->type->faction, changesOf(placement->type));
        }
    }
    const Catalogue *terrains = &search->content->catalogues[CATALOGUE_TERRAIN];
    for (int i = 0; i < terrains->records.count; i++) {
        const Terrain *terrain = terrains->records.items[i].data;
        bool isActive = terrain->features.triggers.count + terrain->features.auras.count > 0;
        for (int tile = 0; isActive && tile < tileCount(map); tile++) {
            if (map->tiles[tile] == terrain) {
                reach(search, terrain, (Pending){.terrain = terrain});
                break;
            }
        }
    }
    for (int i = 0; i < map->mission.objectives.count; i++) {
        needSide(search, map->mission.objectives.items[i].side,
                 itemOf(findValue(scenario->keys, "objectives"), i));
    }
    visitMission(&map->mission, scenario->keys, searchSite, search);
}

/* In the order of data/sides.yaml. Returns true if it added any. */
static bool addNeededSides(SideSearch *search, Scenario *scenario)
{
    Map *map = &scenario->map;
    int countBefore = map->sideCount;
    for (Side side = 0; side < map->sideCount; side++) {
        for (int i = 0; i < map->sides[side].relics.count; i++) {
            reachStatus(search, map->sides[side].relics.items[i]);
        }
    }
    searchPending(search);
    const Catalogue *sides = &search->content->catalogues[CATALOGUE_SIDES];
    for (int i = 0; i < sides->records.count; i++) {
        const Faction *side = sides->records.items[i].data;
        if (tableGet(&search->needed, side->id) && findSide(map, side->id) == SIDE_NONE) {
            addSide(map, side,
                    scenario->place.source ? scenario->place : sides->records.items[i].place,
                    search->diagnostics);
        }
    }
    return map->sideCount > countBefore;
}

static void freeSearch(SideSearch *search)
{
    freeTable(&search->needed);
    freeTable(&search->seen);
    ARRAY_FREE(&search->pending);
    freeArena(&search->arena);
}

bool canNeverWin(const Map *map, const char *id)
{
    Side side = id ? findSide(map, id) : SIDE_NONE;
    for (Side other = 0; side != SIDE_NONE && other < map->sideCount; other++) {
        if (areAllied(map, side, other) && !map->sides[other].neutral) {
            return false;
        }
    }
    return side != SIDE_NONE;
}

static void refuseNeutralWin(void *context, const Site *site)
{
    const SideSearch *search = context;
    const Effect *effect = site->effect;
    if (site->node && effect && effect->kind == EFFECT_WIN &&
        canNeverWin(search->map, effect->side)) {
        reportError(search->diagnostics, placeOfField(site->node, "side"),
                    "'%s' is neutral, and so cannot win; use 'do: lose' for the wizards",
                    effect->side);
    }
}

void completeSides(const Content *content, Scenario *scenario, Diagnostics *diagnostics)
{
    Map *map = &scenario->map;
    for (Side side = 0; side < map->sideCount; side++) {
        const Faction *usual = findData(content, CATALOGUE_SIDES, map->sides[side].id);
        if (usual && !map->sides[side].name) {
            setSide(map, usual);
        }
    }
    SideSearch search = {.content = content, .map = map, .diagnostics = diagnostics};
    /* Records with errors may be incomplete, and such content is never played. */
    if (!content->hasErrors) {
        searchMap(&search, scenario);
    }
    /* The relics of a side that has been added may name yet another. */
    while (!content->hasErrors && addNeededSides(&search, scenario)) {
    }
    if (!content->hasErrors) {
        visitMission(&map->mission, scenario->keys, refuseNeutralWin, &search);
        visitVariations(map, refuseNeutralWin, &search);
    }
    freeSearch(&search);
    for (int i = 0; i < map->placements.count; i++) {
        Placement *placement = &map->placements.items[i];
        if (placement->side == SIDE_NONE && placement->type->kind == KIND_UNIT) {
            placement->side = findSideOr(map, placement->type->faction, SIDE_GHOSTS);
        }
    }
}

void checkSidesOfContent(const Content *content, Diagnostics *diagnostics)
{
    SideSearch search = {.content = content, .diagnostics = diagnostics};
    visitContent(content, needNamedSide, &search);
    freeSearch(&search);
    const Catalogue *sides = &content->catalogues[CATALOGUE_SIDES];
    if (!sides->broken && !(findData(content, CATALOGUE_SIDES, WIZARDS_ID) &&
                            findData(content, CATALOGUE_SIDES, GHOSTS_ID))) {
        reportFileError(diagnostics, CATALOGUE_FILES[CATALOGUE_SIDES].name,
                        "the sides '" WIZARDS_ID "' and '" GHOSTS_ID "' cannot be removed");
    }
}
