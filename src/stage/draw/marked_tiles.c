#include "stage/draw/marked_tiles.h"

#include "rules/query/side_view.h"
#include "stage/state/stage_view.h"

typedef struct AreaMarker {
    MarkedTiles *marked;
    const Ability *ability;
} AreaMarker;

static void markTile(void *context, Point tile)
{
    const AreaMarker *marker = context;
    MarkedTiles *marked = marker->marked;
    const Ability **ability = &marked->abilities[tileIndex(marked->view.map, tile)];
    if (!*ability && !isOpaque(&marked->view, tile)) {
        *ability = marker->ability;
        ARRAY_PUSH(&marked->tiles, tile);
    }
}

static void markArea(MarkedTiles *marked, const Battle *battle, const Ability *ability,
                     Point centre)
{
    visitReach(battle, ability, centre, ability->area, markTile, &(AreaMarker){marked, ability});
}

static void markDelayedCasts(MarkedTiles *marked, const Battle *shown, Side viewer)
{
    if (!marked->abilities) {
        marked->abilities = allocate((size_t)tileCount(shown->map), sizeof(const Ability *));
    }
    if (viewer == SIDE_NONE) {
        copyBattle(&marked->view, shown);
        marked->view.isView = true;
    } else {
        takeView(&marked->view, shown, viewer);
    }
    /* Both sides see every delayed cast, even one that lands on unexplored ground. */
    for (int i = 0; i < shown->delayedCastCount; i++) {
        markArea(marked, shown, shown->delayedCasts[i].ability, shown->delayedCasts[i].at);
    }
    marked->forecaster.rough = true;
    forecastDelayedCasts(&marked->forecast, &marked->forecaster, &marked->view);
    for (int i = 0; i < marked->forecast.blasts.count; i++) {
        const Blast *blast = &marked->forecast.blasts.items[i];
        markArea(marked, &marked->view, blast->ability, blast->at);
    }
}

const MarkedTiles *findMarkedTiles(MarkedTiles *marked, const StageView *stage)
{
    if (marked->revision == stage->revision) {
        return marked;
    }
    marked->revision = stage->revision;
    while (marked->tiles.count > 0) {
        Point tile = marked->tiles.items[--marked->tiles.count];
        marked->abilities[tileIndex(stage->shown->map, tile)] = NULL;
    }
    if (stage->shown->delayedCastCount > 0) {
        markDelayedCasts(marked, stage->shown, stage->viewer);
    }
    return marked;
}

void freeMarkedTiles(MarkedTiles *marked)
{
    ARRAY_FREE(&marked->tiles);
    free((void *)marked->abilities);
    freeBattle(&marked->view);
    freeForecaster(&marked->forecaster);
    freeForecast(&marked->forecast);
}
