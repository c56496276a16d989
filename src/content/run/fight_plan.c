#include "content/run/fight_plan.h"

#include <stdlib.h>

#include "content/load_scenario.h"
#include "content/maps/legend.h"
#include "content/maps/map_sides.h"
#include "data/node_builder.h"

/* A variation, so that a save holds it as a recipe. */
static const EntityType *typeOfFighter(Reader *reader, const Fighter *fighter)
{
    Arena *arena = reader->arena;
    Node *abilities = makeList(arena);
    for (int i = 0; i < fighter->abilityCount; i++) {
        addItem(arena, abilities, makeText(arena, fighter->abilities[i]->id));
    }
    Node *relics = makeList(arena);
    for (int i = 0; i < fighter->unit->relics.count; i++) {
        addItem(arena, relics, makeText(arena, fighter->unit->relics.items[i]->id));
    }
    for (int i = 0; i < fighter->relics.count; i++) {
        addItem(arena, relics, makeText(arena, fighter->relics.items[i]->status.id));
    }
    Node *changes = makeMap(arena);
    addNamed(arena, changes, "abilities", abilities);
    addNamed(arena, changes, "relics", relics);
    return deriveType(reader, fighter->unit, changes);
}

static void placeFighters(Reader *reader, const FightPlan *plan, Map *map)
{
    for (int i = 0, next = 0; i < map->placements.count && next < plan->squadSize; i++) {
        Placement *placement = &map->placements.items[i];
        const EntityType *type = placement->type;
        if (placement->side == SIDE_WIZARDS &&
            featuresHaveTag(&type->features, type->id, "wizard")) {
            placement->type = typeOfFighter(reader, &plan->squad[next]);
            placement->wounds = plan->squad[next++].wounds;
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

static Scenario *generateFight(const Content *content, const FightPlan *plan)
{
    ArenaSettings settings = content->arenas;
    settings.ghosts = (Range){maxInt(1, plan->threat / 10), maxInt(1, plan->threat / 10)};
    MapRequest request = {.seed = plan->seed,
                          .width = settings.size.x,
                          .height = settings.size.y,
                          .haunting = content->skirmish.haunting};
    Scenario *scenario = allocate(1, sizeof *scenario);
    generateArena(&scenario->map, &content->generator, &settings, &request);
    scenario->theme = plan->act->theme;
    return scenario;
}

Scenario *makeFightScenario(const Content *content, const FightPlan *plan, Diagnostics *diagnostics)
{
    Scenario *scenario = plan->boss
                             ? loadSeededScenario(content, plan->boss->map, plan->seed, diagnostics)
                             : generateFight(content, plan);
    if (scenario) {
        Reader reader = readerFor(content, &scenario->arena, diagnostics);
        placeFighters(&reader, plan, &scenario->map);
        completeSides(content, scenario, diagnostics);
        addSideRelics(reader.arena, &scenario->map.sides[SIDE_WIZARDS], plan->sideRelics);
        addSideRelics(reader.arena, &scenario->map.sides[SIDE_GHOSTS], plan->ghostRelics);
    }
    return scenario;
}
