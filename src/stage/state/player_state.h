/* What a person has selected, armed and asked for during their turn. It owns the orders and the
 * preview. core/selection.h changes the selection, and stage/player.c issues the commands. */
#pragma once

#include "stage/state/orders.h"
#include "stage/state/preview.h"

typedef enum RequestKind {
    REQUEST_NONE,
    REQUEST_TILE,
    REQUEST_END_TURN,
    REQUEST_EXPLORE,
    REQUEST_UNDO,
    REQUEST_REWIND,
    REQUEST_ANSWER
} RequestKind;

typedef struct Request {
    RequestKind kind;
    Point tile;
    int option;        /* of the open choice */
    bool onlyPreviews; /* a first tap may select or aim, and gives no command */
} Request;

typedef struct Player {
    EntityId selected;
    const Ability *armed; /* NULL for plain clicks, which move or attack */
    bool hasTarget;       /* a second click on `target` casts */
    Point target;
    bool walksToUse; /* after its move or its orders, the unit uses the object on `useTile` */
    Point useTile;
    bool squad;     /* switched on for one click; see sendsSquad() */
    bool holding;   /* while placing: a click on a friend swaps it with the selected unit */
    bool askingEnd; /* ending the turn once more will really end it */
    bool showMoves, showRange, showThreat;

    int turn;     /* the last turn whose start has been handled; -1 for none */
    bool settled; /* the selection has been updated since the last command */
    Request request;
    Orders orders;
    Preview preview;
} Player;

void initPlayer(Player *player);
/* Cancels the armed ability, orders and any request, but keeps the selection. */
void resetPlayer(Player *player);
void freePlayer(Player *player);
/* Cancels the armed ability, squad move, orders or end-turn question. Returns true if there was
 * one. */
bool cancelChoice(Player *player);
bool hasChoiceToCancel(const Player *player);
void toggleSquad(Player *player);
bool hasActionsLeft(const Battle *battle);

static inline bool hasOrders(const Player *player)
{
    return player->orders.list.count > 0;
}

/* A click usually moves one unit, and while exploring the whole squad. The switch reverses that. */
static inline bool sendsSquad(const Player *player, const Battle *view)
{
    return player->squad != view->exploring;
}

/* A spell with no range has only one target, so a click anywhere on the map casts it. */
static inline bool isSelfCastArmed(const Player *player)
{
    return player->armed && player->armed->range == 0;
}

static inline bool isTravelling(const Player *player)
{
    return hasOrders(player) && player->orders.spansTurns;
}
