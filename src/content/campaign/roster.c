/* A unit of the roster is known by the id of its type. On a map it is the first of the wizards'
 * placements with that id. Its relics and upgrades become a variation of its type, and its wounds
 * and spent ammunition part of its placement, so a save holds them all. */
#include "content/campaign/roster.h"

#include "content/definitions/feature_fields.h"
#include "content/maps/campaign.h"
#include "content/maps/legend.h"
#include "content/maps/squad_places.h"
#include "data/node_builder.h"
#include "rules/command.h"

static const EntityType *unitWithId(const Story *story, const char *id)
{
    const EntityType *unit = findData(story->content, CATALOGUE_UNITS, id);
    return unit && sizeOf(unit) == 1 ? unit : NULL;
}

IdList presentUnits(const Story *story)
{
    IdList units = {0};
    for (int i = 0; i < story->state.roster.count; i++) {
        const RosterUnit *entry = &story->state.roster.items[i];
        if (entry->presence == PRESENCE_HERE && unitWithId(story, entry->unit)) {
            units = withId(units, entry->unit, story->arena);
        }
    }
    return units;
}

bool isRequiredFor(const Chapter *chapter, const char *unit)
{
    for (int i = 0; i < chapter->required.count; i++) {
        if (sameIgnoringCase(chapter->required.items[i]->id, unit)) {
            return true;
        }
    }
    return false;
}

IdList candidatesFor(const Story *story, const Chapter *chapter)
{
    IdList units = {0};
    for (int i = 0; i < chapter->required.count; i++) {
        const char *id = chapter->required.items[i]->id;
        const RosterUnit *entry = findRosterUnit(&story->state, id);
        if (!listsId(units, id) && !(entry && entry->presence == PRESENCE_DEAD)) {
            units = withId(units, id, story->arena);
        }
    }
    IdList present = presentUnits(story);
    for (int i = 0; i < present.count && units.count < MAX_ROSTER; i++) {
        units = listsId(units, present.items[i]) ? units
                                                 : withId(units, present.items[i], story->arena);
    }
    return units;
}

IdList suggestSquad(const Story *story, const Chapter *chapter)
{
    IdList candidates = candidatesFor(story, chapter);
    if (chapter->squadSize == 0) {
        return candidates;
    }
    IdList squad = {0};
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < candidates.count && squad.count < chapter->squadSize; i++) {
            const char *id = candidates.items[i];
            bool isPreferred = isRequiredFor(chapter, id) || listsId(story->state.squad, id);
            squad = isPreferred == (pass == 0) ? withId(squad, id, story->arena) : squad;
        }
    }
    return squad;
}

/* ---- Into a battle ---- */

/* The index of the unit's placement, or -1. */
static int placementOf(const Map *map, const char *unit)
{
    for (int i = 0; i < map->placements.count; i++) {
        const Placement *placed = &map->placements.items[i];
        if (placed->side == SIDE_WIZARDS && sameIgnoringCase(placed->type->id, unit)) {
            return i;
        }
    }
    return -1;
}

/* Once placements have come or gone, messages about them can only name the map. */
static void resetOrigins(Scenario *scenario)
{
    scenario->origins.count = 0;
    for (int i = 0; i < scenario->map.placements.count; i++) {
        ARRAY_PUSH(&scenario->origins, scenario->place);
    }
}

bool isPlaceInCampaign(const void *campaign, const Placement *placement)
{
    UnitList roster = ((const Campaign *)campaign)->roster;
    for (int i = 0; i < roster.count && placement->side == SIDE_WIZARDS; i++) {
        if (sameIgnoringCase(roster.items[i]->id, placement->type->id)) {
            return true;
        }
    }
    return isSquadPlace(placement);
}

/* Fills `units` with the squad's types, and returns how many need a place. A unit that the map has
 * too keeps the map's changes to it. */
static int listUnplaced(const Story *story, const Map *map, const EntityType *units[MAX_ROSTER])
{
    int count = 0;
    for (int i = 0; i < story->state.squad.count && count < MAX_ROSTER; i++) {
        const EntityType *unit = unitWithId(story, story->state.squad.items[i]);
        int own = unit ? placementOf(map, unit->id) : -1;
        if (unit && (own < 0 || isPlaceInCampaign(story->campaign, &map->placements.items[own]))) {
            units[count++] = own < 0 ? unit : map->placements.items[own].type;
        }
    }
    return count;
}

/* A unit stays in its own place if that is left. The others fill the rest, in order. */
static void placeSquad(const Story *story, Scenario *scenario)
{
    Map *map = &scenario->map;
    const EntityType *units[MAX_ROSTER];
    int count = listUnplaced(story, map, units);
    fitPlacesBy(isPlaceInCampaign, story->campaign, scenario, count);
    Placement *vacant[MAX_ROSTER];
    int vacancies = 0;
    for (int i = 0; i < map->placements.count; i++) {
        Placement *place = &map->placements.items[i];
        int own = 0;
        while (own < count && units[own] != place->type) {
            own++;
        }
        if (isPlaceInCampaign(story->campaign, place) && own < count) {
            units[own] = NULL;
        } else if (isPlaceInCampaign(story->campaign, place)) {
            vacant[vacancies++] = place;
        }
    }
    for (int i = 0, filled = 0; i < count && filled < vacancies; i++) {
        if (units[i]) {
            vacant[filled++]->type = units[i];
        }
    }
    resetOrigins(scenario);
}

static void removeAbsent(const Story *story, Scenario *scenario)
{
    for (int i = 0; i < story->state.roster.count; i++) {
        const RosterUnit *entry = &story->state.roster.items[i];
        int index = placementOf(&scenario->map, entry->unit);
        if (index >= 0 && entry->presence == PRESENCE_DEAD &&
            !listsId(story->state.squad, entry->unit)) {
            ARRAY_REMOVE(&scenario->map.placements, index, 1);
            resetOrigins(scenario);
        }
    }
}

static bool listsRelic(const Status *const *relics, int count, const char *id)
{
    for (int i = 0; i < count; i++) {
        if (sameIgnoringCase(relics[i]->id, id)) {
            return true;
        }
    }
    return false;
}

static const EntityType *withRelics(const Story *story, const EntityType *type, IdList gained,
                                    Arena *arena)
{
    Node *relics = makeList(arena);
    for (int i = 0; i < type->relics.count; i++) {
        addItem(arena, relics, makeText(arena, type->relics.items[i]->id));
    }
    for (int i = 0; i < gained.count && relics->entries.count < MAX_RELICS; i++) {
        if (findData(story->content, CATALOGUE_RELICS, gained.items[i]) &&
            !listsRelic(type->relics.items, type->relics.count, gained.items[i])) {
            addItem(arena, relics, makeText(arena, gained.items[i]));
        }
    }
    if (relics->entries.count == type->relics.count) {
        return type;
    }
    Node *changes = makeMap(arena);
    const Node *earlier =
        type->variation ? withoutKey(arena, type->variation->changes, "relics") : NULL;
    for (int i = 0; earlier && i < earlier->entries.count; i++) {
        addNode(arena, changes, earlier->entries.items[i].key, earlier->entries.items[i].value);
    }
    addNamed(arena, changes, "relics", relics);
    Diagnostics ignored = {0}; /* loading the map has reported any in its own changes */
    Reader reader = readerFor(story->content, arena, &ignored);
    type = deriveType(&reader, type, changes);
    freeDiagnostics(&ignored);
    return type;
}

static void equipUnits(const Story *story, Scenario *scenario)
{
    for (int i = 0; i < story->state.roster.count; i++) {
        const RosterUnit *entry = &story->state.roster.items[i];
        int index = placementOf(&scenario->map, entry->unit);
        if (index >= 0) {
            Placement *placed = &scenario->map.placements.items[index];
            placed->type = withRelics(story, placed->type, entry->relics, &scenario->arena);
            placed->wounds = entry->wounds;
            placed->spent = entry->spent;
        }
    }
    Upgrades upgrades = {0};
    for (int i = 0; i < story->state.upgrades.count; i++) {
        upgrades.items[upgrades.count] =
            findData(story->content, CATALOGUE_UPGRADES, story->state.upgrades.items[i]);
        upgrades.count += upgrades.items[upgrades.count] != NULL;
    }
    applyUpgrades(scenario, &upgrades);
}

void fieldSquad(const Story *story, Scenario *scenario)
{
    if (story->campaign->roster.count > 0 && story->state.squad.count > 0) {
        placeSquad(story, scenario);
    }
    removeAbsent(story, scenario);
    equipUnits(story, scenario);
}

/* ---- Out of a battle ---- */

/* The id of a dead unit may have gone to another since. */
static bool hasSurvived(const Battle *battle, EntityId id)
{
    const Entity *entity = entityOf(battle, id);
    return !entity->gone && (entity->firstType ? entity->firstType : entity->type) ==
                                battle->map->placements.items[id].type;
}

/* Those of its type, its map and its side are not its to keep. */
static IdList relicsKeptBy(const Story *story, const Battle *battle, EntityId id, IdList before)
{
    const EntityType *type = battle->map->placements.items[id].type;
    const Faction *side = &battle->map->sides[SIDE_WIZARDS];
    IdList kept = {0};
    for (int i = 0; i < before.count; i++) {
        const Status *relic = findData(story->content, CATALOGUE_RELICS, before.items[i]);
        if (!relic || findAttachment(battle, id, relic)) {
            kept = withId(kept, before.items[i], story->arena);
        }
    }
    AttachmentList held = attachmentsOf(battle, id);
    for (int i = 0; i < held.count; i++) {
        const Status *relic = held.items[i].status;
        if (relic->isRelic && held.items[i].turns == PERMANENT && !listsId(kept, relic->id) &&
            !listsRelic(type->relics.items, type->relics.count, relic->id) &&
            !listsRelic(side->relics.items, side->relics.count, relic->id)) {
            kept = withId(kept, relic->id, story->arena);
        }
    }
    return kept;
}

/* A unit that fell, and is not lost for good, comes back with half its hit points. */
static RosterUnit unitAfter(const Story *story, const Battle *battle, EntityId id, RosterUnit entry)
{
    unsigned carry = story->campaign->carry;
    const EntityType *type = battle->map->placements.items[id].type;
    const Entity *unit = entityOf(battle, id);
    if (!hasSurvived(battle, id)) {
        entry.presence = carry & CARRY_DEATHS ? PRESENCE_DEAD : entry.presence;
        entry.wounds = carry & CARRY_WOUNDS ? type->hp / 2 : 0;
        entry.spent = carry & CARRY_AMMO ? entry.spent : 0;
        return entry;
    }
    entry.wounds = carry & CARRY_WOUNDS ? maxInt(statOf(unit, STAT_HP) - unit->hp, 0) : 0;
    entry.spent = carry & CARRY_AMMO ? clampInt(type->ammo - unit->ammo, -9999, 9999) : 0;
    if (carry & CARRY_RELICS) {
        entry.relics = relicsKeptBy(story, battle, id, entry.relics);
    }
    return entry;
}

void takeResults(Story *story, const Battle *battle)
{
    const Campaign *campaign = story->campaign;
    CampaignState *state = &story->state;
    for (int i = 0; i < campaign->variables.count; i++) {
        const char *name = campaign->variables.items[i].name;
        int value = variableOf(battle, NO_ENTITY, name);
        if (value != valueIn(campaign, state, name)) {
            state->variables = withValue(state->variables, name, value, story->arena);
        }
    }
    const Map *map = battle->map;
    for (EntityId id = 0; id < minInt(map->placements.count, battle->entities.count); id++) {
        const Placement *placed = &map->placements.items[id];
        const char *unit = placed->type->id;
        const RosterUnit *known = findRosterUnit(state, unit);
        bool isGuest = !known && campaign->roster.count > 0;
        bool counts = known || (isGuest ? listsId(state->squad, unit) : isSquadPlace(placed));
        if (counts && placementOf(map, unit) == id) {
            RosterUnit entry = {unit, .presence = isGuest ? PRESENCE_AWAY : PRESENCE_HERE};
            putRosterUnit(state, unitAfter(story, battle, id, known ? *known : entry),
                          story->arena);
        }
    }
    state->stage = CHAPTER_WON;
}

/* ---- The lineup ---- */

void makeLineup(Lineup *lineup, const Story *story, IdList units)
{
    Scenario *scenario = lineup->scenario = allocate(1, sizeof *scenario);
    Map *map = &scenario->map;
    initMap(map, maxInt(units.count, 1), 1, story->content->generator.floor);
    map->fog = FOG_NONE;
    map->variables = valuesIn(story->campaign, &story->state, &scenario->arena);
    for (int i = 0; i < units.count; i++) {
        const EntityType *unit = unitWithId(story, units.items[i]);
        if (unit) {
            ARRAY_PUSH(&map->placements,
                       (Placement){.type = unit, .at = {i, 0}, .side = SIDE_WIZARDS});
        }
    }
    equipUnits(story, scenario);
    initBattle(&lineup->battle, map, &story->content->rules, 0);
}

EntityId findInLineup(const Lineup *lineup, const char *unit)
{
    return placementOf(&lineup->scenario->map, unit);
}

void freeLineup(Lineup *lineup)
{
    freeBattle(&lineup->battle);
    destroyScenario(lineup->scenario);
}
