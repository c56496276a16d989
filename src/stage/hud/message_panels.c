/* The HUD's text: the log, banners, hints, prompts, dialogue, and the curtain that hides the map
 * while two people change places. */
#include "stage/core/announcements.h"
#include "stage/hud/hud_parts.h"
#include "stage/state/hud_layout.h"
#include "ui/dialogue.h"

enum {
    NOTICE_TICKS = 150,
    LOG_TICKS = 900,
    COVERING_LOG_TICKS = 150,
    FADE_TICKS = 12,
    LOG_WIDTH = 380,
    PROMPT_WIDTH = 284
};
/* A threat map that is finished within this many ticks gets no hint. */
enum { NOTICEABLE_SLICES = 20 };

/* Ages the message by one tick, and returns its opacity. It fades in, and is gone after `ticks`. */
static double ageMessage(Message *message, int ticks)
{
    message->age = minInt(message->age + 1, ticks);
    return *message->text.text
               ? clamp(fmin(message->age * 2, ticks - message->age) / FADE_TICKS, 0, 1)
               : 0;
}

static void addBanner(Stage *stage, Rect free)
{
    Ui *ui = &stage->hud.ui;
    Message *banner = &stage->hud.banner;
    const AnimationTimes *pace = &styleOf(stage)->pace;
    double seconds = stage->shown.outcome == OUTCOME_OPEN ? pace->banner : pace->ending;
    double opacity =
        ageMessage(banner, (int)(seconds * TICKS_PER_SECOND / sqrt(stage->camera.speed)));
    if (opacity > 0) {
        Rect band = {0, round(free.y + 12), ui->screen.w, 60};
        double slide = stage->camera.settings.options.reducedMotion
                           ? 0
                           : 60 * pow(1 - fmin(1, banner->age / 14.0), 3);
        addFill(ui, band, fadeColour(ui->colours->panel, 0.8 * opacity));
        addFill(ui, (Rect){0, band.y, band.w, 2}, fadeColour(banner->colour, 0.6 * opacity));
        addFill(ui, (Rect){0, band.y + band.h - 2, band.w, 2},
                fadeColour(banner->colour, 0.6 * opacity));
        band.x += slide;
        addLabel(ui, band, (TextStyle){FONT_HEADING, 38, fadeColour(banner->colour, opacity)},
                 ALIGN_CENTRE, banner->text.text);
    }
}

/* What to do next; NULL when that is obvious. */
static const char *hintKey(const Stage *stage)
{
    const Player *player = &stage->player;
    if (stage->camera.flyover.active) {
        return "hint.flyover";
    }
    if (isTravelling(player)) {
        return "hint.travelling";
    }
    if (!player->preview.active) {
        return NULL;
    }
    if (player->askingEnd) {
        return "hint.really_end";
    }
    if (player->squad) {
        return stage->shown.exploring ? "hint.alone" : "hint.squad";
    }
    if (player->armed) {
        return isSelfCastArmed(player)                ? "hint.confirm"
               : player->armed->watch > 0             ? "hint.watch"
               : player->armed->intent != INTENT_NONE ? "hint.announce"
                                                      : "hint.aim";
    }
    const ThreatMap *threat = &player->preview.threat;
    if (!isThreatMapComplete(threat) && threat->slices > NOTICEABLE_SLICES) {
        return "hint.finding_threat";
    }
    if (!hasActionsLeft(&stage->shown)) {
        return "hint.end_turn";
    }
    if (stage->shown.exploring) {
        return stage->hud.cursor.byKeys ? "hint.exploring_cursor" : "hint.exploring";
    }
    if (stage->shown.opening) {
        return stage->shown.afterSighting ? "hint.sighting" : "hint.opening";
    }
    if (roundOf(&stage->shown) > 1 || stage->match.history.acted || stage->hud.prompt) {
        return NULL;
    }
    return stage->hud.cursor.byKeys ? "hint.cursor" : "hint.mouse";
}

static Line hintFor(const Stage *stage)
{
    const Player *player = &stage->player;
    const Strings *strings = &stage->engine->strings;
    const char *key = hintKey(stage);
    if (!key) {
        return (Line){""};
    }
    Line cursor = {""};
    const Action arrows[] = {ACTION_CURSOR_UP, ACTION_CURSOR_LEFT, ACTION_CURSOR_DOWN,
                             ACTION_CURSOR_RIGHT};
    for (int i = 0; i < COUNT_OF(arrows); i++) {
        appendText(&cursor,
                   formatLine("%s%s", i ? " " : "", promptFor(stage->engine, arrows[i]).text).text);
    }
    return SAY(strings, key, TEXT_ARG("end", promptFor(stage->engine, ACTION_END_TURN).text),
               TEXT_ARG("cancel", promptFor(stage->engine, ACTION_CANCEL).text),
               TEXT_ARG("confirm", promptFor(stage->engine, ACTION_CONFIRM).text),
               TEXT_ARG("cursor", cursor.text),
               TEXT_ARG("spell", translate(strings, player->armed ? player->armed->name : NULL)));
}

static void addPrompt(Stage *stage, double top)
{
    Ui *ui = &stage->hud.ui;
    stage->hud.promptBox = (Rect){0};
    if (!stage->hud.prompt || !stage->player.preview.active) {
        return;
    }
    Line text = fillPrompts(stage->engine, stage->hud.prompt);
    TextStyle style = {FONT_TEXT, 15, ui->colours->text};
    Rect box = {MARGIN, top, PROMPT_WIDTH,
                paragraphHeight(ui, PROMPT_WIDTH - 24, style, text.text) + 20};
    /* It fades under the pointer, since a unit may be behind it. */
    double opacity = ui->input->pointerInside && rectContains(box, ui->pointer) ? 0.2 : 1;
    addBox(ui, box,
           (BoxStyle){fadeColour(ui->colours->sheen, opacity),
                      fadeColour(ui->colours->panel, opacity),
                      fadeColour(ui->colours->accent, opacity), 9, 2});
    style.colour = fadeColour(style.colour, opacity);
    stage->hud.promptBox = box;
    addParagraph(ui, (Rect){box.x + 12, box.y + 10, box.w - 24, box.h}, style, ALIGN_LEFT,
                 text.text);
}

static double noticeWidth(const Ui *ui, const char *text)
{
    return textWidth(&ui->engine->fonts, (TextStyle){FONT_TEXT, 15, WHITE}, text) + 28;
}

/* One line at the right of the row. */
static void addNoticeBox(Ui *ui, Rect row, const char *text, Colour colour)
{
    TextStyle style = {FONT_TEXT, 15, colour};
    Rect box = cutRight(&row, fmin(noticeWidth(ui, text), row.w));
    addBox(ui, box,
           (BoxStyle){ui->colours->panel, ui->colours->panel, fadeColour(colour, 0.4), 15, 1});
    addLabel(ui, (Rect){box.x + 12, box.y, box.w - 24, box.h}, style, ALIGN_CENTRE, text);
}

/* While dialogue or the curtain replaces the HUD, a notice goes at the top of the screen. */
static void addModalNotice(Hud *hud)
{
    if (ageMessage(&hud->notice, NOTICE_TICKS) > 0) {
        addNoticeBox(&hud->ui, (Rect){MARGIN, MARGIN, hud->ui.screen.w - 2 * MARGIN, STRIP_HEIGHT},
                     hud->notice.text.text, hud->ui.colours->warning);
    }
}

/* True if the box covers any ground of a map that is wholly in view, which the player cannot then
 * scroll out from under it. */
static bool coversFittedMap(const Stage *stage, Rect box)
{
    View view = cameraView(&stage->camera);
    Rect ground = insetRect(stage->camera.world, TILE_SIZE);
    Vec2 corner = worldToScreen(&view, rectCorner(ground, 0));
    Rect pixels =
        growRectTo((Rect){corner.x, corner.y, 0, 0}, worldToScreen(&view, rectCorner(ground, 2)));
    return stage->hud.minimapBox.w == 0 &&
           rectsOverlap(scaleRect(box, stage->hud.ui.scale), pixels);
}

static Rect logRowFor(const Stage *stage, Rect *log, const char *text)
{
    TextStyle style = {FONT_TEXT, 14, WHITE};
    Rect row = cutBottom(log, paragraphHeight(&stage->hud.ui, log->w - 12, style, text) + 2);
    row.w = fmin(row.w, textWidth(&stage->engine->fonts, style, text) + 14);
    return row;
}

/* On a person's turn, a line that is in the way of the map goes sooner. */
static void addLog(Stage *stage, Rect free)
{
    Hud *hud = &stage->hud;
    Ui *ui = &hud->ui;
    Rect log = {MARGIN, free.y, LOG_WIDTH, free.h - GAP};
    for (int i = 0; i < LOG_LINES; i++) {
        const char *text = hud->log[i].text.text;
        Rect row = logRowFor(stage, &log, text);
        double opacity = ageMessage(&hud->log[i], LOG_TICKS) * (1 - 0.08 * i);
        if (isHumanTurn(stage) && coversFittedMap(stage, row)) {
            opacity *= clamp((double)(COVERING_LOG_TICKS - hud->log[i].age) / FADE_TICKS, 0, 1);
        }
        if (opacity > 0) {
            TextStyle style = {FONT_TEXT, 14, fadeColour(hud->log[i].colour, opacity)};
            addFill(ui, row, fadeColour(ui->colours->ink, 0.75 * opacity));
            addParagraph(ui, (Rect){row.x + 6, row.y + 1, LOG_WIDTH - 12, row.h}, style, ALIGN_LEFT,
                         text);
        }
    }
}

void addMessages(Stage *stage, Rect free, Rect strip, double promptTop)
{
    Hud *hud = &stage->hud;
    Ui *ui = &hud->ui;
    addLog(stage, free);
    bool warns = ageMessage(&hud->notice, NOTICE_TICKS) > 0;
    Line text = warns ? hud->notice.text : hintFor(stage);
    if (*text.text && (warns || !*hud->tooltip.title.text)) {
        Rect above = {LOG_WIDTH + 2 * MARGIN, strip.y - strip.h - GAP,
                      free.w - LOG_WIDTH - 3 * MARGIN, strip.h};
        addNoticeBox(ui, noticeWidth(ui, text.text) <= strip.w ? strip : above, text.text,
                     warns || stage->player.askingEnd ? ui->colours->warning : ui->colours->text);
    }
    addPrompt(stage, fmax(free.y, promptTop + GAP));
    addBanner(stage, free);
}

static void takeMenuKeys(Hud *hud)
{
    if (hud->ui.input->pressed[ACTION_MENU] || hud->ui.input->pressed[ACTION_CANCEL]) {
        hud->request = HUD_REQUEST_MENU;
    }
}

void doCurtain(Stage *stage)
{
    Ui *ui = &stage->hud.ui;
    addFill(ui, ui->screen, stage->scenario->theme->background);
    coverArea(ui, ui->screen);
    Rect box = rectAround(rectCentre(ui->screen), 560, 180);
    Line title = isHumanTurn(stage) ? describeTurn(stage)
                                    : describeSide(stage, "viewpoint", homeSide(stage));
    Colour colour = sideColour(ui->colours, stage->shown.map, homeSide(stage));
    addLabel(ui, cutTop(&box, 60), (TextStyle){FONT_HEADING, 44, colour}, ALIGN_CENTRE, title.text);
    addLabel(ui, cutTop(&box, 50), (TextStyle){FONT_TEXT, 17, ui->colours->dim}, ALIGN_CENTRE,
             phrase(stringsOf(ui), "hud.change_places"));
    if (doPrimaryButton(ui, rectAround(rectCentre(box), 220, 50), "hud.ready")) {
        stage->hud.curtain = false;
        stage->hud.banner.age = 0;
    }
    takeMenuKeys(&stage->hud);
    addModalNotice(&stage->hud);
}

void doSpeech(Stage *stage)
{
    Hud *hud = &stage->hud;
    DialogueReply reply = doDialogue(&hud->ui, hud->speaker.name ? &hud->speaker : NULL,
                                     hud->speech->mood, hud->speech->text, hud->speechTicks++);
    if (hud->speech == &hud->asked) {
        addDialogueAnswer(&hud->ui, hud->answer);
    }
    bool read = isWatching(stage) && autoAdvanceDialogue(&hud->ui, hud->speechTicks * stage->speed);
    hud->speech = reply == REPLY_NONE && !read ? hud->speech : NULL;
    stage->playback.skipsDialogue |= reply == REPLY_SKIP;
    addModalNotice(hud);
}

void doQuestion(Stage *stage)
{
    Hud *hud = &stage->hud;
    int option = doDialogueChoice(&hud->ui, hud->question, openChoice(&stage->shown)->offered,
                                  hud->speechTicks++);
    if (option >= 0) {
        stage->player.request = (Request){REQUEST_ANSWER, .option = option};
        hud->question = NULL;
    }
    if (hud->ui.input->pressed[ACTION_UNDO] || hud->ui.input->pressed[ACTION_REWIND]) {
        showNotice(hud, phrase(&stage->engine->strings, "refusal.must_choose"));
    }
    Rect corner = {MARGIN, MARGIN, TOOL_SIZE, TOOL_SIZE};
    if (doTool(stage, corner, (Tool){ACTION_MENU, .icon = styleOf(stage)->icons.menu})) {
        hud->request = HUD_REQUEST_MENU;
    }
    takeMenuKeys(hud);
    addModalNotice(hud);
}
