/* Changed terrain, large units and auras, read back from rendered frames. */
#include "engine/image_file.h"
#include "support/game.h"
#include "support/tiled_maps.h"

/* Changes only what is on display, and runs no tick, so that two frames differ in nothing else. */
static void showTerrain(Game *game, Point tile, const char *id)
{
    Stage *stage = game->app->stage;
    const Terrain *terrain = findData(stage->engine->content, CATALOGUE_TERRAIN, id);
    assert_non_null(terrain);
    applyEvent(&stage->shown,
               &(Event){EVENT_REVEAL_TILE, NO_ENTITY, .terrain = {tile, {terrain, 0}}});
    stage->revision++;
}

static Stage *playRoom(Game *game, const char *terrain, const char *more)
{
    Stage *stage = playMap(
        game, "##########\n#A.......#\n#.....X..#\n#.......w#\n##########",
        formatLine("  X: %s\n  A: {type: andy, ap: 0}\ntheme: crypt\n%s", terrain, more).text);
    runTicks(game, 2 * TICKS_PER_SECOND);
    return stage;
}

/* The whole frame, so this covers neighbours' shadows, lights and the minimap. */
static void changedTerrainLooksAsIfTheMapBeganWithIt(void **state)
{
    static const char *const CHANGES[][2] = {
        {"wall", "rubble"}, {"floor", "fire"}, {"cover", "pit"}, {"water", "cracked_wall"}};
    Game *game = *state;
    for (int i = 0; i < COUNT_OF(CHANGES); i++) {
        playRoom(game, CHANGES[i][1], "fog: none\n");
        uint64_t wanted = hashPicture(game);
        playRoom(game, CHANGES[i][0], "fog: none\n");
        uint64_t before = hashPicture(game);
        assert_int_not_equal(before, wanted);
        showTerrain(game, (Point){6, 2}, CHANGES[i][1]);
        assert_int_equal(hashPicture(game), wanted);
        showTerrain(game, (Point){6, 2}, CHANGES[i][0]);
        assert_int_equal(hashPicture(game), before);
    }
}

static uint64_t hashRoomWithFarEnd(Game *game, const char *terrain)
{
    Stage *stage =
        playMap(game, "##########\n#A....XXX#\n#.....XXX#\n#.......w#\n##########",
                formatLine("  X: %s\n  A: {type: andy, sight: 4}\nfog: full\n", terrain).text);
    assert_true(isExplored(&stage->shown, SIDE_WIZARDS, (Point){5, 1}));
    assert_false(isExplored(&stage->shown, SIDE_WIZARDS, (Point){6, 1}));
    return hashPicture(game);
}

static void unexploredTerrainLeavesNoTraceInTheFrame(void **state)
{
    uint64_t plain = hashRoomWithFarEnd(*state, "floor");
    assert_int_equal(hashRoomWithFarEnd(*state, "cover"), plain);
    assert_int_equal(hashRoomWithFarEnd(*state, "fire"), plain);
}

static Colour colourAt(Game *game, Vec2 pixel)
{
    SDL_Surface *picture = capturePicture(game);
    Colour colour = *pixelsOf(picture, (SDL_Rect){(int)pixel.x, (int)pixel.y, 1, 1}).first;
    SDL_FreeSurface(picture);
    return colour;
}

static void writeSheet(Fixture *fixture, const char *name, Uint32 left, Uint32 right)
{
    SDL_Surface *sheet = SDL_CreateRGBSurfaceWithFormat(0, 64, 32, 32, SDL_PIXELFORMAT_RGB888);
    SDL_FillRect(sheet, NULL, right);
    SDL_FillRect(sheet, &(SDL_Rect){0, 0, 32, 32}, left);
    assert_true(savePng(sheet, writeTestFile(fixture, name, "").text, &fixture->diagnostics));
    SDL_FreeSurface(sheet);
}

static void aTiledWallGivesWayToTheMapsOwnFloorAndComesBack(void **state)
{
    Game *game = *state;
    writeSheet(game->fixture, "data/maps/a.png", 0x00ff00, 0xff0000);
    writeTmx(
        game->fixture, 6, 2,
        PROPERTIES(PROPERTY(
            "fog",
            "none")) "<tileset firstgid='1' tilewidth='32' tileheight='32'><image source='a.png'/>"
                     "<tile id='1'>" PROPERTIES(PROPERTY(
                         "terrain", "wall")) "</tile></tileset>" LAYER("1,1,1,1,1,1,1,1,1,1,2,1")
                         LAYER("0,0,0,0,0,0,0,0,0,0,2,0") RIVALS);
    openBattle(
        game,
        &(Setup){.map = "xml", .seed = 1, .controllers = {CONTROLLER_HUMAN, CONTROLLER_NORMAL}});
    runUntilIdle(game);
    runTicks(game, 2 * TICKS_PER_SECOND);
    const Point wall = {4, 1};
    uint64_t before = hashPicture(game);
    assert_true(colourAt(game, pixelOfTile(game, wall)).r > 200);
    showTerrain(game, wall, "floor");
    Colour dug = colourAt(game, pixelOfTile(game, wall));
    assert_true(dug.g > 200 && dug.r < 60);
    showTerrain(game, wall, "pit");
    assert_true(colourAt(game, pixelOfTile(game, wall)).g < 60);
    showTerrain(game, wall, "wall");
    assert_int_equal(hashPicture(game), before);
}

static void aLargeUnitCoversItsFourTilesAndNoOthers(void **state)
{
    Game *game = *state;
    SDL_Surface *block = SDL_CreateRGBSurfaceWithFormat(0, 64, 64, 32, SDL_PIXELFORMAT_RGB888);
    SDL_FillRect(block, NULL, 0xff00ff);
    assert_true(savePng(block, writeTestFile(game->fixture, "gfx/block.png", "").text,
                        &game->fixture->diagnostics));
    SDL_FreeSurface(block);
    writeTestFile(game->fixture, "data/units.yaml",
                  "block: {extends: white_ghost, size: 2, sprite: gfx/block.png}");
    playMap(game, "........\nA...B...\n........\n........",
            "  B: block\n  A: {type: andy, ap: 0}\nfog: none\n");
    runTicks(game, 2 * TICKS_PER_SECOND);
    const Box around = {{3, 0}, {6, 3}};
    FOR_EACH_TILE (tile, around) {
        Colour colour = colourAt(game, pixelOfTile(game, tile));
        assert_int_equal(colour.r > 240 && colour.g < 20, boxContains((Box){{4, 1}, {5, 2}}, tile));
    }
}

static void anAuraShowsItsReachWhileItsBearerIsPointedAt(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/themes.yaml", "crypt: {torch_percent: 0}");
    writeTestFile(game->fixture, "data/units.yaml",
                  "white_ghost: {move: 0, auras: [{status: dizzy, radius: 2, affects: [enemy]}]}");
    playRoom(game, "floor", "fog: none\n");
    Vec2 inside = pixelOfTile(game, (Point){6, 3});
    Vec2 outside = pixelOfTile(game, (Point){5, 3});
    Colour wasInside = colourAt(game, inside);
    Colour wasOutside = colourAt(game, outside);
    reachTile(game, (Point){8, 3});
    assert_true(colourAt(game, inside).r > wasInside.r + 10);
    assert_int_equal(colourAt(game, outside).r, wasOutside.r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(changedTerrainLooksAsIfTheMapBeganWithIt),
        GAME_TEST(unexploredTerrainLeavesNoTraceInTheFrame),
        GAME_TEST(aTiledWallGivesWayToTheMapsOwnFloorAndComesBack),
        GAME_TEST(aLargeUnitCoversItsFourTilesAndNoOthers),
        GAME_TEST(anAuraShowsItsReachWhileItsBearerIsPointedAt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
