#include "stage/draw/draw_context.h"

/* Below this many pixels a tile, the art is unreadable and there are too many tiles to draw. */
enum { SMALLEST_TILE = 7 };

void dropCachedTextures(DrawCache *cache)
{
    if (cache->minimap.texture) {
        SDL_DestroyTexture(cache->minimap.texture);
    }
    cache->minimap.texture = NULL;
    destroyTileArtPainter(cache->painter);
    cache->painter = NULL;
    freeCachedLayer(&cache->ground);
    freeCachedLayer(&cache->picture);
    freeLightLayer(&cache->light);
    freeLightMap(&cache->lightMap);
}

void freeDrawCache(DrawCache *cache)
{
    dropCachedTextures(cache);
    ARRAY_FREE(&cache->joined);
    ARRAY_FREE(&cache->depthOrder);
    ARRAY_FREE(&cache->tiles.list);
}

bool isDrawnPlain(const DrawContext *draw, const View *view)
{
    return TILE_SIZE * view->scale < SMALLEST_TILE * draw->engine->mapScale;
}
