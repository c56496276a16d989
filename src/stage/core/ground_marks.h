/* The scorches, stains and rubble that a fight leaves, as the stage's decals. They follow from the
 * events that the viewer saw and from nothing else, so they can be made again from the recording.
 */
#pragma once

#include "content/definitions/death_scene.h"
#include "stage/core/stage_state.h"

/* Call before the event is applied to `shown`. A death scene that is playing leaves its own. */
void leaveMarks(Stage *stage, const Event *event);
void leaveSceneMark(Stage *stage, const DeathScene *scene, Vec2 place);
/* Replaces the decals by those of the recording's first `entries` entries. */
void restoreMarks(Stage *stage, int entries);

static inline bool leavesRubble(const EntityType *type)
{
    return type->kind == KIND_OBJECT && type->blocksMove && !type->flat;
}
