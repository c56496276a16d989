/* The campaign's map: a marker for each mission, the difficulty above, and the selected mission
 * below. */
#include "screens/campaign/campaign_screen.h"

#include "content/definitions/fields.h"
#include "screens/campaign/campaign_flow.h"
#include "screens/common/screen.h"
#include "screens/session/autosave.h"
#include "screens/session/launch.h"
#include "screens/session/saving.h"

enum { MARKER_SIZE = 46, TOP_HEIGHT = 54, BOTTOM_HEIGHT = 104, EDGE = 10, DOT_GAP = 15 };

/* The largest box that shows the whole picture, since every marker must be visible. */
static Rect pictureBox(App *app, const Campaign *campaign)
{
    Vec2 size =
        campaign->picture ? imageOf(&app->engine.art, campaign->picture)->size : (Vec2){16, 9};
    Rect screen = app->ui.screen;
    double scale = fmin(screen.w / size.x, screen.h / size.y);
    return rectAround(rectCentre(screen), size.x * scale, size.y * scale);
}

void addCampaignPicture(App *app, const Campaign *campaign)
{
    addSprite(&app->ui, pictureBox(app, campaign), campaign->picture, WHITE);
}

const Campaign *addCampaignBackground(App *app)
{
    const Campaign *campaign = viewedCampaign(app);
    if (campaign) {
        addCampaignPicture(app, campaign);
    } else {
        popScreen(app);
    }
    return campaign;
}

static Vec2 markerPosition(App *app, const Campaign *campaign, int chapter)
{
    Rect picture = pictureBox(app, campaign);
    Point at = campaign->chapters.items[chapter].at;
    Rect room = insetRect(app->ui.screen, EDGE + MARKER_SIZE / 2.0);
    cutTop(&room, TOP_HEIGHT);
    cutBottom(&room, BOTTOM_HEIGHT);
    return clampToRect((Vec2){round(picture.x + picture.w * at.x / 100),
                              round(picture.y + picture.h * at.y / 100)},
                       room);
}

/* The dotted line between two markers. */
static void addTrail(Ui *ui, Vec2 from, Vec2 to, bool unlocked)
{
    Colour colour = unlocked ? ui->colours->accent : fadeColour(ui->colours->text, 0.45);
    int dots = (int)(vecDistance(from, to) / DOT_GAP);
    for (int i = 2; i < dots - 1; i++) {
        addBox(ui, rectAround(lerpVec(from, to, (double)i / dots), 8, 8),
               (BoxStyle){colour, colour, fadeColour(ui->colours->ink, 0.7), 4, 1});
    }
}

static void doMarker(App *app, const Campaign *campaign, int chapter, int reached)
{
    Ui *ui = &app->ui;
    const Palette *colours = ui->colours;
    const Style *style = &app->engine.content->style;
    Vec2 place = markerPosition(app, campaign, chapter);
    Rect box = rectAround(place, MARKER_SIZE, MARKER_SIZE);
    const MissionRecord *win = findWin(&app->progress, campaign, chapter);
    if (chapter > reached && !win) {
        box = insetRect(box, 6);
        addBox(ui, box, (BoxStyle){colours->panel, colours->panel, colours->border, box.w / 2, 2});
        addSprite(ui, insetRect(box, 8), style->icons.lock, colours->border);
        return;
    }
    WidgetState touch = updateWidget(ui, formatLine("mission.%d", chapter + 1).text, box, false);
    if (touch.activated) {
        app->campaign.chapter = chapter;
        focusWidget(ui, "campaign.start");
        playUiSound(ui, style->sounds.select);
    }
    bool chosen = chapter == app->campaign.chapter;
    if (chosen) {
        double pulse = app->engine.settings.camera.reducedMotion ? 0 : sin((double)app->ticks / 14);
        addSprite(ui, insetRect(box, -42 - 5 * pulse), style->shapes.glow, colours->accent);
    }
    addBox(ui, box,
           (BoxStyle){win ? colours->sheen : colours->accent,
                      win ? colours->panel : colours->warning,
                      touch.lit || chosen ? WHITE : colours->accent, box.w / 2, 3});
    addLabel(ui, box, (TextStyle){FONT_BOLD, 20, win ? colours->accent : colours->ink},
             ALIGN_CENTRE, formatLine("%d", chapter + 1).text);
    if (win && win->medal) {
        Rect badge = rectAround(addVec(place, (Vec2){20, 18}), 26, 26);
        addBox(ui, badge, (BoxStyle){colours->accent, colours->warning, colours->ink, 13, 2});
        addSprite(ui, insetRect(badge, 4), style->icons.medal, colours->ink);
    }
}

static void doTopBar(App *app, const Campaign *campaign, Rect bar)
{
    Ui *ui = &app->ui;
    const Strings *strings = stringsOf(ui);
    Progress *progress = &app->progress;
    addPanel(ui, bar, ui->colours->border);
    bar = insetRect(bar, 8);
    int step = doChoice(ui, cutRight(&bar, 340), "campaign.difficulty",
                        phraseIn(strings, "difficulty", CONTROLLER_NAMES[progress->difficulty]));
    if (step != 0) {
        setDifficulty(progress,
                      (Controller)stepIndex((int)progress->difficulty, step, CONTROLLER_HUMAN));
        saveProgress(app);
    }
    cutRight(&bar, BUTTON_GAP);
    Button reset = {.id = "campaign.reset",
                    .label = phrase(strings, "campaign.reset"),
                    .disabled = !hasAnyWin(progress, campaign->id)};
    if (doButton(ui, cutRight(&bar, 130), &reset).activated) {
        pushScreen(app, SCREEN_RESET);
    }
    int medals = 0;
    for (int i = 0; i < campaign->chapters.count; i++) {
        medals += findWin(progress, campaign, i) && findWin(progress, campaign, i)->medal;
    }
    addLabel(ui, cutRight(&bar, 84), (TextStyle){FONT_BOLD, 17, ui->colours->text}, ALIGN_LEFT,
             formatLine("%d / %d", medals, campaign->chapters.count).text);
    addSprite(ui, insetRect(cutRight(&bar, bar.h), 6), app->engine.content->style.icons.medal,
              ui->colours->accent);

    const Catalogue *all = &app->engine.content->catalogues[CATALOGUE_CAMPAIGNS];
    if (all->records.count == 1) {
        cutLeft(&bar, 10);
        addLabel(ui, bar, (TextStyle){FONT_HEADING, 28, ui->colours->accent}, ALIGN_LEFT,
                 translate(strings, campaign->name));
    } else if ((step = doChoice(ui, cutLeft(&bar, fmin(500, bar.w - 4)), "title.campaign",
                                translate(strings, campaign->name)))) {
        int index =
            (int)(findRecord(app->engine.content->catalogues, CATALOGUE_CAMPAIGNS, campaign->id) -
                  all->records.items);
        const Campaign *other = all->records.items[stepIndex(index, step, all->records.count)].data;
        app->campaign.id = formatLine("%s", other->id);
        app->campaign.chapter = nextChapter(progress, other);
    }
}

static void addMissionText(App *app, const Campaign *campaign, Rect box)
{
    Ui *ui = &app->ui;
    const Strings *strings = stringsOf(ui);
    const CampaignView *view = &app->campaign;
    summariseMap(&app->summary, app->engine.content, campaign->chapters.items[view->chapter].map);
    addLabel(ui, cutTop(&box, 28), (TextStyle){FONT_HEADING, 24, ui->colours->accent}, ALIGN_LEFT,
             SAY(strings, "campaign.mission", NUMBER_ARG("number", view->chapter + 1),
                 TEXT_ARG("name", translate(strings, app->summary.name.text)))
                 .text);
    Rect medal = cutBottom(&box, 20);
    addFittedParagraph(ui, box, (TextStyle){FONT_TEXT, 15, ui->colours->text}, ALIGN_LEFT,
                       translate(strings, app->summary.help.text));
    if (*app->summary.medal.text) {
        const MissionRecord *win = findWin(&app->progress, campaign, view->chapter);
        Colour colour = win && win->medal ? ui->colours->good : ui->colours->dim;
        addSprite(ui, insetRect(cutLeft(&medal, 20), 2), app->engine.content->style.icons.medal,
                  colour);
        cutLeft(&medal, 4);
        addLabel(ui, medal, (TextStyle){FONT_TEXT, 14, colour}, ALIGN_LEFT,
                 translate(strings, app->summary.medal.text));
    }
}

/* The Resume button uses the same widget id as the start button, so it gets the focus in the same
 * cases. */
static void doStartButtons(App *app, const Campaign *campaign, Rect box)
{
    Ui *ui = &app->ui;
    const ListedFile *unfinished =
        findAutosave(app, campaign->id, campaign->chapters.items[app->campaign.chapter].map);
    bool starts = unfinished ? doTextButton(ui, cutBottom(&box, 36), "pause.restart")
                             : doPrimaryButton(ui, box, "campaign.start");
    cutBottom(&box, 6);
    Button resume = {
        .id = "campaign.start", .label = phrase(stringsOf(ui), "pause.resume"), .primary = true};
    if (starts) {
        app->campaign.won = false;
        pushScreen(app, SCREEN_STORY);
    } else if (unfinished && doButton(ui, box, &resume).activated) {
        openSlot(app, unfinished->slot);
    }
}

static void doBottomBar(App *app, const Campaign *campaign, Rect bar)
{
    Ui *ui = &app->ui;
    addPanel(ui, bar, ui->colours->border);
    bar = insetRect(bar, 9);
    Rect start = cutRight(&bar, 190);
    Rect others = cutLeft(&bar, 170);
    addMissionText(app, campaign, (Rect){bar.x + 18, bar.y, bar.w - 36, bar.h});
    if (doTextButton(ui, cutTop(&others, 40), "campaign.bestiary")) {
        pushScreen(app, SCREEN_BESTIARY);
    }
    if (doTextButton(ui, cutBottom(&others, 40), "menu.title") ||
        ui->input->pressed[ACTION_CANCEL]) {
        showTitle(app, freshSeed(app));
    } else {
        doStartButtons(app, campaign, start);
    }
}

/* The first won mission whose upgrade was never chosen, or -1. That happens if the player quits at
 * the results. */
static int findPendingUpgrade(const App *app, const Campaign *campaign)
{
    for (int i = 0; i < campaign->chapters.count; i++) {
        const MissionRecord *win = findWin(&app->progress, campaign, i);
        if (win && !win->upgrade && campaign->chapters.items[i].upgrades.count > 0) {
            return i;
        }
    }
    return -1;
}

void doCampaignScreen(App *app)
{
    Ui *ui = &app->ui;
    const Campaign *campaign = viewedCampaign(app);
    if (!campaign) {
        showTitle(app, freshSeed(app));
        return;
    }
    if (findPendingUpgrade(app, campaign) >= 0) {
        app->campaign.chapter = findPendingUpgrade(app, campaign);
        app->campaign.won = true;
        pushScreen(app, SCREEN_STORY);
        return;
    }
    if (topScreen(app)->ticks == 0) {
        focusWidget(ui, "campaign.start");
    }
    addCampaignPicture(app, campaign);
    int reached = nextChapter(&app->progress, campaign);
    for (int i = 1; i < campaign->chapters.count; i++) {
        addTrail(ui, markerPosition(app, campaign, i - 1), markerPosition(app, campaign, i),
                 i <= reached);
    }
    for (int i = 0; i < campaign->chapters.count; i++) {
        doMarker(app, campaign, i, reached);
    }
    Rect area = insetRect(ui->screen, EDGE);
    doTopBar(app, campaign, cutTop(&area, TOP_HEIGHT));
    doBottomBar(app, viewedCampaign(app), cutBottom(&area, BOTTOM_HEIGHT));
}
