/* Triggers: actions that run when something happens. A map has them, and so do the Features of a
 * unit, object, status, relic or terrain, which are called carried triggers. Carried triggers are
 * public and run in previews. A map's are secret, and run after the command.
 * rules/resolve/triggers.c gives the order. */
#pragma once

#include "rules/state/effect.h"

/* What may have a trigger of some kind. A status or a relic has those of a unit. */
typedef enum Bearer {
    BY_UNIT = 1 << 0,
    BY_OBJECT = 1 << 1,
    BY_TERRAIN = 1 << 2,
    BY_MAP = 1 << 3
} Bearer;

/* The one table of triggers: X(kind, name in data files, its own keys, Bearer bits). Every trigger
 * also takes `if`, `chance`, `times` and `actions`, and a carried one `per`, `bearer_tag` and
 * `stands_on`. Each comment gives `self` and then `other`.
 * On a map, self is the entity that would have carried the trigger. */
/* clang-format off */
#define TRIGGER_KINDS(X) \
    /* A round begins. The bearer; none. */ \
    X(WHEN_ROUND, "round", "round every", BY_UNIT | BY_OBJECT | BY_MAP) \
    /* A unit's turn begins or ends. The unit; none. On an object or terrain: the bearer; the unit on \
     * it. On a map, once for the turn of `side`, or else of the wizards. */ \
    X(WHEN_TURN, "turn", "side", BY_UNIT | BY_OBJECT | BY_TERRAIN | BY_MAP) \
    X(WHEN_TURN_END, "turn_end", "side", BY_UNIT | BY_OBJECT | BY_TERRAIN | BY_MAP) \
    /* The entity is put on the map, or the battle begins. It; whoever spawned it. */ \
    X(WHEN_SPAWN, "spawn", "type side tag area", BY_UNIT | BY_OBJECT | BY_MAP) \
    /* A unit enters a tile in any way. As for `turn`. */ \
    X(WHEN_ENTER, "enter", "type side tag area", BY_UNIT | BY_OBJECT | BY_TERRAIN | BY_MAP) \
    /* A unit has made a move. It; none. */ \
    X(WHEN_MOVE, "move", "type side tag area", BY_UNIT | BY_MAP) \
    /* An enemy that the bearer's team sees takes a step. The bearer; the enemy. */ \
    X(WHEN_ENEMY_MOVE, "enemy_move", "type side tag", BY_UNIT) \
    /* The unit that was pushed or pulled; who did it. */ \
    X(WHEN_PUSHED, "pushed", "type side tag area", BY_UNIT | BY_MAP) \
    /* Each party to a collision; the other, if it is an entity. */ \
    X(WHEN_COLLIDE, "collide", "type side tag area", BY_UNIT | BY_OBJECT | BY_TERRAIN | BY_MAP) \
    /* Who pushed or pulled a unit, or did so into something; that unit. */ \
    X(WHEN_PUSH, "push", "type side tag area ability", BY_UNIT) \
    X(WHEN_SLAM, "slam", "type side tag area ability", BY_UNIT) \
    /* Who spawned an entity; that entity. */ \
    X(WHEN_SUMMON, "summon", "type side tag area", BY_UNIT) \
    /* Who gave another unit a status; that unit. */ \
    X(WHEN_INFLICT, "inflict", "type side tag area status", BY_UNIT) \
    /* After a cast has landed, missed or marked its tile. The caster; the entity aimed at. */ \
    X(WHEN_CAST, "cast", "type side tag area ability reaction", BY_UNIT | BY_MAP) \
    /* Who dealt damage; who took it. */ \
    X(WHEN_HIT, "hit", "type side tag area ability element direct", \
      BY_UNIT | BY_OBJECT | BY_MAP) \
    /* Who took damage; who dealt it. */ \
    X(WHEN_HURT, "hurt", "type side tag area ability element direct", \
      BY_UNIT | BY_OBJECT | BY_TERRAIN | BY_MAP) \
    /* The killer; the dead. */ \
    X(WHEN_KILL, "kill", "type side tag area ability element direct", \
      BY_UNIT | BY_OBJECT | BY_MAP) \
    /* The dead; the killer. */ \
    X(WHEN_DEATH, "death", "type side tag area ability element direct", \
      BY_UNIT | BY_OBJECT | BY_MAP) \
    /* The unit that gains or loses a status; who did it. A status's own trigger is about that \
     * status, unless it names another. */ \
    X(WHEN_STATUS, "status", "type side tag area status", BY_UNIT | BY_MAP) \
    X(WHEN_EXPIRE, "expire", "type side tag area status", BY_UNIT | BY_MAP) \
    /* Both the unit and the object get these, each with the other. On a map: the unit; the object. */ \
    X(WHEN_USE, "use", "type side tag area", BY_UNIT | BY_OBJECT | BY_MAP) \
    X(WHEN_PICKUP, "pickup", "type side tag area", BY_UNIT | BY_OBJECT | BY_MAP) \
    /* A variable of the battle changes. None; none. */ \
    X(WHEN_SET, "set", "name", BY_MAP) \
    /* `side`, or else the wizards, see an entity of that type, or any enemy. It; none. */ \
    X(WHEN_SIGHT, "sight", "type side", BY_MAP) \
    /* `side`, or else the wizards, have no actions left. */ \
    X(WHEN_SPENT, "spent", "side", BY_MAP) \
    /* The objective is done. */ \
    X(WHEN_OBJECTIVE, "objective", "objective!", BY_MAP)
/* clang-format on */

typedef enum TriggerKind {
#define X(kind, ...) kind,
    TRIGGER_KINDS(X)
#undef X
        TRIGGER_KIND_COUNT
} TriggerKind;

_Static_assert(TRIGGER_KIND_COUNT <= 32, "a set of kinds must fit in an unsigned");

/* As a trigger's `side`, this turns off the default side of a map's trigger. */
#define ANY_SIDE_ID "any"

/* What a trigger's `times` is counted over. */
typedef enum Period { PER_BATTLE, PER_TURN } Period;

typedef struct Trigger {
    TriggerKind when;
    /* Filters. On a carried trigger, `type`, `side` and `tag` are about the other party, or about
     * the bearer for a kind that has none. On a map they are about self; for `use` and `pickup`,
     * `type`, `tag` and `area` are about the object. With none of the three, a map's `enter`,
     * `move`, `hurt` and `cast` are about the wizards, and its `death` about the ghosts. */
    const EntityType *type;
    const char *side; /* an id */
    const char *tag;
    const char *standsOn;  /* a tag of the terrain or object under the one that `tag` is about */
    const char *bearerTag; /* a tag of the bearer itself */
    Area area;
    const Ability *ability;
    const Status *status;
    const char *element;
    bool direct, reaction; /* as in ActionContext; if false, either counts */
    const char *name;
    const char *objective;
    int round, every;

    const Script *condition; /* tested when its turn comes to run; may be NULL */
    int chance;              /* in percent; 0 means always */
    /* How often it may run. On a carried trigger 0 means no limit; with a limit, the count is kept
     * in the bearer's variable `counter`, whose name the loader makes. */
    int times;
    Period per;
    const char *counter;
    EffectList actions;

    /* For modders' tools: a name such as "map.3" or "unit.vampire.1", and the file and line. The
     * loader makes them, and the rules never read them. Both are NULL for a short key. */
    const char *id, *origin;
} Trigger;
