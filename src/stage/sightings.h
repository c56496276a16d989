/* Which entities each side believes to be in the battle. A side is told of those that the map
 * starts with, and learns of any other arrival or death only by seeing it. A battle does not hold
 * this, so it is worked out from the events, and after a load from the recording. */
#pragma once

#include "rules/state/recording.h"

typedef struct Sighting {
    bool met[SIDE_COUNT];        /* the side knows that it has been in the battle */
    bool goneUnseen[SIDE_COUNT]; /* it has gone, and the side does not know */
    LastKnownPosition lastKnown; /* the other side's, on a unit that has died unseen */
} Sighting;

/* One for each entity of the battle that it follows. All zeroes is empty. */
typedef ARRAY(Sighting) Sightings;

/* Applies the event to the battle, and notes what each side learns from it. */
void applyAndNoteEvent(Sightings *sightings, Battle *battle, const Event *event);
/* Call when the battle has been replaced, as by a rewind. What was learnt before is kept. */
void noteSnapshot(Sightings *sightings, const Battle *battle);
/* Starts afresh, and goes through the recording's first `count` moments. */
void noteRecording(Sightings *sightings, const Recording *recording, int count);

/* SIDE_NONE knows the truth. */
bool isBelievedPresent(const Sightings *sightings, const Battle *battle, Side side, EntityId id);
/* Where the other side last noticed the unit. Dying unseen does not take that away. */
const LastKnownPosition *lastKnownPositionOf(const Sightings *sightings, const Battle *battle,
                                             EntityId id);
