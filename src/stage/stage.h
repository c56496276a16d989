/* One battle on screen. A Stage (core/stage_state.h) owns the map, the match, the HUD and the
 * camera, and borrows the engine. doStage() is its 60 Hz tick. Code outside src/stage needs only
 * this header.
 *
 * Each folder uses only those before it in this list. state/ has the data and the read-only
 * StageView. draw/ and cards/ are given that view and never the Stage. core/ has the Stage and
 * the operations that the rest share. playback/ animates events, and hud/ has the buttons. The
 * files at the top run the tick. */
#pragma once

#include "stage/ai.h"
#include "stage/core/actors.h"
#include "stage/core/announcements.h"
#include "stage/core/battle_music.h"
#include "stage/core/selection.h"
#include "stage/core/show_match.h"
#include "stage/core/stage_state.h"
#include "stage/draw/battlefield.h"
#include "stage/hud.h"
#include "stage/playback/playback.h"
#include "stage/player.h"
#include "stage/replay.h"

/* Takes ownership of the scenario. */
Stage *createStage(Engine *engine, const Setup *setup, Scenario *scenario, bool backdrop);
/* These take ownership of the game's scenario and recording. resumeStage() continues play, and
 * replayStage() plays the recording back. */
Stage *resumeStage(Engine *engine, SavedGame *game);
Stage *replayStage(Engine *engine, SavedGame *game);
void destroyStage(Stage *stage);
/* A silent stage with no HUD, on which the owner's recording can be replayed. It borrows that and
 * the map, and still needs a camera and a seek. */
Stage *borrowStage(const Stage *owner, Side viewer);
void destroyBorrowedStage(Stage *stage);
/* Borrows from the stage. Its label is left empty. */
SavedGame gameOf(const Stage *stage);
/* Copies the view, the log and the display switches from a stage that this one replaces, as
 * after a reload. */
void keepDisplayState(Stage *stage, const Stage *old);

void doStage(Stage *stage, const Input *input);
/* The first step of a tick: sets the speed, and moves all that keeps moving while logic waits.
 * `option` is the player's setting of the speed. */
void animateStage(Stage *stage, double option, const Input *input);
/* In place of doStage() while a menu is over it: nothing moves, but it still fits the window. */
void holdStage(Stage *stage);
/* `between` is how far the frame is from the last tick to the next. */
void drawStage(Stage *stage, double between);
/* Call before the renderer's textures are lost. */
void dropStageGraphics(Stage *stage);
