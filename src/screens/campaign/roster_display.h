/* Shows the player's units and variables between the missions of a campaign. */
#pragma once

#include "content/campaign/roster.h"
#include "screens/app/app.h"

void addHealthBar(Ui *ui, Rect box, const Entity *unit);
/* The names of the unit's relics, with commas between. */
Line nameRelicsOf(const Ui *ui, const Battle *battle, EntityId id);
/* Small panels from the left of the row: each unit that is present, and then each variable that
 * has a label. What does not fit is left out. */
void addStoryStatus(App *app, const Story *story, Rect row);
