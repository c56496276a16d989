/* Leaving cells out of a map's own art, and copying ground from one cell to another. */
#include "engine/image_file.h"
#include "engine/tile_art_painter.h"
#include "support/tiled_maps.h"

enum { RED = 0xff0000, GREEN = 0x00ff00, BLUE = 0x0000ff, CELLS = 3, WINDOW = CELLS * TILE_SIZE };

/* Red ground, with green on an upper layer over cell 1,1, and a blue tile object on cell 2,2. */
static const TileArt *loadArt(Fixture *fixture)
{
    SDL_Surface *sheet = SDL_CreateRGBSurfaceWithFormat(0, 96, 32, 32, SDL_PIXELFORMAT_RGB888);
    const Uint32 colours[] = {RED, GREEN, BLUE};
    for (int i = 0; i < COUNT_OF(colours); i++) {
        SDL_FillRect(sheet, &(SDL_Rect){32 * i, 0, 32, 32}, colours[i]);
    }
    assert_true(
        savePng(sheet, writeTestFile(fixture, "data/maps/a.png", "").text, &fixture->diagnostics));
    SDL_FreeSurface(sheet);
    return needTmx(fixture, CELLS, CELLS,
                   "<tileset firstgid='1' tilewidth='32' tileheight='32'><image source='a.png'/>"
                   "</tileset>" LAYER("1,1,1,1,1,1,1,1,1") LAYER("0,0,0,0,2,0,0,0,0")
                       OBJECTS("<object gid='3' x='64' y='96' width='32' height='32'/>") RIVALS)
        ->art;
}

static bool isThatCell(const void *context, Point cell)
{
    return samePoint(cell, *(const Point *)context);
}

/* Draws the art without one cell, gives that the ground of `source` if it is not NULL, and returns
 * the colour of the cell `at`. */
static unsigned colourWithout(const TileArt *art, Point hidden, const Point *source, Point at)
{
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, WINDOW, WINDOW, 32, SDL_PIXELFORMAT_RGB888);
    Canvas canvas;
    initCanvas(&canvas, SDL_CreateSoftwareRenderer(surface));
    Diagnostics diagnostics = {0};
    TileArtPainter *painter = createTileArtPainter(art, &canvas, &diagnostics);
    View view = {.size = {WINDOW, WINDOW}, .turn = {1, 0}, .scale = 1};
    beginFrame(&canvas, BLACK);
    drawTileArtExcept(painter, &view, 0, (CellFilter){isThatCell, &hidden});
    if (source) {
        drawGroundOfCell(painter, &view, 0, *source, hidden);
    }
    flushCanvas(&canvas);
    SDL_RenderFlush(canvas.renderer);
    Vec2 middle = tileCentre(at);
    unsigned colour = ((const Uint32 *)surface->pixels)[(int)middle.y * WINDOW + (int)middle.x];
    destroyTileArtPainter(painter);
    clearCanvas(&canvas);
    SDL_DestroyRenderer(canvas.renderer);
    SDL_FreeSurface(surface);
    return colour & 0xffffff;
}

static void aHiddenCellLosesEveryLayerAndItsProps(void **state)
{
    const TileArt *art = loadArt(*state);
    const Point middle = {1, 1};
    const Point corner = {2, 2};
    assert_int_equal(colourWithout(art, corner, NULL, middle), GREEN);
    assert_int_equal(colourWithout(art, middle, NULL, middle), 0);
    assert_int_equal(colourWithout(art, middle, NULL, corner), BLUE);
    assert_int_equal(colourWithout(art, corner, NULL, corner), 0);
}

static void groundIsCopiedFromTheLowestLayer(void **state)
{
    assert_int_equal(colourWithout(loadArt(*state), (Point){2, 2}, &(Point){1, 1}, (Point){2, 2}),
                     RED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(aHiddenCellLosesEveryLayerAndItsProps),
        FIXTURE_TEST(groundIsCopiedFromTheLowestLayer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
