/* Completes triggers once it is known what bears them. TRIGGER_SCHEMA reads a trigger in the same
 * way everywhere; its owner then calls finishTrigger(), which fills in the defaults for that bearer
 * and reports an error for a trigger that it cannot have. */
#pragma once

#include "content/definitions/effect_fields.h"

/* By TriggerKind: the Bearer bits of what may have it. */
extern const unsigned TRIGGER_BEARERS[];

void finishTrigger(Reader *reader, Trigger *trigger, const Node *node, Bearer bearer);
ActionScope scopeOf(TriggerKind when, Bearer bearer);
