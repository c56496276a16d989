/* A titled box of short lines: a tooltip, a forecast, or a unit's details. */
#pragma once

#include "ui/ui.h"

enum { MAX_CARD_ROWS = 128 };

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
    int rowsLeftOut; /* that were added past MAX_CARD_ROWS */
} Card;

void beginCard(Card *card, const char *title, Colour border);
/* Empty text adds nothing. */
void addCardRow(Card *card, const char *text, Colour colour);
void addCardIconRow(Card *card, const char *icon, Colour tint, const char *text, Colour colour);

/* A card that would be taller than `most` is set in smaller type. If that is not enough, it is
 * split into pages, which turn by themselves while it is shown. */
Vec2 measureCard(const Ui *ui, const Card *card, Vec2 most);
/* The same, but it starts at `width` and first grows wider, up to `most`, to show all its rows. */
Vec2 fitCard(const Ui *ui, const Card *card, double width, Vec2 most);
bool showsEveryRow(const Ui *ui, const Card *card, Vec2 size);
/* Cards do not block clicks. */
void addCard(Ui *ui, const Card *card, Rect box);
/* Above the anchor, or below it if it is near the top, and inside the screen. */
Rect placeTooltip(Ui *ui, const Card *card, Rect anchor);
void addTooltip(Ui *ui, const Card *card, Rect anchor);
