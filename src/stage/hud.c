/* The HUD's tick: the cursor, the keys, and where each part goes. */
#include "stage/camera_input.h"
#include "stage/hud_parts.h"

enum { STATUS_WIDTH = 340, MINIMAP_WIDTH = 160, TITLE_MENU_WIDTH = 420 };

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
    } else {
        cutTop(&free, (MARGIN + TOP_BAR_HEIGHT + GAP) * engine->pointScale);
        cutBottom(&free, (MARGIN + BOTTOM_BAR_HEIGHT + GAP) * engine->pointScale);
        cutBottom(&free, stage->match.replaying ? (TIMELINE_HEIGHT + GAP) * engine->pointScale : 0);
    }
    free.w = fmax(free.w, 1);
    free.h = fmax(free.h, 1);
    return (Viewport){engine->pixels, free, engine->mapScale};
}

void moveCursorTo(Stage *stage, Point tile)
{
    if (stage->hud.cursor.byKeys) {
        stage->hud.cursor = (Cursor){true, true, tile};
    }
}

void centreOnSpotlit(Stage *stage)
{
    EntityId id = spotlitUnit(stage);
    for (EntityId other = 0; other < stage->shown.entities.count && id == NO_ENTITY; other++) {
        id = isUnitOf(entityOf(&stage->shown, other), homeSide(stage)) ? other : NO_ENTITY;
    }
    reclaimCamera(&stage->camera);
    if (id != NO_ENTITY) {
        centreCameraOn(&stage->camera, actorOf(stage, id)->at, CAMERA_GLIDE);
        moveCursorTo(stage, entityOf(&stage->shown, id)->at);
    }
    switchLens(&stage->camera, LENS_BATTLE);
}

void selectAndCentre(Stage *stage, EntityId id)
{
    if (id != NO_ENTITY) {
        cancelChoice(&stage->player);
        selectUnit(stage, id);
        centreCameraOn(&stage->camera, placeOf(stage, id), CAMERA_GLIDE);
        playSound(&stage->engine->audio, styleOf(stage)->sounds.select, 0);
    }
}

void makeRequest(Stage *stage, Request request)
{
    if (hasOrders(&stage->player)) {
        cancelChoice(&stage->player);
    } else if (isHumanTurn(stage) && !isPlaying(&stage->playback)) {
        stage->player.request = request;
    }
}

static void doMinimap(Stage *stage, Rect box)
{
    Ui *ui = &stage->hud.ui;
    addPanel(ui, box, ui->colours->border);
    stage->hud.minimap.box = scaleRect(insetRect(box, 7), ui->scale);
    bool clicked = ui->input->clicked && rectContains(box, ui->pointer);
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
    cursor->byKeys = input->device != DEVICE_MOUSE && (cursor->byKeys || wantsKeyCursor(input));
    if (cursor->byKeys && (!wasByKeys || !cursor->shown) && spotlitUnit(stage) != NO_ENTITY) {
        moveCursorTo(stage, entityOf(&stage->shown, spotlitUnit(stage))->at);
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
        *cursor = (Cursor){true,
                           true,
                           {clampInt(tile.x, 0, stage->shown.map->width - 1),
                            clampInt(tile.y, 0, stage->shown.map->height - 1)}};
        reclaimCamera(&stage->camera);
        followWalker(&stage->camera, tileCentre(cursor->tile), (Vec2){0, 0});
    }
}

static void takePlayKeys(Stage *stage, const Input *input)
{
    const Cursor *cursor = &stage->hud.cursor;
    bool confirms = input->pressed[ACTION_CONFIRM];
    bool clicksMap = input->clicked && !uiCovers(&stage->hud.ui, input->pointer);
    if ((clicksMap || confirms) && cursor->shown && !isSelfCastArmed(&stage->player)) {
        makeRequest(stage, (Request){REQUEST_TILE, cursor->tile});
    } else if ((confirms || (clicksMap && isSelfCastArmed(&stage->player))) &&
               stage->player.hasTarget) {
        makeRequest(stage, (Request){REQUEST_TILE, stage->player.target});
    }
    if (input->rightClicked) {
        cancelChoice(&stage->player);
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

static void takeKeys(Stage *stage, const Input *input, bool wasOnButtons)
{
    Hud *hud = &stage->hud;
    hud->showDebug ^= input->pressed[ACTION_CAMERA_DEBUG];
    hud->onButtons =
        (hud->onButtons ^ input->pressed[ACTION_BUTTONS]) && input->device != DEVICE_MOUSE;
    if (input->pressed[ACTION_HELP]) {
        hud->wish = WISH_HELP;
    } else if (input->pressed[ACTION_QUICK_SAVE] && !isWatching(stage)) {
        hud->wish = WISH_SAVE;
    } else if (input->pressed[ACTION_QUICK_LOAD] && !isWatching(stage)) {
        hud->wish = WISH_LOAD;
    }
    if (wasOnButtons) {
        hud->onButtons &= !input->pressed[ACTION_CANCEL] && !input->pressed[ACTION_CONFIRM];
    } else if (input->pressed[ACTION_CANCEL]) {
        if (!cancelChoice(&stage->player) && input->device != DEVICE_PAD) {
            hud->wish = WISH_MENU;
        }
    } else if (!isWatching(stage)) {
        takePlayKeys(stage, input);
    }
}

static void layOutBars(Stage *stage)
{
    Ui *ui = &stage->hud.ui;
    Rect area = insetRect(ui->screen, MARGIN);
    Rect top = cutTop(&area, TOP_BAR_HEIGHT);
    Rect status = {round(ui->screen.w / 2 - STATUS_WIDTH / 2.0), top.y, STATUS_WIDTH, 58};
    doBottomBar(stage, cutBottom(&area, BOTTOM_BAR_HEIGHT));
    if (stage->match.replaying) {
        cutBottom(&area, GAP);
        doTimeline(stage, cutBottom(&area, TIMELINE_HEIGHT));
    }
    doMinimap(stage, cutRight(&top, MINIMAP_WIDTH));
    doToolbar(stage, top);
    addStatusPanel(stage, status);
}

void doHud(Stage *stage, const Input *given)
{
    Hud *hud = &stage->hud;
    /* The press that skips a fly-over means nothing else. */
    const Input *input = stage->camera.flyover.active ? &(Input){.device = given->device} : given;
    Viewport viewport = hudViewport(stage);
    followCameraOptions(stage);
    setViewport(&stage->camera, &viewport);
    hud->quarterTurns = 0;
    hud->minimap.box = (Rect){0};
    hud->tooltip.title = (Line){""};

    bool wasOnButtons = hud->onButtons;
    beginUi(&hud->ui, stage->engine, input, hud->onButtons || isHudModal(hud));
    if (hud->curtain) {
        doCurtain(stage);
    } else if (hud->speech) {
        hud->cursor.shown = false;
        doSpeech(stage);
    } else if (!stage->backdrop) {
        layOutBars(stage);
        moveCursor(stage, input);
        takeKeys(stage, input, wasOnButtons);
        updatePreview(stage);
        Rect free = scaleRect(viewport.free, 1 / hud->ui.scale);
        addMessages(stage, free);
        addCursorCards(stage, free);
        addTooltip(&hud->ui, &hud->tooltip, hud->tooltipAnchor);
    }
    endUi(&hud->ui);
    /* Last, or the controls of play would answer the same press as those of watching. */
    if (hud->takingOver) {
        hud->takingOver = false;
        takeOverReplay(stage);
    }
}
