/* The small widgets that forms are made of. `tipKey` is the key of a translated tooltip. */
#pragma once

#include "editor/state/editor_buttons.h"

typedef enum SmallGlyph {
    GLYPH_PLUS,
    GLYPH_MINUS,
    GLYPH_CROSS,
    GLYPH_TICK,
    GLYPH_UP,
    GLYPH_DOWN,
    GLYPH_LEFT,
    GLYPH_RIGHT,
    GLYPH_COPY,
    GLYPH_PLAY,
    GLYPH_TARGET,
    GLYPH_COUNT
} SmallGlyph;

void addGlyph(Ui *ui, Rect box, SmallGlyph glyph, Colour colour);
bool doGlyphButton(Editor *editor, Rect box, const char *id, SmallGlyph glyph, const char *tipKey);
/* `key` is its id and the key of its label; its tooltip is the line `key`_tip. */
bool doPanelButton(Editor *editor, Rect box, const char *key, bool primary);
void addRowFrame(Ui *ui, Rect box, bool lit);
/* A sprite or, with none, a swatch of the colour. */
void addThumbnail(Ui *ui, Rect box, const char *sprite, Colour tint);
/* Wraps to at most that many lines, and ends with an ellipsis if there is more. */
void addCutText(Ui *ui, Rect box, TextStyle style, int lines, const char *text);
