/* Chooses what the camera should show of a fight. */
#pragma once

#include "stage/core/stage_state.h"

/* Frames the unit with those whose attacks are coming at it. In a fight where none is, it shows the
 * nearest enemy instead. Friends nearby who are about to be hit are framed too, with their
 * attackers. */
void frameWithThreats(Stage *stage, EntityId unit);
