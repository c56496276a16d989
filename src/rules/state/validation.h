/* Checks that a battle, a command or an event has a shape that the rest of the game can safely use.
 * The rules, the AI and the stage trust these completely, so a file is checked here as it is read,
 * and in debug builds so is every event that the rules emit. Nothing here asks whether the rules
 * would have decided the same.
 *
 * Each faultIn function returns what is wrong, or NULL. */
#pragma once

#include "rules/state/command.h"
#include "rules/state/event.h"

/* Higher than any data can produce, but low enough to draw and to plan with. */
enum { MAX_VALID_ACTIONS = 99, MAX_VALID_HP = 99999 };
/* Sums of a few of these stay far from overflowing. */
enum { LARGEST_COUNT = 100000000, LARGEST_AMOUNT = 1000000 };

const char *faultInPlacement(const Map *map, const Placement *placement);
const char *faultInEntity(const Map *map, const Entity *entity);
/* All that the team believes. Its view ids must be distinct, and below its count of them. */
const char *faultInBeliefs(const Battle *battle, Team team);
const char *faultInOutcome(Outcome outcome, Team winner);
/* True if the mission has that choice, with every option that is offered. */
bool isMissionChoice(const Mission *mission, const Choice *choice);
const char *faultInDelayedCast(const Battle *battle, const DelayedCast *delayed);
const char *faultInCommand(const Battle *battle, const Command *command);
/* This works on a view too, and only there are the VIEW_ONLY events valid. */
const char *faultInEvent(const Battle *battle, const Event *event);
/* Applies the event, if that is safe. */
const char *validateAndApplyEvent(Battle *battle, const Event *event);

/* Brings hit points, actions and ammunition back within what the rules allow. A recording that is
 * played under other numbers can leave them outside, so call this before playing on from one. */
void clampBattle(Battle *battle);
