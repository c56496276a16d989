/* Draws a rule's picture for the help screen, with the sprites, colours and marks of a battle. */
#pragma once

#include "ui/ui.h"

/* The box has the shape of the picture's grid. */
void addHelpPicture(Ui *ui, Rect box, const HelpPicture *picture, const Theme *theme);
