/* Every feat, how it is earned, and what it unlocks. */
#include "screens/run/run_cards.h"

#include "screens/run_session/unlocks.h"
#include "stage/cards/describe.h"

enum { COLUMNS = 2, ROWS = 5, FEATS_PER_PAGE = COLUMNS * ROWS, FEAT_HEIGHT = 76 };
enum { UNLOCK_SIZE = 42, MOST_UNLOCKS = 3 };

static Card *doUnlock(RunPage *page, Rect *box, const char *id, Badge badge)
{
    Rect place = squareIn(cutRight(box, UNLOCK_SIZE + 4), UNLOCK_SIZE);
    return doBadge(page, formatLine("run_feats.unlock.%s", id).text, place, badge);
}

/* Takes their room off the right of the box. The feat's own tooltip lists any more. */
static void doUnlocks(RunPage *page, Rect *box, const Feat *feat)
{
    const Content *content = page->app->engine.content;
    int count = 0;
    FOR_EACH_RECORD (RunWizard, wizard, content, CATALOGUE_WIZARDS) {
        if (wizard->unlock == feat && count++ < MOST_UNLOCKS) {
            Badge badge = {wizard->portrait ? wizard->portrait : wizard->unit->sprite, WHITE};
            Card *card = doUnlock(page, box, formatLine("wizard.%s", wizard->id).text, badge);
            if (card) {
                describeType(card, &page->app->engine, wizard->unit);
            }
        }
    }
    FOR_EACH_RECORD (Relic, relic, content, CATALOGUE_RELICS) {
        if (relic->unlock == feat && count++ < MOST_UNLOCKS) {
            Card *card = doUnlock(page, box, relic->status.id, badgeOfRelic(page, relic));
            if (card) {
                describeRelic(page, card, relic);
            }
        }
    }
}

static void doFeat(RunPage *page, Rect box, const Feat *feat)
{
    const Palette *colours = page->colours;
    bool earned = isEarned(page->app, feat);
    Colour fill = earned ? fadeColour(colours->accent, 0.12) : fadeColour(BLACK, 0.22);
    addBox(page->ui, box, (BoxStyle){fill, fill, colours->accent, 8, earned ? 1 : 0});
    box = insetRect(box, 5);
    Rect medal = cutLeft(&box, 44);
    addSprite(page->ui, squareIn(medal, 32),
              earned ? page->style->icons.medal : page->style->icons.lock,
              earned ? colours->accent : colours->border);
    Card *card = doTooltipArea(page, formatLine("run_feats.%s", feat->id).text, medal);
    if (card) {
        beginCard(card, translate(page->strings, feat->name), colours->accent);
        addFeatRows(page, card, feat, true);
    }
    cutLeft(&box, 4);
    doUnlocks(page, &box, feat);
    cutRight(&box, 4);
    addLabel(page->ui, cutTop(&box, 22),
             (TextStyle){FONT_HEADING, 19, earned ? colours->accent : colours->text}, ALIGN_LEFT,
             translate(page->strings, feat->name));
    addFittedParagraph(page->ui, box, (TextStyle){FONT_TEXT, 14, colours->dim}, ALIGN_LEFT,
                       translate(page->strings, feat->help));
}

void doFeatsScreen(App *app)
{
    RunPage page;
    beginRunPage(&page, app, NULL);
    addRunBackground(app);
    if (topScreen(app)->ticks == 0) {
        focusWidget(&app->ui, "menu.back");
    }
    Rect box = openDialog(app, phrase(page.strings, "run_feats.title"), 990, 556);
    Rect buttons = cutBottom(&box, BUTTON_HEIGHT);
    int count = 0;
    int earned = 0;
    FOR_EACH_RECORD (Feat, feat, app->engine.content, CATALOGUE_FEATS) {
        if (count / FEATS_PER_PAGE == topScreen(app)->page) {
            int row = count / COLUMNS % ROWS;
            Rect line = {box.x, box.y + row * (FEAT_HEIGHT + 6), box.w, FEAT_HEIGHT};
            doFeat(&page, columnOf(line, count % COLUMNS, COLUMNS), feat);
        }
        earned += isEarned(app, feat);
        count++;
    }
    addLabel(page.ui, columnOf(buttons, 1, 3), (TextStyle){FONT_TEXT, 16, page.colours->dim},
             ALIGN_CENTRE,
             SAY(page.strings, "run_feats.earned", NUMBER_ARG("count", earned),
                 NUMBER_ARG("most", count))
                 .text);
    doPager(app, columnOf(buttons, 2, 3), (count + FEATS_PER_PAGE - 1) / FEATS_PER_PAGE);
    doBackButton(app, columnOf(buttons, 0, 3));
    endRunPage(&page);
}
