/* The campaign's map: a marker for each mission, the difficulty above, and the selected mission
 * below. */
#include "screens/campaign/campaign_screen.h"

#include <string.h>

#include "content/definitions/fields.h"
#include "screens/campaign/campaign_flow.h"
#include "screens/campaign/roster_display.h"
#include "screens/common/screen.h"
#include "screens/session/autosave.h"
#include "screens/session/launch.h"
#include "screens/session/saving.h"

enum { MARKER_SIZE = 46, TOP_HEIGHT = 54, BOTTOM_HEIGHT = 104, EDGE = 10, DOT_GAP = 15 };
/* The row under the top bar, with the roster, the variables and the path. */
enum { BAR_GAP = 6, STATUS_HEIGHT = 50 };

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
    cutTop(&room, TOP_HEIGHT + (campaign->hasState ? BAR_GAP + STATUS_HEIGHT : 0));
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

static void addTrails(App *app, const CampaignMarks *marks)
{
    const Campaign *campaign = marks->story.campaign;
    for (int i = 0; i < campaign->chapters.count; i++) {
        const ChapterMark *mark = &marks->chapters[i];
        if (mark->kind != MARK_HIDDEN && mark->from >= 0) {
            addTrail(&app->ui, markerPosition(app, campaign, mark->from),
                     markerPosition(app, campaign, i),
                     mark->kind != MARK_LOCKED && mark->kind != MARK_PASSED);
        }
    }
}

static void addMarkerFace(Ui *ui, Rect box, const ChapterMark *mark, bool lit)
{
    const Palette *colours = ui->colours;
    bool isNew = mark->kind == MARK_OPEN || mark->kind == MARK_UNREAD;
    Colour rim = mark->kind == MARK_PASSED ? colours->dim : colours->accent;
    addBox(ui, box,
           (BoxStyle){isNew ? colours->accent : colours->sheen,
                      isNew ? colours->warning : colours->panel, lit ? WHITE : rim, box.w / 2, 3});
    addLabel(ui, box, (TextStyle){FONT_BOLD, 20, isNew ? colours->ink : rim}, ALIGN_CENTRE,
             formatLine("%d", mark->number).text);
}

static void doMarker(App *app, const Campaign *campaign, int chapter, const ChapterMark *mark)
{
    Ui *ui = &app->ui;
    const Palette *colours = ui->colours;
    const Style *style = &app->engine.content->style;
    Vec2 place = markerPosition(app, campaign, chapter);
    Rect box = rectAround(place, MARKER_SIZE, MARKER_SIZE);
    const MissionRecord *win = findWin(&app->progress, campaign, chapter);
    if (mark->kind == MARK_LOCKED) {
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
    addMarkerFace(ui, box, mark, touch.lit || chosen);
    if (win && win->medal) {
        Rect badge = rectAround(addVec(place, (Vec2){20, 18}), 26, 26);
        addBox(ui, badge, (BoxStyle){colours->accent, colours->warning, colours->ink, 13, 2});
        addSprite(ui, insetRect(badge, 4), style->icons.medal, colours->ink);
    }
}

/* In a campaign with state, the number of missions would give the story away. */
static Line countMedals(const Progress *progress, const Campaign *campaign)
{
    int medals = 0;
    for (int i = 0; i < campaign->chapters.count; i++) {
        medals += findWin(progress, campaign, i) && findWin(progress, campaign, i)->medal;
    }
    return campaign->hasState ? formatLine("%d", medals)
                              : formatLine("%d / %d", medals, campaign->chapters.count);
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
    addLabel(ui, cutRight(&bar, 84), (TextStyle){FONT_BOLD, 17, ui->colours->text}, ALIGN_LEFT,
             countMedals(progress, campaign).text);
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
        selectNextChapter(app, other);
    }
}

static void addMedalLine(App *app, const Campaign *campaign, Rect line)
{
    Ui *ui = &app->ui;
    const MissionRecord *win = findWin(&app->progress, campaign, app->campaign.chapter);
    Colour colour = win && win->medal ? ui->colours->good : ui->colours->dim;
    addSprite(ui, insetRect(cutLeft(&line, 20), 2), app->engine.content->style.icons.medal, colour);
    cutLeft(&line, 4);
    addLabel(ui, line, (TextStyle){FONT_TEXT, 14, colour}, ALIGN_LEFT,
             translate(stringsOf(ui), app->summary.medal.text));
}

static bool startsNewPath(const Campaign *campaign, const ChapterMark *mark)
{
    return campaign->hasState && (mark->kind == MARK_PLAYED || mark->kind == MARK_PASSED);
}

static void addMissionText(App *app, const Campaign *campaign, const ChapterMark *mark, Rect box)
{
    Ui *ui = &app->ui;
    const Strings *strings = stringsOf(ui);
    const Chapter *chapter = &campaign->chapters.items[app->campaign.chapter];
    if (chapter->map) {
        summariseMap(&app->summary, app->engine.content, chapter->map);
    }
    const char *name = chapter->name ? chapter->name : app->summary.name.text;
    const char *help = chapter->help ? chapter->help : chapter->map ? app->summary.help.text : "";
    addLabel(ui, cutTop(&box, 28), (TextStyle){FONT_HEADING, 24, ui->colours->accent}, ALIGN_LEFT,
             SAY(strings, "campaign.mission", NUMBER_ARG("number", mark->number),
                 TEXT_ARG("name", translate(strings, name)))
                 .text);
    Rect lastLine = cutBottom(&box, 20);
    addFittedParagraph(ui, box, (TextStyle){FONT_TEXT, 15, ui->colours->text}, ALIGN_LEFT,
                       translate(strings, help));
    if (startsNewPath(campaign, mark)) {
        addLabel(ui, lastLine, (TextStyle){FONT_TEXT, 14, ui->colours->dim}, ALIGN_LEFT,
                 phrase(strings, "story.new_path"));
    } else if (chapter->map && *app->summary.medal.text) {
        addMedalLine(app, campaign, lastLine);
    }
}

/* True if the battle is that chapter's, and was begun from the same state. */
static bool isBegunFrom(const Setup *setup, const Chapter *chapter, const CampaignState *start)
{
    Arena arena = {0};
    CampaignState state;
    bool isSame = !decodeState(setup->story, &arena, &state) ||
                  (state.path.count > 0 &&
                   sameIgnoringCase(state.path.items[state.path.count - 1], chapter->id) &&
                   strcmp(state.parent ? state.parent : "", start->key ? start->key : "") == 0);
    freeArena(&arena);
    return isSame;
}

/* The newest autosave of the mission, unless that belongs to another path. */
static const ListedFile *findUnfinished(const App *app, const Campaign *campaign,
                                        const ChapterMark *mark)
{
    const Chapter *chapter = &campaign->chapters.items[app->campaign.chapter];
    const ListedFile *file = chapter->map && mark->kind != MARK_UNREAD
                                 ? findAutosave(app, campaign->id, chapter->map)
                                 : NULL;
    return file && isBegunFrom(&file->label.setup, chapter, &mark->start) ? file : NULL;
}

static const char *startLabelOf(const Campaign *campaign, int chapter, const ChapterMark *mark)
{
    if (startsNewPath(campaign, mark)) {
        return mark->kind == MARK_PLAYED ? "story.replay" : "story.other_way";
    }
    return mark->kind == MARK_UNREAD || !campaign->chapters.items[chapter].map ? "story.read"
                                                                               : "campaign.start";
}

/* The Resume button uses the same widget id as the start button, so it gets the focus in the same
 * cases. */
static void doStartButtons(App *app, const Campaign *campaign, const ChapterMark *mark, Rect box)
{
    Ui *ui = &app->ui;
    const ListedFile *unfinished = findUnfinished(app, campaign, mark);
    bool restarts = unfinished && doTextButton(ui, cutBottom(&box, 36), "pause.restart");
    cutBottom(&box, unfinished ? 6 : 0);
    const char *label =
        unfinished ? "pause.resume" : startLabelOf(campaign, app->campaign.chapter, mark);
    Button start = {.id = "campaign.start", .label = phrase(stringsOf(ui), label), .primary = true};
    bool pressed = doButton(ui, box, &start).activated;
    if (pressed && unfinished) {
        openSlot(app, unfinished->slot);
    } else if (pressed || restarts) {
        openStory(app, campaign, &mark->start, mark->kind == MARK_UNREAD);
    }
}

static bool canBeSelected(const ChapterMark *mark)
{
    return mark->kind != MARK_HIDDEN && mark->kind != MARK_LOCKED;
}

static void doBottomBar(App *app, const CampaignMarks *marks, Rect bar)
{
    Ui *ui = &app->ui;
    const ChapterMark *mark = &marks->chapters[app->campaign.chapter];
    addPanel(ui, bar, ui->colours->border);
    bar = insetRect(bar, 9);
    Rect start = cutRight(&bar, 190);
    Rect others = cutLeft(&bar, 170);
    if (canBeSelected(mark)) {
        addMissionText(app, marks->story.campaign, mark,
                       (Rect){bar.x + 18, bar.y, bar.w - 36, bar.h});
    }
    if (doTextButton(ui, cutTop(&others, 40), "campaign.bestiary")) {
        pushScreen(app, SCREEN_BESTIARY);
    }
    if (doTextButton(ui, cutBottom(&others, 40), "menu.title") ||
        ui->input->pressed[ACTION_CANCEL]) {
        showTitle(app, freshSeed(app));
    } else if (canBeSelected(mark)) {
        doStartButtons(app, marks->story.campaign, mark, start);
    }
}

static void doPathChoice(App *app, const Campaign *campaign, Rect *row, Arena *arena)
{
    Ui *ui = &app->ui;
    IdList paths = listPaths(&app->progress, campaign->id, arena);
    if (paths.count < 2) {
        return;
    }
    int index = 0;
    while (paths.items[index] != bookmarkedState(&app->progress, campaign->id)->key) {
        index++;
    }
    Rect box = cutRight(row, 280);
    addPanel(ui, box, ui->colours->border);
    int step = doChoice(ui, insetRect(box, 6), "story.path",
                        SAY(stringsOf(ui), "story.path_of", NUMBER_ARG("number", index + 1),
                            NUMBER_ARG("most", paths.count))
                            .text);
    if (step != 0) {
        setBookmark(&app->progress, campaign->id, paths.items[stepIndex(index, step, paths.count)]);
        saveProgress(app);
        selectNextChapter(app, campaign);
    }
}

/* The bars at the top may change the campaign and its progress, so the chapters are marked again
 * after them. */
static void doMapAndBars(App *app, const Campaign *campaign, Arena *arena)
{
    CampaignMarks marks;
    markChapters(&marks, &app->progress, app->engine.content, campaign, arena);
    addCampaignPicture(app, campaign);
    addTrails(app, &marks);
    for (int i = 0; i < campaign->chapters.count; i++) {
        if (marks.chapters[i].kind != MARK_HIDDEN) {
            doMarker(app, campaign, i, &marks.chapters[i]);
        }
    }
    Rect area = insetRect(app->ui.screen, EDGE);
    doTopBar(app, campaign, cutTop(&area, TOP_HEIGHT));
    campaign = viewedCampaign(app);
    cutTop(&area, BAR_GAP);
    Rect status = cutTop(&area, STATUS_HEIGHT);
    doPathChoice(app, campaign, &status, arena);
    markChapters(&marks, &app->progress, app->engine.content, campaign, arena);
    if (!canBeSelected(&marks.chapters[app->campaign.chapter])) {
        app->campaign.chapter = chapterToOffer(&marks);
    }
    addStoryStatus(app, &marks.story, status);
    doBottomBar(app, &marks, cutBottom(&area, BOTTOM_HEIGHT));
}

/* The first won mission whose upgrade was never chosen, or -1. That happens if the player quits at
 * the results. */
static int findPendingUpgrade(const App *app, const Campaign *campaign)
{
    for (int i = 0; i < campaign->chapters.count && !campaign->hasState; i++) {
        const MissionRecord *win = findWin(&app->progress, campaign, i);
        if (win && !win->upgrade && campaign->chapters.items[i].upgrades.count > 0) {
            return i;
        }
    }
    return -1;
}

void doCampaignScreen(App *app)
{
    const Campaign *campaign = viewedCampaign(app);
    if (!campaign) {
        showTitle(app, freshSeed(app));
        return;
    }
    if (findPendingUpgrade(app, campaign) >= 0) {
        app->campaign.chapter = findPendingUpgrade(app, campaign);
        openStory(app, campaign, &(CampaignState){0}, true);
        return;
    }
    if (topScreen(app)->ticks == 0) {
        focusWidget(&app->ui, "campaign.start");
    }
    Arena arena = {0};
    doMapAndBars(app, campaign, &arena);
    freeArena(&arena);
}
