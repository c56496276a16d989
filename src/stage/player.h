/* A person's turn: turning clicks into commands. The HUD takes the input on every tick and
 * leaves a request in the Player; doPlayer() carries it out once logic may run. */
#pragma once

#include "stage/core/stage_state.h"

void doPlayer(Stage *stage);
/* Carries out REQUEST_UNDO or REQUEST_REWIND, which the match must allow. */
void takeBack(Stage *stage, RequestKind kind);
/* Copies the overlay switches from a stage that this one replaces, and the selection if that unit
 * still exists. */
void keepPlayer(Stage *stage, const Player *old);
