/* The fields of a trigger, whether it is carried or a map's. */
#include "content/definitions/trigger_fields.h"

#include "content/definitions/codecs.h"

#define X(kind, name, ...) [kind] = (name),
const char *const TRIGGER_NAMES[] = {TRIGGER_KINDS(X) NULL};
#undef X
#define X(kind, name, keys, bearers) [kind] = (keys),
static const char *const TRIGGER_KEYS[] = {TRIGGER_KINDS(X)};
#undef X
#define X(kind, name, keys, bearers) [kind] = (bearers),
const unsigned TRIGGER_BEARERS[] = {TRIGGER_KINDS(X)};
#undef X

static const char *const TRIGGER_HELP[] = {
    [WHEN_ROUND] = "A round begins. Self is the bearer; on a map there is none. There is no other.",
    [WHEN_TURN] =
        ("A unit's turn begins. Self is the bearer; for an object or terrain, other is the "
         "unit on it. On a map there is neither, and it runs once, for `side` or else the "
         "wizards."),
    [WHEN_TURN_END] = "A unit's turn ends. Self and other are as for `turn`.",
    [WHEN_SPAWN] = "Self is put on the map, or the battle begins. Other is whoever spawned it.",
    [WHEN_ENTER] = ("A unit enters a tile in any way. Self is that unit; but for an object or "
                    "terrain, self is the bearer and other is the unit."),
    [WHEN_MOVE] = "Self has made a move. There is no other.",
    [WHEN_ENEMY_MOVE] = "Other, an enemy that self's team sees, takes a step.",
    [WHEN_PUSHED] = "Self is pushed or pulled by other.",
    [WHEN_COLLIDE] = "Self is in a collision. Other is the unit or object that it meets, if any.",
    [WHEN_PUSH] = "Self has pushed or pulled other.",
    [WHEN_SLAM] = "Self has pushed or pulled other into something.",
    [WHEN_SUMMON] = "Self has spawned other.",
    [WHEN_INFLICT] = "Self has given other a status.",
    [WHEN_CAST] = "Self has cast an ability. Other is the unit or object that it aimed at.",
    [WHEN_HIT] = "Self has dealt `damage` to other.",
    [WHEN_HURT] = "Self has taken `damage`. Other is whoever dealt it, if anyone.",
    [WHEN_KILL] = "Self has killed other.",
    [WHEN_DEATH] = "Self has died or been destroyed. Other is the killer, if any.",
    [WHEN_STATUS] = ("Self gains a status from other. A status's own trigger is about that status, "
                     "unless it names another."),
    [WHEN_EXPIRE] = "Self loses a status. Other is whoever removed it, if anyone.",
    [WHEN_USE] = ("A unit uses an object. Each has the other as other. On a map, self is the unit, "
                  "and `type`, `tag` and `area` are about the object."),
    [WHEN_PICKUP] = "A unit picks up an object. Self and other are as for `use`.",
    [WHEN_SET] = "A variable of the battle changes. There is no self or other.",
    [WHEN_SIGHT] =
        ("`side`, or else the wizards, see self: something of `type`, or else any enemy. "
         "There is no other."),
    [WHEN_SPENT] = "`side`, or else the wizards, have no actions left. There is no self or other.",
    [WHEN_OBJECTIVE] = "The objective is done. There is no self or other."};
_Static_assert(COUNT_OF(TRIGGER_HELP) == TRIGGER_KIND_COUNT, "a line for each trigger");

static const char *const PERIOD_NAMES[] = {[PER_BATTLE] = "battle", [PER_TURN] = "turn", NULL};

static const Field TRIGGER_FIELDS[] = {
    FIELD("when", FIELD_CHOICE, Trigger, when, REQUIRED, "What sets it off.",
          .names = TRIGGER_NAMES, .keysByChoice = TRIGGER_KEYS, .helpByChoice = TRIGGER_HELP),
    FIELD("actions", FIELD_RECORD, Trigger, actions, REQUIRED, "What happens, in order.",
          .schema = &EFFECT_SCHEMA, UP_TO(64)),
    FIELD("if", FIELD_TEXT, Trigger, condition, NONE, "It runs only if this is true.",
          .codec = &CONDITION_CODEC),
    FIELD("chance", FIELD_INT, Trigger, chance, NONE,
          "The chance that it runs, in percent. By default it always does.", BETWEEN(1, 100)),
    FIELD("times", FIELD_INT, Trigger, times, NONE,
          "How many times it can run in a battle. On a map the default is 1. A carried trigger has "
          "no limit by default, and counts for each bearer.",
          BETWEEN(1, 999)),
    FIELD("per", FIELD_CHOICE, Trigger, per, "battle",
          "What a carried trigger's `times` is counted over. Each side's turn is a new one.",
          .names = PERIOD_NAMES),
    FIELD("round", FIELD_INT, Trigger, round, NONE,
          "The round in which it first runs. The default is the first.", BETWEEN(1, 999)),
    FIELD("every", FIELD_INT, Trigger, every, NONE,
          "The number of rounds between repeats. On a map it needs `times`. A carried trigger runs "
          "in every round by default.",
          BETWEEN(1, 999)),
    FIELD("type", FIELD_REF, Trigger, type, NONE,
          "Only this type counts. In a carried trigger, `type`, `side` and `tag` are about other, "
          "or about self if there is never an other. On a map they are about self.",
          .catalogue = CATALOGUE_ENTITIES),
    FIELD("side", FIELD_TEXT, Trigger, side, NONE,
          "Only the side with this id counts, or `any`. With no filter, a map's `enter`, `move`, "
          "`hurt` and `cast` are about the wizards, and its `death` about the ghosts.",
          .codec = &WORD_CODEC),
    FIELD("tag", FIELD_TEXT, Trigger, tag, NONE, "Only what has this tag counts.",
          .codec = &WORD_CODEC),
    FIELD("stands_on", FIELD_TEXT, Trigger, standsOn, NONE,
          "Only what stands on terrain or an object with this tag counts. It is about the same "
          "party as `tag`, in a carried trigger.",
          .codec = &WORD_CODEC),
    FIELD("bearer_tag", FIELD_TEXT, Trigger, bearerTag, NONE,
          "A carried trigger runs only if its bearer has this tag or status.",
          .codec = &WORD_CODEC),
    FIELD("area", FIELD_RECORD, Trigger, area, NONE, "Only what happens on these tiles counts.",
          AREA_LIST),
    FIELD("ability", FIELD_REF, Trigger, ability, NONE,
          "Only this ability counts, whoever casts it.", .catalogue = CATALOGUE_ABILITIES),
    FIELD("element", FIELD_TEXT, Trigger, element, NONE,
          "Only damage of this element counts. That of a collision is `" COLLISION_ELEMENT "`.",
          .codec = &WORD_CODEC),
    FIELD("direct", FIELD_BOOL, Trigger, direct, "false",
          "Only an ability's own damage counts: not that of collisions, terrain, statuses or "
          "carried triggers."),
    FIELD("reaction", FIELD_BOOL, Trigger, reaction, "false",
          "Only a reaction counts: an overwatch shot, or one made by `attack`."),
    FIELD("status", FIELD_REF, Trigger, status, NONE, "Only this status counts.",
          .catalogue = CATALOGUE_STATUSES),
    FIELD("name", FIELD_TEXT, Trigger, name, NONE, "Only this variable counts.",
          .codec = &VARIABLE_CODEC),
    FIELD("objective", FIELD_TEXT, Trigger, objective, NONE, "The objective's id."),
};

const Schema TRIGGER_SCHEMA = SCHEMA("trigger", Trigger, TRIGGER_FIELDS, NULL);

ActionScope scopeOf(TriggerKind when, Bearer bearer)
{
    bool isUnderfoot = bearer == BY_OBJECT || bearer == BY_TERRAIN;
    switch (when) {
    case WHEN_ROUND:
    case WHEN_SET:
    case WHEN_SPENT:
    case WHEN_OBJECTIVE:
        return (ActionScope){bearer, when, bearer != BY_MAP, false};
    case WHEN_TURN:
    case WHEN_TURN_END:
        return (ActionScope){bearer, when, bearer != BY_MAP, isUnderfoot};
    case WHEN_ENTER:
    case WHEN_MOVE:
    case WHEN_SIGHT:
        return (ActionScope){bearer, when, true, isUnderfoot};
    default:
        return (ActionScope){bearer, when, true, true};
    }
}

static void reportWrongBearer(Reader *reader, const Trigger *trigger, const Node *node,
                              Bearer bearer)
{
    const char *kinds[TRIGGER_KIND_COUNT + 1] = {0};
    for (int kind = 0, count = 0; kind < TRIGGER_KIND_COUNT; kind++) {
        if (TRIGGER_BEARERS[kind] & bearer) {
            kinds[count++] = TRIGGER_NAMES[kind];
        }
    }
    const char *noun = bearer == BY_UNIT      ? "a unit, or what it carries,"
                       : bearer == BY_OBJECT  ? "an object"
                       : bearer == BY_TERRAIN ? "terrain"
                                              : "a map";
    reportError(reader->diagnostics, placeOfField(node, "when"),
                "%s cannot have a trigger on '%s'; it can have one on %s", noun,
                TRIGGER_NAMES[trigger->when], listNames(kinds).text);
}

static void finishMapTrigger(Reader *reader, Trigger *trigger, const Node *node)
{
    const char *key = trigger->per != PER_BATTLE ? "per"
                      : trigger->bearerTag       ? "bearer_tag"
                      : trigger->standsOn        ? "stands_on"
                                                 : NULL;
    if (key) {
        reportError(reader->diagnostics, placeOfField(node, key),
                    "only a carried trigger can have '%s'; on a map, use 'if'", key);
    }
    trigger->times = maxInt(1, trigger->times);
    if (trigger->when == WHEN_ROUND && (trigger->every > 0) != (trigger->times > 1)) {
        reportError(reader->diagnostics, node->place,
                    "to repeat, a round trigger needs both 'every' and 'times'");
    }
    trigger->round = trigger->when == WHEN_ROUND ? maxInt(1, trigger->round) : 0;
}

void finishTrigger(Reader *reader, Trigger *trigger, const Node *node, Bearer bearer)
{
    if (node && node->place.source) {
        trigger->origin =
            arenaFormat(reader->arena, "%s:%d", node->place.source->path, node->place.line);
    }
    if (!(TRIGGER_BEARERS[trigger->when] & bearer)) {
        reportWrongBearer(reader, trigger, node, bearer);
        return;
    }
    if (bearer == BY_MAP) {
        finishMapTrigger(reader, trigger, node);
    } else if (bearer == BY_TERRAIN && trigger->times > 0) {
        reportError(reader->diagnostics, placeOfField(node, "times"),
                    "terrain cannot count how often a trigger has run; have the trigger change the "
                    "terrain, or use a variable and 'if'");
    } else if (trigger->per != PER_BATTLE && trigger->times == 0) {
        reportError(reader->diagnostics, placeOfField(node, "per"), "'per' needs 'times'");
    }
    finishActions(reader, trigger->actions, findValue(node, "actions"),
                  scopeOf(trigger->when, bearer));
}
