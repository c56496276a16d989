#include "stage/player.h"

#include "rules/query/side_view.h"
#include "stage/stage.h"

void initPlayer(Player *player)
{
    *player = (Player){.selected = NO_ENTITY, .showMoves = true, .turn = -1};
}

bool cancelChoice(Player *player)
{
    bool any = player->armed || player->squad || player->askingEnd || hasOrders(player);
    player->armed = NULL;
    player->hasTarget = player->squad = player->askingEnd = false;
    cancelOrders(&player->orders);
    return any;
}

void resetPlayer(Player *player)
{
    cancelChoice(player);
    player->request.kind = REQUEST_NONE;
    player->preview.active = player->settled = false;
}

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

void freePlayer(Player *player)
{
    freeOrders(&player->orders);
    freePreview(&player->preview);
}

bool isOurs(const Stage *stage, EntityId id)
{
    return id != NO_ENTITY && id < stage->shown.entities.count &&
           isUnitOf(entityOf(&stage->shown, id), sideToMove(&stage->shown));
}

bool hasActionsLeft(const Battle *battle)
{
    for (EntityId id = 0; id < battle->entities.count; id++) {
        if (isUnitOf(entityOf(battle, id), sideToMove(battle)) && entityOf(battle, id)->ap > 0) {
            return true;
        }
    }
    return false;
}

EntityId nextUnit(const Stage *stage, int step)
{
    int count = stage->shown.entities.count;
    int start = stage->player.selected != NO_ENTITY ? stage->player.selected : step > 0 ? -1 : 0;
    bool anyReady = hasActionsLeft(&stage->shown);
    for (int i = 1; i <= count; i++) {
        EntityId id = ((start + i * step) % count + count) % count;
        if (isOurs(stage, id) && (!anyReady || entityOf(&stage->shown, id)->ap > 0)) {
            return id;
        }
    }
    return NO_ENTITY;
}

void selectUnit(Stage *stage, EntityId id)
{
    Player *player = &stage->player;
    player->selected = id;
    player->armed = NULL;
    player->hasTarget = false;
    if (id != NO_ENTITY) {
        reclaimCamera(&stage->camera);
        enterZoneAt(&stage->camera, placeOf(stage, id));
        moveCursorTo(stage, entityOf(&stage->shown, id)->at);
    }
}

static void refuse(Stage *stage, Refusal refusal)
{
    showNotice(&stage->hud, explainRefusal(stage, refusal));
    playSound(&stage->engine->audio, styleOf(stage)->sounds.refuse, 0);
}

static void aimAt(Stage *stage, Point tile)
{
    stage->player.hasTarget = true;
    stage->player.target = tile;
    playSound(&stage->engine->audio, styleOf(stage)->sounds.target, 0);
}

static Refusal checkUse(const Stage *stage, const Ability *ability)
{
    const Entity *unit = entityOf(&stage->shown, stage->player.selected);
    Refusal refusal = checkReadiness(&stage->shown, unit, ability);
    return refusal == ALLOWED && unit->ap < ability->cost ? REFUSED_NO_ACTIONS : refusal;
}

void armAbility(Stage *stage, const Ability *ability)
{
    Player *player = &stage->player;
    Point own = entityOf(&stage->shown, player->selected)->at;
    bool again = player->armed && player->armed == ability;
    if (again && ability->range == 0) {
        player->request = (Request){REQUEST_TILE, own};
        return;
    }
    cancelChoice(player);
    if (checkUse(stage, ability) != ALLOWED) {
        refuse(stage, checkUse(stage, ability));
    } else if (!again) {
        player->armed = ability;
        if (ability->range == 0) {
            aimAt(stage, own);
            moveCursorTo(stage, own);
        }
    }
}

void armNextAbility(Stage *stage)
{
    const Entity *unit = entityOf(&stage->shown, stage->player.selected);
    int slot = abilitySlot(unit, stage->player.armed) + 1;
    cancelChoice(&stage->player);
    for (; slot < unit->type->abilities.count && !stage->player.armed; slot++) {
        if (checkUse(stage, unit->type->abilities.items[slot]) == ALLOWED) {
            armAbility(stage, unit->type->abilities.items[slot]);
        }
    }
}

bool aimAtNext(Stage *stage)
{
    Player *player = &stage->player;
    const Battle *view = &player->preview.view;
    int start = player->hasTarget ? unitAt(view, player->target) : NO_ENTITY;
    for (int i = 1; i <= view->entities.count; i++) {
        const Entity *unit = entityOf(view, (start + i) % view->entities.count);
        bool wanted = isUnit(unit) && (unit->side != sideToMove(view) ||
                                       (player->armed && !(player->armed->targets & TARGET_TILE)));
        Intent intent = wanted ? intentAt(stage, unit->at) : (Intent){.kind = INTENT_NOTHING};
        if (intent.kind == INTENT_CAST && intent.refusal == ALLOWED) {
            aimAt(stage, unit->at);
            moveCursorTo(stage, unit->at);
            reclaimCamera(&stage->camera);
            frameTogether(&stage->camera, placeOf(stage, player->selected), tileCentre(unit->at));
            return true;
        }
    }
    return false;
}

static void act(Stage *stage, const Command *command)
{
    Player *player = &stage->player;
    Refusal refusal = submitCommand(stage, command);
    if (refusal != ALLOWED) {
        cancelOrders(&player->orders);
        refuse(stage, refusal);
        return;
    }
    /* A target outlasts a move, so that one can step up to it and fire. */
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
    player->orders.spansTurns = isPeaceful(view);
    player->squad = false;
}

static void clickTile(Stage *stage, Point tile)
{
    Player *player = &stage->player;
    Intent intent = intentAt(stage, tile);
    bool aimedAlready = player->hasTarget && samePoint(player->target, tile);
    if (intent.kind == INTENT_SELECT) {
        selectUnit(stage, intent.command.unit);
        ensureOnScreen(&stage->camera, tileCentre(tile));
        playSound(&stage->engine->audio, styleOf(stage)->sounds.select, 0);
    } else if (intent.kind == INTENT_CAST && !aimedAlready &&
               (intent.refusal == ALLOWED || !player->armed)) {
        /* Even one out of reach: hovering then shows where it could be hit from. */
        aimAt(stage, tile);
    } else if (intent.refusal != ALLOWED) {
        refuse(stage, intent.refusal);
    } else if (intent.kind == INTENT_JOURNEY) {
        giveOrders(stage, tile);
    } else if (intent.kind != INTENT_NOTHING) {
        act(stage, &intent.command);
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

static void serveRequest(Stage *stage)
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
static EntityId lastUncovered(const Stage *stage)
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

/* After each command, and at the start of a turn: hand over to a unit that can still act. */
static void settleSelection(Stage *stage)
{
    Player *player = &stage->player;
    bool newTurn = player->turn != stage->shown.turn;
    player->turn = stage->shown.turn;
    player->settled = true;
    player->hasTarget &= shownAt(stage, player->target) != NO_ENTITY;
    bool usable =
        isOurs(stage, player->selected) &&
        (entityOf(&stage->shown, player->selected)->ap > 0 || !hasActionsLeft(&stage->shown));
    EntityId uncovered = newTurn ? NO_ENTITY : lastUncovered(stage);
    if (!usable || newTurn) {
        selectUnit(stage, usable ? player->selected : nextUnit(stage, 1));
    }
    if (player->selected == NO_ENTITY) {
        return;
    }
    enterZoneAt(&stage->camera, placeOf(stage, player->selected));
    if (uncovered != NO_ENTITY) {
        frameTogether(&stage->camera, placeOf(stage, player->selected), placeOf(stage, uncovered));
    }
    if (uncovered != NO_ENTITY || (usable && !newTurn)) {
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
        settleSelection(stage);
    } else if (player->request.kind != REQUEST_NONE) {
        serveRequest(stage);
    }
    updatePreview(stage);
}
