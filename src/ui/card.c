#include "ui/card.h"

#include "content/text/letters.h"
#include <string.h>

#include "base/hash.h"

enum { PADDING = 12, TITLE_HEIGHT = 26, ICON_WIDTH = 22, ROW_GAP = 2, TOOLTIP_WIDTH = 300 };
enum { LARGEST_TEXT = 14, SMALLEST_TEXT = 11, WIDTH_STEP = 120, WIDEST_TOOLTIP = 660 };

/* A page stays for a fixed time, and for longer the more text it has. */
enum { TICKS_PER_PAGE = 3 * TICKS_PER_SECOND, TICKS_PER_LETTER = 1 };

static const TextStyle TITLE = {.role = FONT_HEADING, .size = 19};
static const TextStyle ASIDE = {.role = FONT_BOLD, .size = 20};

/* How a card's rows fit into some room. */
typedef struct CardLayout {
    TextStyle style;
    bool isWhole;
    Vec2 size;
} CardLayout;

void beginCard(Card *card, const char *title, Colour border)
{
    card->title = formatLine("%s", title);
    card->aside = (Line){""};
    card->border = border;
    card->rowCount = card->rowsLeftOut = 0;
}

void addCardIconRow(Card *card, const char *icon, Colour tint, const char *text, Colour colour)
{
    if (*text && card->rowCount < MAX_CARD_ROWS) {
        card->rows[card->rowCount++] = (CardRow){formatLine("%s", text), colour, icon, tint};
    } else if (*text) {
        card->rowsLeftOut++;
    }
}

void addCardRow(Card *card, const char *text, Colour colour)
{
    addCardIconRow(card, NULL, colour, text, colour);
}

static double rowHeight(const Ui *ui, const CardRow *row, TextStyle style, double width)
{
    return ROW_GAP +
           paragraphHeight(ui, width - (row->icon ? ICON_WIDTH : 0), style, row->text.text);
}

static double asideWidth(const Ui *ui, const Card *card)
{
    return *card->aside.text ? textWidth(&ui->engine->fonts, ASIDE, card->aside.text) + 16 : 0;
}

static CardLayout layOutAtSize(const Ui *ui, const Card *card, Vec2 most, int textSize)
{
    Fonts *fonts = &ui->engine->fonts;
    TextStyle style = {.role = FONT_TEXT, .size = textSize};
    double width = textWidth(fonts, TITLE, card->title.text) + asideWidth(ui, card);
    for (int i = 0; i < card->rowCount; i++) {
        width = fmax(width, textWidth(fonts, style, card->rows[i].text.text) +
                                (card->rows[i].icon ? ICON_WIDTH : 0));
    }
    width = fmin(ceil(width), most.x - 2 * PADDING);
    double heights[MAX_CARD_ROWS + 1] = {TITLE_HEIGHT + 1.5 * PADDING}; /* by rows shown */
    int shown = 0;
    for (; shown < card->rowCount; shown++) {
        heights[shown + 1] = heights[shown] + rowHeight(ui, &card->rows[shown], style, width);
        if (heights[shown + 1] > most.y + 0.01) {
            break;
        }
    }
    bool isWhole = shown == card->rowCount && card->rowsLeftOut == 0;
    return (CardLayout){style, isWhole, {width + 2 * PADDING, isWhole ? heights[shown] : most.y}};
}

static CardLayout layOut(const Ui *ui, const Card *card, Vec2 most)
{
    CardLayout layout = layOutAtSize(ui, card, most, LARGEST_TEXT);
    for (int size = LARGEST_TEXT - 1; size >= SMALLEST_TEXT && !layout.isWhole; size--) {
        layout = layOutAtSize(ui, card, most, size);
    }
    return layout;
}

Vec2 measureCard(const Ui *ui, const Card *card, Vec2 most)
{
    return layOut(ui, card, most).size;
}

bool showsEveryRow(const Ui *ui, const Card *card, Vec2 size)
{
    return layOut(ui, card, size).isWhole;
}

Vec2 fitCard(const Ui *ui, const Card *card, double width, Vec2 most)
{
    for (int extra = 0; width + extra < most.x; extra += WIDTH_STEP) {
        CardLayout layout = layOutAtSize(ui, card, (Vec2){width + extra, most.y}, LARGEST_TEXT);
        if (layout.isWhole) {
            return layout.size;
        }
    }
    return measureCard(ui, card, most);
}

static void addCardLine(Ui *ui, Rect *inside, const CardRow *row, TextStyle style)
{
    Rect place = cutTop(inside, rowHeight(ui, row, style, inside->w));
    cutTop(&place, ROW_GAP);
    if (row->icon) {
        Rect icon = cutLeft(&place, ICON_WIDTH);
        addSprite(ui, (Rect){icon.x, icon.y + 1, style.size + 3, style.size + 3}, row->icon,
                  row->tint);
    }
    style.colour = row->colour;
    addParagraph(ui, place, style, ALIGN_LEFT, row->text.text);
}

/* Fills in the first row of each page, and then the number of rows. Returns the number of pages. */
static int splitIntoPages(const Ui *ui, const Card *card, Rect room, TextStyle style,
                          int starts[MAX_CARD_ROWS + 1])
{
    int pages = 0;
    double used = 0;
    for (int i = 0; i < card->rowCount; i++) {
        double height = rowHeight(ui, &card->rows[i], style, room.w);
        if (i == 0 || used + height > room.h + 0.01) {
            starts[pages++] = i;
            used = 0;
        }
        used += height;
    }
    starts[pages] = card->rowCount;
    return pages;
}

static int pageAtTick(const Card *card, const int *starts, int pages, int ticks)
{
    int ends[MAX_CARD_ROWS] = {0}; /* the tick at which each page turns */
    int total = 0;
    for (int page = 0; page < pages; page++) {
        total += TICKS_PER_PAGE;
        for (int i = starts[page]; i < starts[page + 1]; i++) {
            total += readingLength(card->rows[i].text.text) * TICKS_PER_LETTER;
        }
        ends[page] = total;
    }
    int page = 0;
    while (page < pages - 1 && ends[page] <= ticks % total) {
        page++;
    }
    return page;
}

static void addCurrentPage(Ui *ui, const Card *card, Rect inside, TextStyle style)
{
    Rect foot = cutBottom(&inside, rowHeight(ui, &(CardRow){.text = {"+"}}, style, inside.w));
    int starts[MAX_CARD_ROWS + 1];
    int pages = splitIntoPages(ui, card, inside, style, starts);
    if (pages == 0) {
        return;
    }
    int page = pageAtTick(card, starts, pages, ui->pagedTicks);
    for (int i = starts[page]; i < starts[page + 1]; i++) {
        addCardLine(ui, &inside, &card->rows[i], style);
    }
    ui->pagedCards = hashText(hashText(ui->pagedCards, card->title.text), card->rows[0].text.text);
    int left = card->rowCount + card->rowsLeftOut - starts[page + 1];
    style.colour = ui->colours->dim;
    addLabel(
        ui, foot, style, ALIGN_RIGHT,
        SAY(stringsOf(ui), "card.page", NUMBER_ARG("count", page + 1), NUMBER_ARG("most", pages))
            .text);
    if (left > 0) {
        addLabel(ui, foot, style, ALIGN_LEFT,
                 SAY(stringsOf(ui), "card.more", NUMBER_ARG("count", left)).text);
    }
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
    CardLayout layout = layOut(ui, card, (Vec2){box.w, box.h});
    for (int i = 0; i < card->rowCount && layout.isWhole; i++) {
        addCardLine(ui, &inside, &card->rows[i], layout.style);
    }
    if (!layout.isWhole) {
        addCurrentPage(ui, card, inside, layout.style);
    }
}

/* Above the finger, where the hand is not; or else to its side. */
static Vec2 avoidFinger(const Ui *ui, Vec2 corner, Vec2 size)
{
    Rect finger = ui->finger;
    Rect hand = {finger.x, finger.y, finger.w, ui->screen.h};
    if (finger.w == 0 || !rectsOverlap(hand, (Rect){corner.x, corner.y, size.x, size.y})) {
        return corner;
    }
    if (finger.y - size.y >= 8) {
        return (Vec2){corner.x, finger.y - size.y};
    }
    bool toLeft = rectCentre(finger).x > ui->screen.w / 2;
    return (Vec2){toLeft ? finger.x - size.x : finger.x + finger.w, corner.y};
}

Rect placeTooltip(Ui *ui, const Card *card, Rect anchor)
{
    Vec2 size = fitCard(ui, card, TOOLTIP_WIDTH, (Vec2){WIDEST_TOOLTIP, 0.75 * ui->screen.h});
    double above = anchor.y - 8 - size.y;
    Vec2 corner = {
        rectCentre(anchor).x - size.x / 2,
        above > ui->screen.h / 4 || anchor.y > ui->screen.h / 2 ? above : anchor.y + anchor.h + 8};
    Rect corners = {8, 8, ui->screen.w - size.x - 16, ui->screen.h - size.y - 16};
    corner = clampToRect(avoidFinger(ui, clampToRect(corner, corners), size), corners);
    return (Rect){round(corner.x), round(corner.y), size.x, size.y};
}

void addTooltip(Ui *ui, const Card *card, Rect anchor)
{
    addCard(ui, card, placeTooltip(ui, card, anchor));
}
