/* The entry point of the rules: a command goes in, and events come out. The caller owns the
 * battle, the scratch memory and the event list. A refused command changes nothing. */
#pragma once

#include "rules/query/pathfinding.h"
#include "rules/state/command.h"
#include "rules/state/event.h"
#include "rules/state/trigger_notes.h"

/* Sets out the map's placements and starts the wizards' first turn. */
void initBattle(Battle *battle, const Map *map, const Rules *rules, uint64_t seed);

/* Changes nothing but the scratch memory in `paths`. */
Refusal checkCommand(const Battle *battle, Paths *paths, const Command *command);
/* If the command is allowed, carries it out and appends what happened to `events`. */
Refusal applyCommand(Battle *battle, Paths *paths, const Command *command, EventList *events);
/* The same, and appends to `notes` what became of each trigger. `notes` may be NULL. */
Refusal applyTracedCommand(Battle *battle, Paths *paths, const Command *command, EventList *events,
                           TriggerNotes *notes);

/* The second half of applyCommand(), for forecasts. Private to src/rules. */
struct Resolver;
void resolveCommand(struct Resolver *resolver, const Command *command);
/* Its last steps, for the events from `firstEvent` on: triggers, the mission and exploring. */
void finishCommand(struct Resolver *resolver, int firstEvent);
