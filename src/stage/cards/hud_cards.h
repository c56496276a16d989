/* The HUD's cards and panels. They read a StageView and add widgets to a Ui; they cannot change
 * the stage. Boxes are in points. */
#pragma once

#include "stage/cards/panel_placement.h"
#include "ui/widgets.h"

/* cursor_cards.c: the forecast or the AI's reasoning, whatever the cursor is on, and a button's
 * tooltip. */
void addCursorCards(Ui *ui, const StageView *stage, Rect free);

/* objectives_panel.c: the heading and the main objective on one line. */
void addStatusLine(Ui *ui, const StageView *stage, Rect box, const char *heading, Colour colour);
/* The other objectives. Returns their box, which is empty if there are none. */
Rect addObjectivesPanel(Ui *ui, const StageView *stage, PanelLayout *layout, int *place);

/* boss_bar.c */
bool showsBoss(const Battle *shown);
void addBossBars(Ui *ui, const StageView *stage, Rect row);

/* edge_markers.c: for enemies, objectives and threatened friends that are out of view. */
void addEdgeMarkers(Ui *ui, const StageView *stage, PanelLayout *layout, Rect free);

/* What the player did with the squad's cards on this tick. Each id is a living unit or NO_ENTITY.
 */
typedef struct SquadCardInput {
    EntityId clicked;
    EntityId hovered; /* for long enough to get a tooltip */
    Rect hoveredBox;
} SquadCardInput;

/* squad_cards.c */
SquadCardInput doSquadCards(Ui *ui, const StageView *stage, Rect box);
