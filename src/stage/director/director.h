/* Directs the demo and the title's backdrop: it skips or hurries walking, keeps the fight in the
 * picture, closes in on big moments and captions them. It changes only how a battle is shown, never
 * what happens in it. While it is off, each of these does nothing. */
#pragma once

#include "stage/core/stage_state.h"

/* Call on a new stage. For DIRECTOR_LIST it plays, unseen, up to the start of the fight. */
void startDirector(Stage *stage, DirectorMode mode);
/* Plays a new battle of the AI, unseen, until the wizards have an attack to answer. */
void skipToFight(Stage *stage);
/* Call at each tick, after the HUD has used the stage's speed, and before the camera does. */
void doDirector(Stage *stage);
/* Call once the AI's command has been submitted, with the ids of the shown battle. `plan` is NULL
 * if the viewer may not see it. */
void directCommand(Stage *stage, const Command *command, const Plan *plan);
/* True while the next command must wait for a caption to be read. */
bool isDirectorHolding(const Stage *stage);
