/* The steps that a map's mission adds to the end of each command. Private to src/rules. */
#pragma once

#include "rules/resolve/steps.h"

/* map_triggers.c: objectives, triggers and then the verdict, for the events from `firstEvent` on. A
 * view knows too little for any of them. */
void runMission(Resolver *resolver, int firstEvent);

/* objectives.c */
void assessObjectives(Resolver *resolver);
void revealObjectiveTargets(Resolver *resolver);
void endBattleIfDecided(Resolver *resolver);
