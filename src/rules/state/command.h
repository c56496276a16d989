/* The commands that a side can give, and the reasons for refusing one. Mouse, keyboard and AI
 * all use the same commands. */
#pragma once

#include "rules/state/entity.h"

typedef enum CommandTrait {
    NEEDS_UNIT = 1 << 0, /* one of the side's own, with an action left */
    NEEDS_TILE = 1 << 1,
    NEEDS_ABILITY = 1 << 2,
    NEEDS_OPTION = 1 << 3
} CommandTrait;

/* The one table of commands: X(kind, word in a replay, function that checks it, function that
 * carries it out, traits). BEGIN is given once, and runs the triggers of the first turn. USE works
 * an object on or beside the unit's tile. CHOOSE answers the open choice. EXPLORE walks the unit to
 * any known tile, with the squad behind it. PLACE puts the unit on a tile of the deployment area,
 * or swaps it with the friend who is there. CONSOLE cannot be given: in a recording, it stands for
 * an intervention (rules/intervention.h). */
#define COMMAND_KINDS(X) \
    X(COMMAND_MOVE, "move", checkMove, playMove, NEEDS_UNIT | NEEDS_TILE) \
    X(COMMAND_CAST, "cast", checkCast, playCast, NEEDS_UNIT | NEEDS_TILE | NEEDS_ABILITY) \
    X(COMMAND_WAIT, "wait", allowAlways, playWait, NEEDS_UNIT) \
    X(COMMAND_END_TURN, "end_turn", allowAlways, playEndTurn, 0) \
    X(COMMAND_BEGIN, "begin", allowAlways, playBegin, 0) \
    X(COMMAND_USE, "use", checkUse, playUse, NEEDS_UNIT | NEEDS_TILE) \
    X(COMMAND_CHOOSE, "choose", checkChoose, playChoose, NEEDS_OPTION) \
    X(COMMAND_EXPLORE, "explore", checkExplore, playExplore, NEEDS_UNIT | NEEDS_TILE) \
    X(COMMAND_PLACE, "place", checkPlace, playPlace, NEEDS_UNIT | NEEDS_TILE) \
    X(COMMAND_CONSOLE, "console", refuseAlways, NULL, 0)

typedef enum CommandKind {
#define X(kind, ...) kind,
    COMMAND_KINDS(X)
#undef X
} CommandKind;

typedef struct Command {
    CommandKind kind;
    EntityId unit;          /* for those with NEEDS_UNIT */
    Point target;           /* for those with NEEDS_TILE */
    const Ability *ability; /* CAST */
    int option;             /* CHOOSE */
} Command;

typedef enum Refusal {
    ALLOWED,
    REFUSED_BATTLE_OVER,
    REFUSED_NOT_YOURS,
    REFUSED_NO_ACTIONS,
    REFUSED_NO_PATH,
    REFUSED_UNKNOWN_ABILITY,
    REFUSED_NO_AMMO,
    REFUSED_ON_COOLDOWN,
    REFUSED_AT_LIMIT,
    REFUSED_WRONG_TARGET,
    REFUSED_TOO_FAR,
    REFUSED_TOO_CLOSE,
    REFUSED_NO_LINE,
    REFUSED_IMMOVABLE,
    REFUSED_MUST_CHOOSE,
    REFUSED_MOVED,        /* it has made all the moves that it may under fire */
    REFUSED_PINNED,       /* its move is 0 */
    REFUSED_NOT_STRAIGHT, /* an aimed intent goes in one of the eight directions */
    REFUSED_OPENING,      /* in an opening, a unit may only announce, wait or perhaps move */
    REFUSED_NOT_EXPLORING,
    REFUSED_NOTHING_TO_THROW,
    REFUSED_PLACING, /* until the battle starts, the wizards can only be placed */
    REFUSED_NOT_PLACING,
    REFUSED_OUTSIDE_DEPLOYMENT,
    REFUSAL_COUNT
} Refusal;

static inline bool commandHas(const Command *command, CommandTrait trait)
{
#define X(kind, word, check, resolve, traits) [kind] = (traits),
    static const unsigned TRAITS[] = {COMMAND_KINDS(X)};
#undef X
    return TRAITS[command->kind] & trait;
}
