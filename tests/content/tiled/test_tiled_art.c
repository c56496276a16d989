/* A map's own art as the stage draws it, where a cell is TILE_SIZE square. */
#include "engine/art.h"
#include "engine/tile_art_painter.h"
#include "support/tiled_maps.h"

/* Two tiles of 8 pixels: one red on the left and green on the right, and one blue. */
#define SHEET(more) \
    "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='a.png'/>" more "</tileset>"

enum { RED = 0xff0000, GREEN = 0x00ff00, BLUE = 0x0000ff, WINDOW = 4 * TILE_SIZE };

static const TileArt *needArt(Fixture *fixture, int size, const char *body)
{
    SDL_Surface *sheet = SDL_CreateRGBSurfaceWithFormat(0, 16, 8, 32, SDL_PIXELFORMAT_RGB888);
    SDL_FillRect(sheet, NULL, BLUE);
    SDL_FillRect(sheet, &(SDL_Rect){0, 0, 4, 8}, RED);
    SDL_FillRect(sheet, &(SDL_Rect){4, 0, 4, 8}, GREEN);
    assert_true(
        savePng(sheet, writeTestFile(fixture, "data/maps/a.png", "").text, &fixture->diagnostics));
    SDL_FreeSurface(sheet);
    return needTmx(fixture, size, size, body)->art;
}

typedef struct Sample {
    unsigned colour;
    int quads;
} Sample;

/* Draws the top left of the world, and looks at one place in it, given in cells. */
static Sample sample(const TileArt *art, double seconds, double x, double y)
{
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, WINDOW, WINDOW, 32, SDL_PIXELFORMAT_RGB888);
    Canvas canvas;
    initCanvas(&canvas, SDL_CreateSoftwareRenderer(surface));
    Diagnostics diagnostics = {0};
    TileArtPainter *painter = createTileArtPainter(art, &canvas, &diagnostics);
    assert_int_equal(diagnostics.errors, 0);
    beginFrame(&canvas, BLACK);
    drawTileArt(painter, &(View){.size = {WINDOW, WINDOW}, .turn = {1, 0}, .scale = 1}, seconds);
    flushCanvas(&canvas);
    SDL_RenderFlush(canvas.renderer);
    const Uint32 *pixels = surface->pixels;
    Sample found = {pixels[(int)(y * TILE_SIZE) * WINDOW + (int)(x * TILE_SIZE)] & 0xffffff,
                    canvas.quads};
    destroyTileArtPainter(painter);
    clearCanvas(&canvas);
    SDL_DestroyRenderer(canvas.renderer);
    SDL_FreeSurface(surface);
    return found;
}

static void animationsLoopAndKeepTheirFlips(void **state)
{
    const TileArt *art = needArt(*state, 2,
                                 SHEET("<tile id='0'><animation><frame tileid='1' duration='100'/>"
                                       "<frame tileid='0' duration='300'/></animation></tile>")
                                     LAYER("2147483649,0,0,0") RIVALS);
    assert_int_equal(sample(art, 0.05, 0.05, 0.9).colour, BLUE);
    assert_int_equal(sample(art, 0.15, 0.05, 0.9).colour, GREEN);
    assert_int_equal(sample(art, 0.45, 0.05, 0.9).colour, BLUE);
}

static void aPartOfAnImageCanFillItsCell(void **state)
{
    const TileArt *art =
        needArt(*state, 2,
                "<tileset firstgid='1' tilewidth='8' tilerendersize='grid' "
                "fillmode='preserve-aspect-fit'><tile id='9' x='4' width='4' "
                "height='8'><image source='a.png'/></tile></tileset>" LAYER("0,10,0,0") RIVALS);
    assert_int_equal(sample(art, 0, 1.3, 0.05).colour, GREEN);
    assert_int_equal(sample(art, 0, 1.7, 0.95).colour, GREEN);
    assert_int_equal(sample(art, 0, 1.2, 0.5).colour, 0);
}

static void sceneryIsDrawnAndUnitsAreNot(void **state)
{
    const TileArt *art =
        needArt(*state, 2,
                SHEET("") LAYER("2,0,0,0") RIVALS OBJECTS(
                    "<object gid='1' x='0' y='64' width='32' height='32'/>"
                    "<object gid='1' type='izzy' x='32' y='64' width='32' height='32'/>"));
    assert_int_equal(sample(art, 0, 0.2, 1.5).colour, RED);
    assert_int_equal(sample(art, 0, 1.2, 1.5).colour, 0);
}

static void aTileReachesIntoViewFromOutsideIt(void **state)
{
    const TileArt *art = needArt(*state, 8,
                                 SHEET("<tileoffset x='-128' y='0'/>") RIVALS
                                 "<layer x='7' width='1' height='1'><data>2</data></layer>");
    assert_int_equal(sample(art, 0, 3.05, 0.95).colour, BLUE);
}

static void aBackdropRepeatsAcrossTheViewOnly(void **state)
{
    const TileArt *art =
        needArt(*state, 100, "<imagelayer repeatx='1'><image source='a.png'/></imagelayer>" RIVALS);
    Sample found = sample(art, 0, 3.55, 0.1);
    assert_int_equal(found.colour, RED);
    assert_int_equal(found.quads, 8);
}

static void propsAreDrawnTopDownAndThenInFileOrder(void **state)
{
    /* The third is turned, which moves its corners but not its place in the order. */
    const TileArt *art =
        needArt(*state, 4,
                SHEET("") LAYER("1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0") RIVALS OBJECTS(
                    "<object gid='1' x='16' y='64' width='32' height='32'/>"
                    "<object gid='2' x='0' y='64' width='32' height='32'/>"
                    "<object gid='1' x='70' y='64' width='32' height='32' rotation='90'/>"
                    "<object gid='1' x='99' y='63' width='32' height='32'/>"));
    assert_int_equal(sample(art, 0, 0.6, 1.5).colour, BLUE);
    const ArtLayer *layer = &art->layers.items[2];
    const double anchors[] = {99, 16, 0, 70};
    assert_int_equal(layer->props.count, COUNT_OF(anchors));
    for (int i = 0; i < COUNT_OF(anchors); i++) {
        assert_true(fabs(layer->props.items[i].corners[3].x - anchors[i]) < 0.001);
    }
}

static void aJsonBackdropRepeatsInAStillPictureToo(void **state)
{
    Fixture *f = *state;
    needArt(f, 2, RIVALS);
    writeQuoted(f, "data/maps/json.tmj",
                "{'width': 2, 'height': 2, 'tilewidth': 32, 'layers': [{'type': 'imagelayer', "
                "'image': 'a.png', 'repeatx': true, 'repeaty': true}]}");
    const TileArt *art = loadTileArt(f->content, "json", &f->diagnostics.arena, &f->diagnostics);
    assert_non_null(art);
    assert_int_equal(sample(art, 0, 1.55, 1.1).colour, RED);
}

/* Each attribute that decides how a map looks, set to something other than its default. */
static const char EVERY_ATTRIBUTE_XML[] =
    "<map width='2' height='1' tilewidth='32' tileheight='16' renderorder='left-up' "
    "backgroundcolor='#102030' parallaxoriginx='5' parallaxoriginy='6'>"
    "<tileset firstgid='1' tilewidth='4' tileheight='2' margin='1' spacing='2' "
    "objectalignment='top'><tileoffset x='3' y='4'/><image source='a.png' trans='0000ff'/>"
    "<tile id='1'><animation><frame tileid='0' duration='70'/></animation></tile></tileset>"
    "<group offsetx='1' offsety='2' opacity='0.5' parallaxx='0.5'>"
    "<layer tintcolor='#ff0000'><data encoding='csv'>2,0</data></layer>"
    "<imagelayer offsety='7' parallaxy='0.25' repeatx='1' repeaty='1'>"
    "<image source='a.png' trans='00ff00'/></imagelayer></group><imagelayer visible='0'/>"
    "<objectgroup draworder='index'><object gid='1' x='9' y='8' width='6' height='2' "
    "rotation='180'/>"
    "<object gid='1'/><object gid='1' visible='0'/><object type='andy'/>"
    "<object type='wisp' x='40'/></objectgroup></map>";
static const char EVERY_ATTRIBUTE_JSON[] =
    "{'width': 2, 'height': 1, 'tilewidth': 32, 'tileheight': 16, 'renderorder': 'left-up', "
    "'backgroundcolor': '#102030', 'parallaxoriginx': 5, 'parallaxoriginy': 6, 'tilesets': ["
    "{'firstgid': 1, 'tilewidth': 4, 'tileheight': 2, 'margin': 1, 'spacing': 2, "
    "'objectalignment': 'top', 'tileoffset': {'x': 3, 'y': 4}, 'image': 'a.png', "
    "'transparentcolor': '#0000ff', 'tiles': [{'id': 1, 'animation': [{'tileid': 0, "
    "'duration': 70}]}]}], 'layers': [{'type': 'group', 'offsetx': 1, 'offsety': 2, "
    "'opacity': 0.5, 'parallaxx': 0.5, 'layers': [{'type': 'tilelayer', 'tintcolor': '#ff0000', "
    "'data': [2.0, 0]}, {'type': 'imagelayer', 'offsety': 7, 'parallaxy': 0.25, 'repeatx': true, "
    "'repeaty': true, 'image': 'a.png', 'transparentcolor': '#00ff00'}]}, "
    "{'type': 'imagelayer', 'visible': false}, {'type': 'objectgroup', 'draworder': 'index', "
    "'objects': [{'gid': 1, 'x': 9, 'y': 8, 'width': 6, 'height': 2, 'rotation': 180}, {'gid': 1}, "
    "{'gid': 1, 'visible': false}, {'type': 'andy'}, {'type': 'wisp', 'x': 40}]}]}";

static void expectEveryAttribute(const TileArt *art)
{
    assert_true(art->leftwards && art->upwards && art->tileSize.y == 16);
    assert_true(art->background.g == 0x20 && art->parallaxOrigin.x == 5 &&
                art->parallaxOrigin.y == 6);
    assert_int_equal(art->layers.count, 3);

    const ArtLayer *ground = &art->layers.items[0];
    const ArtPicture *tile = &art->pictures.items[cellIndex(ground->cells[0])];
    assert_true(ground->tint.r == 255 && ground->tint.g == 0 && abs(ground->tint.a - 128) <= 1);
    ASSERT_AT(tile->corner, 7, 1);
    ASSERT_AT(tile->size, 4, 2);
    assert_true(tile->offset.x == 3 && tile->offset.y == 4 && tile->clear.b == 255);
    assert_int_equal(tile->frames.count, 1);

    const ArtLayer *backdrop = &art->layers.items[1];
    assert_true(backdrop->repeatsAcross && backdrop->repeatsDown);
    assert_true(backdrop->offset.x == 1 && backdrop->offset.y == 9);
    assert_true(backdrop->lag.x == 0.5 && backdrop->lag.y == 0.75);
    assert_int_equal(art->pictures.items[backdrop->backdrop].clear.g, 255);

    const ArtLayer *props = &art->layers.items[2];
    assert_int_equal(props->props.count, 2);
    assert_true(vecLength(subtractVec(props->props.items[0].corners[0], (Vec2){7.5, 4})) < 0.001);
}

static void xmlAndJsonGiveTheSameArt(void **state)
{
    Fixture *f = *state;
    needArt(f, 2, RIVALS);
    writeQuoted(f, "data/maps/xml.tmx", EVERY_ATTRIBUTE_XML);
    expectEveryAttribute(needMap(f, "xml")->art);
    writeQuoted(f, "data/maps/json.tmj", EVERY_ATTRIBUTE_JSON);
    expectEveryAttribute(needMap(f, "json")->art);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(animationsLoopAndKeepTheirFlips),
        FIXTURE_TEST(aPartOfAnImageCanFillItsCell),
        FIXTURE_TEST(sceneryIsDrawnAndUnitsAreNot),
        FIXTURE_TEST(aTileReachesIntoViewFromOutsideIt),
        FIXTURE_TEST(aBackdropRepeatsAcrossTheViewOnly),
        FIXTURE_TEST(xmlAndJsonGiveTheSameArt),
        FIXTURE_TEST(propsAreDrawnTopDownAndThenInFileOrder),
        FIXTURE_TEST(aJsonBackdropRepeatsInAStillPictureToo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
