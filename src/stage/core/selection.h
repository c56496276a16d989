/* Selecting a unit, arming its abilities and aiming. The HUD's buttons and stage/player.c share
 * these. None of them changes the battle; a choice that is not allowed gets a notice and a
 * sound. */
#pragma once

#include "stage/core/stage_state.h"

/* True for a living unit of the side to move. Any id will do. */
bool isOurs(const Stage *stage, EntityId id);
void selectUnit(Stage *stage, EntityId id);
/* The side's next unit after the selected one (or the previous, for a `step` of -1), preferring
 * those with actions left; or NO_ENTITY. */
EntityId nextUnit(const Stage *stage, int step);
/* False for a situational ability of the selected unit that has no target from where it stands. */
bool isOffered(const Stage *stage, const Ability *ability);
/* Choosing the armed ability again disarms it or, if it needs no target, casts it. */
void armAbility(Stage *stage, const Ability *ability);
/* The first ability after the armed one that is ready, or NULL. */
const Ability *findNextAbility(const Stage *stage);
/* Arms that one, and after the last goes back to plain clicks. */
void armNextAbility(Stage *stage);
/* Aims at the next unit in reach, or points at an object to use. Returns false if there is none. */
bool aimAtNext(Stage *stage);
void aimAt(Stage *stage, Point tile);
/* Tells the player why they cannot do that. */
void showRefusal(Stage *stage, Refusal refusal);

/* Moves the cursor, unless it is following the mouse. */
void moveCursorTo(Stage *stage, Point tile);
/* Leaves the request for doPlayer(). It is ignored while events are playing, but is kept while the
 * camera scrolls. If the player has given orders, it cancels them instead. */
void makeRequest(Stage *stage, Request request);
/* Call on each tick, once the cursor and the selection are known. */
void updatePreview(Stage *stage);
