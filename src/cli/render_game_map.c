/* --render-map: draws a whole text map or generated map as the game does, without fog. A Tiled map
 * goes to render_map.c. */
#include "cli/render_map.h"
#include "cli/tasks.h"
#include "stage/stage.h"

/* In pixels. Tiles are drawn smaller if the picture would be wider or taller than this. */
enum { MAX_PICTURE_SIZE = 4096 };

static void paintGameMap(const Content *content, Scenario *scenario, const char *output,
                         Diagnostics *diagnostics)
{
    const Map *map = &scenario->map;
    int tile = minInt(TILE_SIZE, MAX_PICTURE_SIZE / maxInt(map->width, map->height));
    Point size = {map->width * tile, map->height * tile};
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = picture ? SDL_CreateSoftwareRenderer(picture) : NULL;
    int errorsBefore = diagnostics->errors;
    if (renderer) {
        Engine engine = {.content = content, .mapScale = 1};
        engine.art =
            (Art){.content = content, .canvas = &engine.canvas, .diagnostics = diagnostics};
        initCanvas(&engine.canvas, renderer);
        View view = {.size = {size.x, size.y}, .turn = {1, 0}, .scale = (double)tile / TILE_SIZE};
        drawWholeMap(&engine, scenario, &view);
        clearArt(&engine.art);
        clearCanvas(&engine.canvas);
        SDL_DestroyRenderer(renderer);
    }
    if (diagnostics->errors == errorsBefore) {
        savePng(renderer ? picture : NULL, output, diagnostics);
    }
    SDL_FreeSurface(picture);
}

int runRenderMap(const Options *options, const Content *content, Diagnostics *diagnostics)
{
    const char *name = options->setup.map;
    if (!isGeneratedMap(content, name) && isTiledMap(content, name)) {
        return renderTiledMap(content, name, options->output, diagnostics);
    }
    int errorsBefore = diagnostics->errors;
    Scenario *scenario = makeScenario(content, &options->setup, NULL, diagnostics);
    if (scenario) {
        scenario->map.fog = FOG_NONE;
        paintGameMap(content, scenario, options->output, diagnostics);
    }
    destroyScenario(scenario);
    return diagnostics->errors == errorsBefore ? EXIT_DONE : EXIT_FAILED;
}
