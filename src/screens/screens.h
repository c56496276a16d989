/* The screens. Each lays itself out in app->ui and answers the tick's input. */
#pragma once

#include "screens/app.h"
#include "ui/widgets.h"

enum { ROW_HEIGHT = 38, ROW_GAP = 5, BUTTON_HEIGHT = 46, BUTTON_GAP = 9 };

void doTitle(App *app);
void doSkirmish(App *app);
void doLoading(App *app);
void doPause(App *app);
void doResults(App *app);
void doOptions(App *app);
void doControlsScreen(App *app);
void doHelp(App *app);
void doFileScreen(App *app);
void doMods(App *app);
void doCampaign(App *app);
void doStory(App *app);
void doUpgrade(App *app);
void doBestiary(App *app);
void doCredits(App *app);
void doReset(App *app);

bool isInBestiary(const EntityType *type);
void fillSkirmishForm(App *app, const Setup *setup);

/* career.c */

/* Leaves any battle for the campaign's map, at the first mission that has not been won. */
void showCampaign(App *app);
/* The same from a mission's results; after a victory, by way of its story. */
void returnToCampaign(App *app);
/* Writes any changes, and takes in those of other windows. */
void saveProgress(App *app);
/* Call after each tick of a battle: notes the ghosts met, and a mission won. */
void noteProgress(App *app);
/* The campaign that the battle counts towards, and its chapter; or NULL. */
const Campaign *campaignOf(const Stage *stage, int *chapter);
/* The one on show. NULL if there are none, as after a reload. */
const Campaign *viewedCampaign(App *app);
void startMission(App *app, const Campaign *campaign);
/* After a mission's story and upgrade: back to the map, or on to the credits. */
void finishChapter(App *app, const Campaign *campaign);

/* campaign.c */

void addCampaignPicture(App *app, const Campaign *campaign);
/* For a screen that lies over the map. NULL, having closed the screen, if a reload has taken the
 * campaign away. */
const Campaign *openOverMap(App *app);

/* dialog.c */

/* Dims what is behind, adds a titled panel in the middle, and returns the room inside it. */
Rect openDialog(App *app, const char *title, double width, double height);
Rect nextRow(Rect *box);
Rect nextButton(Rect *box);
/* Column `index` of `count`, with gaps between. */
Rect columnOf(Rect row, int index, int count);

typedef struct ScreenLink {
    const char *key;
    ScreenId screen;
} ScreenLink;

/* Small buttons, two to a row, that each open a screen. */
void doLinks(App *app, Rect *box, const ScreenLink *links, int count);
/* Closes the screen, as does the cancel key. Returns true if it did. */
bool doBackButton(App *app, Rect box);
/* Steps through `count` pages, by buttons or the wheel. Shows nothing if there is only one. */
void doPager(App *app, Rect box, int count);

/* problems.c */

/* Returns true if the input went to closing them. */
bool takeProblems(App *app, const Input *input);
void addProblems(App *app);
