/* What a click on a tile means: selecting, walking, casting or using an object. It is worked out
 * from the player's own view, and changes nothing in the battle. */
#pragma once

#include "rules/state/command.h"

typedef struct Player Player;

typedef enum ClickKind {
    CLICK_NOTHING,
    CLICK_SELECT,
    CLICK_MOVE,
    CLICK_TRAVEL, /* more than one move, or the whole squad */
    CLICK_CAST,
    CLICK_USE,
    CLICK_PLACE /* before the battle starts */
} ClickKind;

typedef struct ClickAction {
    ClickKind kind;
    /* Its target need not be the clicked tile: for a large walker it is a top left tile, and for a
     * large target the tile that is best to aim at. For CLICK_USE it is a COMMAND_USE, or else the
     * COMMAND_MOVE that first brings the unit beside the object. */
    Command command;
    Refusal refusal;
    bool usesOnArrival; /* the walk ends beside the clicked object, to use it */
} ClickAction;

/* False if it matters which tile of a large target the ability is aimed at. */
static inline bool isAimedAtUnit(const Ability *ability)
{
    return ability->area == 0 || ability->shape == SHAPE_CHAIN;
}

/* It reads the preview's view, and overwrites its paths, route and stops. */
ClickAction clickActionAt(Player *player, Point tile);
