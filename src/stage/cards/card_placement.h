/* Scores places for a card by how much of the battle it would cover there: figures, intents, and
 * whatever the preview shows. Boxes are in points. */
#pragma once

#include "stage/state/stage_view.h"

enum { MAX_CARD_OBSTACLES = 768 };

/* What is on screen, and should stay in view. Any past the limit is ignored. */
typedef struct CardObstacles {
    const StageView *stage;
    View view;
    struct {
        Rect box;
        int weight;
    } items[MAX_CARD_OBSTACLES];
    int count;
} CardObstacles;

void findCardObstacles(CardObstacles *obstacles, const StageView *stage);
/* About 1 for each marked tile, and 10 or more for a figure. */
int costOfCard(const CardObstacles *obstacles, Rect card);
/* A figure `size` tiles across on that tile, with its head and the label under it. */
Rect boxOfFigure(const CardObstacles *obstacles, Point tile, int size);
