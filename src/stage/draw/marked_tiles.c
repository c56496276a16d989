#include "stage/draw/marked_tiles.h"

#include "rules/query/intents.h"
#include "stage/state/appearance.h"
#include "stage/state/stage_view.h"

static void markArea(MarkedTiles *marked, const Landing *landing)
{
    findBlastArea(&marked->view, landing, &marked->area);
    for (int i = 0; i < marked->area.count; i++) {
        Point tile = marked->area.items[i];
        const Ability **ability = &marked->abilities[tileIndex(marked->view.map, tile)];
        if (!*ability && !isOpaque(&marked->view, tile)) {
            *ability = landing->ability;
            ARRAY_PUSH(&marked->tiles, tile);
        }
    }
}

/* Every side sees every delayed cast, even on unexplored ground. That ground is taken to be open,
 * so that the marks do not trace its walls. */
static void openUnexploredTiles(Battle *view)
{
    for (int i = 0; i < view->tiles.count; i++) {
        if (view->tiles.items[i] & TILE_UNKNOWN) {
            view->tiles.items[i] &= (TileBits)~TILE_OPAQUE;
        }
    }
}

static void markDelayedCasts(MarkedTiles *marked, const Battle *shown)
{
    if (!marked->abilities) {
        marked->abilities = allocate((size_t)tileCount(shown->map), sizeof(const Ability *));
    }
    copyBattle(&marked->view, shown);
    marked->view.isView = true;
    marked->forecaster.rough = true;
    forecastTurnEnd(&marked->forecast, &marked->forecaster, &marked->view, NULL, NULL);
    openUnexploredTiles(&marked->view);
    for (int i = 0; i < shown->delayedCasts.count; i++) {
        Landing landing = landingOf(shown, &shown->delayedCasts.items[i]);
        markArea(marked, &landing);
    }
    for (int i = 0; i < marked->forecast.totals.blasts.count; i++) {
        markArea(marked, &marked->forecast.totals.blasts.items[i].landing);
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
    if (stage->shown->delayedCasts.count > 0) {
        markDelayedCasts(marked, stage->shown);
    }
    return marked;
}

void freeMarkedTiles(MarkedTiles *marked)
{
    ARRAY_FREE(&marked->tiles);
    ARRAY_FREE(&marked->area);
    free((void *)marked->abilities);
    freeBattle(&marked->view);
    freeForecaster(&marked->forecaster);
    freeTurnForecast(&marked->forecast);
}
