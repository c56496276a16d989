#include "editor/forms/form_widgets.h"

enum { MOST_GLYPH_STROKES = 6 };

/* Each stroke is x, y, x, y, in points from the centre. */
static const signed char GLYPH_STROKES[GLYPH_COUNT][MOST_GLYPH_STROKES][4] = {
    [GLYPH_PLUS] = {{-5, 0, 5, 0}, {0, -5, 0, 5}},
    [GLYPH_MINUS] = {{-5, 0, 5, 0}},
    [GLYPH_CROSS] = {{-4, -4, 4, 4}, {-4, 4, 4, -4}},
    [GLYPH_TICK] = {{-5, 0, -2, 4}, {-2, 4, 5, -4}},
    [GLYPH_UP] = {{-5, 2, 0, -3}, {0, -3, 5, 2}},
    [GLYPH_DOWN] = {{-5, -2, 0, 3}, {0, 3, 5, -2}},
    [GLYPH_LEFT] = {{2, -5, -3, 0}, {-3, 0, 2, 5}},
    [GLYPH_RIGHT] = {{-2, -5, 3, 0}, {3, 0, -2, 5}},
    [GLYPH_COPY] = {{-5, -2, 2, -2},
                    {2, -2, 2, 5},
                    {2, 5, -5, 5},
                    {-5, 5, -5, -2},
                    {-2, -5, 5, -5},
                    {5, -5, 5, 2}},
    [GLYPH_PLAY] = {{-3, -5, 5, 0}, {5, 0, -3, 5}, {-3, 5, -3, -5}},
    [GLYPH_TARGET] = {{-7, 0, -3, 0}, {3, 0, 7, 0}, {0, -7, 0, -3}, {0, 3, 0, 7}},
};

void addGlyph(Ui *ui, Rect box, SmallGlyph glyph, Colour colour)
{
    Vec2 centre = rectCentre(box);
    for (int i = 0; i < MOST_GLYPH_STROKES; i++) {
        const signed char *ends = GLYPH_STROKES[glyph][i];
        if (ends[0] != ends[2] || ends[1] != ends[3]) {
            addStroke(ui, addVec(centre, (Vec2){ends[0], ends[1]}),
                      addVec(centre, (Vec2){ends[2], ends[3]}), 2, colour);
        }
    }
}

void addRowFrame(Ui *ui, Rect box, bool lit)
{
    const Palette *colours = ui->colours;
    Colour fill = mixColours(colours->sheen, colours->dim, lit ? 0.25 : 0.06);
    addBox(ui, box, (BoxStyle){fill, fill, lit ? colours->text : colours->border, 7, lit ? 2 : 1});
}

bool doGlyphButton(Editor *editor, Rect box, const char *id, SmallGlyph glyph, const char *tipKey)
{
    Ui *ui = editor->ui;
    WidgetState state = updateWidget(ui, id, box, false);
    bool waits = isPicking(editor, id);
    bool invites = waits || glyph == GLYPH_TARGET || glyph == GLYPH_PLUS;
    if (state.lit || waits) {
        addRowFrame(ui, box, true);
    }
    addGlyph(ui, box, glyph,
             state.lit ? ui->colours->text
             : invites ? ui->colours->accent
                       : ui->colours->dim);
    offerTooltip(editor, state, box, editorPhrase(editor, tipKey), NULL);
    if (state.activated) {
        playUiSound(ui, ui->engine->content->style.sounds.click);
    }
    return state.activated;
}

bool doPanelButton(Editor *editor, Rect box, const char *key, bool primary)
{
    Ui *ui = editor->ui;
    Button button = {key, .primary = primary, .face = FACE_BLANK};
    WidgetState state = doButton(ui, box, &button);
    addLabel(ui, insetRect(box, 6), (TextStyle){FONT_BOLD, 14, buttonTextColour(ui, &button)},
             ALIGN_CENTRE, editorPhrase(editor, key));
    offerTooltip(editor, state, box, editorPhrase(editor, key),
                 editorPhrase(editor, formatLine("%s_tip", key).text));
    return state.activated;
}

void addThumbnail(Ui *ui, Rect box, const char *sprite, Colour tint)
{
    double size = fmin(box.w, box.h) - 4;
    Rect square = rectAround(rectCentre(box), size, size);
    if (sprite) {
        addSprite(ui, square, sprite, tint.a > 0 ? tint : WHITE);
    } else {
        addBox(ui, insetRect(square, 2), (BoxStyle){tint, tint, ui->colours->border, 5, 1});
    }
}

void addCutText(Ui *ui, Rect box, TextStyle style, int lines, const char *text)
{
    Fonts *fonts = &ui->engine->fonts;
    bool wasClipped = ui->clipped; /* a modder's text may be any length */
    double height = lineHeight(style) - 1;
    lines = textWidth(fonts, style, text) <= box.w ? 1 : lines;
    box.y += (box.h - lines * height) / 2;
    for (int i = 0; i < lines && *text; i++) {
        const char *start = text;
        Line line = takeLine(fonts, style, &text, box.w);
        if (*text && i == lines - 1) {
            line = takeLine(fonts, style, &start, box.w - style.size);
            appendText(&line, "…");
        }
        addLabel(ui, cutTop(&box, height), style, ALIGN_LEFT, line.text);
    }
    ui->clipped = wasClipped;
}
