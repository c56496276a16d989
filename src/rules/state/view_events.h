/* How the VIEW_ONLY events change a view. Private to src/rules; others call applyEvent(). */
#pragma once

#include "rules/state/event.h"

void applyReveal(Battle *view, const Event *event);
void applyRevealStatus(Battle *view, const Event *event);
void applyRevealTile(Battle *view, const Event *event);
void applyRevealNumber(Battle *view, const Event *event);
void applyRevealCast(Battle *view, const Event *event);
void applyHide(Battle *view, const Event *event);

/* Puts the entity in that slot, with no attachments or variables. The array grows to fit. */
void replaceEntity(Battle *battle, EntityId id, Entity entity);
