/* A handle fits in 32 bits. The lowest two are its kind. The rest are an id plus one, or two
 * coordinates of 15 bits with a bias that keeps them positive. */
#include "script/handles.h"

#include "rules/query/intents.h"
#include "rules/state/attachments.h"
#include "rules/state/ground.h"

enum { KIND_BITS = 2, COORDINATE_BITS = 15, COORDINATE_BIAS = 2 * MAX_COORDINATE };

static void pushHandle(lua_State *lua, HandleKind kind, int payload)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): it is never followed */
    lua_pushlightuserdata(lua, (void *)((uintptr_t)payload << KIND_BITS | kind));
}

void pushEntity(lua_State *lua, EntityId id)
{
    if (id == NO_ENTITY || !entityOf(currentCall(lua)->battle, id)->type) {
        lua_pushnil(lua);
    } else {
        pushHandle(lua, HANDLE_ENTITY, id + 1);
    }
}

void pushTile(lua_State *lua, Point tile)
{
    int x = clampInt(tile.x, -COORDINATE_BIAS, COORDINATE_BIAS) + COORDINATE_BIAS;
    int y = clampInt(tile.y, -COORDINATE_BIAS, COORDINATE_BIAS) + COORDINATE_BIAS;
    pushHandle(lua, HANDLE_TILE, y << COORDINATE_BITS | x);
}

void pushVariables(lua_State *lua, EntityId owner)
{
    pushHandle(lua, HANDLE_VARS, owner + 1);
}

Handle toHandle(lua_State *lua, int index)
{
    uintptr_t bits = (uintptr_t)lua_touserdata(lua, index);
    HandleKind kind = (HandleKind)(bits & ((1 << KIND_BITS) - 1));
    int payload = (int)(bits >> KIND_BITS);
    if (kind != HANDLE_TILE) {
        return (Handle){.kind = kind, .id = payload - 1};
    }
    Point tile = {(payload & ((1 << COORDINATE_BITS) - 1)) - COORDINATE_BIAS,
                  (payload >> COORDINATE_BITS) - COORDINATE_BIAS};
    return (Handle){kind, NO_ENTITY, tile};
}

static const char *describeValue(lua_State *lua, int index)
{
    HandleKind kind = toHandle(lua, index).kind;
    return kind == HANDLE_TILE      ? "a tile"
           : kind == HANDLE_VARS    ? "vars"
           : lua_isnone(lua, index) ? "nil"
                                    : luaL_typename(lua, index);
}

EntityId checkEntity(lua_State *lua, int index, const char *what)
{
    Handle handle = toHandle(lua, index);
    if (handle.kind != HANDLE_ENTITY) {
        luaL_error(lua, "%s must be an entity, not %s", what, describeValue(lua, index));
    }
    return handle.id;
}

Box checkPlace(lua_State *lua, int index, const char *what)
{
    Handle handle = toHandle(lua, index);
    if (handle.kind == HANDLE_ENTITY) {
        return footprintOf(entityOf(currentCall(lua)->battle, handle.id));
    }
    if (handle.kind != HANDLE_TILE) {
        luaL_error(lua, "%s must be an entity or a tile, not %s", what, describeValue(lua, index));
    }
    return footprintAt(handle.tile, 1);
}

static Point tileOf(const Battle *battle, Handle handle)
{
    return handle.kind == HANDLE_ENTITY ? entityOf(battle, handle.id)->at : handle.tile;
}

lua_Integer orderOfHandle(const ScriptCall *call, Handle handle)
{
    /* A tile has one living unit and object, and a script can reach the dead only by name. */
    enum { ON_TILE, LIVING_UNIT, LIVING_OBJECT, DEAD_SELF, DEAD_OTHER, DEAD_TARGET, RANK_COUNT };
    int rank = ON_TILE;
    if (handle.kind == HANDLE_ENTITY) {
        const Entity *entity = entityOf(call->battle, handle.id);
        rank = isUnit(entity)                      ? LIVING_UNIT
               : isObject(entity)                  ? LIVING_OBJECT
               : handle.id == call->context->self  ? DEAD_SELF
               : handle.id == call->context->other ? DEAD_OTHER
                                                   : DEAD_TARGET;
    }
    Point tile = tileOf(call->battle, handle);
    return ((lua_Integer)tile.y * (1 << COORDINATE_BITS) + tile.x) * RANK_COUNT + rank;
}

Line describeHandle(const ScriptCall *call, Handle handle)
{
    if (handle.kind == HANDLE_VARS) {
        return formatLine("vars");
    }
    Point tile = addPoints(tileOf(call->battle, handle), call->battle->origin);
    return formatLine("%s at %d,%d",
                      handle.kind == HANDLE_TILE ? "tile"
                                                 : entityOf(call->battle, handle.id)->type->id,
                      tile.x, tile.y);
}

/* ---- Members ---- */

/* The `detail` of each getter. A stat's is the Stat itself. */
enum {
    GET_X = STAT_COUNT,
    GET_Y,
    GET_HP,
    GET_AP,
    GET_AMMO,
    GET_SIZE,
    GET_TYPE,
    GET_SIDE,
    GET_ALIVE,
    GET_IS_UNIT,
    GET_VARS,
    GET_TILE,
    GET_INTENT,
    GET_INTENT_AT,
    GET_INTENT_TARGET,
    GET_TERRAIN,
    GET_TAGS,
    GET_UNIT,
    GET_OBJECT,
    GET_BLOCKS_MOVE,
    GET_BLOCKS_SIGHT,
    GET_COVER
};

/* Of the first of its casts that will land. */
static void pushIntentMember(lua_State *lua, const Battle *battle, EntityId id, int detail)
{
    chargeSteps(lua, 10);
    sandboxOf(lua)->extraWork += battle->delayedCasts.count / 8;
    const DelayedCast *first = NULL;
    for (int i = 0; i < battle->delayedCasts.count; i++) {
        const DelayedCast *cast = &battle->delayedCasts.items[i];
        first = cast->caster == id && (!first || cast->turn < first->turn) ? cast : first;
    }
    if (!first) {
        lua_pushnil(lua);
    } else if (detail == GET_INTENT) {
        lua_pushstring(lua, first->ability->id);
    } else if (detail == GET_INTENT_AT) {
        sandboxOf(lua)->extraWork += battle->entities.count;
        pushTile(lua, landingOf(battle, first).at);
    } else {
        pushEntity(lua, first->ability->intent == INTENT_LOCKED ? first->target : NO_ENTITY);
    }
}

static void pushEntityMember(lua_State *lua, const Battle *battle, EntityId id, int detail)
{
    const Entity *entity = entityOf(battle, id);
    switch (detail) {
    case GET_HP:
        lua_pushinteger(lua, entity->hp);
        break;
    case GET_AP:
        lua_pushinteger(lua, entity->ap);
        break;
    case GET_AMMO:
        lua_pushinteger(lua, entity->ammo);
        break;
    case GET_SIZE:
        lua_pushinteger(lua, entity->size);
        break;
    case GET_TYPE:
        lua_pushstring(lua, entity->type->id);
        break;
    case GET_SIDE:
        lua_pushstring(lua, entity->side == SIDE_NONE ? NULL : battle->map->sides[entity->side].id);
        break;
    case GET_ALIVE:
        lua_pushboolean(lua, !entity->gone);
        break;
    case GET_IS_UNIT:
        lua_pushboolean(lua, entity->type->kind == KIND_UNIT);
        break;
    case GET_VARS:
        pushVariables(lua, id);
        break;
    case GET_TILE:
        pushTile(lua, entity->at);
        break;
    case GET_INTENT:
    case GET_INTENT_AT:
    case GET_INTENT_TARGET:
        pushIntentMember(lua, battle, id, detail);
        break;
    default:
        lua_pushinteger(lua, statOf(entity, (Stat)detail));
    }
}

/* Beyond the edge is the same as unexplored, since the AI's local battle has edges of its own. */
static const Terrain *terrainOrUnknown(const Battle *battle, Point tile)
{
    return insideMap(battle->map, tile) ? terrainAt(battle, tile) : &UNKNOWN_TERRAIN;
}

static void pushTags(lua_State *lua, const Terrain *terrain)
{
    chargeSteps(lua, 10 + terrain->features.tags.count);
    lua_createtable(lua, terrain->features.tags.count, 0);
    for (int i = 0; i < terrain->features.tags.count; i++) {
        lua_pushstring(lua, terrain->features.tags.items[i]);
        lua_rawseti(lua, -2, i + 1);
    }
}

static void pushTileMember(lua_State *lua, const Battle *battle, Point tile, int detail)
{
    const Terrain *terrain = terrainOrUnknown(battle, tile);
    switch (detail) {
    case GET_TERRAIN:
        lua_pushstring(lua, terrain == &UNKNOWN_TERRAIN ? NULL : terrain->id);
        break;
    case GET_TAGS:
        pushTags(lua, terrain);
        break;
    case GET_BLOCKS_MOVE:
        lua_pushboolean(lua, terrain->blocksMove);
        break;
    case GET_BLOCKS_SIGHT:
        lua_pushboolean(lua, terrain->blocksSight);
        break;
    case GET_COVER:
        lua_pushinteger(lua, terrain->cover);
        break;
    default:
        chargeSteps(lua, 5);
        sandboxOf(lua)->extraWork += battle->entities.count / 8;
        pushEntity(lua, !insideMap(battle->map, tile) ? NO_ENTITY
                        : detail == GET_UNIT          ? unitAt(battle, tile)
                                                      : objectAt(battle, tile));
    }
}

void pushHandleMember(lua_State *lua, Handle handle, int detail)
{
    const Battle *battle = currentCall(lua)->battle;
    if (detail == GET_X || detail == GET_Y) {
        Point tile = addPoints(tileOf(battle, handle), battle->origin);
        lua_pushinteger(lua, detail == GET_X ? tile.x : tile.y);
    } else if (handle.kind == HANDLE_ENTITY) {
        pushEntityMember(lua, battle, handle.id, detail);
    } else {
        pushTileMember(lua, battle, handle.tile, detail);
    }
}

static int placeHasTag(lua_State *lua)
{
    checkPlace(lua, 1, "what stands before :has_tag()");
    const Battle *battle = currentCall(lua)->battle;
    const char *tag = checkText(lua, 2, "a tag");
    Handle handle = toHandle(lua, 1);
    chargeSteps(lua, 5);
    if (handle.kind == HANDLE_ENTITY) {
        lua_pushboolean(lua, hasTag(battle, handle.id, tag));
    } else {
        const Terrain *terrain = terrainOrUnknown(battle, handle.tile);
        lua_pushboolean(lua, terrain != &UNKNOWN_TERRAIN &&
                                 featuresHaveTag(&terrain->features, terrain->id, tag));
    }
    return 1;
}

static int entityHasStatus(lua_State *lua)
{
    EntityId id = checkEntity(lua, 1, "what stands before :has_status()");
    const Status *status = checkDefinition(lua, 2, SCRIPT_ID_ATTACHMENT);
    chargeSteps(lua, 10);
    lua_pushboolean(lua, findAttachment(currentCall(lua)->battle, id, status) != NULL);
    return 1;
}

/* `hp` and `ap` are what a unit has now, so those two stats have longer names. */
#define STAT_ROW(stat, name, ...) \
    {(stat) == STAT_HP ? "max_hp" : (stat) == STAT_AP ? "max_ap" : (name), .detail = (stat)},

static const Binding ENTITY_ROWS[] = {
    {"x", .detail = GET_X},
    {"y", .detail = GET_Y},
    {"hp", .detail = GET_HP},
    {"ap", .detail = GET_AP},
    {"ammo", .detail = GET_AMMO},
    {"size", .detail = GET_SIZE},
    {"type", .detail = GET_TYPE, .known = KNOWN_ID, .idKind = SCRIPT_ID_TYPE},
    {"side", .detail = GET_SIDE},
    {"alive", .detail = GET_ALIVE},
    {"is_unit", .detail = GET_IS_UNIT},
    {"vars", .detail = GET_VARS, .known = KNOWN_VARS},
    {"tile", .detail = GET_TILE, .known = KNOWN_TILE},
    {"intent", .detail = GET_INTENT, .known = KNOWN_ID, .idKind = SCRIPT_ID_ABILITY},
    {"intent_at", .detail = GET_INTENT_AT, .known = KNOWN_TILE},
    {"intent_target", .detail = GET_INTENT_TARGET, .known = KNOWN_ENTITY},
    {"has_tag", FORM_FUNCTION, .function = placeHasTag},
    {"has_status", FORM_FUNCTION, .function = entityHasStatus, .takesId = true,
     .idKind = SCRIPT_ID_ATTACHMENT},
    STATS(STAT_ROW)};

static const Binding TILE_ROWS[] = {
    {"x", .detail = GET_X},
    {"y", .detail = GET_Y},
    {"terrain", .detail = GET_TERRAIN, .known = KNOWN_ID, .idKind = SCRIPT_ID_TERRAIN},
    {"tags", .detail = GET_TAGS},
    {"unit", .detail = GET_UNIT, .known = KNOWN_ENTITY},
    {"object", .detail = GET_OBJECT, .known = KNOWN_ENTITY},
    {"blocks_move", .detail = GET_BLOCKS_MOVE},
    {"blocks_sight", .detail = GET_BLOCKS_SIGHT},
    {"cover", .detail = GET_COVER},
    {"has_tag", FORM_FUNCTION, .function = placeHasTag},
};

BindingList entityBindings(void)
{
    return BINDINGS_OF(ENTITY_ROWS);
}

BindingList tileBindings(void)
{
    return BINDINGS_OF(TILE_ROWS);
}
