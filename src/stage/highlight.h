/* The replay of a finished battle's best move, for the results screen. It plays on a second stage,
 * which borrows the battle's map and recording, and is drawn in place of the battle's. */
#pragma once

#include "match/move_score.h"
#include "stage/core/stage_state.h"

typedef enum HighlightPart { PART_MOVE, PART_LANDING, PART_OVER } HighlightPart;

struct Highlight {
    Stage *stage;
    BestMove move;
    int round;
    HighlightPart part; /* that is on show */
    double wait;        /* seconds before it starts, or before the picture rests */
    bool framed;
};

/* Sets `stage->highlight`, unless no move achieved anything. It must be closed before the
 * recording changes. */
void openHighlight(Stage *stage);
/* Its tick. `free` is the part of the window that it shows in, in pixels. */
void doHighlight(Highlight *highlight, Rect free, const Input *input);
void restartHighlight(Highlight *highlight);
bool isHighlightOver(const Highlight *highlight);
/* Does nothing if the stage has none. */
void closeHighlight(Stage *stage);
