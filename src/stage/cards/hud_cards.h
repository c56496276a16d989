/* The HUD's cards and panels. They read a StageView and add widgets to a Ui; they cannot change
 * the stage. Boxes are in points. */
#pragma once

#include "stage/state/stage_view.h"
#include "ui/widgets.h"

/* cursor_cards.c: the forecast or the AI's reasoning, and whatever the cursor is on. */
void addCursorCards(Ui *ui, const StageView *stage, Rect free);

/* objectives_panel.c: the heading and the main objective on one line, and the others under it.
 * Returns the y below the last. */
double addStatusPanel(Ui *ui, const StageView *stage, Rect box, const char *heading, Colour colour);

/* What the player did with the squad's cards on this tick. Each id is a living unit or NO_ENTITY.
 */
typedef struct SquadCardInput {
    EntityId clicked;
    EntityId hovered; /* for long enough to get a tooltip */
    Rect hoveredBox;
} SquadCardInput;

/* squad_cards.c */
SquadCardInput doSquadCards(Ui *ui, const StageView *stage, Rect box);
