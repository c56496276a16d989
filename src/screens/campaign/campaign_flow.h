/* Moving between the campaign's map and its missions, and recording the player's progress. A
 * chapter is one mission with its dialogue and upgrades.
 *
 * A Campaign belongs to the content, so do not keep one across ticks: a reload may free it. A
 * failed write of the progress is reported to the engine's problems, and retried by retryWrites().
 */
#pragma once

#include "save/campaign_paths.h"
#include "screens/app/app.h"

/* Leaves any battle for the campaign's map, and selects the first mission that has not been won. */
void showCampaign(App *app);
/* Leaves the current mission for the map. After a victory, its closing dialogue is shown first. */
void returnToCampaign(App *app);
/* Shows the selected mission's dialogue: the closing one if `won`, which goes on from `state`, and
 * otherwise the opening one, which begins the mission from it. The state is copied. */
void openStory(App *app, const Campaign *campaign, const CampaignState *state, bool won);
/* The state that the campaign's screens are changing. Store it back in `app->campaign.state`. */
Story storyOnShow(App *app, const Campaign *campaign);
/* Starts the selected mission. */
void startMission(App *app, const Campaign *campaign);
/* Call after a won mission's dialogue and upgrade. Shows the map or, at the end, the credits. */
void finishChapter(App *app, const Campaign *campaign);

/* Selects the mission to play next on the present path. */
void selectNextChapter(App *app, const Campaign *campaign);

/* The campaign to show. NULL if the content has none, which a reload can cause at any tick. */
const Campaign *viewedCampaign(App *app);
/* The campaign that this battle counts towards, or NULL. Also sets `chapter`. */
const Campaign *campaignOf(const Stage *stage, int *chapter);

/* Call after each tick of a battle. Records the ghosts that were met, and a won mission. */
void updateProgress(App *app);
/* Writes any changes to the progress, and merges in those made by other windows. */
void saveProgress(App *app);
bool isInBestiary(const EntityType *type);
