#include "stage/player.h"

#include "rules/query/side_view.h"
#include "stage/core/announcements.h"
#include "stage/core/selection.h"
#include "stage/core/show_match.h"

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
    player->settled = false;
    reclaimCamera(&stage->camera);
}

static void giveOrders(Stage *stage, Point goal)
{
    Player *player = &stage->player;
    const Battle *view = &player->preview.view;
    ARRAY_PUSH(&player->orders.list, (Order){player->selected, goal});
    for (EntityId id = 0; id < view->entities.count && player->squad; id++) {
        if (isOurs(stage, id) && id != player->selected && moveRange(entityOf(view, id)) > 0) {
            ARRAY_PUSH(&player->orders.list, (Order){id, goal});
        }
    }
    player->orders.spansTurns = isOutOfCombat(view);
    player->squad = false;
}

static void clickTile(Stage *stage, Point tile)
{
    Player *player = &stage->player;
    ClickAction click = clickActionAt(player, tile);
    bool aimedAlready = player->hasTarget && samePoint(player->target, tile);
    if (click.kind == CLICK_SELECT) {
        selectUnit(stage, click.command.unit);
        ensureOnScreen(&stage->camera, tileCentre(tile));
        playSound(&stage->engine->audio, styleOf(stage)->sounds.select, 0);
    } else if (click.kind == CLICK_CAST && !aimedAlready &&
               (click.refusal == ALLOWED || !player->armed)) {
        /* A target out of range is accepted too: hovering then shows where to hit it from. */
        aimAt(stage, tile);
    } else if (click.refusal != ALLOWED) {
        showRefusal(stage, click.refusal);
    } else if (click.kind == CLICK_TRAVEL) {
        giveOrders(stage, tile);
    } else if (click.kind != CLICK_NOTHING) {
        act(stage, &click.command);
    }
}

static void askToEnd(Stage *stage, bool askedAlready)
{
    if (!askedAlready && stage->engine->settings.confirmEndTurn && hasActionsLeft(&stage->shown)) {
        stage->player.askingEnd = true;
    } else {
        act(stage, &(Command){.kind = COMMAND_END_TURN});
    }
}

static void takeBack(Stage *stage, RequestKind kind)
{
    EntityId mover = kind == REQUEST_UNDO ? undoCommand(&stage->match) : rewindTurn(&stage->match);
    showMatch(stage);
    addToLog(&stage->hud,
             phrase(&stage->engine->strings, kind == REQUEST_UNDO ? "log.undone" : "log.rewound"),
             paletteOf(stage->engine)->dim);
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
            clickTile(stage, request.tile);
        }
    } else if (request.kind == REQUEST_END_TURN) {
        askToEnd(stage, askedAlready);
    } else if (request.kind == REQUEST_UNDO ? canUndo(&stage->match) : canRewind(&stage->match)) {
        takeBack(stage, request.kind);
    }
}

/* An enemy that the last command brought into sight, or NO_ENTITY. */
static EntityId lastRevealedEnemy(const Stage *stage)
{
    for (int i = stage->playback.events.count - 1; i >= 0; i--) {
        const Event *event = &stage->playback.events.items[i];
        if (event->kind == EVENT_NOTICE && event->notice.side == stage->viewer &&
            event->notice.type && event->notice.type->kind == KIND_UNIT &&
            shownAs(stage, event->entity)) {
            return event->entity;
        }
    }
    return NO_ENTITY;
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
    EntityId revealed = newTurn ? NO_ENTITY : lastRevealedEnemy(stage);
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
}

static bool wasInterrupted(const Playback *playback)
{
    for (int i = 0; i < playback->events.count; i++) {
        if (playback->events.items[i].kind == EVENT_INTERRUPT ||
            playback->events.items[i].kind == EVENT_CAST) {
            return true;
        }
    }
    return false;
}

static void continueOrders(Stage *stage)
{
    Player *player = &stage->player;
    Command command;
    if (!player->settled && wasInterrupted(&stage->playback)) {
        cancelOrders(&player->orders);
    }
    takeView(&player->preview.view, &stage->shown, sideToMove(&stage->shown));
    if (followOrders(&player->orders, &player->preview.paths, &player->preview.view, &command)) {
        player->selected = command.kind == COMMAND_MOVE ? command.unit : player->selected;
        act(stage, &command);
    } else if (player->orders.end != ORDERS_OVER) {
        const char *key =
            player->orders.end == ORDERS_BLOCKED ? "hud.blocked" : "hud.others_can_act";
        showNotice(&stage->hud, phrase(&stage->engine->strings, key));
    }
}

void doPlayer(Stage *stage)
{
    Player *player = &stage->player;
    if (hasOrders(player)) {
        continueOrders(stage);
    } else if (!player->settled || player->turn != stage->shown.turn) {
        updateSelection(stage);
    } else if (player->request.kind != REQUEST_NONE) {
        handleRequest(stage);
    }
    updatePreview(stage);
}
