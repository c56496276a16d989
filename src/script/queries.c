#include "script/queries.h"

#include <string.h>

#include "rules/state/attachments.h"
#include "rules/state/sight.h"
#include "script/freeze.h"
#include "script/handles.h"

enum { MAX_ROLL_SPREAD = 10000 };

enum {
    GET_SELF,
    GET_OTHER,
    GET_TARGET,
    GET_AT,
    GET_FROM,
    GET_BATTLE_SIDE,
    GET_DAMAGE,
    GET_AMOUNT,
    GET_ABILITY,
    GET_STATUS,
    GET_ELEMENT,
    GET_ROUND,
    GET_BATTLE_VARS
};

/* A terrain's trigger has a tile, but neither an entity nor a side. */
static bool isAboutTerrain(const ScriptCall *call)
{
    return call->context->self == NO_ENTITY && call->context->side == SIDE_NONE &&
           insideMap(call->battle->map, call->context->at);
}

static void pushEntityOrTile(lua_State *lua, EntityId id, bool isTile, Point tile)
{
    if (isTile) {
        pushTile(lua, tile);
    } else {
        pushEntity(lua, id);
    }
}

void pushBattleValue(lua_State *lua, int detail)
{
    const ScriptCall *call = currentCall(lua);
    const ActionContext *context = call->context;
    const Map *map = call->battle->map;
    switch (detail) {
    case GET_SELF:
        pushEntityOrTile(lua, context->self, isAboutTerrain(call), context->at);
        break;
    case GET_OTHER:
        pushEntity(lua, context->other);
        break;
    case GET_TARGET:
        pushEntityOrTile(lua, call->target, call->target == NO_ENTITY, call->tile);
        break;
    case GET_AT:
        pushTile(lua, context->at);
        break;
    case GET_FROM:
        pushTile(lua, context->from);
        break;
    case GET_BATTLE_SIDE:
        lua_pushstring(lua, context->side == SIDE_NONE ? NULL : map->sides[context->side].id);
        break;
    case GET_DAMAGE:
        lua_pushinteger(lua, context->damage);
        break;
    case GET_AMOUNT:
        lua_pushinteger(lua, call->amount);
        break;
    case GET_ABILITY:
        lua_pushstring(lua, context->ability ? context->ability->id : NULL);
        break;
    case GET_STATUS:
        lua_pushstring(lua, context->status ? context->status->id : NULL);
        break;
    case GET_ELEMENT:
        lua_pushstring(lua, context->element);
        break;
    case GET_ROUND:
        lua_pushinteger(lua, roundOf(call->battle));
        break;
    default:
        pushVariables(lua, NO_ENTITY);
    }
}

/* Between their nearest tiles, as distanceTo() measures entities. */
static int distanceBetweenBoxes(Box a, Box b)
{
    Point near = nearestTile(a, b.from);
    return distanceBetween(near, nearestTile(b, near));
}

static int queryDistance(lua_State *lua)
{
    Box a = checkPlace(lua, 1, "the first argument of distance()");
    Box b = checkPlace(lua, 2, "the second argument of distance()");
    lua_pushinteger(lua, distanceBetweenBoxes(a, b));
    return 1;
}

static int queryTile(lua_State *lua)
{
    Point origin = currentCall(lua)->battle->origin;
    int x = clampInt(checkWholeNumber(lua, 1, "x"), -MAX_COORDINATE, MAX_COORDINATE);
    int y = clampInt(checkWholeNumber(lua, 2, "y"), -MAX_COORDINATE, MAX_COORDINATE);
    pushTile(lua, subtractPoints((Point){x, y}, origin));
    return 1;
}

static int queryTiles(lua_State *lua)
{
    const Map *map = currentCall(lua)->battle->map;
    Box centre = checkPlace(lua, 1, "the first argument of tiles()");
    int radius = clampInt(checkWholeNumber(lua, 2, "the radius"), -1, MAX_MAP_SIZE);
    Point reach = {radius, radius};
    Box square = {subtractPoints(centre.from, reach), addPoints(centre.to, reach)};
    int width = square.to.x - square.from.x + 1;
    chargeSteps(lua, 10 + 2 * width * width);
    lua_newtable(lua);
    int count = 0;
    FOR_EACH_TILE (tile, square) {
        if (insideMap(map, tile) && distanceBetween(tile, nearestTile(centre, tile)) <= radius) {
            pushTile(lua, tile);
            lua_rawseti(lua, -2, ++count);
        }
    }
    return 1;
}

static int queryCanSee(lua_State *lua)
{
    const Battle *battle = currentCall(lua)->battle;
    const Entity *unit = entityOf(battle, checkEntity(lua, 1, "the first argument of can_see()"));
    Box box = checkPlace(lua, 2, "the second argument of can_see()");
    bool sees = false;
    FOR_EACH_TILE (tile, box) {
        chargeSteps(lua, 20);
        sees = sees || (isUnit(unit) && insideMap(battle->map, tile) && canSee(battle, unit, tile));
    }
    lua_pushboolean(lua, sees);
    return 1;
}

static int queryRoll(lua_State *lua)
{
    const ScriptCall *call = currentCall(lua);
    Range range = {checkWholeNumber(lua, 1, "the lowest roll"), 0};
    range.high = checkWholeNumber(lua, 2, "the highest roll");
    if (range.low > range.high || range.high - range.low >= MAX_ROLL_SPREAD) {
        return luaL_error(lua, "roll(low, high) must have from 1 to %d results", MAX_ROLL_SPREAD);
    }
    chargeSteps(lua, 100);
    lua_pushinteger(lua, range.low == range.high ? range.low : call->roll(call->dice, range));
    return 1;
}

/* The side of an entity, or the side with that id. Nil, a tile and an object have none. */
static Side sideOfValue(lua_State *lua, int index)
{
    if (lua_isnoneornil(lua, index) || toHandle(lua, index).kind == HANDLE_TILE) {
        return SIDE_NONE;
    }
    if (lua_type(lua, index) == LUA_TSTRING) {
        return checkSide(lua, index);
    }
    EntityId id = checkEntity(lua, index, "what is not a side's id");
    return entityOf(currentCall(lua)->battle, id)->side;
}

enum { ASK_ENEMY, ASK_ALLY };

static int queryRelation(lua_State *lua)
{
    const ScriptCall *call = currentCall(lua);
    const Map *map = call->battle->map;
    Side a = sideOfValue(lua, 1);
    Side b = lua_gettop(lua) > 1 ? sideOfValue(lua, 2) : call->context->side;
    bool asksEnemy = lua_tointeger(lua, DETAIL_UPVALUE) == ASK_ENEMY;
    lua_pushboolean(lua, asksEnemy ? areHostile(map, a, b) : areAllied(map, a, b));
    return 1;
}

/* ---- units{}, objects{} and count{} ---- */

typedef struct EntityFilter {
    EntityKind kind;
    bool hasPlace, hasEnemyOf, hasAllyOf;
    Box near;
    int radius;
    Side side, enemyOf, allyOf;
    const EntityType *type;
    const Status *status;
    const char *tag; /* belongs to the filter's table */
    EntityId except;
} EntityFilter;

const char *const FILTER_KEYS[] = {"near", "radius", "side",   "enemy_of", "ally_of",
                                   "type", "tag",    "status", "except",   NULL};

/* Replaces the top of the stack with the value for that key. False if it is nil. */
static bool takeKey(lua_State *lua, const char *key)
{
    lua_settop(lua, 1);
    return lua_getfield(lua, 1, key) != LUA_TNIL;
}

static EntityFilter readFilter(lua_State *lua, EntityKind kind)
{
    EntityFilter filter = {
        .kind = kind, .radius = MAX_SCRIPT_NUMBER, .side = SIDE_NONE, .except = NO_ENTITY};
    if (lua_isnoneornil(lua, 1)) {
        return filter;
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    unwrapReadOnly(lua, 1);
    checkKeys(lua, 1, FILTER_KEYS);
    if ((filter.hasPlace = takeKey(lua, "near"))) {
        filter.near = checkPlace(lua, 2, "'near'");
    }
    if (takeKey(lua, "radius")) {
        filter.radius = checkWholeNumber(lua, 2, "'radius'");
        if (!filter.hasPlace) {
            luaL_error(lua, "'radius' needs 'near', which is missing or nil");
        }
    }
    if ((filter.hasEnemyOf = takeKey(lua, "enemy_of"))) {
        filter.enemyOf = sideOfValue(lua, 2);
    }
    if ((filter.hasAllyOf = takeKey(lua, "ally_of"))) {
        filter.allyOf = sideOfValue(lua, 2);
    }
    filter.side = takeKey(lua, "side") ? checkSide(lua, 2) : SIDE_NONE;
    filter.type = takeKey(lua, "type") ? checkDefinition(lua, 2, SCRIPT_ID_TYPE) : NULL;
    filter.status = takeKey(lua, "status") ? checkDefinition(lua, 2, SCRIPT_ID_ATTACHMENT) : NULL;
    filter.tag = takeKey(lua, "tag") ? checkText(lua, 2, "'tag'") : NULL;
    filter.except = takeKey(lua, "except") ? checkEntity(lua, 2, "'except'") : NO_ENTITY;
    return filter;
}

static int distanceFor(const EntityFilter *filter, const Entity *entity)
{
    return filter->hasPlace ? distanceBetweenBoxes(filter->near, footprintOf(entity)) : 0;
}

static bool passesFilter(const Battle *battle, const EntityFilter *filter, EntityId id)
{
    const Entity *entity = entityOf(battle, id);
    return !entity->gone && entity->type->kind == filter->kind && id != filter->except &&
           (filter->side == SIDE_NONE || entity->side == filter->side) &&
           (!filter->hasEnemyOf || isEnemyOf(battle, entity, filter->enemyOf)) &&
           (!filter->hasAllyOf || isAllyOf(battle, entity, filter->allyOf)) &&
           distanceFor(filter, entity) <= filter->radius &&
           (!filter->type || strcmp(entity->type->id, filter->type->id) == 0) &&
           (!filter->status || findAttachment(battle, id, filter->status)) &&
           (!filter->tag || hasTag(battle, id, filter->tag));
}

/* Fills the sandbox's sortBuffer with the entities that pass the filter in argument 1. */
static void gatherEntities(lua_State *lua, EntityKind kind)
{
    const ScriptCall *call = currentCall(lua);
    Sandbox *sandbox = sandboxOf(lua);
    EntityFilter filter = readFilter(lua, kind);
    chargeSteps(lua, 50);
    sandbox->extraWork += call->battle->entities.count;
    sandbox->sortBuffer.count = 0;
    for (EntityId id = 0; id < call->battle->entities.count; id++) {
        if (passesFilter(call->battle, &filter, id)) {
            SortKey key = {.rank = distanceFor(&filter, entityOf(call->battle, id)),
                           .integer = orderOfHandle(call, (Handle){HANDLE_ENTITY, .id = id}),
                           .index = id};
            ARRAY_PUSH(&sandbox->sortBuffer, key);
        }
    }
}

static int queryEntities(lua_State *lua)
{
    Sandbox *sandbox = sandboxOf(lua);
    gatherEntities(lua, (EntityKind)lua_tointeger(lua, DETAIL_UPVALUE));
    chargeSteps(lua, 4 * sandbox->sortBuffer.count);
    sortKeys(sandbox);
    lua_createtable(lua, sandbox->sortBuffer.count, 0);
    for (int i = 0; i < sandbox->sortBuffer.count; i++) {
        pushEntity(lua, sandbox->sortBuffer.items[i].index);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static int queryCount(lua_State *lua)
{
    gatherEntities(lua, KIND_UNIT);
    lua_pushinteger(lua, sandboxOf(lua)->sortBuffer.count);
    return 1;
}

static const Binding BATTLE_ROWS[] = {
    {"self", .detail = GET_SELF, .known = KNOWN_PLACE},
    {"other", .detail = GET_OTHER, .known = KNOWN_ENTITY},
    {"target", .detail = GET_TARGET, .known = KNOWN_PLACE},
    {"at", .detail = GET_AT, .known = KNOWN_TILE},
    {"from", .detail = GET_FROM, .known = KNOWN_TILE},
    {"side", .detail = GET_BATTLE_SIDE},
    {"damage", .detail = GET_DAMAGE},
    {"amount", .detail = GET_AMOUNT},
    {"ability", .detail = GET_ABILITY, .known = KNOWN_ID, .idKind = SCRIPT_ID_ABILITY},
    {"status", .detail = GET_STATUS, .known = KNOWN_ID, .idKind = SCRIPT_ID_ATTACHMENT},
    {"element", .detail = GET_ELEMENT},
    {"round", .detail = GET_ROUND},
    {"vars", .detail = GET_BATTLE_VARS, .known = KNOWN_VARS},
    {"distance", FORM_FUNCTION, .function = queryDistance},
    {"tile", FORM_FUNCTION, KNOWN_TILE, .function = queryTile},
    {"tiles", FORM_FUNCTION, .function = queryTiles},
    {"can_see", FORM_FUNCTION, .function = queryCanSee},
    {"roll", FORM_FUNCTION, .function = queryRoll},
    {"is_enemy", FORM_FUNCTION, .function = queryRelation, .detail = ASK_ENEMY},
    {"is_ally", FORM_FUNCTION, .function = queryRelation, .detail = ASK_ALLY},
    {"units", FORM_FUNCTION, .function = queryEntities, .detail = KIND_UNIT},
    {"objects", FORM_FUNCTION, .function = queryEntities, .detail = KIND_OBJECT},
    {"count", FORM_FUNCTION, .function = queryCount},
    {"act", FORM_LIBRARY, .known = KNOWN_ACT},
};

BindingList battleBindings(void)
{
    return BINDINGS_OF(BATTLE_ROWS);
}

bool takesFilter(const Binding *binding)
{
    return binding->function == queryEntities || binding->function == queryCount;
}
