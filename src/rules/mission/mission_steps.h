/* The steps that a map's mission adds to the end of each command. Private to src/rules. */
#pragma once

#include "rules/resolve/resolver.h"

/* map_triggers.c. Runs triggers and objectives for the events from `firstEvent` on, and then
 * ends the battle if it is decided. In a view, only a `win` or `lose` effect ends it. */
void runMission(Resolver *resolver, int firstEvent);
/* Runs only those that events have set off so far. */
void runWaitingMapTriggers(Resolver *resolver);
/* Counts and runs one of the map's triggers, with no test. */
void runMapTrigger(Resolver *resolver, int index, const ActionContext *context);
/* Runs actions as that trigger's. The index may be -1. */
void runMapActions(Resolver *resolver, int index, ActionContext context, EffectList actions);
/* Answers the open choice. In a view, the option's actions do not run. */
void answerChoice(Resolver *resolver, int option);

/* objective_steps.c */
void assessObjectives(Resolver *resolver);
/* For the team whose turn it is. */
void revealObjectiveTargets(Resolver *resolver);
/* The resolver's declaration comes first. In a view, nothing else is considered. */
void endBattleIfDecided(Resolver *resolver);
