/* The bestiary: a grid of every ghost type, with details of those that the player has met. */
#include "screens/campaign/campaign_flow.h"
#include "screens/campaign/campaign_screen.h"
#include "screens/common/screen.h"
#include "stage/cards/describe.h"

enum { COLUMNS = 5, ROWS = 4, CELL_SIZE = 86, CELL_GAP = 6, CARD_WIDTH = 400, PICTURE_SIZE = 150 };
enum { MIN_PICTURE_SIZE = 56 };

static void doCell(App *app, Rect grid, const EntityType *type, int index)
{
    Ui *ui = &app->ui;
    Screen *screen = topScreen(app);
    int column = index % COLUMNS;
    int row = index / COLUMNS % ROWS;
    Rect cell = {grid.x + column * (CELL_SIZE + CELL_GAP), grid.y + row * (CELL_SIZE + CELL_GAP),
                 CELL_SIZE, CELL_SIZE};
    Line id = formatLine("bestiary.%s", type->id);
    if (doButton(ui, cell, &(Button){.id = id.text, .on = screen->selected == index}).lit) {
        screen->selected = index;
    }
    addSprite(ui, insetRect(cell, 5), type->sprite,
              hasMet(&app->progress, type->id) ? type->tint : fadeColour(BLACK, 0.7));
}

static void addEntry(App *app, Rect box, const EntityType *type)
{
    Ui *ui = &app->ui;
    Card card;
    if (hasMet(&app->progress, type->id)) {
        describeType(&card, &app->engine, type);
    } else {
        beginCard(&card, phrase(stringsOf(ui), "bestiary.unknown"), ui->colours->border);
        addCardRow(&card, phrase(stringsOf(ui), "bestiary.unmet"), ui->colours->dim);
    }
    /* The picture gives way to a long card, such as one with several triggers. */
    double cardHeight = measureCard(ui, &card, (Vec2){box.w, box.h - MIN_PICTURE_SIZE}).y;
    double size = clamp(floor(box.h - cardHeight), MIN_PICTURE_SIZE, PICTURE_SIZE);
    Rect picture = rectAround(rectCentre(cutTop(&box, size)), size, size);
    addSprite(ui, picture, type->sprite,
              hasMet(&app->progress, type->id) ? type->tint : fadeColour(BLACK, 0.7));
    box.h = measureCard(ui, &card, (Vec2){box.w, box.h}).y;
    addCard(ui, &card, box);
}

void doBestiaryScreen(App *app)
{
    Ui *ui = &app->ui;
    const Screen *screen = topScreen(app);
    const Campaign *campaign = app->stage ? NULL : viewedCampaign(app);
    if (campaign) {
        addCampaignPicture(app, campaign);
    }
    Rect box = openDialog(app, phrase(stringsOf(ui), "campaign.bestiary"), 920, 510);
    Rect entry = cutRight(&box, CARD_WIDTH);
    cutRight(&box, 22);
    Rect buttons = cutBottom(&box, BUTTON_HEIGHT);
    const Catalogue *units = &app->engine.content->catalogues[CATALOGUE_UNITS];
    int count = 0;
    int met = 0;
    for (int i = 0; i < units->records.count; i++) {
        const EntityType *type = units->records.items[i].data;
        if (!isInBestiary(type)) {
            continue;
        }
        if (count / (COLUMNS * ROWS) == screen->page) {
            doCell(app, box, type, count);
        }
        if (count++ == screen->selected) {
            addEntry(app, entry, type);
        }
        met += hasMet(&app->progress, type->id);
    }
    int pages = (count + COLUMNS * ROWS - 1) / (COLUMNS * ROWS);
    doPager(app, columnOf(buttons, 1, 2), pages);
    if (pages <= 1) {
        addLabel(
            ui, columnOf(buttons, 1, 2), (TextStyle){FONT_TEXT, 16, ui->colours->dim}, ALIGN_CENTRE,
            SAY(stringsOf(ui), "bestiary.met", NUMBER_ARG("count", met), NUMBER_ARG("most", count))
                .text);
    }
    doBackButton(app, columnOf(buttons, 0, 2));
}
