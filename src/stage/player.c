#include "stage/player.h"

#include "stage/core/announcements.h"
#include "stage/core/framing.h"
#include "stage/core/selection.h"
#include "stage/core/show_match.h"
#include "stage/core/visual_effects.h"

void keepPlayer(Stage *stage, const Player *old)
{
    Player *player = &stage->player;
    player->showMoves = old->showMoves;
    player->showRange = old->showRange;
    player->showThreat = old->showThreat;
    if (old->selected != NO_ENTITY && old->selected < stage->shown.entities.count &&
        isUnitOf(entityOf(&stage->shown, old->selected), homeSide(stage))) {
        player->selected = old->selected;
        player->turn = stage->shown.turn;
    }
}

static void act(Stage *stage, const Command *command)
{
    Player *player = &stage->player;
    Refusal refusal = submitCommand(stage, command);
    if (refusal != ALLOWED) {
        cancelOrders(&player->orders);
        showRefusal(stage, refusal);
        return;
    }
    /* The target is kept after a move, so that the unit can walk into range and fire. */
    player->hasTarget &= command->kind == COMMAND_MOVE;
    player->armed = NULL;
    stage->hud.cursor.shown &= !isUsingTouch(stage->engine); /* no finger is there now */
    player->settled = player->squad = player->holding = false;
    reclaimCamera(&stage->camera);
}

static void giveOrders(Stage *stage, Point goal)
{
    Player *player = &stage->player;
    const Battle *view = &player->preview.view;
    addOrders(&player->orders, view, player->selected, goal, sendsSquad(player, view));
    player->orders.spansTurns = isOutOfCombat(view);
    player->squad = false;
}

static void clickTile(Stage *stage, Point tile, bool onlyPreviews)
{
    Player *player = &stage->player;
    ClickAction click = clickActionAt(player, tile);
    bool aimedAlready = player->hasTarget && samePoint(player->target, click.command.target);
    if (click.kind == CLICK_SELECT) {
        selectUnit(stage, click.command.unit);
        player->holding = stage->shown.placing;
        ensureOnScreen(&stage->camera, placeOf(stage, click.command.unit));
        frameWithThreats(stage, click.command.unit);
        playSound(&stage->engine->audio, styleOf(stage)->sounds.select, 0);
    } else if (click.kind == CLICK_CAST && !aimedAlready &&
               (click.refusal == ALLOWED || !player->armed)) {
        /* A target out of range is accepted too: hovering then shows where to hit it from. */
        aimAt(stage, click.command.target);
    } else if (click.refusal != ALLOWED && (!onlyPreviews || player->armed)) {
        showRefusal(stage, click.refusal);
    } else if (click.kind != CLICK_NOTHING && !onlyPreviews) {
        player->walksToUse = click.usesOnArrival;
        player->useTile = tile;
        if (click.kind == CLICK_TRAVEL) {
            giveOrders(stage, click.command.target);
        } else {
            act(stage, &click.command);
        }
    }
}

static void askToEnd(Stage *stage, bool askedAlready)
{
    if (!askedAlready && stage->engine->settings.confirmEndTurn && !stage->shown.exploring &&
        !stage->shown.placing && hasActionsLeft(&stage->shown)) {
        stage->player.askingEnd = true;
    } else {
        act(stage, &(Command){.kind = COMMAND_END_TURN});
    }
}

void takeBack(Stage *stage, RequestKind kind)
{
    const char *key = kind == REQUEST_UNDO                   ? "log.undone"
                      : rewindsToPreviousTurn(&stage->match) ? "log.rewound_turn"
                                                             : "log.rewound";
    EntityId mover = kind == REQUEST_UNDO ? undoCommand(&stage->match) : rewindTurn(&stage->match);
    showMatch(stage);
    stage->hud.banner = (Message){0};
    stage->playback.skipping = false;
    for (int i = 0; i < LOG_LINES; i++) {
        stage->hud.log[i].age = INT16_MAX; /* too old to be shown as recent */
    }
    addToLog(&stage->hud, phrase(&stage->engine->strings, key), paletteOf(stage->engine)->dim);
    playSound(&stage->engine->audio,
              kind == REQUEST_UNDO ? styleOf(stage)->sounds.undo : styleOf(stage)->sounds.rewind,
              0);
    selectUnit(stage, isOurs(stage, mover) ? mover : nextUnit(stage, 1));
    if (stage->player.selected != NO_ENTITY) {
        ensureOnScreen(&stage->camera, placeOf(stage, stage->player.selected));
    }
}

static void handleRequest(Stage *stage)
{
    Player *player = &stage->player;
    Request request = player->request;
    bool askedAlready = player->askingEnd;
    player->request.kind = REQUEST_NONE;
    player->askingEnd = false;
    if (request.kind == REQUEST_TILE) {
        if (player->preview.active) {
            clickTile(stage, request.tile, request.onlyPreviews);
        }
    } else if (request.kind == REQUEST_END_TURN) {
        askToEnd(stage, askedAlready);
    } else if (request.kind == REQUEST_EXPLORE) {
        cancelChoice(player);
        if (player->preview.active && stage->shown.exploring) {
            orderOnward(&player->orders, player->selected);
        }
    } else if (request.kind == REQUEST_UNDO ? canUndo(&stage->match) : canRewind(&stage->match)) {
        takeBack(stage, request.kind);
    }
}

/* After each command, and at the start of a turn, selects a unit that can still act and brings
 * the camera to it. */
static void updateSelection(Stage *stage)
{
    Player *player = &stage->player;
    bool newTurn = player->turn != stage->shown.turn;
    player->turn = stage->shown.turn;
    player->settled = true;
    player->hasTarget &= shownAt(stage, player->target) != NO_ENTITY;
    bool usable =
        isOurs(stage, player->selected) &&
        (entityOf(&stage->shown, player->selected)->ap > 0 || !hasActionsLeft(&stage->shown));
    EntityId revealed =
        !newTurn && shownAs(stage, stage->playback.revealed) ? stage->playback.revealed : NO_ENTITY;
    if (!usable || newTurn) {
        selectUnit(stage, usable ? player->selected : nextUnit(stage, 1));
    }
    if (player->selected == NO_ENTITY) {
        return;
    }
    enterZoneAt(&stage->camera, placeOf(stage, player->selected));
    if (revealed != NO_ENTITY) {
        frameTogether(&stage->camera, placeOf(stage, player->selected), placeOf(stage, revealed));
    }
    if (revealed != NO_ENTITY || (usable && !newTurn)) {
        return;
    }
    Vec2 place = placeOf(stage, player->selected);
    if (!isWellInView(&stage->camera, place) || !isAtChosenZoom(&stage->camera)) {
        centreCameraOn(&stage->camera, place, CAMERA_GLIDE);
    }
    frameWithThreats(stage, player->selected);
}

static bool wasInterrupted(const Playback *playback)
{
    return interruptsOrders(playback->events.items, playback->events.count);
}

/* Exploring onward pauses at anything that the player may want to go to. */
static void stopForNews(Stage *stage)
{
    const Strings *strings = &stage->engine->strings;
    Orders *orders = &stage->player.orders;
    const EntityType *found = shownAs(stage, stage->playback.found);
    if (wasInterrupted(&stage->playback)) {
        cancelOrders(orders);
    } else if (orders->onward && found && stage->shown.exploring) {
        cancelOrders(orders);
        showNotice(
            &stage->hud,
            SAY(strings, "hud.found", TEXT_ARG("name", translate(strings, found->name))).text);
        frameTogether(&stage->camera, placeOf(stage, stage->player.selected),
                      placeOf(stage, stage->playback.found));
        showRing(stage, placeOf(stage, stage->playback.found), 2, paletteOf(stage->engine)->accent);
    }
}

static void continueOrders(Stage *stage)
{
    const char *const reasons[] = {[ORDERS_BLOCKED] = "hud.blocked",
                                   [ORDERS_OTHERS_CAN_ACT] = "hud.others_can_act",
                                   [ORDERS_ALL_EXPLORED] = "hud.all_explored"};
    Player *player = &stage->player;
    Command command;
    if (!player->settled) {
        stopForNews(stage);
    }
    if (followOrders(&player->orders, &player->preview.paths, &stage->shown, &command)) {
        player->selected = command.kind == COMMAND_MOVE ? command.unit : player->selected;
        act(stage, &command);
    } else if (player->orders.end != ORDERS_OVER) {
        showNotice(&stage->hud, phrase(&stage->engine->strings, reasons[player->orders.end]));
    }
}

/* The second half of a click on an object. It is dropped if the walk gave the player anything new
 * to think about. */
static void useAfterWalk(Stage *stage)
{
    Player *player = &stage->player;
    Command use = {COMMAND_USE, player->selected, .target = player->useTile};
    player->walksToUse = false;
    if (!wasInterrupted(&stage->playback) && stage->playback.revealed == NO_ENTITY &&
        checkCommand(&stage->shown, &player->preview.paths, &use) == ALLOWED) {
        act(stage, &use);
    }
}

/* Opens the question, or gives the answer that the HUD has left. */
static void handleChoice(Stage *stage, const Choice *choice)
{
    Request request = stage->player.request;
    resetPlayer(&stage->player);
    if (request.kind == REQUEST_ANSWER) {
        act(stage, &(Command){COMMAND_CHOOSE, NO_ENTITY, .option = request.option});
        return;
    }
    stage->hud.question = findChoice(&stage->shown.map->mission, choice->number);
    stage->hud.speechTicks = 0;
}

void doPlayer(Stage *stage)
{
    Player *player = &stage->player;
    if (openChoice(&stage->shown)) {
        handleChoice(stage, openChoice(&stage->shown));
    } else if (hasOrders(player)) {
        continueOrders(stage);
    } else if (player->walksToUse) {
        useAfterWalk(stage);
    } else if (!player->settled || player->turn != stage->shown.turn) {
        updateSelection(stage);
    } else if (player->request.kind != REQUEST_NONE) {
        handleRequest(stage);
    }
    updatePreview(stage);
}
