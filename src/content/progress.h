/* How far the player has come: campaigns, and the ghosts that they have met. It is kept as safely
 * as a save. Entries whose mod is not loaded are kept as they are. */
#pragma once

#include "content/campaign.h"
#include "content/setup.h"

typedef struct MissionRecord {
    const char *campaign, *map;
    bool medal;
    const char *upgrade; /* the one chosen after it; NULL until then */
} MissionRecord;

typedef struct Progress {
    Controller difficulty;
    ARRAY(MissionRecord) won;
    Names met;

    bool untouchable; /* the file is from a newer game, and must not be written */
    bool distrusted;  /* the file is damaged, and must not become the backup */
    Arena arena;
} Progress;

/* Always gives usable progress. A damaged file is reported and its backup is used. */
void loadProgress(Progress *progress, const char *userFolder, Diagnostics *diagnostics);
bool saveProgress(Progress *progress, const char *userFolder, Diagnostics *diagnostics);
void freeProgress(Progress *progress);

/* NULL if it has not been won. */
MissionRecord *findWin(const Progress *progress, const Campaign *campaign, int chapter);
/* A medal, once earned, is kept. */
MissionRecord *noteWin(Progress *progress, const Campaign *campaign, int chapter, bool medal);
/* The first that has not been won, or the number of chapters if all have. */
int nextChapter(const Progress *progress, const Campaign *campaign);
/* The ids chosen before that chapter, for a Setup. */
const char *chosenUpgrades(const Progress *progress, const Campaign *campaign, int chapter,
                           Arena *arena);

bool hasMet(const Progress *progress, const char *id);
/* Returns true if it is new. */
bool noteMeeting(Progress *progress, const char *id);
