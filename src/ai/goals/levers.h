/* Which usable objects are worth walking to. This reads the `use` triggers of an object and of the
 * map, as a person would have read in the dialogue what a lever does. */
#pragma once

#include "rules/state/event.h"

/* What using an object may do. */
typedef struct LeverUse {
    bool opensWay; /* it changes a tile that blocks the unit now */
    Point opened;  /* that tile */
    bool rewards;  /* its own triggers give the unit something, or have an `ai_value` */
    bool matters;  /* it changes the battle in some way that the view cannot foresee */
} LeverUse;

/* All false if the object cannot be used, or not by that unit. */
LeverUse judgeLever(const Battle *view, EntityId unit, EntityId object);
/* True if the unit could use the object now, and that may take the trait `invulnerable` from the
 * target. */
bool leverExposes(const Battle *view, EntityId unit, EntityId object, EntityId target);
/* True if a map's trigger does more than talk. */
bool changesBattle(const Trigger *trigger);
