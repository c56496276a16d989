/* Sets a card's rows into a box of a fixed size, such as the face of a button. */
#include "screens/run/run_page.h"

enum {

    LARGEST_FLOWING = 14,
    SMALLEST_TEXT = 11,
    STACK_GAP = 4,
    FLOW_GAP = 14
};

/* Lays out the first `count` rows and returns their height. It adds them only if `adds` is set. */
typedef double (*RowLayout)(const RunPage *page, Rect box, const Card *card, int count,
                            TextStyle style, bool adds);

static double stackRows(const RunPage *page, Rect box, const Card *card, int count, TextStyle style,
                        bool adds)
{
    double top = box.y;
    for (int i = 0; i < count; i++) {
        const char *text = card->rows[i].text.text;
        style.colour = card->rows[i].colour;
        cutTop(&box, STACK_GAP + (adds ? addParagraph(page->ui, box, style, ALIGN_CENTRE, text)
                                       : paragraphHeight(page->ui, box.w, style, text)));
    }
    return box.y - top - STACK_GAP;
}

static double iconWidth(const CardRow *row, TextStyle style)
{
    return row->icon ? style.size + 7 : 0;
}

static double rowWidth(const RunPage *page, const CardRow *row, TextStyle style)
{
    return iconWidth(row, style) +
           ceil(textWidth(&page->ui->engine->fonts, style, row->text.text)) + 1;
}

static double flowRows(const RunPage *page, Rect box, const Card *card, int count, TextStyle style,
                       bool adds)
{
    Rect line = {box.x, box.y, 0, 0};
    for (int i = 0; i < count; i++) {
        const CardRow *row = &card->rows[i];
        double icon = iconWidth(row, style);
        double width = rowWidth(page, row, style);
        if (!row->icon || width > line.w) {
            double height = paragraphHeight(page->ui, box.w - icon, style, row->text.text);
            line = (Rect){box.x, line.y + line.h, box.w, height + 1};
        }
        Rect place = cutLeft(&line, fmin(width, box.w) + FLOW_GAP);
        if (adds) {
            addSprite(page->ui, (Rect){place.x, place.y + 1, style.size + 3, style.size + 3},
                      row->icon, row->tint);
            style.colour = row->colour;
            addParagraph(page->ui, (Rect){place.x + icon, place.y, place.w - icon - FLOW_GAP, 0},
                         style, ALIGN_LEFT, row->text.text);
        }
    }
    return line.y + line.h - box.y;
}

static bool addRows(const RunPage *page, Rect box, const Card *card, RowLayout layOut, int largest)
{
    TextStyle style = {FONT_TEXT, largest, page->colours->dim};
    int count = card->rowCount;
    while (style.size > SMALLEST_TEXT && layOut(page, box, card, count, style, false) > box.h) {
        style.size--;
    }
    if (layOut(page, box, card, count, style, false) > box.h) {
        /* The note has a line of its own, unless there is room for only one. */
        Line longest = SAY(page->strings, "card.more", NUMBER_ARG("count", count));
        double width = textWidth(&page->ui->engine->fonts, style, longest.text) + FLOW_GAP;
        Rect note = box.h >= 2 * lineHeight(style) ? cutBottom(&box, lineHeight(style))
                                                   : cutRight(&box, width);
        while (count > 0 && layOut(page, box, card, count, style, false) > box.h) {
            count--;
        }
        addLabel(page->ui, note, style, ALIGN_RIGHT,
                 SAY(page->strings, "card.more", NUMBER_ARG("count", card->rowCount - count)).text);
    }
    layOut(page, box, card, count, style, true);
    return count == card->rowCount;
}

bool addRowsStacked(const RunPage *page, Rect box, const Card *card, int largestText)
{
    return addRows(page, box, card, stackRows, largestText);
}

bool addRowsFlowing(const RunPage *page, Rect box, const Card *card)
{
    return addRows(page, box, card, flowRows, LARGEST_FLOWING);
}

double flowingHeight(const RunPage *page, double width, const Card *card)
{
    return flowRows(page, (Rect){.w = width}, card, card->rowCount,
                    (TextStyle){.role = FONT_TEXT, .size = LARGEST_FLOWING}, false);
}

double flowingWidth(const RunPage *page, const Card *card)
{
    TextStyle style = {.role = FONT_TEXT, .size = LARGEST_FLOWING};
    double width = -FLOW_GAP;
    for (int i = 0; i < card->rowCount; i++) {
        width += rowWidth(page, &card->rows[i], style) + FLOW_GAP;
    }
    return width;
}
