/* What a side can ask for. Mouse, keyboard and AI all come through here. */
#pragma once

#include "rules/state/entity.h"

typedef enum CommandKind {
    COMMAND_MOVE,
    COMMAND_CAST,
    COMMAND_WAIT,
    COMMAND_END_TURN,
    COMMAND_BEGIN /* does nothing itself, but lets a map's opening triggers go off */
} CommandKind;

typedef struct Command {
    CommandKind kind;
    EntityId unit;          /* MOVE, CAST and WAIT */
    Point target;           /* MOVE and CAST */
    const Ability *ability; /* CAST */
} Command;

typedef enum Refusal {
    ALLOWED,
    REFUSED_BATTLE_OVER,
    REFUSED_NOT_YOURS,
    REFUSED_NO_ACTIONS,
    REFUSED_NO_WAY,
    REFUSED_UNKNOWN_ABILITY,
    REFUSED_NO_AMMO,
    REFUSED_COOLING,
    REFUSED_AT_LIMIT,
    REFUSED_WRONG_TARGET,
    REFUSED_TOO_FAR,
    REFUSED_TOO_CLOSE,
    REFUSED_NO_LINE,
    REFUSED_IMMOVABLE,
    REFUSAL_COUNT
} Refusal;
