/* The choice of an upgrade after a mission. */
#include <string.h>

#include "screens/campaign/campaign_flow.h"
#include "screens/campaign/campaign_screen.h"
#include "screens/common/screen.h"
#include "stage/cards/describe.h"

enum { UPGRADE_WIDTH = 310, UPGRADE_HEIGHT = 370 };

/* Past this many bytes of facts, a Line might cut short the note that ends them. */
enum { LONGEST_FACTS = 440 };

/* The numbers and rules of the upgrade and of its spell. */
static void describeFacts(Card *facts, const App *app, const Upgrade *upgrade)
{
    describeUpgrade(facts, &app->engine, upgrade);
    if (upgrade->learns) {
        Card spell;
        describeAbility(&spell, &app->engine, upgrade->learns);
        bool hasHelp = *translate(&app->engine.strings, upgrade->learns->help);
        for (int i = hasHelp ? 1 : 0; i < spell.rowCount; i++) {
            const CardRow *row = &spell.rows[i];
            addCardIconRow(facts, row->icon, row->tint, row->text.text, row->colour);
        }
    }
}

/* Runs the rows together at the foot of `room`, and takes that off it. Returns false if some did
 * not fit in `most` points of height. */
static bool addFacts(Ui *ui, Rect *room, double most, const Card *facts)
{
    static const char *const FULL_STOPS[] = {".", "。", NULL};
    TextStyle small = {FONT_TEXT, 13, ui->colours->dim};
    Line shown = {""};
    Line rows = {""};
    int count = 0;
    for (int i = 0; i <= facts->rowCount && strlen(rows.text) <= LONGEST_FACTS; i++) {
        Line text = rows;
        if (i < facts->rowCount) {
            appendText(&text, i > 0 ? " " : "");
            appendText(
                &text,
                SAY(stringsOf(ui), "card.more", NUMBER_ARG("count", facts->rowCount - i)).text);
            if (hasEnding(rows.text, FULL_STOPS)) {
                rows =
                    joinWith(stringsOf(ui), "join.sentences", rows.text, facts->rows[i].text.text);
            } else {
                appendPart(&rows, facts->rows[i].text);
            }
        }
        if (i == 0 || paragraphHeight(ui, room->w, small, text.text) <= most) {
            shown = text;
            count = i;
        }
    }
    addParagraph(ui, cutBottom(room, paragraphHeight(ui, room->w, small, shown.text)), small,
                 ALIGN_CENTRE, shown.text);
    return count == facts->rowCount;
}

/* Fills in `tooltip` if the upgrade is highlighted, and has more facts than it has room for. */
static bool doUpgradeCard(App *app, Rect box, const Upgrade *upgrade, int index, bool owned,
                          Card *tooltip)
{
    Ui *ui = &app->ui;
    const Strings *strings = stringsOf(ui);
    const Style *style = &app->engine.content->style;
    Line id = formatLine("upgrade.%d", index + 1);
    WidgetState touch = doButton(
        ui, box,
        &(Button){.id = id.text, .on = owned, .sound = style->sounds.medal, .previews = true});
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
    Card facts;
    describeFacts(&facts, app, upgrade);
    if (!addFacts(ui, &inside, upgrade->help ? 0.55 * inside.h : inside.h, &facts) &&
        touch.showsTooltip) {
        *tooltip = facts;
        addCardRow(tooltip, translate(strings, upgrade->help),
                   ui->colours->dim); /* it is covered */
    }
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
    if ((!win && !campaign->hasState) || count == 0) {
        popScreen(app);
        return;
    }
    Rect box = openDialog(app, phrase(stringsOf(ui), "upgrade.title"),
                          maxInt(2, count) * UPGRADE_WIDTH + 44, UPGRADE_HEIGHT + 122);
    addLabel(ui, cutBottom(&box, 24), (TextStyle){FONT_TEXT, 14, ui->colours->dim}, ALIGN_CENTRE,
             phrase(stringsOf(ui), "upgrade.again"));
    cutBottom(&box, 10);
    Card tooltip;
    beginCard(&tooltip, "", ui->colours->border);
    Rect anchor = box;
    for (int i = 0; i < count; i++) {
        const Upgrade *upgrade = chapter->upgrades.items[i];
        bool owned = !campaign->hasState && win->upgrade && strcmp(win->upgrade, upgrade->id) == 0;
        anchor = tooltip.rowCount == 0 ? columnOf(box, i, count) : anchor;
        /* Ignore presses at first, in case they were meant for the dialogue. */
        if (doUpgradeCard(app, columnOf(box, i, count), upgrade, i, owned, &tooltip) &&
            topScreen(app)->ticks > TICKS_PER_SECOND / 3) {
            if (campaign->hasState) {
                addUpgradeTo(&app->campaign.state, upgrade, &app->campaign.arena);
            } else {
                noteUpgrade(&app->progress, campaign, app->campaign.chapter, upgrade->id);
            }
            finishChapter(app, campaign);
            return;
        }
    }
    addTooltip(ui, &tooltip, (Rect){anchor.x, anchor.y, anchor.w, UPGRADE_HEIGHT / 2.0});
}
