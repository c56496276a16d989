#include "ui/card.h"

enum { PADDING = 12, TITLE_HEIGHT = 26, ICON_WIDTH = 22, ROW_GAP = 2, TOOLTIP_WIDTH = 300 };

static const TextStyle TITLE = {.role = FONT_HEADING, .size = 19};
static const TextStyle ASIDE = {.role = FONT_BOLD, .size = 20};
static const TextStyle ROW = {.role = FONT_TEXT, .size = 14};

void beginCard(Card *card, const char *title, Colour border)
{
    card->title = formatLine("%s", title);
    card->aside = (Line){""};
    card->border = border;
    card->rowCount = 0;
}

void addCardIconRow(Card *card, const char *icon, Colour tint, const char *text, Colour colour)
{
    if (*text && card->rowCount < MAX_CARD_ROWS) {
        card->rows[card->rowCount++] = (CardRow){formatLine("%s", text), colour, icon, tint};
    }
}

void addCardRow(Card *card, const char *text, Colour colour)
{
    addCardIconRow(card, NULL, colour, text, colour);
}

static double rowHeight(const Ui *ui, const CardRow *row, double width)
{
    return ROW_GAP + paragraphHeight(ui, width - (row->icon ? ICON_WIDTH : 0), ROW, row->text.text);
}

static double asideWidth(const Ui *ui, const Card *card)
{
    return *card->aside.text ? textWidth(&ui->engine->fonts, ASIDE, card->aside.text) + 16 : 0;
}

Vec2 measureCard(const Ui *ui, const Card *card, Vec2 most)
{
    Fonts *fonts = &ui->engine->fonts;
    double width = textWidth(fonts, TITLE, card->title.text) + asideWidth(ui, card);
    for (int i = 0; i < card->rowCount; i++) {
        width = fmax(width, textWidth(fonts, ROW, card->rows[i].text.text) +
                                (card->rows[i].icon ? ICON_WIDTH : 0));
    }
    width = fmin(ceil(width), most.x - 2 * PADDING);
    double height = TITLE_HEIGHT + 1.5 * PADDING;
    for (int i = 0; i < card->rowCount && height + rowHeight(ui, &card->rows[i], width) <= most.y;
         i++) {
        height += rowHeight(ui, &card->rows[i], width);
    }
    return (Vec2){width + 2 * PADDING, height};
}

void addCard(Ui *ui, const Card *card, Rect box)
{
    if (!*card->title.text) {
        return;
    }
    const Palette *colours = ui->colours;
    addBox(ui, box, (BoxStyle){colours->sheen, colours->panel, card->border, 9, 2});
    Rect inside = {box.x + PADDING, box.y + 0.75 * PADDING, box.w - 2 * PADDING,
                   box.h - 1.5 * PADDING};
    Rect title = cutTop(&inside, TITLE_HEIGHT);
    addLabel(ui, cutRight(&title, asideWidth(ui, card)),
             (TextStyle){ASIDE.role, ASIDE.size, card->asideColour}, ALIGN_RIGHT, card->aside.text);
    addLabel(ui, title, (TextStyle){TITLE.role, TITLE.size, colours->text}, ALIGN_LEFT,
             card->title.text);
    for (int i = 0;
         i < card->rowCount && rowHeight(ui, &card->rows[i], inside.w) <= inside.h + 0.01; i++) {
        const CardRow *row = &card->rows[i];
        Rect place = cutTop(&inside, rowHeight(ui, row, inside.w));
        cutTop(&place, ROW_GAP);
        if (row->icon) {
            Rect icon = cutLeft(&place, ICON_WIDTH);
            addSprite(ui, (Rect){icon.x, icon.y + 1, 17, 17}, row->icon, row->tint);
        }
        addParagraph(ui, place, (TextStyle){ROW.role, ROW.size, row->colour}, ALIGN_LEFT,
                     row->text.text);
    }
}

void addTooltip(Ui *ui, const Card *card, Rect anchor)
{
    Vec2 size = measureCard(ui, card, (Vec2){TOOLTIP_WIDTH, ui->screen.h});
    double above = anchor.y - 8 - size.y;
    Vec2 corner = {rectCentre(anchor).x - size.x / 2,
                   above > ui->screen.h / 4 ? above : anchor.y + anchor.h + 8};
    corner =
        clampToRect(corner, (Rect){8, 8, ui->screen.w - size.x - 16, ui->screen.h - size.y - 16});
    addCard(ui, card, (Rect){round(corner.x), round(corner.y), size.x, size.y});
}
