/* The HUD's tick: the cursor, the keys, and where each part goes. */
#include "stage/hud.h"

#include "stage/cards/describe.h"
#include "stage/cards/hud_cards.h"
#include "stage/core/actors.h"
#include "stage/core/announcements.h"
#include "stage/core/camera_input.h"
#include "stage/core/framing.h"
#include "stage/core/selection.h"
#include "stage/director/captions.h"
#include "stage/hud/hud_parts.h"
#include "stage/replay.h"
#include "stage/state/hud_layout.h"

enum { MINIMAP_WIDTH = 160, MINIMAP_HEIGHT = 92, TITLE_MENU_WIDTH = 420 };
enum { POINTING_TICKS = 3 * TICKS_PER_SECOND, REWIND_HOLD_TICKS = 45 };

/* The minimap is hidden while at least this share of the map is clear of the HUD. */
#define NEARLY_WHOLE 0.85

void freeHud(Hud *hud)
{
    freeUi(&hud->ui);
}

Viewport hudViewport(const Stage *stage)
{
    const Engine *engine = stage->engine;
    Rect free = {0, 0, engine->pixels.x, engine->pixels.y};
    if (stage->backdrop) {
        cutLeft(&free, TITLE_MENU_WIDTH * engine->pointScale);
        cutBottom(&free, BACKDROP_CAPTION_HEIGHT * engine->pointScale);
    } else {
        double top = MARGIN + TOP_BAR_HEIGHT + GAP + stage->hud.bossRoom;
        cutTop(&free, fmax(top, stage->hud.consoleRoom) * engine->pointScale);
        cutLeft(&free, stage->hud.logRoom * engine->pointScale);
        cutRight(&free, relicBarWidth(&stage->scenario->map) * engine->pointScale);
        cutBottom(&free, (MARGIN + BOTTOM_BAR_HEIGHT + GAP + STRIP_HEIGHT) * engine->pointScale);
        cutBottom(&free, stage->match.replaying ? (TIMELINE_HEIGHT + GAP) * engine->pointScale : 0);
    }
    free.w = fmax(free.w, 1);
    free.h = fmax(free.h, 1);
    return (Viewport){engine->pixels, free, engine->mapScale};
}

void makeRoomForPanels(Stage *stage)
{
    enum { TICKS = 10, BOSS_ROOM = BOSS_BAR_HEIGHT + GAP, LOG_ROOM = MARGIN + LOG_PANEL_WIDTH };
    Hud *hud = &stage->hud;
    bool atOnce = stage->ticks == 0 || hud->curtain || stage->engine->settings.camera.reducedMotion;
    double share = atOnce ? 1 : 1.0 / TICKS;
    if (stage->playback.closeUpEnd > 0) {
        return;
    }
    hud->bossRoom =
        approach(hud->bossRoom, showsBoss(&stage->shown) ? BOSS_ROOM : 0, share * BOSS_ROOM);
    hud->logRoom = approach(hud->logRoom, hud->showsLog ? LOG_ROOM : 0, share * LOG_ROOM);
}

static void centreOnActiveUnit(Stage *stage)
{
    EntityId id = activeUnit(stage);
    for (EntityId other = 0; other < stage->shown.entities.count && id == NO_ENTITY; other++) {
        id = isUnitOf(entityOf(&stage->shown, other), homeSide(stage)) ? other : NO_ENTITY;
    }
    reclaimCamera(&stage->camera);
    if (id != NO_ENTITY) {
        centreCameraOn(&stage->camera, actorOf(stage, id)->at, CAMERA_GLIDE);
        moveCursorTo(stage, entityOf(&stage->shown, id)->at);
    }
    setCameraMode(&stage->camera, CAMERA_MODE_BATTLE);
}

static void selectAndCentre(Stage *stage, EntityId id)
{
    if (id != NO_ENTITY) {
        cancelChoice(&stage->player);
        selectUnit(stage, id);
        centreCameraOn(&stage->camera, placeOf(stage, id), CAMERA_GLIDE);
        frameWithThreats(stage, id);
        playSound(&stage->engine->audio, styleOf(stage)->sounds.select, 0);
    }
}

/* The outermost tiles are walls, and do not count. */
static bool showsNearlyWholeMap(const Camera *camera)
{
    View view = makeView(cameraTarget(camera), &camera->viewport);
    Rect ground = insetRect(camera->world, TILE_SIZE);
    Vec2 first = worldToScreen(&view, rectCorner(ground, 0));
    Rect whole = {first.x, first.y, 0, 0};
    for (int i = 1; i < 4; i++) {
        whole = growRectTo(whole, worldToScreen(&view, rectCorner(ground, i)));
    }
    Vec2 shown = subtractVec(clampToRect(rectCorner(whole, 2), camera->viewport.free),
                             clampToRect(rectCorner(whole, 0), camera->viewport.free));
    return shown.x * shown.y >= NEARLY_WHOLE * whole.w * whole.h;
}

static void doMinimap(Stage *stage, PanelLayout *layout)
{
    Ui *ui = &stage->hud.ui;
    Rect box = placePanel(layout, (Vec2){MINIMAP_WIDTH, MINIMAP_HEIGHT}, (Vec2){1, 0},
                          &stage->hud.places.minimap);
    addPanel(ui, box, ui->colours->border);
    stage->hud.minimapBox = scaleRect(insetRect(box, 7), ui->scale);
    const Touch *touch = &ui->input->touch;
    bool clicked = (ui->input->clicked && rectContains(box, ui->pointer)) ||
                   (touch->beganDrag && rectContains(scaleRect(box, ui->scale), touch->start));
    stage->hud.onMinimap = clicked || (stage->hud.onMinimap && ui->input->clickHeld);
    if (clicked || (stage->hud.onMinimap && ui->input->pointerMoved)) {
        View view = minimapView(stage);
        Vec2 world = clampToRect(screenToWorld(&view, ui->input->pointer), stage->camera.world);
        lookAt(&stage->camera, world, clicked ? CAMERA_GLIDE : CAMERA_SNAP);
    }
}

static bool wantsKeyCursor(const Input *input)
{
    bool wanted =
        input->device == DEVICE_PAD || input->pressed[ACTION_NEXT_TARGET] || !input->pointerInside;
    for (int i = 0; i < STRAIGHT_DIRECTIONS; i++) {
        wanted |= input->pressed[ACTION_CURSOR_UP + i];
    }
    return wanted;
}

static void moveCursor(Stage *stage, const Input *input)
{
    Cursor *cursor = &stage->hud.cursor;
    View view = cameraView(&stage->camera);
    bool wasByKeys = cursor->byKeys;
    cursor->tapped = false;
    cursor->byKeys = input->device != DEVICE_MOUSE && (cursor->byKeys || wantsKeyCursor(input));
    if (cursor->byKeys && (!wasByKeys || !cursor->shown) && activeUnit(stage) != NO_ENTITY) {
        moveCursorTo(stage, entityOf(&stage->shown, activeUnit(stage))->at);
    }
    if (!cursor->byKeys) {
        cursor->tile = tileAt(screenToWorld(&view, input->pointer));
        cursor->shown = input->pointerInside && !input->dragging &&
                        !uiCovers(&stage->hud.ui, input->pointer) &&
                        insideMap(stage->shown.map, cursor->tile);
        return;
    }
    for (int i = 0; i < STRAIGHT_DIRECTIONS && !stage->hud.onButtons; i++) {
        if (!input->repeated[ACTION_CURSOR_UP + i]) {
            continue;
        }
        /* After panning away, it starts again from the middle of what is on screen. */
        Rect screen = {0, 0, view.size.x, view.size.y};
        bool lost = !cursor->shown ||
                    (stage->camera.manual &&
                     !rectContains(screen, worldToScreen(&view, tileCentre(cursor->tile))));
        Point tile = lost ? tileAt(focusOf(stage->camera.shot, &stage->camera.viewport))
                          : addPoints(cursor->tile, mapDirection(view.facing, i));
        *cursor = (Cursor){true, true,
                           .tile = {clampInt(tile.x, 0, stage->shown.map->width - 1),
                                    clampInt(tile.y, 0, stage->shown.map->height - 1)}};
        reclaimCamera(&stage->camera);
        followUnit(&stage->camera, tileCentre(cursor->tile), (Vec2){0, 0});
    }
}

/* A spectator's pointer is usually just left lying, so its card goes after a while. */
static void hideRestingCursor(Stage *stage, const Input *input)
{
    Hud *hud = &stage->hud;
    bool moves = input->pointerMoved || input->clicked || input->rightClicked ||
                 input->touch.gesture == GESTURE_HOLD || stage->paused;
    for (int i = 0; i < STRAIGHT_DIRECTIONS; i++) {
        moves |= input->repeated[ACTION_CURSOR_UP + i];
    }
    hud->pointingTicks = moves ? POINTING_TICKS : maxInt(0, hud->pointingTicks - 1);
    hud->cursor.shown &= !isWatching(stage) || hud->pointingTicks > 0;
}

static void takePlayKeys(Stage *stage, const Input *input)
{
    const Cursor *cursor = &stage->hud.cursor;
    bool confirms = input->pressed[ACTION_CONFIRM];
    bool clicksMap = input->clicked && input->device == DEVICE_MOUSE &&
                     !uiCovers(&stage->hud.ui, input->pointer);
    if ((clicksMap || confirms) && cursor->shown && !isSelfCastArmed(&stage->player)) {
        makeRequest(stage, (Request){REQUEST_TILE, .tile = cursor->tile});
    } else if ((confirms || (clicksMap && isSelfCastArmed(&stage->player))) &&
               stage->player.hasTarget) {
        makeRequest(stage, (Request){REQUEST_TILE, .tile = stage->player.target});
    }
    if (!stage->player.preview.active) {
        return;
    }
    if (input->pressed[ACTION_NEXT_SPELL]) {
        armNextAbility(stage);
    }
    if (input->pressed[ACTION_NEXT_TARGET] && !aimAtNext(stage)) {
        showNotice(&stage->hud, phrase(&stage->engine->strings, "hud.no_target"));
    }
}

/* These keys also work during dialogue, the curtain and a fly-over. */
static void takeRequestKeys(Stage *stage, const Input *input)
{
    if (input->pressed[ACTION_HELP]) {
        stage->hud.request = HUD_REQUEST_HELP;
    } else if (input->pressed[ACTION_CONSOLE] && hasConsole(stage)) {
        stage->hud.request = HUD_REQUEST_CONSOLE;
    } else if (input->pressed[ACTION_QUICK_SAVE] && !isWatching(stage)) {
        stage->hud.request = HUD_REQUEST_SAVE;
    } else if (input->pressed[ACTION_QUICK_LOAD] && !isWatching(stage)) {
        stage->hud.request = HUD_REQUEST_LOAD;
    }
}

/* With nothing to cancel, a right click on a unit switches between its summary and its details. */
static void takeRightClick(Stage *stage)
{
    const Cursor *cursor = &stage->hud.cursor;
    bool hadTarget = stage->player.hasTarget;
    if (!cancelChoice(&stage->player) && !hadTarget) {
        stage->hud.showsDetails ^= cursor->shown ? unitAt(&stage->shown, cursor->tile) != NO_ENTITY
                                                 : *stage->hud.tooltip.title.text != '\0';
    }
}

/* See borrowsCancel(). Undo waits for the release, as it would change what a rewind goes back to.
 */
static void followHeldCancel(Stage *stage, const Input *input)
{
    Hud *hud = &stage->hud;
    bool isHeld = input->held[ACTION_CANCEL] > 0;
    if (hud->cancelTicks == 0 || (isHeld && ++hud->cancelTicks < REWIND_HOLD_TICKS)) {
        return;
    }
    hud->cancelTicks = 0;
    if (borrowsCancel(stage->engine, isHeld ? ACTION_REWIND : ACTION_UNDO)) {
        makeRequest(stage, (Request){.kind = isHeld ? REQUEST_REWIND : REQUEST_UNDO});
    }
}

static void takeCancel(Stage *stage, const Input *input)
{
    bool hadTarget = stage->player.hasTarget;
    if (cancelChoice(&stage->player)) {
        return;
    }
    if (input->device != DEVICE_PAD) {
        stage->hud.request = HUD_REQUEST_MENU;
    } else if (!hadTarget && stage->player.preview.active) {
        stage->hud.cancelTicks = 1;
    }
}

static void takeKeys(Stage *stage, const Input *input, bool wasOnButtons)
{
    Hud *hud = &stage->hud;
    hud->showDebug ^= input->pressed[ACTION_CAMERA_DEBUG];
    followHeldCancel(stage, input);
    if (input->rightClicked) {
        takeRightClick(stage);
    }
    hud->onButtons =
        (hud->onButtons ^ input->pressed[ACTION_BUTTONS]) && !isPointingDevice(input->device);
    if (hud->onButtons && !wasOnButtons && stage->shown.exploring && !hud->showsLog) {
        focusWidget(&hud->ui, ACTION_NAMES[ACTION_EXPLORE]);
    }
    if (wasOnButtons) {
        hud->onButtons &= !input->pressed[ACTION_CANCEL] && !input->pressed[ACTION_CONFIRM];
    } else if (input->pressed[ACTION_CANCEL]) {
        takeCancel(stage, input);
    } else if (!isWatching(stage)) {
        takePlayKeys(stage, input);
    }
}

static void doCentreTool(Stage *stage, Rect *row)
{
    if (doTool(stage, nextTool(row), (Tool){ACTION_CENTRE, .icon = styleOf(stage)->icons.centre})) {
        centreOnActiveUnit(stage);
    }
}

static void doFollowTool(Stage *stage, Rect *row)
{
    Hud *hud = &stage->hud;
    if (doTool(stage, nextTool(row),
               (Tool){ACTION_FOLLOW, styleOf(stage)->icons.follow, .on = !hud->stillCamera})) {
        hud->stillCamera = !hud->stillCamera;
        showNotice(hud, phrase(&stage->engine->strings,
                               hud->stillCamera ? "hud.follow_off" : "hud.follow_on"));
        if (!hud->stillCamera) {
            centreOnActiveUnit(stage);
        }
    }
}

static void doUnitTools(Stage *stage, Rect *row)
{
    const Icons *icons = &styleOf(stage)->icons;
    bool off = !isHumanTurn(stage) || stage->shown.outcome != OUTCOME_OPEN;
    if (doTool(stage, nextTool(row),
               (Tool){ACTION_PREVIOUS_UNIT, icons->previous, .disabled = off})) {
        selectAndCentre(stage, nextUnit(stage, -1));
    }
    doCentreTool(stage, row);
    if (doTool(stage, nextTool(row), (Tool){ACTION_NEXT_UNIT, icons->next, .disabled = off})) {
        selectAndCentre(stage, nextUnit(stage, 1));
    }
}

static void doStrip(Stage *stage, Rect *strip)
{
    if (isWatching(stage)) {
        doCentreTool(stage, strip);
    } else {
        doUnitTools(stage, strip);
        cutLeft(strip, GAP);
        doOverlayTools(stage, strip);
    }
    cutLeft(strip, GAP);
    doFollowTool(stage, strip);
    doLogTool(stage, nextTool(strip));
    doFoldedTools(stage, strip);
}

static void doBottomBar(Stage *stage, Rect bar, Rect *strip)
{
    if (isWatching(stage)) {
        doWatchTools(stage, &bar);
    } else {
        doTurnButtons(stage, &bar, strip);
        doCancelButton(stage, strip);
    }
    StageView view = viewOf(stage);
    SquadCardInput cards = doSquadCards(&stage->hud.ui, &view, bar);
    if (cards.hovered != NO_ENTITY) {
        inspectEntity(&stage->hud.tooltip, &view, cards.hovered);
        stage->hud.tooltipAnchor = cards.hoveredBox;
    }
    if (cards.clicked != NO_ENTITY && isHumanTurn(stage)) {
        selectAndCentre(stage, cards.clicked);
    } else if (cards.clicked != NO_ENTITY) {
        lookAt(&stage->camera, actorOf(stage, cards.clicked)->at, CAMERA_GLIDE);
    }
}

/* Returns what the buttons leave of the strip. */
static Rect layOutBars(Stage *stage)
{
    Ui *ui = &stage->hud.ui;
    Rect area = insetRect(ui->screen, MARGIN);
    Rect top = cutTop(&area, TOP_BAR_HEIGHT);
    Rect bottom = cutBottom(&area, BOTTOM_BAR_HEIGHT);
    cutBottom(&area, GAP);
    Rect timeline = cutBottom(&area, stage->match.replaying ? TIMELINE_HEIGHT : 0);
    cutBottom(&area, stage->match.replaying ? GAP : 0);
    Rect strip = cutBottom(&area, STRIP_HEIGHT);
    addCaptionBand(stage);
    doBottomBar(stage, bottom, &strip);
    doStrip(stage, &strip);
    addCaption(stage, strip);
    if (stage->match.replaying) {
        doTimeline(stage, timeline);
    }
    doTopButtons(stage, &top);
    StageView view = viewOf(stage);
    addStatusLine(ui, &view, top, describeHeading(stage).text, turnColour(stage));
    addBanner(stage, top);
    cutTop(&area, GAP);
    addBossBars(ui, &view, cutTop(&area, BOSS_BAR_HEIGHT));
    return strip;
}

/* For a close-up, or to frame the demo's fight. */
static bool hasGameZoomedIn(const Stage *stage)
{
    const Director *director = &stage->director;
    return stage->closeUp.active || director->closeUp.active ||
           (director->mode == DIRECTOR_LIST && !director->leavesZoom &&
            stage->camera.zoom > director->widestZoom);
}

/* The panels that take input. */
static void doPanels(Stage *stage, PanelLayout *layout, Rect free)
{
    Hud *hud = &stage->hud;
    StageView view = viewOf(stage);
    startPanels(layout, &view, free);
    if (hud->showsLog) {
        doLogPanel(stage, layout, (Rect){MARGIN, free.y, LOG_PANEL_WIDTH, free.h - GAP});
    }
    if (hud->onMinimap || (!hasGameZoomedIn(stage) && !showsNearlyWholeMap(&stage->camera))) {
        doMinimap(stage, layout);
    }
}

static void doBattleHud(Stage *stage, const Input *input, Rect free)
{
    Hud *hud = &stage->hud;
    bool wasOnButtons = hud->onButtons;
    if (!stage->player.preview.active) {
        updatePreview(stage); /* so that the first tick of a turn takes input */
    }
    Rect strip = layOutBars(stage);
    doRelicBar(stage, free);
    PanelLayout layout;
    doPanels(stage, &layout, free);
    (input->device == DEVICE_TOUCH ? takeTouchOnMap : moveCursor)(stage, input);
    hideRestingCursor(stage, input);
    takeKeys(stage, input, wasOnButtons);
    updatePreview(stage);
    StageView view = viewOf(stage);
    hud->objectivesBox = addObjectivesPanel(&hud->ui, &view, &layout, &hud->places.objectives);
    addMessages(stage, &layout, strip);
    if (stage->playback.closeUpEnd > 0) {
        hud->cursor.shown = false;
    } else if (!stage->camera.flyover.active) {
        addEdgeMarkers(&hud->ui, &view, &layout, free);
    }
    addSpeechBubble(stage, free);
    reservePanel(&layout, hud->bubbles.box);
    if (stage->director.mode == DIRECTOR_OFF) { /* its captions say the same */
        addRecentLog(stage, &layout);
    }
    addCursorCards(&hud->ui, &view, free);
}

void doHud(Stage *stage, const Input *given)
{
    Hud *hud = &stage->hud;
    /* The press that skips a fly-over does nothing in the battle. */
    const Input *input = stage->camera.flyover.active ? &(Input){.device = given->device} : given;
    refreshIntents(&stage->intents, &stage->shown, stage->revision);
    makeRoomForPanels(stage);
    Viewport viewport = hudViewport(stage);
    followCameraOptions(stage);
    setViewport(&stage->camera, &viewport);
    hud->quarterTurns = 0;
    hud->minimapBox = hud->bubbles.box = (Rect){0};
    hud->tooltip.title = (Line){""};

    takeRequestKeys(stage, given);
    stage->camera.heldStill =
        false; /* whatever the HUD asks of the camera, the player has asked for */
    beginUi(&hud->ui, stage->engine, input, hud->onButtons || isHudModal(hud));
    if (hud->curtain) {
        doCurtain(stage);
    } else if (isHudModal(hud) && hasUnreadBubble(&hud->bubbles)) {
        hud->cursor.shown = false;
        doUnreadBubble(stage);
    } else if (hud->speech) {
        hud->cursor.shown = false;
        doSpeech(stage);
    } else if (hud->question) {
        hud->cursor.shown = false;
        doQuestion(stage);
    } else if (!stage->backdrop) {
        doBattleHud(stage, input, scaleRect(viewport.free, 1 / hud->ui.scale));
    }
    addBackdropCaption(stage);
    endUi(&hud->ui);
    stage->camera.heldStill = hud->stillCamera;
    /* This comes last, or one key press would reach both the replay's and the player's controls. */
    if (hud->takingOver) {
        hud->takingOver = false;
        takeOverReplay(stage);
    }
}
