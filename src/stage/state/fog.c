/* When the shown battle changes, the tiles that the viewer's team sees are listed and lit, and
 * those that were only in the previous list are dimmed. A tile stores when it changed and how
 * dark it was then, so a fade needs no work on each tick. */
#include "stage/state/fog.h"

#include <assert.h>

#include "rules/state/sight.h"
#include "stage/state/appearance.h"
#include "stage/state/stage_view.h"

enum { FADE_TICKS = 14 };

typedef struct FogTile {
    int64_t changed; /* the tick; 0 for long ago */
    int seen;        /* the revision when it was last in sight */
    uint8_t from;    /* darkness when it changed, in 255ths */
    bool lit, explored;
} FogTile;

bool hasFog(const StageView *stage)
{
    return stage->viewer != SIDE_NONE && stage->shown->map->fog != FOG_NONE;
}

double darknessAt(const StageView *stage, Point tile)
{
    if (!isTileKnown(stage->shown, tile)) {
        return 1;
    }
    if (!hasFog(stage)) {
        return 0;
    }
    const FogTile *fog = &stage->fog->tiles[tileIndex(stage->shown->map, tile)];
    double goal = fog->lit ? 0 : REMEMBERED_DARKNESS;
    int64_t age = stage->ticks - fog->changed;
    return fog->changed == 0 || age >= FADE_TICKS
               ? goal
               : lerp(fog->from / 255.0, goal, (double)age / FADE_TICKS);
}

static void setLit(Fog *fog, const StageView *stage, Point tile, bool lit)
{
    FogTile *state = &fog->tiles[tileIndex(stage->shown->map, tile)];
    if (state->lit != lit) {
        state->from = (uint8_t)lround(255 * (state->explored ? darknessAt(stage, tile) : 1));
        state->changed = stage->ticks;
        state->lit = lit;
        state->explored = true;
    }
}

typedef struct FogUpdate {
    Fog *fog;
    const StageView *stage;
} FogUpdate;

static void lightTile(void *context, Point tile)
{
    const FogUpdate *update = context;
    const StageView *stage = update->stage;
    FogTile *state = &update->fog->tiles[tileIndex(stage->shown->map, tile)];
    /* A tile may come into sight a few events before the view learns what is on it. */
    if (state->seen != stage->revision && isTileKnown(stage->shown, tile)) {
        state->seen = stage->revision;
        ARRAY_PUSH(&update->fog->lit, tile);
        setLit(update->fog, stage, tile, true);
    }
}

void doFog(Fog *fog, const StageView *stage)
{
    assert(fog == stage->fog);
    if (!hasFog(stage) || fog->revision == stage->revision) {
        return;
    }
    fog->revision = stage->revision;
    Route spare = fog->wasLit;
    fog->wasLit = fog->lit;
    fog->lit = spare;
    fog->lit.count = 0;
    for (EntityId id = 0; id < stage->shown->entities.count; id++) {
        if (isAllyOf(stage->shown, entityOf(stage->shown, id), stage->viewer)) {
            visitSurroundings(stage->shown, entityOf(stage->shown, id), lightTile,
                              &(FogUpdate){fog, stage});
        }
    }
    for (int i = 0; i < fog->wasLit.count; i++) {
        Point tile = fog->wasLit.items[i];
        setLit(fog, stage, tile,
               fog->tiles[tileIndex(stage->shown->map, tile)].seen == stage->revision);
    }
}

void resetFog(Fog *fog, const StageView *stage)
{
    const Map *map = stage->shown->map;
    freeFog(fog);
    fog->tiles = allocate((size_t)tileCount(map), sizeof(FogTile));
    doFog(fog, stage);
    for (int i = 0; i < tileCount(map) && hasFog(stage); i++) {
        fog->tiles[i].changed = 0;
        fog->tiles[i].explored = isTileKnown(stage->shown, tileAtIndex(map, i));
    }
}

void freeFog(Fog *fog)
{
    free(fog->tiles);
    ARRAY_FREE(&fog->lit);
    ARRAY_FREE(&fog->wasLit);
    *fog = (Fog){0};
}
