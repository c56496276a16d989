/* A titled box of short lines: a tooltip, a forecast, or a unit's details. */
#pragma once

#include "ui/ui.h"

enum { MAX_CARD_ROWS = 20 };

typedef struct CardRow {
    Line text;
    Colour colour;
    const char *icon; /* may be NULL */
    Colour tint;
} CardRow;

/* One with no title is not shown. */
typedef struct Card {
    Line title;
    Line aside; /* large, at the right of the title */
    Colour border, asideColour;
    CardRow rows[MAX_CARD_ROWS];
    int rowCount;
} Card;

void beginCard(Card *card, const char *title, Colour border);
/* Empty text adds nothing. */
void addCardRow(Card *card, const char *text, Colour colour);
void addCardIconRow(Card *card, const char *icon, Colour tint, const char *text, Colour colour);

/* Rows that would make it taller than `most` are left out. */
Vec2 measureCard(const Ui *ui, const Card *card, Vec2 most);
/* Cards do not block clicks. */
void addCard(Ui *ui, const Card *card, Rect box);
/* Above the anchor, or below it if it is near the top, and inside the screen. */
void addTooltip(Ui *ui, const Card *card, Rect anchor);
