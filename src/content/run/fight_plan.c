#include "content/run/fight_plan.h"

#include "content/load_scenario.h"
#include "content/maps/legend.h"
#include "content/maps/map_sides.h"
#include "content/maps/squad_places.h"
#include "content/run/fight_mission.h"
#include "content/run/fight_room.h"
#include "rules/state/entity.h"

/* A variation, so that a save holds it as a recipe. It keeps what a map has already changed. */
static const EntityType *withRelics(Reader *reader, const EntityType *type, RelicList more,
                                    Node *changes)
{
    Arena *arena = reader->arena;
    Node *relics = makeList(arena);
    for (int i = 0; i < type->relics.count; i++) {
        addItem(arena, relics, makeText(arena, type->relics.items[i]->id));
    }
    for (int i = 0; i < more.count; i++) {
        addItem(arena, relics, makeText(arena, more.items[i]->status.id));
    }
    addNamed(arena, changes, "relics", relics);
    const Node *earlier = type->variation ? type->variation->changes : NULL;
    Place place = findRecord(reader->catalogues, CATALOGUE_ENTITIES, type->id)->place;
    return deriveType(reader, type, overlayNodes(arena, earlier, withPlace(arena, changes, place)));
}

static const EntityType *typeOfFighter(Reader *reader, const Fighter *fighter)
{
    Arena *arena = reader->arena;
    Node *abilities = makeList(arena);
    for (int i = 0; i < fighter->abilityCount; i++) {
        addItem(arena, abilities, makeText(arena, fighter->abilities[i]->id));
    }
    Node *changes = makeMap(arena);
    addNamed(arena, changes, "abilities", abilities);
    return withRelics(reader, fighter->unit, fighter->relics, changes);
}

/* Returns how many had a place. In a generated room, they stand there as their usual types. */
static int placeFighters(Reader *reader, const FightPlan *plan, Map *map)
{
    int next = 0;
    for (int i = 0; i < map->placements.count && next < plan->squadSize; i++) {
        Placement *placement = &map->placements.items[i];
        if (plan->boss ? isSquadPlace(placement) : placement->type == plan->squad[next].unit) {
            placement->type = typeOfFighter(reader, &plan->squad[next]);
            placement->wounds = plan->squad[next++].wounds;
        }
    }
    return next;
}

/* `elite` is the index of its placement, or -1. */
static void equipLeaders(Reader *reader, const FightPlan *plan, Map *map, int elite)
{
    for (int i = 0; i < map->placements.count && plan->leaderRelics.count > 0; i++) {
        Placement *placement = &map->placements.items[i];
        if (i == elite || (plan->boss && countsAs(placement->type, plan->boss->unit))) {
            placement->type =
                withRelics(reader, placement->type, plan->leaderRelics, makeMap(reader->arena));
        }
    }
}

static void addSideRelics(Arena *arena, Faction *side, RelicList relics)
{
    const Status **all =
        arenaAllocate(arena, (size_t)side->relics.count + (size_t)relics.count, sizeof *all);
    for (int i = 0; i < side->relics.count + relics.count; i++) {
        all[i] = i < side->relics.count ? side->relics.items[i]
                                        : &relics.items[i - side->relics.count]->status;
    }
    side->relics.items = all;
    side->relics.count += relics.count;
}

Scenario *makeFightScenario(const Content *content, const FightPlan *plan, Diagnostics *diagnostics)
{
    int errorsBefore = diagnostics->errors;
    Scenario *scenario = plan->boss
                             ? loadSeededScenario(content, plan->boss->map, plan->seed, diagnostics)
                             : allocate(1, sizeof *scenario);
    if (!scenario) {
        return NULL;
    }
    Reader reader = readerFor(content, &scenario->arena, diagnostics);
    Map *map = &scenario->map;
    int elite = -1;
    if (plan->boss) {
        fitPlacesToSquad(scenario, plan->squadSize);
    } else {
        elite = generateFight(&reader, content, plan, scenario);
    }
    if (placeFighters(&reader, plan, map) < plan->squadSize) {
        reportError(diagnostics, scenario->place, "this map has no room for a squad of %d",
                    plan->squadSize);
    }
    equipLeaders(&reader, plan, map, elite);
    addSideRelics(reader.arena, &map->sides[SIDE_WIZARDS], plan->sideRelics);
    addSideRelics(reader.arena, &map->sides[SIDE_GHOSTS], plan->ghostRelics);
    completeSides(content, scenario, diagnostics);
    if (diagnostics->errors > errorsBefore) {
        destroyScenario(scenario);
        return NULL;
    }
    return scenario;
}
