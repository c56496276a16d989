#include "script/actions.h"

#include <assert.h>
#include <string.h>

#include "rules/state/attachments.h"
#include "script/freeze.h"
#include "script/handles.h"

enum { MAX_ACTION_ROUNDS = 999, ACTION_STEPS = 30 };

/* ---- Signatures ---- */

static Parameter parameterFor(EffectKind kind, const char *key, size_t length)
{
    static const char *const ID_KEYS[SCRIPT_ID_KIND_COUNT] = {
        [SCRIPT_ID_STATUS] = "status",   [SCRIPT_ID_RELIC] = "relic",
        [SCRIPT_ID_TYPE] = "type",       [SCRIPT_ID_TERRAIN] = "",
        [SCRIPT_ID_ABILITY] = "ability", [SCRIPT_ID_SPEAKER] = "who"};
    Parameter parameter = {.isRequired = key[length] == '!'};
    assert(length < sizeof parameter.key);
    memcpy(parameter.key, key, length);
    for (int i = 0; i < SCRIPT_ID_KIND_COUNT; i++) {
        if (strcmp(parameter.key, ID_KEYS[i]) == 0) {
            bool isTerrain = i == SCRIPT_ID_TYPE && kind == EFFECT_TERRAIN;
            parameter.isId = true;
            parameter.idKind = isTerrain ? SCRIPT_ID_TERRAIN : (ScriptIdKind)i;
        }
    }
    return parameter;
}

static void addParameters(Signature *signature, EffectKind kind, bool areRequired)
{
#define X(effect, name, keys, ...) [effect] = (keys),
    static const char *const KEYS[] = {EFFECT_KINDS(X)};
#undef X
    for (const char *key = KEYS[kind]; *key;) {
        size_t length = strcspn(key, "! ");
        if ((key[length] == '!') == areRequired) {
            assert(signature->count < MAX_PARAMETERS);
            signature->parameters[signature->count++] = parameterFor(kind, key, length);
        }
        key += length + strspn(key + length, "! ");
    }
}

Signature signatureOf(EffectKind kind)
{
    Signature signature = {
        .hasTarget = effectHas(&(Effect){.kind = kind}, ON_ENTITIES | ON_TILES | ON_ONE_TILE)};
    addParameters(&signature, kind, true);
    signature.requiredCount = signature.count;
    addParameters(&signature, kind, false);
    return signature;
}

/* ---- Arguments ---- */

static bool isPrintable(const char *text)
{
    while (*text) {
        uint32_t character = nextCharacter(&text);
        if ((character < ' ' && character != '\n') || character == 0xfffd) {
            return false;
        }
    }
    return true;
}

/* Events keep these strings, so they must outlive the Lua state's copy. Keeping a copy of each
 * string that a script builds would take memory without limit. */
static const char *checkLastingText(lua_State *lua, int index, const char *key)
{
    const char *text = checkText(lua, index, key);
    const char *element = currentCall(lua)->context->element;
    const char *lasting =
        element && strcmp(element, text) == 0 ? element : tableGet(sandboxOf(lua)->literals, text);
    if (!lasting) {
        luaL_error(lua, "%s must be written out whole in this file, not put together", key);
    } else if (!*lasting || !isPrintable(lasting)) {
        luaL_error(lua, "%s must be printable UTF-8 text, and not empty", key);
    }
    return lasting;
}

static void readVariableName(lua_State *lua, int index, ScriptAction *action)
{
    const char *name = checkText(lua, index, "a variable's name");
    Line problem;
    if (!isVariableName(name, &problem)) {
        luaL_error(lua, "%s", problem.text);
    }
    memcpy(action->name, name, strlen(name) + 1);
}

static void readAmount(lua_State *lua, int index, Effect *effect)
{
    int amount = checkWholeNumber(lua, index, "the amount");
    if (effect->kind != EFFECT_SET && effect->kind != EFFECT_ACTIONS) {
        amount = maxInt(amount, 0);
    }
    effect->amount = (Range){amount, amount};
}

static int checkCount(lua_State *lua, int index, const char *key, int most)
{
    int count = checkWholeNumber(lua, index, key);
    if (count < 1 || count > most) {
        luaL_error(lua, "%s must be from 1 to %d", key, most);
    }
    return count;
}

static void storeDefinition(Effect *effect, ScriptIdKind kind, const void *definition)
{
    switch (kind) {
    case SCRIPT_ID_TYPE:
        effect->type = definition;
        break;
    case SCRIPT_ID_TERRAIN:
        effect->terrain = definition;
        break;
    case SCRIPT_ID_ABILITY:
        effect->ability = definition;
        break;
    case SCRIPT_ID_SPEAKER:
        effect->who = definition;
        break;
    default:
        effect->status = definition;
    }
}

static void readArgument(lua_State *lua, int index, const Parameter *parameter,
                         ScriptAction *action)
{
    Effect *effect = &action->effect;
    const char *key = parameter->key;
    if (parameter->isId) {
        storeDefinition(effect, parameter->idKind, checkDefinition(lua, index, parameter->idKind));
    } else if (strcmp(key, "amount") == 0) {
        readAmount(lua, index, effect);
    } else if (strcmp(key, "element") == 0) {
        effect->element = checkLastingText(lua, index, key);
    } else if (strcmp(key, "tag") == 0) {
        effect->tag = checkLastingText(lua, index, key);
    } else if (strcmp(key, "text") == 0) {
        effect->text = checkLastingText(lua, index, key);
    } else if (strcmp(key, "mood") == 0) {
        effect->mood = checkLastingText(lua, index, key);
    } else if (strcmp(key, "rounds") == 0) {
        effect->rounds = checkCount(lua, index, key, MAX_ACTION_ROUNDS);
    } else if (strcmp(key, "limit") == 0) {
        effect->limit = checkCount(lua, index, key, MAX_ENTITIES);
    } else if (strcmp(key, "sideways") == 0) {
        effect->sideways = lua_toboolean(lua, index);
    } else if (strcmp(key, "side") == 0) {
        effect->side = currentCall(lua)->battle->map->sides[checkSide(lua, index)].id;
    } else if (strcmp(key, "name") == 0) {
        readVariableName(lua, index, action);
    } else {
        assert(strcmp(key, "to") == 0 || strcmp(key, "by") == 0);
        action->target = checkEntity(lua, index, key);
    }
}

/* Replaces a table of optional arguments, at `first`, with its values in order. */
static void spreadOptions(lua_State *lua, int first, const Signature *signature)
{
    const char *keys[MAX_PARAMETERS + 1] = {0};
    for (int i = signature->requiredCount; i < signature->count; i++) {
        keys[i - signature->requiredCount] = signature->parameters[i].key;
    }
    unwrapReadOnly(lua, first);
    checkKeys(lua, first, keys);
    for (int i = 0; keys[i]; i++) {
        lua_getfield(lua, first, keys[i]);
    }
    lua_remove(lua, first);
}

static void readArguments(lua_State *lua, const Signature *signature, ScriptAction *action)
{
    int first = signature->hasTarget ? 2 : 1;
    int firstOptional = first + signature->requiredCount;
    if (lua_gettop(lua) >= first + signature->count) {
        luaL_error(lua, "too many arguments");
    }
    if (lua_gettop(lua) == firstOptional && lua_istable(lua, firstOptional)) {
        spreadOptions(lua, firstOptional, signature);
    }
    for (int i = 0; i < signature->count; i++) {
        if (signature->parameters[i].isRequired || !lua_isnoneornil(lua, first + i)) {
            readArgument(lua, first + i, &signature->parameters[i], action);
        }
    }
}

/* What an effect on entities means by a tile: the unit there, or else the object. */
static EntityId entityOnTile(lua_State *lua, Point tile)
{
    const Battle *battle = currentCall(lua)->battle;
    if (!insideMap(battle->map, tile)) {
        return NO_ENTITY;
    }
    sandboxOf(lua)->extraWork += battle->entities.count / 4;
    EntityId unit = unitAt(battle, tile);
    return unit != NO_ENTITY ? unit : objectAt(battle, tile);
}

/* Returns false if there is nothing to work on. */
static bool readTarget(lua_State *lua, ScriptAction *action)
{
    if (lua_isnil(lua, 1)) {
        return false;
    }
    action->tile = checkPlace(lua, 1, "the first argument").from;
    if (!effectHas(&action->effect, ON_ENTITIES)) {
        return true;
    }
    Handle handle = toHandle(lua, 1);
    action->target = handle.kind == HANDLE_ENTITY ? handle.id : entityOnTile(lua, handle.tile);
    return action->target != NO_ENTITY;
}

/* ---- The list ---- */

static ScriptAction beginAction(lua_State *lua, EffectKind kind)
{
    const ScriptCall *call = currentCall(lua);
    if (!call->actions) {
        luaL_error(lua, "an expression can only read; act in a script's function");
    }
    chargeSteps(lua, ACTION_STEPS);
    return (ScriptAction){.effect.kind = kind, .target = NO_ENTITY, .tile = call->context->at};
}

static void listAction(lua_State *lua, const ScriptAction *action)
{
    ScriptActions *actions = currentCall(lua)->actions;
    if (actions->count - sandboxOf(lua)->firstAction >= MAX_SCRIPT_ACTIONS) {
        stopAtLimit(lua, LIMIT_ACTIONS);
    }
    ARRAY_PUSH(actions, *action);
}

static int callAction(lua_State *lua)
{
    ScriptAction action = beginAction(lua, (EffectKind)lua_tointeger(lua, DETAIL_UPVALUE));
    Signature signature = signatureOf(action.effect.kind);
    bool hasWork = !signature.hasTarget || readTarget(lua, &action);
    readArguments(lua, &signature, &action);
    if (hasWork) {
        listAction(lua, &action);
    }
    return 0;
}

int assignToHandle(lua_State *lua)
{
    Handle handle = toHandle(lua, 1);
    if (handle.kind != HANDLE_VARS) {
        return luaL_error(lua, "an entity or a tile is read-only; change it with 'act'");
    }
    ScriptAction action = beginAction(lua, EFFECT_SET);
    action.target = handle.id;
    readVariableName(lua, 2, &action);
    readAmount(lua, 3, &action.effect);
    listAction(lua, &action);
    return 0;
}

int readVariable(lua_State *lua, EntityId owner, const char *name)
{
    const ScriptCall *call = currentCall(lua);
    int first = sandboxOf(lua)->firstAction;
    int count = call->actions ? call->actions->count : first;
    chargeSteps(lua, 2 + (count - first) / 4);
    for (int i = count - 1; call->actions && i >= first; i--) {
        const ScriptAction *action = &call->actions->items[i];
        if (action->effect.kind == EFFECT_SET && action->target == owner &&
            strcmp(action->name, name) == 0) {
            return action->effect.amount.low;
        }
    }
    return variableOf(call->battle, owner, name);
}

/* A function calls another directly, and not through the rules. */
#define ACTION_ROW(kind, name, keys, handler, traits) \
    {((traits)&MAP_ONLY) || (kind) == EFFECT_SCRIPT ? NULL : (name), FORM_FUNCTION, \
     .function = callAction, .detail = (kind)},

static const Binding ACTION_ROWS[] = {EFFECT_KINDS(ACTION_ROW)};

BindingList actionBindings(void)
{
    return BINDINGS_OF(ACTION_ROWS);
}

bool isAction(const Binding *binding)
{
    return binding->function == callAction;
}
