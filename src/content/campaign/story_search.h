/* Tries the ways through a campaign without fighting its battles: for --check, and to play one of
 * its missions by itself. */
#pragma once

#include "content/campaign/story.h"

typedef struct StoryReport {
    bool isComplete; /* if not, there were too many ways to try, and `reached` may lack some */
    Chapters reached;
    Chapters deadEnds;           /* after which nothing may be open, though they are no ending */
    bool cannotStart;            /* no chapter is open at the start */
    Line examples[MAX_CHAPTERS]; /* for each dead end, the variables with which that happens */
} StoryReport;

/* `setInBattle` has, for each chapter, the names of the variables that its battle may change. */
void surveyStory(const Content *content, const Campaign *campaign, const IdList *setInBattle,
                 StoryReport *report);
/* A state in which the chapter's battle is about to start: the first that the search finds, taking
 * early options and upgrades before later ones. Nobody has been hurt in it. */
CampaignState typicalState(const Content *content, const Campaign *campaign, int chapter,
                           Arena *arena);
