/* The fields of objectives, and the checks that need the whole map. */
#include "content/maps/mission_fields.h"

#include <stdlib.h>

#include "content/definitions/codecs.h"
#include "content/definitions/rule_sites.h"
#include "content/maps/legend.h"
#include "content/maps/tile_sums.h"
#include "data/field_values.h"
#include "rules/state/entity.h"

const char *const GOAL_NAMES[] = {
    [GOAL_BANISH] = "banish",   [GOAL_REACH] = "reach",     [GOAL_SURVIVE] = "survive",
    [GOAL_COLLECT] = "collect", [GOAL_PROTECT] = "protect", [GOAL_TIME_LIMIT] = "hurry",
    [GOAL_COUNT] = NULL};

/* Which keys each kind takes: a needed one is marked with '!'. */
static const char *const GOAL_KEYS[GOAL_COUNT] = {
    [GOAL_BANISH] = "type count",  [GOAL_REACH] = "type count area!", [GOAL_SURVIVE] = "rounds!",
    [GOAL_COLLECT] = "type count", [GOAL_PROTECT] = "type count",     [GOAL_TIME_LIMIT] = "rounds!",
};

static const Field OBJECTIVE_FIELDS[] = {
    FIELD("goal", FIELD_CHOICE, Objective, goal, REQUIRED,
          "What the side must do. The goals protect and hurry (a time limit) count as met until "
          "they fail.",
          .names = GOAL_NAMES, .keysByChoice = GOAL_KEYS),
    FIELD("text", FIELD_TEXT, Objective, text, REQUIRED, "Its description in the HUD."),
    FIELD("id", FIELD_TEXT, Objective, id, NONE, "A name for triggers to use."),
    FIELD("side", FIELD_TEXT, Objective, side, NONE,
          "The id of the side whose objective it is. The default is the wizards.",
          .codec = &WORD_CODEC),
    FIELD("type", FIELD_REF, Objective, type, NONE,
          "What to banish, collect or protect, or who must reach the area. The default is "
          "everything that the goal can apply to.",
          .catalogue = CATALOGUE_ENTITIES),
    FIELD("count", FIELD_INT, Objective, count, NONE,
          "How many of them are enough. The default is all.", BETWEEN(1, MAX_ENTITIES)),
    FIELD("area", FIELD_RECORD, Objective, area, NONE,
          "For reach: where they must all stand at once.", AREA_LIST),
    FIELD("rounds", FIELD_INT, Objective, rounds, NONE, "For survive and hurry: the last round.",
          BETWEEN(1, 299)),
    FIELD("optional", FIELD_BOOL, Objective, optional, "false",
          "It earns the medal, and is not needed to win."),
    FIELD("hidden", FIELD_BOOL, Objective, hidden, "false",
          "It does not count until a trigger reveals it."),
};

static void finishObjective(Reader *reader, const Node *node, void *record)
{
    const Objective *objective = record;
    const EntityType *type = objective->type;
    /* A run's objective may be tried out before the types have been read. */
    bool fits = !type || !type->name ||
                (objective->goal == GOAL_COLLECT  ? isPickup(type)
                 : objective->goal == GOAL_BANISH ? type->hp > 0
                                                  : type->kind == KIND_UNIT);
    if (!fits) {
        reportError(reader->diagnostics, placeOfField(node, "type"),
                    "'%s' is not something that this goal can be about", type->id);
    }
}

const Schema OBJECTIVE_SCHEMA = SCHEMA("objective", Objective, OBJECTIVE_FIELDS, finishObjective);

/* `guard` is a tile, or the word `here`. */
static void readPost(const ValueRead *value)
{
    AiOrders *orders = RECORD_OF(AiOrders, value);
    if (value->node->kind == NODE_TEXT && sameIgnoringCase(value->text, "here")) {
        orders->postKind = POST_WHERE_IT_STANDS;
    } else if (expectValue(value, value->node->kind == NODE_LIST) &&
               readValueAs(value, *value->field, &orders->post)) {
        orders->postKind = POST_AT_TILE;
    }
}

static const Codec POST_CODEC = {.read = readPost,
                                 .noun = "a tile as [x, y], or `here`",
                                 .jsonSchema = "{\"type\": [\"array\", \"string\"]}"};

static const Field ORDERS_FIELDS[] = {
    FIELD("id", FIELD_TEXT, AiOrders, id, REQUIRED,
          "The name by which a unit's `orders`, or the action `order`, gives them.",
          .codec = &WORD_CODEC),
    FIELD("patrol", FIELD_POINT, AiOrders, patrol, NONE,
          "Tiles that it walks to in turn, round and round, until it notices an enemy.",
          BETWEEN(0, MAX_MAP_SIZE - 1), UP_TO(64)),
    FIELD("guard", FIELD_POINT, AiOrders, post, NONE,
          "Its post, where it waits. With `here`, that is where it stands when it gets the orders.",
          BETWEEN(0, MAX_MAP_SIZE - 1), .codec = &POST_CODEC),
    FIELD("radius", FIELD_INT, AiOrders, radius, "3",
          "How many tiles from its post it may go in a fight.", BETWEEN(0, MAX_RANGE)),
    FIELD("targets", FIELD_TEXT, AiOrders, targets, NONE,
          "The ids or tags of the enemies that it prefers to attack, the most wanted first.",
          .codec = &WORD_CODEC, UP_TO(4)),
    FIELD("text", FIELD_TEXT, AiOrders, text, NONE,
          "Shown on the unit's card, in place of the usual description of its orders."),
};

static void finishOrders(Reader *reader, const Node *node, void *record)
{
    (void)record;
    bool guards = givenValue(node, "guard") != NULL;
    if (guards && givenValue(node, "patrol")) {
        reportError(reader->diagnostics, placeOfField(node, "guard"),
                    "give 'patrol' or 'guard', but not both");
    } else if (!guards && givenValue(node, "radius")) {
        reportError(reader->diagnostics, placeOfField(node, "radius"),
                    "'radius' needs 'guard', with a tile or 'here'");
    } else if (!guards && !givenValue(node, "patrol") && !givenValue(node, "targets")) {
        reportError(reader->diagnostics, node->place, "orders need 'patrol', 'guard' or 'targets'");
    }
}

const Schema ORDERS_SCHEMA = SCHEMA("order", AiOrders, ORDERS_FIELDS, finishOrders);

static void checkOrdersId(Reader *reader, const Mission *mission, const Node *node, const char *id)
{
    if (!id || findOrders(mission, id) >= 0) {
        return;
    }
    Suggestion suggestion = {.word = id};
    for (int i = 0; i < mission->orders.count; i++) {
        considerSuggestion(&suggestion, mission->orders.items[i].id);
    }
    reportError(reader->diagnostics, placeOfField(node, "orders"),
                "the map has no orders with the id '%.60s'%s", id, didYouMean(&suggestion).text);
}

static void checkObjectiveId(Reader *reader, const Mission *mission, const Node *node,
                             const char *id)
{
    if (!id || findObjective(mission, id) >= 0) {
        return;
    }
    Suggestion suggestion = {.word = id};
    for (int i = 0; i < mission->objectives.count; i++) {
        considerSuggestion(&suggestion,
                           mission->objectives.items[i].id ? mission->objectives.items[i].id : "");
    }
    reportError(reader->diagnostics, placeOfField(node, "objective"),
                "the map has no objective with the id '%.60s'%s", id, didYouMean(&suggestion).text);
}

static void checkArea(Reader *reader, const TileSums *open, const Node *node, const Area *area)
{
    if (area->count > 0 && !areaHoldsAny(open, area)) {
        reportError(reader->diagnostics, placeOfField(node, "area"),
                    "this area has no tile of the map that can be stood on");
    }
}

static bool hasObjectAt(const Map *map, Point tile)
{
    for (int i = 0; i < map->placements.count; i++) {
        if (samePoint(map->placements.items[i].at, tile) &&
            map->placements.items[i].type->kind == KIND_OBJECT) {
            return true;
        }
    }
    return false;
}

typedef struct MissionCheck {
    Reader *reader;
    const Map *map;
    TileSums open;
    bool changesTerrain; /* so a tile that is blocked at the start may not stay so */
} MissionCheck;

static void checkTile(const MissionCheck *check, const Node *node, const Effect *action)
{
    const Map *map = check->map;
    const char *fault = NULL;
    if (!insideMap(map, action->at)) {
        fault = "is outside the map";
    } else if (action->radius > 0) {
        return;
    } else if (action->kind == EFFECT_DOOR && !hasObjectAt(map, action->at)) {
        fault = "has no door";
    } else if ((action->kind == EFFECT_SPAWN || action->kind == EFFECT_TELEPORT) &&
               !startsWalkable(map, action->at) && !check->changesTerrain) {
        fault = "cannot be stood on";
    }
    if (fault) {
        reportError(check->reader->diagnostics, placeOfField(node, "at"),
                    "the tile [%d, %d] %s; tiles count from [0, 0] at the top left", action->at.x,
                    action->at.y, fault);
    }
}

static bool touchesMap(const Map *map, const Area *area)
{
    bool touches = false;
    for (int i = 0; i < area->count; i++) {
        touches |= insideMap(map, area->items[i].from);
    }
    return touches;
}

static void checkSite(void *context, const Site *site)
{
    MissionCheck *check = context;
    const Effect *action = site->effect;
    if (!site->trigger && site->type && givenValue(site->node, "orders")) {
        checkOrdersId(check->reader, &check->map->mission, site->node, site->type->orders);
    }
    if (!site->trigger || !site->node) {
        return;
    }
    checkOrdersId(check->reader, &check->map->mission, site->node, action ? action->orders : NULL);
    checkObjectiveId(check->reader, &check->map->mission, site->node,
                     action ? action->objective : site->trigger->objective);
    const Area *area = action ? &action->area : &site->trigger->area;
    if (!check->changesTerrain || !touchesMap(check->map, area)) {
        checkArea(check->reader, &check->open, site->node, area);
    }
    if (action && action->hasTile) {
        checkTile(check, site->node, action);
    }
}

static void noteTerrainChange(void *context, const Site *site)
{
    ((MissionCheck *)context)->changesTerrain |= site->effect && site->effect->terrain;
}

/* The map's own triggers, and those that its legend gives to units and objects. */
static void visitMapTriggers(MissionCheck *check, const Node *root, SiteVisitor visit)
{
    visitMission(&check->map->mission, root, visit, check);
    visitVariations(check->map, visit, check);
}

static void checkOrderedTile(const MissionCheck *check, Point tile, Place place)
{
    if (!insideMap(check->map, tile) ||
        (!startsWalkable(check->map, tile) && !check->changesTerrain)) {
        reportError(check->reader->diagnostics, place,
                    "the tile [%d, %d] %s; tiles count from [0, 0] at the top left", tile.x, tile.y,
                    insideMap(check->map, tile) ? "cannot be stood on" : "is outside the map");
    }
}

static void checkOrders(const MissionCheck *check, const Node *list)
{
    const Mission *mission = &check->map->mission;
    for (int i = 0; i < mission->orders.count; i++) {
        const AiOrders *orders = &mission->orders.items[i];
        const Node *node = itemOf(list, i);
        if (findOrders(mission, orders->id) != i) {
            reportError(check->reader->diagnostics, placeOfField(node, "id"),
                        "other orders already have the id '%.60s'", orders->id);
        }
        if (orders->postKind == POST_AT_TILE) {
            checkOrderedTile(check, orders->post, placeOfField(node, "guard"));
        }
        for (int j = 0; j < orders->patrol.count; j++) {
            checkOrderedTile(check, orders->patrol.items[j],
                             itemOf(findValue(node, "patrol"), j)->place);
        }
    }
}

void checkMission(Reader *reader, const Map *map, const Node *root)
{
    const Mission *mission = &map->mission;
    MissionCheck check = {reader, map, sumTiles(map, NULL), false};
    visitMapTriggers(&check, root, noteTerrainChange);
    visitMapTriggers(&check, root, checkSite);
    checkOrders(&check, findValue(root, "orders"));
    for (int i = 0; i < mission->objectives.count; i++) {
        const Objective *objective = &mission->objectives.items[i];
        const Node *node = itemOf(findValue(root, "objectives"), i);
        if (!check.changesTerrain || !touchesMap(map, &objective->area)) {
            checkArea(reader, &check.open, node, &objective->area);
        }
        if (objective->id && findObjective(mission, objective->id) != i) {
            reportError(reader->diagnostics, placeOfField(node, "id"),
                        "another objective already has the id '%.60s'", objective->id);
        }
    }
    if (map->deployment.count > 0 && !areaHoldsAny(&check.open, &map->deployment)) {
        reportError(reader->diagnostics, placeOfField(root, "deployment"),
                    "this area has no tile of the map that can be stood on");
    }
    free(check.open.sums);
}
