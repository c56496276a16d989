/* The player's progress: campaign wins, and the units seen for the bestiary. It is written as
 * safely as a save. Entries whose mod is not loaded are kept as they are. A Progress owns its text;
 * release it with freeProgress(). */
#pragma once

#include "content/campaign/state.h"
#include "content/maps/campaign.h"
#include "content/setup.h"
#include "data/store.h"

typedef struct MissionRecord {
    const char *campaign, *map; /* the ids of the campaign and the chapter */
    bool medal;
    const char *upgrade; /* the one chosen after it; NULL until then */
    bool unsaved;
} MissionRecord;

/* A state that the player has reached in a campaign. */
typedef struct StoryRecord {
    CampaignState state; /* with its key */
    bool unsaved;
} StoryRecord;

/* Which of its states a campaign goes on from. */
typedef struct Bookmark {
    const char *campaign, *key;
    bool unsaved;
} Bookmark;

typedef struct Progress {
    Controller difficulty;
    ARRAY(MissionRecord) won;
    ARRAY(StoryRecord) states; /* oldest first; each campaign's make a tree */
    ARRAY(Bookmark) bookmarks;
    Names met;
    Stored stored; /* the state of the file when it was last read */

    /* What this process has changed and not yet written. Change it only through the functions
     * below. */
    bool unsaved;
    bool difficultyUnsaved;
    Names resetCampaigns;

    Arena arena;
} Progress;

/* Always gives usable progress. A damaged or missing file is reported and its backup is used. */
void loadProgress(Progress *progress, const char *userFolder, Diagnostics *diagnostics);
/* Merges in what other running copies of the game have written, and writes this one's changes. If
 * that fails, the changes stay unsaved. Pointers into the progress become invalid. */
bool syncProgress(Progress *progress, const char *userFolder, Diagnostics *diagnostics);
/* Adds the wins, medals, states and units of `other`. Where both have made a choice, its own stays.
 */
void mergeProgress(Progress *progress, const Progress *other);
void freeProgress(Progress *progress);

void setDifficulty(Progress *progress, Controller difficulty);
/* Forgets its wins, medals, upgrades and states. The bestiary stays. */
void resetCampaign(Progress *progress, const char *id);

/* True if resetCampaign() would forget anything. */
bool hasAnyWin(const Progress *progress, const char *campaignId);
/* NULL if it has not been won. */
const MissionRecord *findWin(const Progress *progress, const Campaign *campaign, int chapter);
/* A medal, once earned, is kept. */
void noteWin(Progress *progress, const Campaign *campaign, int chapter, bool medal);
void noteUpgrade(Progress *progress, const Campaign *campaign, int chapter, const char *upgrade);
/* The first that has not been won, or the number of chapters if all have. */
int nextChapter(const Progress *progress, const Campaign *campaign);
/* The ids chosen before that chapter, for a Setup. */
const char *chosenUpgrades(const Progress *progress, const Campaign *campaign, int chapter,
                           Arena *arena);

/* Adds the state unless an equal one is there, and makes it the one to go on from. Nothing is ever
 * replaced, so playing a mission again loses nothing. Returns its key. */
Line noteState(Progress *progress, const CampaignState *state);
void setBookmark(Progress *progress, const char *campaign, const char *key);
/* Each is NULL if there is none. `key` may be NULL. */
const CampaignState *findState(const Progress *progress, const char *campaign, const char *key);
const CampaignState *bookmarkedState(const Progress *progress, const char *campaign);

bool hasMet(const Progress *progress, const char *id);
void markUnitMet(Progress *progress, const char *id);
