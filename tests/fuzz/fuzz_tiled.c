/* The input is a Tiled map in a mod, in XML or JSON. After a form feed may come a tileset, which
 * the map can call a.tsx, and after another a template, a.tx. A map that loads is also drawn. */
#include <string.h>

#include "engine/tile_art_painter.h"
#include "harness.h"

enum { WINDOW = 32 };

static void writeParts(const uint8_t *data, size_t size)
{
    const char *const names[] = {"data/maps/input.tmx", "data/maps/a.tsx", "data/maps/a.tx"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const uint8_t *end = memchr(data, '\f', size);
        size_t length = end ? (size_t)(end - data) : size;
        writeInput(names[i], data, length);
        data += length + (end != NULL);
        size -= length + (end != NULL);
    }
}

static void draw(const TileArt *art)
{
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, WINDOW, WINDOW, 32, SDL_PIXELFORMAT_RGBA32);
    Canvas canvas;
    initCanvas(&canvas, SDL_CreateSoftwareRenderer(surface));
    Diagnostics diagnostics = {0};
    TileArtPainter *painter = createTileArtPainter(art, &canvas, &diagnostics);
    beginFrame(&canvas, BLACK);
    View view = {.size = {WINDOW, WINDOW}, .turn = {1, 0}, .scale = 0.125};
    drawTileArt(painter, &view, 1.5);
    destroyTileArtPainter(painter);
    clearCanvas(&canvas);
    SDL_DestroyRenderer(canvas.renderer);
    SDL_FreeSurface(surface);
    freeDiagnostics(&diagnostics);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    writeParts(data, size);
    Diagnostics diagnostics = {0};
    Scenario *scenario = loadScenario(theHarness()->content, "input", &diagnostics);
    checkErrorsMatchResult(scenario != NULL, &diagnostics);
    if (scenario && scenario->art) {
        draw(scenario->art);
    }
    destroyScenario(scenario);
    return 0;
}
