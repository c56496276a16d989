/* The migration from format 1, which release 0.1.0 wrote. Format 2 kept most of its lines, so the
 * same code reads both, and calls these functions where format 1 says something in another way or
 * does not say it. A format-1 battle always has just the wizards and the ghosts. */
#pragma once

#include "save/format/sections.h"

/* Sets the attachment's duration from the turn at whose start format 1 ended it. Returns false if
 * it should be left out. */
bool migrateAttachment(const Battle *battle, Attachment *attachment, int until);
/* For an entity that has just been given its usual beliefs. `lastKnown` is its enemy's. */
void migrateEntityBeliefs(Battle *battle, EntityId id, LastKnownPosition lastKnown);
/* For a snapshot whose lines have all been read. */
void migrateSnapshot(Battle *battle, int lastHitTurn);
/* As scanEvent(), for the event that follows from the battle. */
bool scanFormat1Event(SaveReader *lines, const Battle *battle, Event *event);
/* A snapshot does not say which unseen arrivals and deaths a team knows of, but playing the
 * recording works that out. If that ended with the saved entities, this takes its beliefs, and the
 * type that each unit began as. */
void takeReplayedBeliefs(Battle *saved, const Battle *replayed);
