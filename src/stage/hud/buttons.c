/* The HUD's small buttons, and a spectator's controls. */
#include "base/number.h"
#include "stage/core/announcements.h"
#include "stage/core/selection.h"
#include "stage/core/show_match.h"
#include "stage/hud/hud_parts.h"
#include "stage/state/hud_layout.h"

enum { WATCH_WIDTH = 62, DIAL_WIDTH = 46, STRIP_TOOL_WIDTH = 44 };

#define SLOWEST 0.25
#define FASTEST 16.0

void showActionTooltip(Stage *stage, Rect box, Action action)
{
    Hud *hud = &stage->hud;
    const Strings *strings = &stage->engine->strings;
    const char *name = ACTION_NAMES[action];
    beginCard(&hud->tooltip, phraseIn(strings, "action", name), hud->ui.colours->border);
    hud->tooltip.aside = promptFor(stage->engine, action);
    hud->tooltip.asideColour = hud->ui.colours->accent;
    addCardRow(&hud->tooltip, phraseIn(strings, "tip", name), hud->ui.colours->dim);
    if (action == ACTION_REWIND) {
        addCardRow(&hud->tooltip,
                   SAY(strings, "hud.rewinds",
                       NUMBER_ARG("count", stage->match.history.rewinds[homeSide(stage)]))
                       .text,
                   hud->ui.colours->accent);
    }
    hud->tooltipAnchor = box;
}

bool doTool(Stage *stage, Rect box, Tool tool)
{
    Ui *ui = &stage->hud.ui;
    if (box.w == 0) {
        return !tool.disabled && pressesHotkey(ui, tool.action);
    }
    WidgetState touch = doButton(ui, box,
                                 &(Button){.id = ACTION_NAMES[tool.action],
                                           .label = tool.label,
                                           .icon = tool.icon,
                                           .hotkey = &tool.action,
                                           .on = tool.on,
                                           .disabled = tool.disabled,
                                           .face = box.h < TOOL_SIZE             ? FACE_COMPACT
                                                   : tool.label && box.w < box.h ? FACE_STACKED
                                                                                 : FACE_STANDARD});
    if (touch.showsTooltip) {
        showActionTooltip(stage, box, tool.action);
    }
    return touch.activated;
}

Rect nextTool(Rect *row)
{
    Rect box = cutLeft(row, STRIP_TOOL_WIDTH);
    cutLeft(row, TOOL_GAP);
    return box;
}

Rect nextLabelledTool(const Stage *stage, Rect *row, const char *label)
{
    Rect box = cutRight(row, compactButtonWidth(&stage->hud.ui, label));
    cutRight(row, GAP);
    return box;
}

void doOverlayTools(Stage *stage, Rect *row)
{
    Player *player = &stage->player;
    const Icons *icons = &styleOf(stage)->icons;
    player->showMoves ^= doTool(stage, nextTool(row),
                                (Tool){ACTION_MOVE_RANGE, icons->move, .on = player->showMoves});
    player->showRange ^= doTool(
        stage, nextTool(row), (Tool){ACTION_ATTACK_RANGE, icons->attack, .on = player->showRange});
    player->showThreat ^= doTool(stage, nextTool(row),
                                 (Tool){ACTION_THREAT, icons->threat, .on = player->showThreat});
}

static Rect nextFoldedTool(const Hud *hud, Rect *row)
{
    return hud->unfolded ? nextTool(row) : (Rect){0};
}

static void doFoldButton(Stage *stage, Rect box)
{
    Hud *hud = &stage->hud;
    WidgetState touch = doButton(
        &hud->ui, box, &(Button){.id = "hud.more", .on = hud->unfolded, .face = FACE_BLANK});
    for (int i = -1; i <= 1; i++) {
        Colour colour = hud->ui.colours->text;
        addBox(&hud->ui, rectAround(addVec(rectCentre(box), (Vec2){6 * i, 0}), 4, 4),
               (BoxStyle){colour, colour, .radius = 2});
    }
    hud->unfolded ^= touch.activated;
    if (touch.showsTooltip) {
        beginCard(&hud->tooltip, phrase(&stage->engine->strings, "hud.more"),
                  hud->ui.colours->border);
        hud->tooltipAnchor = box;
    }
}

void doFoldedTools(Stage *stage, Rect *row)
{
    Hud *hud = &stage->hud;
    Player *player = &stage->player;
    const Icons *icons = &styleOf(stage)->icons;
    doFoldButton(stage, cutLeft(row, row->h));
    cutLeft(row, TOOL_GAP);
    if (!isWatching(stage) && !stage->shown.exploring &&
        doTool(
            stage, nextFoldedTool(hud, row),
            (Tool){ACTION_SQUAD, icons->squad, player->squad, .disabled = !isHumanTurn(stage)})) {
        toggleSquad(player);
    }
    hud->showsDetails ^= doTool(stage, nextFoldedTool(hud, row),
                                (Tool){ACTION_DETAILS, icons->details, .on = hud->showsDetails});
    bool above = stage->camera.mode == CAMERA_MODE_OVERVIEW;
    if (doTool(stage, nextFoldedTool(hud, row),
               (Tool){ACTION_OVERVIEW, icons->overview, .on = above})) {
        setCameraMode(&stage->camera, above ? CAMERA_MODE_BATTLE : CAMERA_MODE_OVERVIEW);
    }
    hud->quarterTurns =
        doTool(stage, nextFoldedTool(hud, row), (Tool){ACTION_TURN_RIGHT, .icon = icons->rotate});
}

static bool doTopButton(Stage *stage, Rect *bar, Tool tool)
{
    return doTool(stage, nextLabelledTool(stage, bar, tool.label), tool);
}

static void doHistoryButtons(Stage *stage, Rect *bar)
{
    Hud *hud = &stage->hud;
    const Strings *strings = &stage->engine->strings;
    const Icons *icons = &styleOf(stage)->icons;
    /* The match is ahead of the screen while events play, and by an amount that is secret during an
     * enemy's turn. */
    if (!isHumanTurn(stage)) {
        hud->canUndo = hud->canRewind = false;
    } else if (!isPlaying(&stage->playback)) {
        hud->canUndo = canUndo(&stage->match);
        hud->canRewind = canRewind(&stage->match);
    }
    Line rewind = SAY(strings, "hud.rewind",
                      NUMBER_ARG("count", stage->match.history.rewinds[homeSide(stage)]));
    if (doTopButton(
            stage, bar,
            (Tool){ACTION_REWIND, icons->rewind, .disabled = !hud->canRewind, rewind.text})) {
        makeRequest(stage, (Request){.kind = REQUEST_REWIND});
    }
    if (doTopButton(stage, bar,
                    (Tool){ACTION_UNDO, icons->undo, .disabled = !hud->canUndo,
                           phrase(strings, "action.undo")})) {
        makeRequest(stage, (Request){.kind = REQUEST_UNDO});
    }
}

void doTopButtons(Stage *stage, Rect *bar)
{
    if (doTopButton(stage, bar,
                    (Tool){ACTION_MENU, styleOf(stage)->icons.menu,
                           .label = phrase(&stage->engine->strings, "action.menu")})) {
        stage->hud.request = HUD_REQUEST_MENU;
    }
    if (!isWatching(stage)) {
        doHistoryButtons(stage, bar);
    }
}

/* `name` is that of its label. */
static bool doWatchTool(Stage *stage, Rect *row, const char *name, Tool tool)
{
    tool.label = phraseIn(&stage->engine->strings, "watch", name);
    Rect box = cutLeft(row, WATCH_WIDTH);
    cutLeft(row, TOOL_GAP);
    return doTool(stage, box, tool);
}

/* Goes through the teams, and then to the spectator's view. */
static Side nextViewer(const Map *map, Side viewer)
{
    for (Side side = viewer + 1; side < map->sideCount; side++) {
        if (map->teams[side] == side) {
            return side;
        }
    }
    return SIDE_NONE;
}

static void switchViewpoint(Stage *stage)
{
    const Strings *strings = &stage->engine->strings;
    if (stage->viewerLocked) {
        showNotice(&stage->hud, phrase(strings, "viewpoint.locked"));
        return;
    }
    Side viewer = nextViewer(stage->shown.map, stage->match.viewer);
    showViewOf(stage, viewer);
    showNotice(&stage->hud, viewer == SIDE_NONE ? phrase(strings, "viewpoint.all")
                                                : describeSide(stage, "viewpoint", viewer).text);
}

static void doSpeedTools(Stage *stage, Rect *row)
{
    Ui *ui = &stage->hud.ui;
    const Icons *icons = &styleOf(stage)->icons;
    if (doWatchTool(
            stage, row, "slower",
            (Tool){ACTION_SLOWER, icons->previous, .disabled = stage->baseSpeed <= SLOWEST})) {
        stage->baseSpeed = fmax(SLOWEST, stage->baseSpeed / 2);
    }
    Rect dial = cutLeft(row, DIAL_WIDTH);
    cutLeft(row, TOOL_GAP);
    addPanel(ui, dial, ui->colours->border);
    addLabel(
        ui, insetRect(dial, 3), (TextStyle){FONT_BOLD, 17, ui->colours->accent}, ALIGN_CENTRE,
        SAY(stringsOf(ui), "menu.times", TEXT_ARG("number", formatNumber(stage->baseSpeed, 6).text))
            .text);
    if (doWatchTool(stage, row, "faster",
                    (Tool){ACTION_FASTER, icons->fast, .disabled = stage->baseSpeed >= FASTEST})) {
        stage->baseSpeed = fmin(FASTEST, stage->baseSpeed * 2);
    }
}

void doWatchTools(Stage *stage, Rect *bar)
{
    const Icons *icons = &styleOf(stage)->icons;
    Rect row = cutRight(bar, 7 * (WATCH_WIDTH + TOOL_GAP) + DIAL_WIDTH);
    cutRight(bar, GAP);
    if (doWatchTool(stage, &row, "viewpoint",
                    (Tool){ACTION_VIEWPOINT, icons->eye, .on = stage->match.viewer != SIDE_NONE})) {
        switchViewpoint(stage);
    }
    stage->hud.showThinking ^=
        doWatchTool(stage, &row, "thinking",
                    (Tool){ACTION_THINKING, icons->thinking, .on = stage->hud.showThinking});
    stage->paused ^= doWatchTool(
        stage, &row, stage->paused ? "play" : "pause",
        (Tool){ACTION_PAUSE, stage->paused ? icons->play : icons->pause, .on = stage->paused});
    if (doWatchTool(stage, &row, "step", (Tool){ACTION_STEP, .icon = icons->step})) {
        stage->paused = stage->stepping = true;
    }
    stage->playback.skipping |= doWatchTool(
        stage, &row, "skip", (Tool){ACTION_SKIP, icons->skip, .disabled = stage->paused});
    doSpeedTools(stage, &row);
}
