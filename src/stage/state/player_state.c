#include "stage/state/player_state.h"

void initPlayer(Player *player)
{
    *player = (Player){.selected = NO_ENTITY, .showMoves = true, .turn = -1};
}

bool hasChoiceToCancel(const Player *player)
{
    return player->armed || player->squad || player->holding || player->askingEnd ||
           hasOrders(player);
}

bool cancelChoice(Player *player)
{
    bool any = hasChoiceToCancel(player);
    player->armed = NULL;
    player->holding = false;
    player->hasTarget = player->squad = player->askingEnd = player->walksToUse = false;
    cancelOrders(&player->orders);
    return any;
}

void toggleSquad(Player *player)
{
    bool wanted = !player->squad;
    cancelChoice(player);
    player->squad = wanted;
}

void resetPlayer(Player *player)
{
    cancelChoice(player);
    player->request.kind = REQUEST_NONE;
    player->preview.active = player->settled = false;
}

void freePlayer(Player *player)
{
    freeOrders(&player->orders);
    freePreview(&player->preview);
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
