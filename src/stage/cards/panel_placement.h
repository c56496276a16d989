/* Keeps the HUD's floating panels off the figures, the intents and each other. A panel has a
 * usual place at the edge of the free area, and moves to another while something is there. It moves
 * only when the picture is at rest. Boxes are in points. */
#pragma once

#include "stage/state/stage_view.h"

enum { MAX_AVOIDED_FIGURES = 256, MAX_AVOIDED_MARKS = 256, MAX_PANELS = 40 };

/* One tick's layout. Anything past the limits is ignored. */
typedef struct PanelLayout {
    View view;
    double scale; /* pixels to a point */
    Rect room;
    bool atRest;
    Rect figures[MAX_AVOIDED_FIGURES];
    int figureCount;
    Rect marks[MAX_AVOIDED_MARKS]; /* the intents' tiles and arcs, with room for their labels */
    int markCount;
    Rect panels[MAX_PANELS];
    int panelCount;
} PanelLayout;

void startPanels(PanelLayout *layout, const StageView *stage, Rect free);
/* Where a point of the world is on screen. */
Vec2 screenPlaceOf(const PanelLayout *layout, Vec2 world);
bool coversFigure(const PanelLayout *layout, Rect box);
bool coversMark(const PanelLayout *layout, Rect box);
bool coversPanel(const PanelLayout *layout, Rect box);
/* Later panels keep off the box. */
void reservePanel(PanelLayout *layout, Rect box);
/* Chooses a place and reserves it. `usual` is a corner, as shares of the room's size. `place` is
 * remembered between ticks, and is 0 for the usual one. */
Rect placePanel(PanelLayout *layout, Vec2 size, Vec2 usual, int *place);
/* A panel of text fades while it is over a figure. */
double panelOpacity(const PanelLayout *layout, Rect box);
