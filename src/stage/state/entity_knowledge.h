/* Which entities each side believes to be in the battle. A side knows of those that the map
 * starts with, and learns of any other arrival or death only by seeing it. A Battle does not
 * store this, so it is worked out from the events, and after a load from the recording. */
#pragma once

#include "rules/state/recording.h"

typedef struct EntityKnowledge {
    bool met[SIDE_COUNT];        /* the side knows that it has been in the battle */
    bool goneUnseen[SIDE_COUNT]; /* it has gone, and the side does not know */
    LastKnownPosition lastKnown; /* where the other side last noticed a unit that died unseen */
} EntityKnowledge;

/* One for each entity of the battle that it follows. All zeroes is empty. */
typedef ARRAY(EntityKnowledge) KnownEntities;

/* Applies the event to the battle, and notes what each side learns from it. */
void applyAndNoteEvent(KnownEntities *knownEntities, Battle *battle, const Event *event);
/* Call when the battle has been replaced, as by a rewind. What was learnt before is kept. */
void noteSnapshot(KnownEntities *knownEntities, const Battle *battle);
/* Clears everything, and goes through the recording's first `count` entries. */
void noteRecording(KnownEntities *knownEntities, const Recording *recording, int count);

/* SIDE_NONE knows the truth. */
bool isBelievedPresent(const KnownEntities *knownEntities, const Battle *battle, Side side,
                       EntityId id);
/* Where the other side last noticed the unit. It is kept if the unit dies unseen. */
const LastKnownPosition *lastKnownPositionOf(const KnownEntities *knownEntities,
                                             const Battle *battle, EntityId id);
