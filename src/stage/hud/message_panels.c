/* The HUD's text: banners, hints, prompts, dialogue, and the curtain that hides the map
 * while two people change places. */
#include "stage/core/announcements.h"
#include "stage/hud/hud_parts.h"
#include "stage/state/hud_layout.h"
#include "ui/dialogue.h"

enum { NOTICE_TICKS = 150, FADE_TICKS = 12, PROMPT_WIDTH = 284 };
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

void addBanner(Stage *stage, Rect box)
{
    Ui *ui = &stage->hud.ui;
    Message *banner = &stage->hud.banner;
    const AnimationTimes *pace = &styleOf(stage)->pace;
    double seconds = stage->shown.outcome == OUTCOME_OPEN ? pace->banner : pace->ending;
    double opacity =
        ageMessage(banner, (int)(seconds * TICKS_PER_SECOND / sqrt(stage->camera.speed)));
    if (opacity > 0) {
        Rect band = {box.x, box.y - 5, box.w, box.h + 10};
        Colour backing = fadeColour(opaque(ui->colours->panel), opacity);
        double slide = stage->camera.settings.options.reducedMotion
                           ? 0
                           : 60 * pow(1 - fmin(1, banner->age / 14.0), 3);
        addBox(ui, band,
               (BoxStyle){backing, mixColours(backing, fadeColour(banner->colour, opacity), 0.25),
                          fadeColour(banner->colour, opacity), 9, 2});
        cutLeft(&band, 2 * slide);
        addLabel(ui, band, (TextStyle){FONT_HEADING, 32, fadeColour(banner->colour, opacity)},
                 ALIGN_CENTRE, banner->text.text);
    }
}

/* What to do next; NULL when that is obvious. */
static const char *hintKey(const Stage *stage)
{
    const Player *player = &stage->player;
    bool onPad = stage->engine->input.last.device == DEVICE_PAD;
    if (stage->camera.flyover.active) {
        return "hint.flyover";
    }
    if (isTravelling(player)) {
        return "hint.travelling";
    }
    if (!player->preview.active) {
        return NULL;
    }
    if (stage->shown.placing) {
        return player->holding            ? "placing.holding"
               : onPad                    ? "placing.pad"
               : stage->hud.cursor.byKeys ? "placing.cursor"
                                          : "placing.mouse";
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
        return stage->shown.afterSighting || stage->shown.afterPlacing ? "hint.sighting"
                                                                       : "hint.opening";
    }
    if (roundOf(&stage->shown) > 1 || stage->match.history.acted || stage->hud.prompt) {
        return NULL;
    }
    return onPad ? "hint.pad" : stage->hud.cursor.byKeys ? "hint.cursor" : "hint.mouse";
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
    return SAY(strings, keyForDevice(stage->engine, key).text,
               TEXT_ARG("end", promptFor(stage->engine, ACTION_END_TURN).text),
               TEXT_ARG("cancel", promptFor(stage->engine, ACTION_CANCEL).text),
               TEXT_ARG("confirm", promptFor(stage->engine, ACTION_CONFIRM).text),
               TEXT_ARG("cursor", cursor.text),
               TEXT_ARG("next_spell", promptFor(stage->engine, ACTION_NEXT_SPELL).text),
               TEXT_ARG("target", promptFor(stage->engine, ACTION_NEXT_TARGET).text),
               TEXT_ARG("buttons", promptFor(stage->engine, ACTION_BUTTONS).text),
               TEXT_ARG("spell", translate(strings, player->armed ? player->armed->name : NULL)));
}

static void addPrompt(Stage *stage, PanelLayout *layout)
{
    Ui *ui = &stage->hud.ui;
    stage->hud.promptBox = (Rect){0};
    if (!stage->hud.prompt || !stage->player.preview.active) {
        return;
    }
    Line text = fillPrompts(stage->engine, stage->hud.prompt);
    TextStyle style = {FONT_TEXT, 15, ui->colours->text};
    Vec2 size = {PROMPT_WIDTH, paragraphHeight(ui, PROMPT_WIDTH - 24, style, text.text) + 20};
    Rect box = placePanel(layout, size, (Vec2){0, 0}, &stage->hud.places.prompt);
    /* It fades under the pointer, to show the ground behind it. */
    double opacity = ui->input->pointerInside && rectContains(box, ui->pointer)
                         ? 0.2
                         : panelOpacity(layout, box);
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

void addMessages(Stage *stage, PanelLayout *layout, Rect strip)
{
    Hud *hud = &stage->hud;
    Ui *ui = &hud->ui;
    addPrompt(stage, layout);
    bool warns = ageMessage(&hud->notice, NOTICE_TICKS) > 0;
    Line text = warns ? hud->notice.text : hintFor(stage);
    if (*text.text && (warns || !*hud->tooltip.title.text)) {
        Vec2 size = {fmin(noticeWidth(ui, text.text), layout->room.w), strip.h};
        Rect box =
            size.x <= strip.w ? strip : placePanel(layout, size, (Vec2){1, 1}, &hud->places.hint);
        addNoticeBox(ui, box, text.text,
                     warns || stage->player.askingEnd ? ui->colours->warning : ui->colours->text);
    }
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
