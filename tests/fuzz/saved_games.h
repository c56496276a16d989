/* What the fuzzers of saves and replays share. They also share a mutator that works line by line.
 */
#pragma once

#include "harness.h"
#include "save/save.h"

/* The input is a save. Its header is regenerated, so that mutations get past the checksum. Returns
 * false if it is refused. */
bool decodeInput(const uint8_t *data, size_t size, SavedGame *game);
/* The AI gives that many commands, and the rules must allow them. Then the game is saved. */
void playAndSave(SavedGame *game, int commands);
