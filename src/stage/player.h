/* A person's turn: selecting, aiming, and turning clicks into commands. The HUD takes the input on
 * every tick and leaves a request here; doPlayer() carries it out once logic may run. */
#pragma once

#include "stage/orders.h"
#include "stage/preview.h"

typedef enum RequestKind {
    REQUEST_NONE,
    REQUEST_TILE,
    REQUEST_END_TURN,
    REQUEST_UNDO,
    REQUEST_REWIND
} RequestKind;

typedef struct Request {
    RequestKind kind;
    Point tile;
} Request;

typedef struct Player {
    EntityId selected;
    const Ability *armed; /* NULL for plain clicks, which move or attack */
    bool hasTarget;       /* a second click on `target` casts */
    Point target;
    bool squad;     /* the next click sends everyone */
    bool askingEnd; /* ending the turn once more will really end it */
    bool showMoves, showRange, showThreat;

    int turn;     /* the last that was begun */
    bool settled; /* the selection has been looked at since the last command */
    Request request;
    Orders orders;
    Preview preview;
} Player;

void initPlayer(Player *player);
/* Forgets all that was in hand, but not the selection. */
void resetPlayer(Player *player);
/* Keeps the overlays and, if it is still there, the selection. */
void keepPlayer(Stage *stage, const Player *old);
void freePlayer(Player *player);
void doPlayer(Stage *stage);

/* True for a living unit of the side to move. Any id will do. */
bool isOurs(const Stage *stage, EntityId id);
void selectUnit(Stage *stage, EntityId id);
/* The next of the side's units after the selected one, those with actions first; or NO_ENTITY. */
EntityId nextUnit(const Stage *stage, int step);
/* Choosing the armed ability again puts it away or, if it needs no target, casts it. */
void armAbility(Stage *stage, const Ability *ability);
/* Arms the next ability that is ready, and after the last goes back to plain clicks. */
void armNextAbility(Stage *stage);
/* Aims at the next thing in reach. Returns false if there is none. */
bool aimAtNext(Stage *stage);
/* Returns true if a spell, an order or a question was put away. */
bool cancelChoice(Player *player);
bool hasActionsLeft(const Battle *battle);

static inline bool hasOrders(const Player *player)
{
    return player->orders.list.count > 0;
}

/* Such a spell has only one target, so a click anywhere on the map casts it. */
static inline bool isSelfCastArmed(const Player *player)
{
    return player->armed && player->armed->range == 0;
}

static inline bool isTravelling(const Player *player)
{
    return hasOrders(player) && player->orders.spansTurns;
}
