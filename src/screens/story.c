/* Between missions: the dialogue, the choice of an upgrade, and the credits. */
#include "screens/screens.h"
#include "stage/describe.h"
#include "ui/dialogue.h"

enum { UPGRADE_WIDTH = 310, UPGRADE_HEIGHT = 370 };

/* NULL, having closed the screen, if a reload has taken the campaign away. */
static const Campaign *openOverMap(App *app)
{
    const Campaign *campaign = viewedCampaign(app);
    if (campaign) {
        addCampaignPicture(app, campaign);
    } else {
        popScreen(app);
    }
    return campaign;
}

static void finishChapter(App *app, const Campaign *campaign)
{
    bool last = app->campaign.chapter == campaign->chapters.count - 1;
    showCampaign(app);
    app->fade = 0;
    if (last) {
        pushScreen(app, SCREEN_CREDITS);
    }
}

static void endStory(App *app, const Campaign *campaign)
{
    popScreen(app);
    if (!app->campaign.won) {
        startMission(app, campaign);
    } else if (campaign->chapters.items[app->campaign.chapter].upgrades.count > 0) {
        pushScreen(app, SCREEN_UPGRADE);
    } else {
        finishChapter(app, campaign);
    }
}

/* The screen's `page` is the line on show, and `chosen` the tick at which it came. */
void doStory(App *app)
{
    Screen *screen = topScreen(app);
    const Campaign *campaign = openOverMap(app);
    if (!campaign) {
        return;
    }
    const Chapter *chapter = &campaign->chapters.items[app->campaign.chapter];
    const Dialogue *lines = app->campaign.won ? &chapter->after : &chapter->before;
    Reply reply = REPLY_SKIP;
    if (screen->page < lines->count) {
        const Speech *line = &lines->items[screen->page];
        addFill(&app->ui, app->ui.screen, fadeColour(BLACK, 0.35));
        reply = doDialogue(&app->ui, line->who, line->text, screen->ticks - screen->chosen);
    }
    if (reply == REPLY_NEXT && screen->page + 1 < lines->count) {
        screen->page++;
        screen->chosen = screen->ticks + 1;
    } else if (reply != REPLY_NONE) {
        endStory(app, campaign);
    }
}

static bool doUpgradeCard(App *app, Rect box, const Upgrade *upgrade, int index, bool held)
{
    Ui *ui = &app->ui;
    const Strings *strings = stringsOf(ui);
    const Style *style = &app->system.content->style;
    Line id = formatLine("upgrade.%d", index + 1);
    Touch touch =
        doButton(ui, box, &(Button){.id = id.text, .on = held, .sound = style->sounds.medal});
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
    if (learns) {
        Card card;
        describeAbility(&card, &app->system, learns);
        Line facts = {""};
        for (int i = *translate(strings, learns->help) ? 1 : 0; i < card.rowCount; i++) {
            appendPart(&facts, card.rows[i].text);
        }
        addFittedParagraph(ui, cutBottom(&inside, 76), (TextStyle){FONT_TEXT, 13, ui->colours->dim},
                           ALIGN_CENTRE, facts.text);
    }
    addFittedParagraph(ui, inside, (TextStyle){FONT_TEXT, 16, ui->colours->text}, ALIGN_CENTRE,
                       translate(strings, upgrade->help));
    return touch.activated;
}

void doUpgrade(App *app)
{
    Ui *ui = &app->ui;
    const Campaign *campaign = openOverMap(app);
    if (!campaign) {
        return;
    }
    const Chapter *chapter = &campaign->chapters.items[app->campaign.chapter];
    MissionRecord *win = findWin(&app->progress, campaign, app->campaign.chapter);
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
        bool held = win->upgrade && strcmp(win->upgrade, upgrade->id) == 0;
        /* A press that was meant for the dialogue must not choose. */
        if (doUpgradeCard(app, columnOf(box, i, count), upgrade, i, held) &&
            topScreen(app)->ticks > TICKS_PER_SECOND / 3) {
            win->upgrade = arenaString(&app->progress.arena, upgrade->id);
            saveProgress(&app->progress, app->system.userFolder, &app->system.problems);
            finishChapter(app, campaign);
            return;
        }
    }
}

void doCredits(App *app)
{
    Ui *ui = &app->ui;
    const Campaign *campaign = openOverMap(app);
    if (!campaign) {
        return;
    }
    Rect box = openDialog(app, phrase(stringsOf(ui), "campaign.the_end"), 820, 548);
    Rect button = columnOf(cutBottom(&box, BUTTON_HEIGHT), 1, 3);
    addSprite(ui, cutTop(&box, 96), app->system.content->style.icons.logo, WHITE);
    cutTop(&box, 10);
    TextStyle style = {FONT_TEXT, 17, ui->colours->text};
    for (double height = INFINITY; height > box.h && style.size > 10;) {
        style.size--;
        height = 0;
        for (int i = 0; i < campaign->credits.count; i++) {
            height += 10 + paragraphHeight(ui, box.w, style,
                                           translate(stringsOf(ui), campaign->credits.items[i]));
        }
    }
    for (int i = 0; i < campaign->credits.count; i++) {
        style.colour =
            fadeColour(ui->colours->text, clamp((topScreen(app)->ticks - 20.0 * i) / 30, 0, 1));
        cutTop(&box, 10 + addParagraph(ui, box, style, ALIGN_CENTRE,
                                       translate(stringsOf(ui), campaign->credits.items[i])));
    }
    doBackButton(app, button);
}
