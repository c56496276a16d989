/* The AI's choices between fights. It sees only what a player does, and changes nothing. */
#pragma once

#include "ai/planner.h"
#include "run/choices.h"

/* The run must be waiting for a choice. LEVEL_EASY picks at random. */
RunChoice planRunChoice(const Run *run, Level level);
/* Fills in a squad by the setup's seed. Consecutive seeds go through every possible squad in turn.
 * The list belongs to the arena. */
void pickSquad(const Content *content, RunSetup *setup, Arena *arena);
