/* The steps that a map's mission adds to the end of each command. Private to src/rules. */
#pragma once

#include "rules/resolve/steps.h"

/* map_triggers.c. Runs triggers and objectives for the events from `firstEvent` on, and then
 * ends the battle if it is decided. Does nothing in a view. */
void runMission(Resolver *resolver, int firstEvent);

/* objectives.c */
void assessObjectives(Resolver *resolver);
void revealObjectiveTargets(Resolver *resolver);
void endBattleIfDecided(Resolver *resolver);
