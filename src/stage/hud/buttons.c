/* The HUD's buttons. */
#include "base/number.h"
#include "stage/cards/describe.h"
#include "stage/core/announcements.h"
#include "stage/core/selection.h"
#include "stage/core/show_match.h"
#include "stage/hud/hud_parts.h"
#include "stage/state/hud_layout.h"

enum {
    TOOL_GAP = 4,
    END_TURN_WIDTH = 140,
    SPELL_WIDTH = 54,
    NARROW_SPELL_WIDTH = 44,
    WATCH_WIDTH = 54
};

#define SLOWEST 0.25
#define FASTEST 16.0

bool doTool(Stage *stage, Rect box, Tool tool)
{
    Hud *hud = &stage->hud;
    const Strings *strings = &stage->engine->strings;
    const char *name = ACTION_NAMES[tool.action];
    WidgetState touch = doButton(&hud->ui, box,
                                 &(Button){.id = name,
                                           .icon = tool.icon,
                                           .hotkey = &tool.action,
                                           .on = tool.on,
                                           .disabled = tool.disabled});
    if (touch.showsTooltip) {
        beginCard(&hud->tooltip, phraseIn(strings, "action", name), hud->ui.colours->border);
        addCardRow(&hud->tooltip, phraseIn(strings, "tip", name), hud->ui.colours->dim);
        if (tool.action == ACTION_REWIND) {
            addCardRow(&hud->tooltip,
                       SAY(strings, "hud.rewinds",
                           NUMBER_ARG("count", stage->match.history.rewinds[homeSide(stage)]))
                           .text,
                       hud->ui.colours->accent);
        }
        hud->tooltipAnchor = box;
    }
    return touch.activated;
}

Rect nextTool(Rect *row)
{
    Rect box = cutLeft(row, TOOL_SIZE);
    cutLeft(row, TOOL_GAP);
    return box;
}

void doOverlayTools(Stage *stage, Rect row)
{
    Player *player = &stage->player;
    const Icons *icons = &styleOf(stage)->icons;
    player->showMoves ^= doTool(stage, nextTool(&row),
                                (Tool){ACTION_MOVE_RANGE, icons->move, .on = player->showMoves});
    player->showRange ^= doTool(
        stage, nextTool(&row), (Tool){ACTION_ATTACK_RANGE, icons->attack, .on = player->showRange});
    player->showThreat ^= doTool(stage, nextTool(&row),
                                 (Tool){ACTION_THREAT, icons->threat, .on = player->showThreat});
}

void doTurnTools(Stage *stage, Rect *row)
{
    Player *player = &stage->player;
    Hud *hud = &stage->hud;
    const Icons *icons = &styleOf(stage)->icons;
    /* The match is ahead of the screen while events play, and by an amount that is secret during an
     * enemy's turn. */
    if (!isHumanTurn(stage)) {
        hud->canUndo = hud->canRewind = false;
    } else if (!isPlaying(&stage->playback)) {
        hud->canUndo = canUndo(&stage->match);
        hud->canRewind = canRewind(&stage->match);
    }
    if (doTool(stage, nextTool(row),
               (Tool){ACTION_SQUAD, icons->squad, player->squad, !isHumanTurn(stage)})) {
        bool wanted = !player->squad;
        cancelChoice(player);
        player->squad = wanted;
    }
    if (doTool(stage, nextTool(row), (Tool){ACTION_UNDO, icons->undo, .disabled = !hud->canUndo})) {
        makeRequest(stage, (Request){.kind = REQUEST_UNDO});
    }
    if (doTool(stage, nextTool(row),
               (Tool){ACTION_REWIND, icons->rewind, .disabled = !hud->canRewind})) {
        makeRequest(stage, (Request){.kind = REQUEST_REWIND});
    }
}

void doViewTools(Stage *stage, Rect row)
{
    const Icons *icons = &styleOf(stage)->icons;
    bool above = stage->camera.mode == CAMERA_MODE_OVERVIEW;
    if (doTool(stage, nextTool(&row), (Tool){ACTION_OVERVIEW, icons->overview, .on = above})) {
        setCameraMode(&stage->camera, above ? CAMERA_MODE_BATTLE : CAMERA_MODE_OVERVIEW);
    }
    stage->hud.quarterTurns =
        doTool(stage, nextTool(&row), (Tool){ACTION_TURN_RIGHT, .icon = icons->rotate});
    if (doTool(stage, nextTool(&row), (Tool){ACTION_MENU, .icon = icons->menu})) {
        stage->hud.request = HUD_REQUEST_MENU;
    }
}

static void addSpellCost(Stage *stage, Rect box, const Entity *unit, int slot)
{
    Ui *ui = &stage->hud.ui;
    const Ability *ability = unit->type->abilities.items[slot];
    int rounds = roundsUntil(&stage->shown, unit->readyAt[slot]);
    if (rounds > 0) {
        addOutlinedLabel(ui, (Rect){box.x, box.y + 14, box.w, 34},
                         (TextStyle){FONT_BOLD, 24, ui->colours->text}, ALIGN_CENTRE,
                         formatLine("%d", rounds).text);
    }
    for (int i = 0; i < ability->ammo && ability->ammo <= 4; i++) {
        Vec2 pip = {rectCentre(box).x + 9 * (i - (ability->ammo - 1) / 2.0), box.y + 1};
        addSprite(ui, rectAround(pip, 12, 12), styleOf(stage)->icons.ammo,
                  unit->ammo >= ability->ammo ? ui->colours->ammo : ui->colours->bad);
    }
}

static void doSpell(Stage *stage, Rect box, const Entity *unit, int slot)
{
    Hud *hud = &stage->hud;
    const Ability *ability = unit->type->abilities.items[slot];
    Action hotkey = (Action)(ACTION_SPELL_1 + slot);
    bool usable = isHumanTurn(stage) && unit->ap >= ability->cost &&
                  checkReadiness(&stage->shown, unit, ability) == ALLOWED;
    WidgetState touch =
        doButton(&hud->ui, box,
                 &(Button){.id = ACTION_NAMES[hotkey],
                           .icon = ability->icon ? ability->icon : styleOf(stage)->icons.attack,
                           .tint = ability->colour,
                           .hotkey = &hotkey,
                           .on = stage->player.armed == ability,
                           .disabled = !usable});
    addSpellCost(stage, box, unit, slot);
    if ((touch.activated || touch.refused) && stage->player.preview.active) {
        armAbility(stage, ability);
    }
    if (touch.lit) {
        describeAbility(&hud->tooltip, stage->engine, ability);
        hud->tooltipAnchor = box;
    }
}

static void doSpells(Stage *stage, Rect *bar)
{
    EntityId id = stage->player.selected;
    if (!shownAs(stage, id) || !isUnitOf(entityOf(&stage->shown, id), homeSide(stage))) {
        return;
    }
    const Entity *unit = entityOf(&stage->shown, id);
    double width = bar->w >= 1000 ? SPELL_WIDTH : NARROW_SPELL_WIDTH;
    Rect row = cutRight(bar, unit->type->abilities.count * (width + TOOL_GAP) + GAP);
    for (int slot = 0; slot < unit->type->abilities.count; slot++) {
        doSpell(stage, cutLeft(&row, width), unit, slot);
        cutLeft(&row, TOOL_GAP);
    }
}

static void doEndTurn(Stage *stage, Rect box)
{
    Hud *hud = &stage->hud;
    const Strings *strings = &stage->engine->strings;
    bool over = stage->shown.outcome != OUTCOME_OPEN;
    Action action = isHumanTurn(stage) ? ACTION_END_TURN : ACTION_SKIP;
    const char *key = action == ACTION_SKIP     ? "hud.skip"
                      : stage->player.askingEnd ? "hud.really_end"
                                                : "hud.end_turn";
    WidgetState touch = doButton(&hud->ui, box,
                                 &(Button){.id = ACTION_NAMES[action],
                                           .label = phrase(strings, key),
                                           .hotkey = &action,
                                           .disabled = over,
                                           .sound = styleOf(stage)->sounds.ending,
                                           .primary = action == ACTION_END_TURN});
    if (touch.activated && action == ACTION_SKIP) {
        stage->playback.skipping = true;
    } else if (touch.activated) {
        makeRequest(stage, (Request){.kind = REQUEST_END_TURN});
    }
    if (touch.showsTooltip) {
        beginCard(&hud->tooltip, phraseIn(strings, "action", ACTION_NAMES[action]),
                  hud->ui.colours->border);
        addCardRow(&hud->tooltip, phraseIn(strings, "tip", ACTION_NAMES[action]),
                   hud->ui.colours->dim);
        hud->tooltipAnchor = box;
    }
}

static Rect nextWatchTool(Rect *row)
{
    Rect box = cutLeft(row, WATCH_WIDTH);
    cutLeft(row, TOOL_GAP);
    return box;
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

static void doWatchTools(Stage *stage, Rect *bar)
{
    Ui *ui = &stage->hud.ui;
    const Icons *icons = &styleOf(stage)->icons;
    Rect row = cutRight(bar, 8 * (WATCH_WIDTH + TOOL_GAP) - TOOL_GAP);
    cutRight(bar, GAP);
    if (doTool(stage, nextWatchTool(&row),
               (Tool){ACTION_VIEWPOINT, icons->eye, .on = stage->match.viewer != SIDE_NONE})) {
        switchViewpoint(stage);
    }
    stage->hud.showThinking ^=
        doTool(stage, nextWatchTool(&row),
               (Tool){ACTION_THINKING, icons->thinking, .on = stage->hud.showThinking});
    stage->paused ^= doTool(
        stage, nextWatchTool(&row),
        (Tool){ACTION_PAUSE, stage->paused ? icons->play : icons->pause, .on = stage->paused});
    if (doTool(stage, nextWatchTool(&row), (Tool){ACTION_STEP, .icon = icons->step})) {
        stage->paused = stage->stepping = true;
    }
    stage->playback.skipping |= doTool(stage, nextWatchTool(&row),
                                       (Tool){ACTION_SKIP, icons->skip, .disabled = stage->paused});
    if (doTool(stage, nextWatchTool(&row),
               (Tool){ACTION_SLOWER, icons->previous, .disabled = stage->baseSpeed <= SLOWEST})) {
        stage->baseSpeed = fmax(SLOWEST, stage->baseSpeed / 2);
    }
    Rect dial = nextWatchTool(&row);
    addPanel(ui, dial, ui->colours->border);
    addLabel(
        ui, insetRect(dial, 4), (TextStyle){FONT_BOLD, 17, ui->colours->accent}, ALIGN_CENTRE,
        SAY(stringsOf(ui), "menu.times", TEXT_ARG("number", formatNumber(stage->baseSpeed, 6).text))
            .text);
    if (doTool(stage, nextWatchTool(&row),
               (Tool){ACTION_FASTER, icons->fast, .disabled = stage->baseSpeed >= FASTEST})) {
        stage->baseSpeed = fmin(FASTEST, stage->baseSpeed * 2);
    }
}

void doBottomButtons(Stage *stage, Rect *bar)
{
    if (isWatching(stage)) {
        doWatchTools(stage, bar);
    } else {
        Rect end = cutRight(bar, END_TURN_WIDTH);
        doSpells(stage, bar);
        doEndTurn(stage, end);
    }
}
