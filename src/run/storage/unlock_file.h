/* What the player has unlocked and met in runs, kept in unlocks.yaml as safely as the progress.
 * Nothing is ever taken out, so entries whose mod is not loaded stay. It is apart from
 * progress.yaml so that release 0.1.0 can still read that. Release it with freeUnlocks(). */
#pragma once

#include "data/store.h"

typedef enum UnlockKind { UNLOCK_FEAT, UNLOCK_SPELL, UNLOCK_RELIC, UNLOCK_KIND_COUNT } UnlockKind;

typedef struct OpenTier {
    const char *run;
    int tier;
} OpenTier;

/* All zeroes is empty. */
typedef struct Unlocks {
    Names ids[UNLOCK_KIND_COUNT]; /* feats that are earned; spells and relics that have been met */
    ARRAY(OpenTier) tiers;
    bool unsaved;
    Arena arena;
} Unlocks;

/* Adds what the file has, and then writes it if anything is unsaved. A damaged or missing file is
 * reported to `readProblems`, and its backup is used. Returns false if the write fails; the changes
 * then stay unsaved. */
bool syncUnlocks(Unlocks *unlocks, const char *userFolder, Diagnostics *readProblems,
                 Diagnostics *writeProblems);
void freeUnlocks(Unlocks *unlocks);

bool hasUnlock(const Unlocks *unlocks, UnlockKind kind, const char *id);
void addUnlock(Unlocks *unlocks, UnlockKind kind, const char *id);
/* The highest that is open in the run with that id. */
int openTierOf(const Unlocks *unlocks, const char *run);
/* Does nothing if a higher one is open. */
void openTier(Unlocks *unlocks, const char *run, int tier);
