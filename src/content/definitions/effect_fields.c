/* The fields of an effect, which is one of a spell's `effects` or of a trigger's `actions`. */
#include "content/definitions/effect_fields.h"

#include <string.h>

#include "content/definitions/codecs.h"
#include "data/field_values.h"
#include "data/node_builder.h"

enum { MAX_ACTIONS = 64 };
enum { DEFAULT_AFFECTS = TARGET_UNITS | TARGET_OBSTACLE | TARGET_DOOR };

#define X(kind, name, ...) [kind] = (name),
const char *const EFFECT_NAMES[] = {EFFECT_KINDS(X) NULL};
#undef X

/* Its own keys, and then those that select. Where a key is in both, the first counts. */
#define X(kind, name, keys, function, traits) \
    [kind] = ((traits)&ON_ENTITIES) ? keys \
                 " to radius at area spread affects tag type side nearest" \
             : (kind) == EFFECT_THROW ? keys " to at affects" \
             : ((traits)&ON_TILES)    ? keys " to radius at area spread" \
             : ((traits)&ON_ONE_TILE) ? keys " to at" \
                                      : (keys),
static const char *const EFFECT_KEYS[] = {EFFECT_KINDS(X)};
#undef X

static const char *const EFFECT_HELP[] = {
    [EFFECT_DAMAGE] = "Takes hit points from units and obstacles.",
    [EFFECT_HEAL] = "Gives units hit points back.",
    [EFFECT_REFILL] = "Gives units ammunition.",
    [EFFECT_ACTIONS] = "Gives actions to units whose turn it is, or takes them if it is negative.",
    [EFFECT_KILL] = "Removes units and objects, whatever their hit points and shields.",
    [EFFECT_PUSH] = "Pushes units away, by `amount` tiles.",
    [EFFECT_PULL] = "Pulls units closer, by `amount` tiles.",
    [EFFECT_CHARGE] = "Self runs straight at the tile, for at most `amount` steps.",
    [EFFECT_THROW] =
        ("Self throws a neighbour that `affects` allows, or itself, at the tile. It takes `amount` "
         "damage, and collides with what is there. An object breaks."),
    [EFFECT_DIVERT] = "The enemies' intents that are locked on the units lock on self instead.",
    [EFFECT_CANCEL] = "Cancels what units have announced or marked, unless they are bosses.",
    [EFFECT_SWAP] = "Self changes places with the unit.",
    [EFFECT_TELEPORT] = "Moves self to the tile or, if self is not a unit, moves other.",
    [EFFECT_STATUS] = "Gives units a status.",
    [EFFECT_GIVE] = "Gives units a relic.",
    [EFFECT_DISPEL] = "Removes one status or relic, or the statuses with `tag`, or all statuses.",
    [EFFECT_SPAWN] = "Puts a unit or object on each free tile.",
    [EFFECT_TRANSFORM] = "Turns units and doors into `type`, or else into what each `becomes`.",
    [EFFECT_PHASE] = "Turns a unit into what it `becomes`, if it is at `becomes_at` or below.",
    [EFFECT_SIDE] = "Units join `side`, or else self's side.",
    [EFFECT_REVERT] = "Units go back to the type and side with which they entered the battle.",
    [EFFECT_TERRAIN] = "Changes the ground into `type`. With `tag`, only such ground changes.",
    [EFFECT_DOOR] = "Turns the object on the tile into `type`, or else into what it `becomes`.",
    [EFFECT_CAST] =
        "The ability lands or is announced on the tile, as self's. It is free and cannot miss.",
    [EFFECT_CARRY] =
        "If ground with `tag` lies between self and the tile, `ability` lands from there, onward.",
    [EFFECT_ATTACK] = "Self shoots at the unit with `ability` or its default attack, if it can.",
    [EFFECT_SET] = "Sets a variable of the battle or, with `to`, of that unit or object.",
    [EFFECT_SCRIPT] = "Calls a function in a script.",
    [EFFECT_WIN] = "Wins the battle for the whole team of `side`, or else of the wizards.",
    [EFFECT_LOSE] = "Loses the battle for the whole team of `side`, or else of the wizards.",
    [EFFECT_SAY] =
        ("Shows a line of dialogue: in a speech bubble if it is short and its speaker is "
         "in view, and otherwise in a panel."),
    [EFFECT_HINT] = "Shows a hint. Without `text`, it removes the current one.",
    [EFFECT_LOOK] = "Moves the camera. Only on a map.",
    [EFFECT_CHOICE] = "Asks `side`, or else the wizards, to choose an option. Only on a map.",
    [EFFECT_OBJECTIVE] = "Reveals a hidden objective. Only on a map.",
    [EFFECT_ORDER] = "Gives units some of the map's `orders`, or else frees them. Only on a map."};
_Static_assert(COUNT_OF(EFFECT_HELP) == EFFECT_KIND_COUNT, "a line for each effect");

static const Effect *effectOf(const Field *field, const void *member)
{
    return (const Effect *)((const char *)member - field->offset);
}

static const char *const RECIPIENT_NAMES[] = {
    [TO_SELF - 1] = "self", [TO_OTHER - 1] = "other", NULL};

static void readRecipient(const ValueRead *value)
{
    int index = 0;
    if (readValueAs(value, *value->field, &index)) {
        RECORD_OF(Effect, value)->to = (Recipient)(index + 1);
    }
}

/* `to` and `by` share a member. */
static const char *recipientKey(const Effect *effect)
{
    return effect->kind == EFFECT_SAY ? "by" : "to";
}

static const Node *writeRecipient(Arena *arena, const Field *field, const void *member)
{
    const Effect *effect = effectOf(field, member);
    bool given = effect->to != TO_DEFAULT && strcmp(field->key, recipientKey(effect)) == 0;
    return makeText(arena, given ? RECIPIENT_NAMES[effect->to - 1] : NULL);
}

static void readTile(const ValueRead *value)
{
    RECORD_OF(Effect, value)->hasTile = readValueAs(value, *value->field, value->member);
}

static const Node *writeTile(Arena *arena, const Field *field, const void *member)
{
    const Effect *effect = effectOf(field, member);
    return effect->hasTile ? makePair(arena, effect->at.x, effect->at.y) : makeText(arena, NULL);
}

/* The targets that are entities. The last of them does not follow on from the others' bits. */
static const char *const AFFECTED_NAMES[] = {"enemy", "ally",   "self", "obstacle",
                                             "door",  "object", NULL};
enum { OBJECT_AS_WRITTEN = TARGET_DOOR << 1 };

static void readAffects(const ValueRead *value)
{
    unsigned flags = 0;
    readValueAs(value, *value->field, &flags);
    RECORD_OF(Effect, value)->affects =
        (flags & DEFAULT_AFFECTS) | (flags & OBJECT_AS_WRITTEN ? TARGET_OBJECT : 0U);
}

static const Node *writeAffects(Arena *arena, const Field *field, const void *member)
{
    Node *list = makeList(arena);
    for (int bit = 0; TARGET_NAMES[bit]; bit++) {
        if (effectOf(field, member)->affects & (1U << bit)) {
            addItem(arena, list, makeText(arena, TARGET_NAMES[bit]));
        }
    }
    return list;
}

/* `do` is the first field, so the kind is known by now. */
static void readType(const ValueRead *value)
{
    Effect *effect = RECORD_OF(Effect, value);
    if (effect->kind == EFFECT_TERRAIN) {
        readValueAs(value, (Field){.type = FIELD_REF, .catalogue = CATALOGUE_TERRAIN},
                    (void *)&effect->terrain);
    } else {
        readValueAs(value, *value->field, (void *)&effect->type);
    }
}

static const Node *writeType(Arena *arena, const Field *field, const void *member)
{
    const Effect *effect = effectOf(field, member);
    return makeText(arena, effect->terrain ? effect->terrain->id
                           : effect->type  ? effect->type->id
                                           : NULL);
}

/* `status` and `relic` share a member. */
static const Node *writeStatus(Arena *arena, const Field *field, const void *member)
{
    const Status *status = effectOf(field, member)->status;
    bool isThisKind = status && status->isRelic == (field->catalogue == CATALOGUE_RELICS);
    return makeText(arena, isThisKind ? status->id : NULL);
}

static const Codec RECIPIENT_CODEC = {.read = readRecipient, .write = writeRecipient};
static const Codec TILE_CODEC = {.read = readTile, .write = writeTile};
static const Codec AFFECTS_CODEC = {.read = readAffects, .write = writeAffects};
static const Codec TYPE_CODEC = {
    .read = readType, .write = writeType, .noun = "the id of one unit, object or terrain"};
static const Codec STATUS_CODEC = {.write = writeStatus};

static const Field OPTION_FIELDS[] = {
    FIELD("text", FIELD_TEXT, ChoiceOption, text, REQUIRED, "The answer, as the player sees it."),
    FIELD("if", FIELD_TEXT, ChoiceOption, condition, NONE, "It is offered only if this is true.",
          .codec = &CONDITION_CODEC),
    FIELD("actions", FIELD_RECORD, ChoiceOption, actions, NONE,
          "What happens if it is chosen. These have the trigger's self, but no other.",
          .schema = &EFFECT_SCHEMA, UP_TO(MAX_ACTIONS)),
    FIELD("ai_value", FIELD_INT, ChoiceOption, aiValue, "0",
          "The AI chooses the option with the highest.", BETWEEN(-9999, 9999)),
};

static const Schema OPTION_SCHEMA = SCHEMA("option", ChoiceOption, OPTION_FIELDS, NULL);

static const Field EFFECT_FIELDS[] = {
    FIELD("do", FIELD_CHOICE, Effect, kind, REQUIRED, "What happens.", .names = EFFECT_NAMES,
          .keysByChoice = EFFECT_KEYS, .helpByChoice = EFFECT_HELP),
    FIELD("if", FIELD_TEXT, Effect, condition, NONE,
          "It happens only if this is true. It is tested for each target.",
          .codec = &CONDITION_CODEC),
    FIELD("to", FIELD_CHOICE, Effect, to, NONE,
          "Whom it works on. In a spell, self is the caster, other is what it is aimed at, and the "
          "default is its area. In a carried trigger, the default is self.",
          .names = RECIPIENT_NAMES, .codec = &RECIPIENT_CODEC),
    FIELD("radius", FIELD_INT, Effect, radius, "0",
          "It works on everything within this many tiles of `to`, `at` or self.",
          BETWEEN(0, MAX_RANGE)),
    FIELD("at", FIELD_POINT, Effect, at, NONE,
          "A tile of the map to work on. A map's spawn takes the nearest free one.",
          BETWEEN(0, MAX_MAP_SIZE - 1), .codec = &TILE_CODEC),
    FIELD("area", FIELD_RECORD, Effect, area, NONE, "Tiles of the map to work on.", AREA_LIST),
    FIELD("spread", FIELD_TEXT, Effect, spread, NONE,
          "A terrain's id or tag. It works instead on all such ground that is joined to its tiles, "
          "up to 200 tiles, and on whatever stands there.",
          .codec = &WORD_CODEC),
    FIELD("affects", FIELD_FLAGS, Effect, affects, NONE,
          "Only these are affected, as self sees them. In an area, the default is all but other "
          "objects. If a spell cannot be aimed at its caster, `affects: self` means `to: self`.",
          .names = AFFECTED_NAMES, .codec = &AFFECTS_CODEC),
    FIELD("tag", FIELD_TEXT, Effect, tag, NONE,
          "Only what has this tag is affected. For dispel, it is the statuses' tag, and for "
          "terrain and carry the ground's.",
          .codec = &WORD_CODEC),
    FIELD("type", FIELD_REF, Effect, type, NONE,
          "For spawn, transform, terrain and door: what it makes. Otherwise, only this type is "
          "affected. A map's status with no filter goes to all the ghosts.",
          .catalogue = CATALOGUE_ENTITIES, .codec = &TYPE_CODEC),
    FIELD("side", FIELD_TEXT, Effect, side, NONE,
          "For spawn, side, win, lose and choice: the id of the side that it is for. Otherwise, "
          "only this side is affected.",
          .codec = &WORD_CODEC),
    FIELD("nearest", FIELD_INT, Effect, nearest, NONE,
          "Of what it selects, it works on only this many, nearest first.",
          BETWEEN(1, MAX_ENTITIES)),
    FIELD("amount", FIELD_RANGE, Effect, amount, NONE,
          "Hit points, ammunition, actions, tiles or a variable's new value. A range is rolled "
          "once for the whole area.",
          .codec = &AMOUNT_CODEC),
    FIELD("element", FIELD_TEXT, Effect, element, NONE,
          "The kind of damage, such as fire, for `resists` and triggers.", .codec = &WORD_CODEC),
    FIELD("status", FIELD_REF, Effect, status, NONE,
          "The status to give or remove, or that a spawned unit starts with.",
          .catalogue = CATALOGUE_STATUSES, .codec = &STATUS_CODEC),
    FIELD("relic", FIELD_REF, Effect, status, NONE, "The relic to give or remove.",
          .catalogue = CATALOGUE_RELICS, .codec = &STATUS_CODEC),
    FIELD("rounds", FIELD_INT, Effect, rounds, NONE,
          "How long it lasts. By default a status has its own time, and terrain stays.",
          BETWEEN(1, 999)),
    FIELD("limit", FIELD_INT, Effect, limit, NONE,
          "The most units of that type that the side may have.", BETWEEN(1, MAX_ENTITIES)),
    FIELD("sideways", FIELD_BOOL, Effect, sideways, NONE,
          "The push goes to the right, as seen by whoever pushes."),
    FIELD("ability", FIELD_REF, Effect, ability, NONE, "The ability to cast, carry or attack with.",
          .catalogue = CATALOGUE_ABILITIES),
    FIELD("name", FIELD_TEXT, Effect, name, NONE,
          "The variable. Expressions read it as `vars.NAME`, and it is 0 until it is set.",
          .codec = &VARIABLE_CODEC),
    FIELD("call", FIELD_TEXT, Effect, script, NONE,
          "`drain.bite` is `bite` in the table that `data/scripts/drain.lua` returns.",
          .codec = &CALL_CODEC),
    FIELD("who", FIELD_REF, Effect, who, NONE, "The speaker.", .catalogue = CATALOGUE_SPEAKERS),
    FIELD("by", FIELD_CHOICE, Effect, to, NONE,
          "The unit that says it, such as the one that was hurt. Without `who`, it has the face of "
          "the speaker that stands for that unit.",
          .names = RECIPIENT_NAMES, .codec = &RECIPIENT_CODEC),
    MOOD_FIELD(Effect),
    FIELD("text", FIELD_TEXT, Effect, text, NONE,
          "What is shown. An input action's name in braces, such as {end_turn}, is replaced by its "
          "key."),
    FIELD("options", FIELD_RECORD, Effect, options, NONE, "The answers to choose from.",
          .schema = &OPTION_SCHEMA, UP_TO(MAX_OPTIONS)),
    FIELD("objective", FIELD_TEXT, Effect, objective, NONE, "The id of a hidden objective."),
    FIELD("orders", FIELD_TEXT, Effect, orders, NONE, "The id of some of the map's orders.",
          .codec = &WORD_CODEC),
    FIELD("ai_value", FIELD_INT, Effect, aiValue, "0",
          "What it is worth to the AI, in hit points, beyond what it can see for itself.",
          BETWEEN(-9999, 9999)),
};

static void refuseBoth(Reader *reader, const Node *node, const char *first, const char *second)
{
    if (givenValue(node, first) && givenValue(node, second)) {
        reportError(reader->diagnostics, placeOfField(node, second),
                    "give '%s' or '%s', but not both", first, second);
    }
}

static void finishEffect(Reader *reader, const Node *node, void *record)
{
    const Effect *effect = record;
    refuseBoth(reader, node, "to", "at");
    refuseBoth(reader, node, "to", "area");
    refuseBoth(reader, node, "at", "area");
    refuseBoth(reader, node, "status", "relic");
    if (effect->radius > 0) {
        refuseBoth(reader, node, "area", "radius");
    }
    if (effect->kind == EFFECT_DISPEL) {
        refuseBoth(reader, node, "status", "tag");
        refuseBoth(reader, node, "relic", "tag");
    }
    /* The type may not be filled in yet, so ask the catalogue what kind it is. */
    if (effect->kind == EFFECT_DOOR && effect->type &&
        !findRecord(reader->catalogues, CATALOGUE_OBJECTS, effect->type->id)) {
        reportError(reader->diagnostics, placeOfField(node, "type"),
                    "a door can only become an object");
    }
}

const Schema EFFECT_SCHEMA = SCHEMA("effect", Effect, EFFECT_FIELDS, finishEffect);

unsigned possibleTargetsOf(const Effect *effect)
{
    if (effect->kind == EFFECT_THROW) {
        return TARGET_UNITS | TARGET_OBSTACLE;
    }
    return (effectHas(effect, ON_UNITS) ? TARGET_UNITS : 0U) |
           (effectHas(effect, ON_OBSTACLES | ON_OBJECTS) ? TARGET_OBSTACLE : 0U) |
           (effectHas(effect, ON_DOORS | ON_OBJECTS) ? TARGET_DOOR : 0U) |
           (effectHas(effect, ON_OBJECTS) ? TARGET_OBJECT : 0U);
}

bool needsLivingSelf(EffectKind kind)
{
    return kind == EFFECT_CHARGE || kind == EFFECT_SWAP || kind == EFFECT_ATTACK ||
           kind == EFFECT_THROW || kind == EFFECT_DIVERT;
}

static bool hasPlace(const Effect *effect)
{
    return effect->to != TO_DEFAULT || effect->hasTile || effect->area.count > 0;
}

bool selectsFromWholeMap(const Effect *effect)
{
    bool hasFilter = (effect->tag && !effectHas(effect, USES_TAG)) ||
                     (effect->type && !effectHas(effect, USES_TYPE)) ||
                     (effect->side && !effectHas(effect, USES_SIDE));
    return effectHas(effect, ON_ENTITIES) && !hasPlace(effect) && effect->radius == 0 &&
           (hasFilter || effect->kind == EFFECT_STATUS);
}

static void refuseMapOnly(Reader *reader, const Effect *effect, const Node *node)
{
    if (effectHas(effect, MAP_ONLY)) {
        reportError(reader->diagnostics, placeOfField(node, "do"),
                    "only a map's own trigger can do '%s'; set a variable here, and give the map a "
                    "trigger with 'when: set'",
                    EFFECT_NAMES[effect->kind]);
    }
}

/* True if `affects: self` can only mean the caster wherever it stands. It keeps its plain meaning
 * in a spell that can be aimed at the caster, and for a blast that hurts a caster who is in it. */
static bool meansCaster(const Ability *ability, const Effect *effect)
{
    bool reachesCaster = (ability->targets & TARGET_SELF) ||
                         ((ability->targets & TARGET_TILE) && ability->minRange == 0) ||
                         (ability->area > 0 && effectHas(effect, DEALS_DAMAGE));
    return effect->affects == TARGET_SELF && effectHas(effect, ON_ENTITIES) && !hasPlace(effect) &&
           !reachesCaster;
}

void finishSpellEffects(Reader *reader, Ability *ability, const Node *list)
{
    for (int i = 0; i < ability->effects.count; i++) {
        Effect *effect = (Effect *)&ability->effects.items[i];
        const Node *node = itemOf(list, i);
        refuseMapOnly(reader, effect, node);
        if (effect->radius > 0 && !hasPlace(effect)) {
            reportError(reader->diagnostics, placeOfField(node, "radius"),
                        "in a spell, 'radius' needs 'to: self' or 'to: other'; without either, the "
                        "effect uses the ability's 'area'");
        }
        if (meansCaster(ability, effect)) {
            effect->to = TO_SELF;
            effect->affects = 0;
        }
        bool hasArea = effect->to == TO_DEFAULT || effect->radius > 0;
        if (!effect->affects && hasArea && effectHas(effect, ON_ENTITIES)) {
            effect->affects = DEFAULT_AFFECTS | (ability->targets & TARGET_OBJECT);
        }
    }
}

/* Why the action cannot work in that trigger, or NULL. */
static const char *faultOfAction(const Effect *action, ActionScope scope)
{
    bool selects = effectHas(action, ON_ENTITIES | ON_TILES | ON_ONE_TILE);
    bool isMapWide = scope.bearer == BY_MAP && selectsFromWholeMap(action);
    bool mayBeUnit = scope.hasSelf && (scope.bearer == BY_UNIT || scope.bearer == BY_MAP);
    EffectKind kind = action->kind;
    if (action->to == TO_OTHER && !scope.hasOther) {
        return kind == EFFECT_SAY ? "there is no other here to say it"
                                  : "there is no other here, so 'to: other' would do nothing";
    }
    if (action->to == TO_SELF && !scope.hasSelf) {
        return kind == EFFECT_SAY ? "there is no self here to say it"
                                  : "there is no self here, so 'to: self' would do nothing";
    }
    if (selects && !hasPlace(action) && !isMapWide && !scope.hasSelf) {
        return effectHas(action, ON_ENTITIES) && action->radius == 0
                   ? "this has nothing to work on; give it 'at', 'area', 'type', 'side' or 'tag'"
                   : "this has no tile to work on; give it 'at'";
    }
    if (needsLivingSelf(kind) && !mayBeUnit) {
        return "this needs self to be a unit, which it never is here";
    }
    if (kind == EFFECT_TELEPORT && !mayBeUnit && !scope.hasOther) {
        return "neither self nor other is a unit here, so there is nobody to move";
    }
    if (kind == EFFECT_SIDE && !action->side && !mayBeUnit) {
        return "self has no side here, so this needs 'side'";
    }
    if (kind == EFFECT_SET && action->to == TO_SELF && scope.bearer == BY_TERRAIN) {
        return "terrain has no variables of its own; use 'to: other', or leave out 'to'";
    }
    return NULL;
}

void finishActions(Reader *reader, EffectList actions, const Node *list, ActionScope scope)
{
    for (int i = 0; i < actions.count; i++) {
        Effect *action = (Effect *)&actions.items[i];
        const Node *node = itemOf(list, i);
        const char *fault = faultOfAction(action, scope);
        if (fault) {
            reportError(reader->diagnostics, placeOfField(node, recipientKey(action)),
                        "'%s' on '%s': %s", EFFECT_NAMES[action->kind], TRIGGER_NAMES[scope.when],
                        fault);
        }
        if (scope.bearer != BY_MAP) {
            refuseMapOnly(reader, action, node);
        }
        if (!action->affects && action->radius > 0 && effectHas(action, ON_ENTITIES)) {
            action->affects = DEFAULT_AFFECTS;
        }
        for (int j = 0; j < action->options.count; j++) {
            finishActions(reader, action->options.items[j].actions,
                          findValue(itemOf(findValue(node, "options"), j), "actions"),
                          (ActionScope){scope.bearer, scope.when, scope.hasSelf, false});
        }
    }
}
