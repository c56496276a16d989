/* How the rules call a Lua expression or function, without knowing of Lua. src/script implements
 * Script.run.
 *
 * A script has no state of its own and cannot change the battle. It reads the battle, rolls the
 * rules' dice, and lists effects, which the rules apply once it has returned without error. */
#pragma once

#include "rules/state/battle.h"

/* Who and what a spell or a trigger is about. */
typedef struct ActionContext {
    /* The caster or the bearer, and the other party. Either may be NO_ENTITY or gone. */
    EntityId self, other;
    Side side;              /* self's, or SIDE_NONE */
    Point from, at;         /* a spell goes from one to the other; a trigger happens `at` */
    int damage;             /* that set off the trigger, or that the spell has done so far */
    const Ability *ability; /* the spell, or the one that set off the trigger; may be NULL */
    const Status *status;   /* that did the damage, or was gained or lost; may be NULL */
    const char *element;    /* of the damage; may be NULL */
    bool isDirect;          /* the damage is an ability's own */
    bool isReaction;        /* the cast is a reaction, such as an overwatch shot */
} ActionContext;

/* One call that a script made. It applies to that entity or tile alone, and selects nothing. */
typedef struct ScriptAction {
    Effect effect;        /* its pointers must live as long as the content; `name` is not read */
    EntityId target;      /* for an effect on entities, or the owner for `set`; else NO_ENTITY */
    Point tile;           /* for an effect on tiles; it may be outside the map */
    char name[NAME_SIZE]; /* for `set` */
} ScriptAction;

typedef ARRAY(ScriptAction) ScriptActions;

typedef struct ScriptCall {
    /* May be a view, in which a hidden entity has no type, or the AI's local battle, in which ids
     * differ and tiles are offset by `origin`. */
    const Battle *battle;
    const ActionContext *context;
    EntityId target; /* what the effect is about to work on, or NO_ENTITY */
    Point tile;      /* and where */
    int amount;      /* a `script` effect's own */
    /* Rolls with the rules' dice, so that a preview can try each result. */
    int (*roll)(void *dice, Range range);
    void *dice;
    ScriptActions *actions; /* NULL for an expression, which may not act */
    int work;               /* out: the cost, in about hundredths of a microsecond */
} ScriptCall;

struct Script {
    const char *source; /* the expression, or FILE.FUNCTION, as written */
    /* A condition gives 0 or 1, and an amount a whole number. Returns false after an error, which
     * it has reported. Several threads may run one script at once. */
    bool (*run)(const Script *script, ScriptCall *call, int *result);
};
