/* Whether the side to move could avoid all damage at the end of its turn by walking alone. This
 * measures how much dodging costs, for --simulate. It reads the true battle, so no player or AI may
 * use it. */
#pragma once

#include "rules/command.h"

/* True if some legal walks, or none, leave every unit of the side unhurt, both on the way and when
 * the turn ends. No choice may be open. The search of a crowd is cut short, and then gives true, so
 * that the answer never makes dodging look harder than it is. */
bool canEscapeByWalking(const Battle *battle);
