/* How attacks are announced and how they land. These are hooks for the
 * table in event_animations.c. */
#pragma once

#include "stage/core/stage_state.h"

/* True for a CAST that only announces its ability. */
static inline bool isAnnouncement(const Event *cast)
{
    return cast->cast.ability->intent != INTENT_NONE && !cast->cast.isReaction;
}

void frameMark(Stage *stage, const Event *event);
double beginMark(Stage *stage, const Event *event);

void frameUnmark(Stage *stage, const Event *event);
double beginUnmark(Stage *stage, const Event *event);
void updateUnmark(Stage *stage, const Event *event, double progress);

double beginWatch(Stage *stage, const Event *event);
