/* The choice of an upgrade after a mission. */
#include "screens/campaign/campaign_flow.h"
#include "screens/campaign/campaign_screen.h"
#include "screens/common/screen.h"
#include "stage/cards/describe.h"

enum { UPGRADE_WIDTH = 310, UPGRADE_HEIGHT = 370 };

/* The numbers and rules of the upgrade and of its spell, run together. */
static Line listFacts(const App *app, const Upgrade *upgrade)
{
    Card card;
    Line facts = {""};
    describeUpgrade(&card, &app->engine, upgrade);
    for (int i = 0; i < card.rowCount; i++) {
        appendPart(&facts, card.rows[i].text);
    }
    if (upgrade->learns) {
        describeAbility(&card, &app->engine, upgrade->learns);
        bool hasHelp = *translate(&app->engine.strings, upgrade->learns->help);
        for (int i = hasHelp ? 1 : 0; i < card.rowCount; i++) {
            appendPart(&facts, card.rows[i].text);
        }
    }
    return facts;
}

static bool doUpgradeCard(App *app, Rect box, const Upgrade *upgrade, int index, bool owned)
{
    Ui *ui = &app->ui;
    const Strings *strings = stringsOf(ui);
    const Style *style = &app->engine.content->style;
    Line id = formatLine("upgrade.%d", index + 1);
    WidgetState touch =
        doButton(ui, box, &(Button){.id = id.text, .on = owned, .sound = style->sounds.medal});
    const Ability *learns = upgrade->learns;
    Colour colour = learns ? opaque(learns->colour) : ui->colours->accent;
    Rect inside = insetRect(box, 16);
    Rect pictures = rectAround(rectCentre(cutTop(&inside, 104)), 208, 104);
    addSprite(ui, cutLeft(&pictures, 104), upgrade->unit->sprite, upgrade->unit->tint);
    addSprite(ui, insetRect(pictures, -16), style->shapes.glow, fadeColour(colour, 0.5));
    addSprite(ui, insetRect(pictures, 20),
              upgrade->icon            ? upgrade->icon
              : learns && learns->icon ? learns->icon
                                       : style->icons.upgrade,
              colour);
    addLabel(ui, cutTop(&inside, 36), (TextStyle){FONT_HEADING, 26, ui->colours->accent},
             ALIGN_CENTRE, translate(strings, upgrade->name));
    const char *key = upgrade->forgets ? "upgrade.replaces"
                      : learns         ? "upgrade.learns"
                                       : "upgrade.for";
    addLabel(
        ui, cutTop(&inside, 22), (TextStyle){FONT_BOLD, 14, ui->colours->wizards}, ALIGN_CENTRE,
        SAY(strings, key, TEXT_ARG("unit", translate(strings, upgrade->unit->name)),
            TEXT_ARG("spell", translate(strings, upgrade->forgets ? upgrade->forgets->name : NULL)))
            .text);
    cutTop(&inside, 8);
    Line facts = listFacts(app, upgrade);
    TextStyle small = {FONT_TEXT, 13, ui->colours->dim};
    double height = fmin(paragraphHeight(ui, inside.w, small, facts.text),
                         upgrade->help ? 0.55 * inside.h : inside.h);
    addFittedParagraph(ui, cutBottom(&inside, height), small, ALIGN_CENTRE, facts.text);
    addFittedParagraph(ui, inside, (TextStyle){FONT_TEXT, 16, ui->colours->text}, ALIGN_CENTRE,
                       translate(strings, upgrade->help));
    return touch.activated;
}

void doUpgradeScreen(App *app)
{
    Ui *ui = &app->ui;
    const Campaign *campaign = addCampaignBackground(app);
    if (!campaign) {
        return;
    }
    const Chapter *chapter = &campaign->chapters.items[app->campaign.chapter];
    const MissionRecord *win = findWin(&app->progress, campaign, app->campaign.chapter);
    int count = chapter->upgrades.count;
    if (!win || count == 0) {
        popScreen(app);
        return;
    }
    Rect box = openDialog(app, phrase(stringsOf(ui), "upgrade.title"),
                          maxInt(2, count) * UPGRADE_WIDTH + 44, UPGRADE_HEIGHT + 122);
    addLabel(ui, cutBottom(&box, 24), (TextStyle){FONT_TEXT, 14, ui->colours->dim}, ALIGN_CENTRE,
             phrase(stringsOf(ui), "upgrade.again"));
    cutBottom(&box, 10);
    for (int i = 0; i < count; i++) {
        const Upgrade *upgrade = chapter->upgrades.items[i];
        bool owned = win->upgrade && strcmp(win->upgrade, upgrade->id) == 0;
        /* Ignore presses at first, in case they were meant for the dialogue. */
        if (doUpgradeCard(app, columnOf(box, i, count), upgrade, i, owned) &&
            topScreen(app)->ticks > TICKS_PER_SECOND / 3) {
            noteUpgrade(&app->progress, campaign, app->campaign.chapter, upgrade->id);
            saveProgress(app);
            finishChapter(app, campaign);
            return;
        }
    }
}
