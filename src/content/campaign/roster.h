/* Takes a campaign's state into a battle, and the battle's results back. */
#pragma once

#include "content/campaign/state.h"
#include "content/maps/scenario.h"
#include "rules/state/battle.h"

/* What most functions about a campaign need. It borrows everything. */
typedef struct Story {
    const Content *content;
    const Campaign *campaign;
    CampaignState state;
    Arena *arena; /* for changes to the state */
} Story;

/* Who may go on the mission: its required units first, and then the rest of the roster. */
IdList candidatesFor(const Story *story, const Chapter *chapter);
bool isRequiredFor(const Chapter *chapter, const char *unit);
/* The squad that was last chosen, made to fit the mission. */
IdList suggestSquad(const Story *story, const Chapter *chapter);

/* A PlaceTest, whose context is the Campaign: true for a wizard, or a unit of its first roster. */
bool isPlaceInCampaign(const void *campaign, const Placement *placement);
/* Gives the scenario the state's squad, with its wounds, relics and upgrades. The caller must then
 * call completeSides(). */
void fieldSquad(const Story *story, Scenario *scenario);
/* Takes the variables, and what the campaign carries over, from the true battle that was won. */
void takeResults(Story *story, const Battle *battle);

/* Some units, as they would enter a battle, in a row on a map of their own. The story's expressions
 * are worked out there, and screens read the units' numbers from it. */
typedef struct Lineup {
    Scenario *scenario;
    Battle battle;
} Lineup;

/* Those of the roster who are neither dead nor away. */
IdList presentUnits(const Story *story);
void makeLineup(Lineup *lineup, const Story *story, IdList units);
/* NO_ENTITY if the unit is not in it. */
EntityId findInLineup(const Lineup *lineup, const char *unit);
void freeLineup(Lineup *lineup);
