/* The ground's light, its cache, decals and joined objects, read back from rendered frames. */
#include "engine/image_file.h"
#include "stage/core/show_match.h"
#include "support/game.h"
#include "support/tiled_maps.h"

#define HALL \
    "##############################\n" \
    "#............#...............#\n" \
    "#.A..........#....XX.........#\n" \
    "#.................XX.........#\n" \
    "#............#...............#\n" \
    "#............#...............#\n" \
    "#............#..............w#\n" \
    "##############################"

static Stage *playHall(Game *game, const char *fog)
{
    Stage *stage =
        playMap(game, HALL, formatLine("  X: water\n  A: andy\ntheme: crypt\nfog: %s\n", fog).text);
    runTicks(game, 2 * TICKS_PER_SECOND);
    return stage;
}

static Colour colourOfPixel(Game *game, Vec2 pixel)
{
    SDL_Surface *picture = capturePicture(game);
    Colour colour = *pixelsOf(picture, (SDL_Rect){(int)pixel.x, (int)pixel.y, 1, 1}).first;
    SDL_FreeSurface(picture);
    return colour;
}

/* Draws twice, since the first frame at a new zoom does not fill the cache. */
static void fillCache(Game *game)
{
    hashPicture(game);
    hashPicture(game);
    assert_non_null(game->app->stage->drawCache.ground.kept);
}

static uint64_t hashWithoutCache(Game *game)
{
    DrawCache *cache = &game->app->stage->drawCache;
    DrawCache kept = *cache;
    *cache = (DrawCache){.minimap = kept.minimap};
    uint64_t hash = hashPicture(game);
    assert_null(cache->ground.kept);
    kept.minimap = cache->minimap;
    cache->minimap = (Minimap){0};
    freeDrawCache(cache);
    *cache = kept;
    return hash;
}

/* Returns how many cells were redrawn. */
static int expectFreshPicture(Game *game)
{
    const CachedLayer *ground = &game->app->stage->drawCache.ground;
    uint64_t cached = hashPicture(game);
    assert_true(ground->steady);
    assert_int_equal(cached, hashWithoutCache(game));
    return ground->redrawn;
}

static int countCells(const Stage *stage)
{
    return stage->drawCache.ground.cells.count;
}

static void showTerrain(Stage *stage, Point tile, const char *id)
{
    const Terrain *terrain = findData(stage->engine->content, CATALOGUE_TERRAIN, id);
    applyEvent(&stage->shown,
               &(Event){EVENT_REVEAL_TILE, NO_ENTITY, .terrain = {tile, {terrain, 0}}});
    stage->revision++;
}

static void keptGroundMatchesFreshGroundWhileTheCameraPans(void **state)
{
    static const Shot SHOTS[] = {{{700, 250}, 1, 0}, {{700, 250}, 0.84, 0}, {{700, 250}, 1.7, 90}};
    static const Vec2 STEPS[] = {{7.3, 0}, {91, -45}, {-700, 130}};
    Game *game = *state;
    Stage *stage = playHall(game, "mapped");
    for (int i = 0; i < COUNT_OF(SHOTS); i++) {
        stage->camera.shot = SHOTS[i];
        fillCache(game);
        assert_int_equal(expectFreshPicture(game), 0);
        for (int j = 0; j < COUNT_OF(STEPS); j++) {
            stage->camera.shot.centre = addVec(stage->camera.shot.centre, STEPS[j]);
            int redrawn = expectFreshPicture(game);
            assert_true(j > 0 || redrawn < countCells(stage) / 8);
        }
    }
}

static void keptGroundFollowsTerrainAndFog(void **state)
{
    Game *game = *state;
    Stage *stage = playHall(game, "full");
    fillCache(game);
    showTerrain(stage, (Point){4, 4}, "fire");
    assert_in_range(expectFreshPicture(game), 1, countCells(stage) / 4);
    showTerrain(stage, (Point){4, 1}, "wall");
    assert_int_not_equal(expectFreshPicture(game), 0);

    chooseTile(game, (Point){5, 2});
    int redrawn = 0;
    for (int i = 0; i < 4; i++) {
        runTicks(game, 9);
        hashPicture(game);
        redrawn += stage->drawCache.ground.redrawn;
        expectFreshPicture(game);
    }
    assert_int_not_equal(redrawn, 0);
}

static void theKeptPictureFollowsFiguresAndTheHud(void **state)
{
    Game *game = *state;
    Stage *stage = playHall(game, "none");
    const CachedLayer *picture = &stage->drawCache.picture;
    fillCache(game);
    hashPicture(game);
    expectFreshPicture(game);
    assert_int_equal(picture->redrawn, 0);
    reachWidget(game, "end_turn");
    runTicks(game, TICKS_PER_SECOND / 2);
    expectFreshPicture(game);
    assert_in_range(picture->redrawn, 1, picture->cells.count / 4);
}

static void keptGroundSurvivesResizingAndLostTextures(void **state)
{
    Game *game = *state;
    Stage *stage = playHall(game, "none");
    fillCache(game);
    SDL_Renderer *renderer = stage->engine->canvas.renderer;
    SDL_SetRenderTarget(renderer, stage->drawCache.ground.kept);
    SDL_RenderClear(renderer);
    SDL_SetRenderTarget(renderer, NULL);
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_TARGETS_RESET});
    runTicks(game, 1);
    assert_int_equal(expectFreshPicture(game), countCells(stage));

    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    runTicks(game, 1);
    fillCache(game);
    expectFreshPicture(game);

    resizeWindow(game, 801, 599);
    runUntilIdle(game);
    fillCache(game);
    expectFreshPicture(game);
}

static void aReloadedThemeRelightsTheGround(void **state)
{
    Game *game = *state;
    playHall(game, "none");
    fillCache(game);
    Vec2 spot = pixelOfTile(game, (Point){6, 4});
    Colour before = colourOfPixel(game, spot);
    writeTestFile(game->fixture, "data/themes.yaml",
                  "crypt: {ambient_light: '#202020', light_pools: [], torch_percent: 0}");
    reloadChangedFiles(game);
    fillCache(game);
    assert_true(colourOfPixel(game, spot).b < before.b / 2);
}

static void writeSheet(Game *game, const char *name, Point size, Uint32 left, Uint32 right)
{
    SDL_Surface *sheet =
        SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888);
    SDL_FillRect(sheet, NULL, right);
    SDL_FillRect(sheet, &(SDL_Rect){0, 0, size.x / 2, size.y}, left);
    assert_true(
        savePng(sheet, writeTestFile(game->fixture, name, "").text, &game->fixture->diagnostics));
    SDL_FreeSurface(sheet);
}

static void aTiledMapsAnimationPlaysThroughTheCache(void **state)
{
    Game *game = *state;
    writeSheet(game, "data/maps/a.png", (Point){64, 32}, 0x00ff00, 0xff0000);
    writeTmx(game->fixture, 6, 2,
             PROPERTIES(PROPERTY(
                 "fog",
                 "none")) "<tileset firstgid='1' tilewidth='32' "
                          "tileheight='32'><image source='a.png'/><tile id='1'><animation>"
                          "<frame tileid='0' duration='500'/><frame tileid='1' duration='500'/>"
                          "</animation></tile></tileset>" LAYER("1,1,1,1,1,1,1,1,1,1,2,1") RIVALS);
    openBattle(
        game,
        &(Setup){.map = "xml", .seed = 1, .controllers = {CONTROLLER_HUMAN, CONTROLLER_NORMAL}});
    runUntilIdle(game);
    runTicks(game, 2 * TICKS_PER_SECOND + 1);
    fillCache(game);
    Vec2 spot = pixelOfTile(game, (Point){4, 1});
    bool wasRed = colourOfPixel(game, spot).r > 128;
    runTicks(game, TICKS_PER_SECOND / 2);
    assert_in_range(expectFreshPicture(game), 1, 9);
    assert_int_not_equal(colourOfPixel(game, spot).r > 128, wasRed);
}

/* Two rooms with a plain grey floor, so that any difference in colour is the light's. */
static void playGreyRooms(Game *game, const char *theme, const char *legend)
{
    writeSheet(game, "gfx/grey.png", (Point){64, 64}, 0x606060, 0x606060);
    writeTestFile(game->fixture, "data/themes.yaml",
                  formatLine("crypt: {floor: gfx/grey.png, decor_percent: 0, ambient_light: "
                             "'#c0c0c0', corner_light: '#707070', %s}",
                             theme)
                      .text);
    playMap(
        game,
        "###############\n#A.......#....#\n#........#....#\n#.......X#....#\n"
        "#........#....#\n#............w#\n###############",
        formatLine("  X: %s\n  A: {type: andy, ap: 0}\ntheme: crypt\nfog: none\n", legend).text);
    runTicks(game, 2 * TICKS_PER_SECOND);
}

static Colour colourOfTile(Game *game, int x, int y)
{
    return colourOfPixel(game, pixelOfTile(game, (Point){x, y}));
}

static void cornersAreDarkerThanTheMiddle(void **state)
{
    Game *game = *state;
    playGreyRooms(game, "torch_percent: 0, light_pools: []", "floor");
    int middle = colourOfTile(game, 4, 3).g;
    assert_in_range(middle, 0x60 * 0xc0 / 255 - 2, 0x60 * 0xc0 / 255 + 2);
    assert_in_range(colourOfTile(game, 1, 5).g, middle / 2, middle * 3 / 4);
}

static void lightHasItsColourAndStopsAtWalls(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/objects.yaml", "lantern: {light: '#ff2000ff'}");
    playGreyRooms(game, "torch_percent: 0, light_pools: []", "lantern");
    Colour near = colourOfTile(game, 6, 3);
    assert_true(near.r > near.b + 15);
    Colour beyond = colourOfTile(game, 10, 3);
    assert_int_equal(beyond.r, beyond.b);
}

static void aThemeScattersItsPools(void **state)
{
    Game *game = *state;
    playGreyRooms(game, "torch_percent: 0, light_pools: ['#0000ff80']", "floor");
    int bluest = 0;
    int plainest = 255;
    for (int i = 0; i < 8; i++) {
        Colour colour = colourOfTile(game, 2 + i % 4 * 2, 2 + i / 4 * 3);
        bluest = maxInt(bluest, colour.b - colour.r);
        plainest = minInt(plainest, colour.b - colour.r);
    }
    assert_true(bluest > plainest + 30);
}

static bool isMagenta(Colour colour)
{
    return colour.r > 100 && colour.b > 100 && colour.g < 50;
}

static void aDecalIsRedrawnAsItComesAndGoes(void **state)
{
    Game *game = *state;
    writeSheet(game, "gfx/mark.png", (Point){64, 64}, 0xff00ff, 0xff00ff);
    Stage *stage = playHall(game, "none");
    Decal mark = {"gfx/mark.png", .size = 1, .angle = 30, .colour = WHITE};
    mark.at = tileCentre((Point){8, 5});
    addDecal(&stage->decals, mark);
    walkTo(game, (Point){3, 2});
    fillCache(game);
    mark.at = tileCentre((Point){8, 3});
    addDecal(&stage->decals, mark);
    assert_in_range(expectFreshPicture(game), 1, 9);
    assert_true(isMagenta(colourOfTile(game, 8, 3)));

    stage->decals.count--;
    assert_false(isMagenta(colourOfTile(game, 8, 3)));
    assert_true(isMagenta(colourOfTile(game, 8, 5)));
}

static void playObjects(Game *game, const char *type)
{
    playMap(game,
            "############\n#A.........#\n#...XXX..X.#\n#...XX.....#\n#.........w#\n############",
            formatLine("  X: %s\n  A: {type: andy, ap: 0}\nfog: none\n", type).text);
    runTicks(game, 2 * TICKS_PER_SECOND);
}

/* Where the tile meets the three to its right and below it. */
static Colour colourOfCorner(Game *game, int x, int y)
{
    return colourOfPixel(game, lerpVec(pixelOfTile(game, (Point){x, y}),
                                       pixelOfTile(game, (Point){x + 1, y + 1}), 0.5));
}

static void slimeJoinsUnlessAModHasRepaintedIt(void **state)
{
    Game *game = *state;
    playObjects(game, "slime_pool");
    assert_true(colourOfCorner(game, 4, 2).g > 180);
    assert_true(colourOfCorner(game, 6, 2).g < 140);
    assert_true(colourOfTile(game, 9, 2).g > 150);

    writeSheet(game, "gfx/objects/slime_pool.png", (Point){512, 128}, 0xff00ff, 0xff00ff);
    playObjects(game, "slime_pool");
    assert_true(isMagenta(colourOfTile(game, 4, 2)));
}

static void aModsObjectsFormBlocksAndLeaveTheRestSingle(void **state)
{
    Game *game = *state;
    writeSheet(game, "gfx/mat.png", (Point){128, 128}, 0xff00ff, 0xff00ff);
    writeSheet(game, "gfx/rug.png", (Point){256, 256}, 0xff0000, 0x0000ff);
    writeTestFile(game->fixture, "data/sprites.yaml",
                  "mat: {image: gfx/mat.png, block: rug}\nrug: {image: gfx/rug.png}");
    writeTestFile(game->fixture, "data/objects.yaml", "mat: {name: Mat, flat: true, sprite: mat}");
    playObjects(game, "mat");
    assert_int_equal(packColour(colourOfTile(game, 4, 3)), 0xffff0000);
    assert_int_equal(packColour(colourOfTile(game, 5, 2)), 0xff0000ff);
    assert_true(isMagenta(colourOfTile(game, 6, 2)));
    assert_true(isMagenta(colourOfTile(game, 9, 2)));
}

static void closeUpsArriveInTheBackgroundDuringPlay(void **state)
{
    Game *game = *state;
    Stage *stage = playHall(game, "none");
    Art *art = &stage->engine->art;
    stage->camera.shot = (Shot){tileCentre((Point){2, 2}), .zoom = 3};
    stage->engine->interactive = true;
    uint64_t soft = hashPicture(game);
    assert_ptr_equal(sheetOf(art, "andy")->closeUp, sheetOf(art, "andy"));
    while (art->wanted.count > 0) {
        continueCloseUps(art);
        SDL_Delay(1);
    }
    uint64_t sharp = hashPicture(game);
    assert_int_not_equal(sharp, soft);

    reloadGraphics(stage->engine);
    hashPicture(game);
    continueCloseUps(art);
    assert_non_null(art->loading);
    reloadGraphics(stage->engine); /* in the middle of a load */
    stage->engine->interactive = false;
    assert_int_equal(hashPicture(game), sharp);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(keptGroundMatchesFreshGroundWhileTheCameraPans),
        GAME_TEST(keptGroundFollowsTerrainAndFog),
        GAME_TEST(theKeptPictureFollowsFiguresAndTheHud),
        GAME_TEST(keptGroundSurvivesResizingAndLostTextures),
        GAME_TEST(aReloadedThemeRelightsTheGround),
        GAME_TEST(aTiledMapsAnimationPlaysThroughTheCache),
        GAME_TEST(cornersAreDarkerThanTheMiddle),
        GAME_TEST(lightHasItsColourAndStopsAtWalls),
        GAME_TEST(aThemeScattersItsPools),
        GAME_TEST(aDecalIsRedrawnAsItComesAndGoes),
        GAME_TEST(slimeJoinsUnlessAModHasRepaintedIt),
        GAME_TEST(aModsObjectsFormBlocksAndLeaveTheRestSingle),
        GAME_TEST(closeUpsArriveInTheBackgroundDuringPlay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
