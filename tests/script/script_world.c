#include "script_world.h"

#include <stdlib.h>
#include <string.h>

#include "rules/state/attachments.h"

static const char *const UNDEAD[] = {"undead"};
static const char *const WET[] = {"wet"};

static const EntityType MAGE = {.id = "mage", .hp = 12, .ap = 2, .move = 5, .sight = 9, .ammo = 3};
static const EntityType IMP = {.id = "imp", .hp = 4, .features.tags = {(const char **)UNDEAD, 1}};
static const EntityType BOSS = {.id = "boss", .hp = 40, .size = 2};
static const EntityType CRATE = {.id = "crate", .kind = KIND_OBJECT, .hp = 3};
static const Terrain FLOOR = {.id = "floor"};
static const Terrain WALL = {.id = "wall", .blocksMove = true, .blocksSight = true};
static const Terrain WATER = {.id = "water", .features.tags = {(const char **)WET, 1}};
static const Status BURNING = {.id = "burning", .rounds = 2};
static const Status CHARM = {.id = "charm", .isRelic = true, .features.stats[STAT_POWER] = 2};
static const Ability BOLT = {.id = "bolt"};
static const Speaker NARRATOR = {.id = "narrator"};

static const struct {
    ScriptIdKind kind;
    const char *id;
    const void *definition;
} DEFINITIONS[] = {
    {SCRIPT_ID_TYPE, "mage", &MAGE},      {SCRIPT_ID_TYPE, "imp", &IMP},
    {SCRIPT_ID_TYPE, "boss", &BOSS},      {SCRIPT_ID_TYPE, "crate", &CRATE},
    {SCRIPT_ID_TERRAIN, "floor", &FLOOR}, {SCRIPT_ID_TERRAIN, "wall", &WALL},
    {SCRIPT_ID_TERRAIN, "water", &WATER}, {SCRIPT_ID_STATUS, "burning", &BURNING},
    {SCRIPT_ID_RELIC, "charm", &CHARM},   {SCRIPT_ID_SPEAKER, "narrator", &NARRATOR},
    {SCRIPT_ID_ABILITY, "bolt", &BOLT},
};

static const Source UNITS_FILE = {"units.yaml", NULL};
static const Place EXPRESSION_PLACE = {&UNITS_FILE, 7, 5};

static const void *findInWorld(const void *context, ScriptIdKind kind, const char *id,
                               Suggestion *suggestion)
{
    (void)context;
    for (int i = 0; i < COUNT_OF(DEFINITIONS); i++) {
        if (DEFINITIONS[i].kind == kind) {
            if (strcmp(DEFINITIONS[i].id, id) == 0) {
                return DEFINITIONS[i].definition;
            }
            considerSuggestion(suggestion, DEFINITIONS[i].id);
        }
    }
    return NULL;
}

static EntityId idFor(EntityId usual, bool isReversed)
{
    return isReversed ? WORLD_CRATE - usual : usual;
}

static void populate(World *world, bool isReversed, Point shift)
{
    static const Placement PLACEMENTS[] = {
        [WORLD_MAGE] = {.type = &MAGE, .at = {0, 0}, .side = SIDE_WIZARDS},
        [WORLD_IMP] = {.type = &IMP, .at = {1, 1}, .side = SIDE_GHOSTS},
        [WORLD_BOSS] = {.type = &BOSS, .at = {4, 1}, .side = SIDE_GHOSTS},
        [WORLD_NEAR_IMP] = {.type = &IMP, .at = {0, 2}, .side = SIDE_GHOSTS},
        [WORLD_FAR_IMP] = {.type = &IMP, .at = {7, 2}, .side = SIDE_GHOSTS},
        [WORLD_CRATE] = {.type = &CRATE, .at = {0, 3}, .side = SIDE_NONE}};
    Battle *battle = &world->battle;
    for (int i = 0; i < COUNT_OF(PLACEMENTS); i++) {
        const Placement *placed = &PLACEMENTS[idFor(i, isReversed)];
        ARRAY_PUSH(&battle->entities,
                   newEntity(placed->type, addPoints(placed->at, shift), placed->side));
    }
    EntityId mage = idFor(WORLD_MAGE, isReversed);
    EntityId imp = idFor(WORLD_IMP, isReversed);
    battle->entities.items[mage].hp = 10;
    battle->entities.items[mage].ap = 1;
    putAttachment(battle, &(Attachment){&BURNING, imp, .turns = 2});
    putAttachment(battle, &(Attachment){&CHARM, mage, .turns = PERMANENT});
    putVariable(battle, NO_ENTITY, "bells", 3);
    putVariable(battle, mage, "rage", 5);
    world->target = imp;
    world->context = (ActionContext){.self = mage,
                                     .other = imp,
                                     .side = SIDE_WIZARDS,
                                     .from = shift,
                                     .at = entityOf(battle, imp)->at,
                                     .damage = 7,
                                     .ability = &BOLT,
                                     .status = &BURNING,
                                     .element = "fire"};
}

static void build(World *world, bool isReversed, Point shift)
{
    Map *map = &world->map;
    initMap(map, 8 + shift.x, 4 + shift.y, &FLOOR);
    map->tiles[tileIndex(map, addPoints((Point){2, 2}, shift))] = &WATER;
    for (int y = 0; y < 4; y++) {
        map->tiles[tileIndex(map, addPoints((Point){6, y}, shift))] = &WALL;
    }
    world->battle = (Battle){.map = map, .turn = 2, .isView = true, .origin = {-shift.x, -shift.y}};
    for (int i = 0; i < tileCount(map); i++) {
        ARRAY_PUSH(&world->battle.tiles, map->tiles[i] == &WALL ? TILE_OPAQUE : 0);
    }
    populate(world, isReversed, shift);
}

World *newWorld(void)
{
    World *world = allocate(1, sizeof *world);
    world->faults = newFaultLog();
    world->scripts = newScripts((ScriptHost){.find = findInWorld, .faults = world->faults});
    build(world, false, (Point){0, 0});
    return world;
}

void renumberWorld(World *world)
{
    freeBattle(&world->battle);
    freeMap(&world->map);
    build(world, true, (Point){3, 2});
}

void freeWorld(World *world)
{
    freeScripts(world->scripts);
    freeFaultLog(world->faults);
    freeBattle(&world->battle);
    freeMap(&world->map);
    freeDiagnostics(&world->diagnostics);
    ARRAY_FREE(&world->actions);
    free(world);
}

const Script *worldCondition(World *world, const char *text)
{
    return compileCondition(world->scripts, text, EXPRESSION_PLACE, &world->diagnostics);
}

const Script *worldAmount(World *world, const char *text)
{
    return compileAmount(world->scripts, text, EXPRESSION_PLACE, &world->diagnostics);
}

const Script *worldFunction(World *world, const char *text)
{
    addScriptFile(world->scripts, "test", &(Source){"test.lua", text}, strlen(text),
                  &world->diagnostics);
    return findScriptFunction(world->scripts, "test.run", EXPRESSION_PLACE, &world->diagnostics);
}

static int rollHighest(void *dice, Range range)
{
    (void)dice;
    return range.high;
}

bool runInWorld(World *world, const Script *script, bool mayAct)
{
    world->actions.count = 0;
    ScriptCall call = {.battle = &world->battle,
                       .context = &world->context,
                       .target = world->target,
                       .tile = world->context.at,
                       .amount = 4,
                       .roll = rollHighest,
                       .actions = mayAct ? &world->actions : NULL};
    bool succeeded = script->run(script, &call, &world->result);
    world->work = call.work;
    return succeeded;
}
