#include "engine/tile_layer.h"

void screenCorners(const View *view, Rect area, Vec2 corners[4])
{
    for (int i = 0; i < 4; i++) {
        corners[i] = worldToScreen(view, rectCorner(area, i));
    }
}

void drawGroundSprite(Canvas *canvas, const View *view, const GroundSprite *sprite)
{
    Vec2 area[4];
    screenCorners(view, sprite->area, area);
    Vec2 corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] = area[((sprite->mirrored ? i ^ 1 : i) + 4 - sprite->turns) % 4];
    }
    drawQuad(canvas, sprite->image, corners, sprite->tint, BLEND_NORMAL);
}

Box visibleCells(const View *view, Vec2 tileSize, Point size, int margin)
{
    Rect world = visibleWorld(view);
    return (Box){{(int)clamp(floor(world.x / tileSize.x) - margin, 0, size.x),
                  (int)clamp(floor(world.y / tileSize.y) - margin, 0, size.y)},
                 {(int)clamp(floor((world.x + world.w) / tileSize.x) + margin, -1, size.x - 1),
                  (int)clamp(floor((world.y + world.h) / tileSize.y) + margin, -1, size.y - 1)}};
}

void drawTileLayer(Canvas *canvas, const View *view, const TileLayer *layer)
{
    Vec2 tile = layer->tileSize;
    Box cells = visibleCells(view, tile, layer->size, 0);
    for (int y = cells.from.y; y <= cells.to.y; y++) {
        for (int x = cells.from.x; x <= cells.to.x; x++) {
            GroundSprite sprite = {.area = {x * tile.x, y * tile.y, tile.x, tile.y}, .tint = WHITE};
            layer->pick(layer->context, (Point){x, y}, &sprite);
            if (sprite.image) {
                drawGroundSprite(canvas, view, &sprite);
            }
        }
    }
}
