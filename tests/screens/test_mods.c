/* Files that change under a running game: live reload, the Mods screen, and dropping. */
#include "support/game.h"

static const char HALL[] = "##############################\n"
                           "#A...r.......................#\n"
                           "#............................#\n"
                           "##############################";

static void editAndReload(Game *game, const char *name, const char *text)
{
    writeTestFile(game->fixture, name, text);
    reloadChangedFiles(game);
}

static int hpInData(const Game *game, const char *id)
{
    const EntityType *type = findData(game->app->engine.content, CATALOGUE_UNITS, id);
    return type->hp;
}

static void aReloadKeepsPositionsAndDamage(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/abilities.yaml", "andy_bolt: {accuracy: 200}");
    playMap(game, HALL, "");
    walkTo(game, (Point){3, 2});
    shootAt(game, (Point){5, 1});
    int wounds = hpInData(game, "red_ghost") - entityOnStage(game, "red_ghost")->hp;
    assert_true(wounds > 0);
    editAndReload(game, "data/units.yaml", "red_ghost: {hp: 70}");
    assert_int_equal(entityOnStage(game, "red_ghost")->hp, 70 - wounds);
    ASSERT_AT(entityOnStage(game, "andy")->at, 3, 2);
    assert_int_equal(entityOnStage(game, "andy")->ap, 0);
}

static void anErrorIsShownAndTheLastGoodDataStays(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/units.yaml", "red_ghost: {hp: 70}");
    playMap(game, HALL, "");
    editAndReload(game, "data/units.yaml", "red_ghost:\n  hp: 50\n  mvoe: 3\n");
    assert_true(showsProblem(game, "units.yaml:3:3"));
    assert_true(showsText(game, "mvoe: 3"));
    assert_int_equal(hpInData(game, "red_ghost"), 70);
    walkTo(game, (Point){2, 2});
    editAndReload(game, "data/units.yaml", "red_ghost:\n  hp: 50\n");
    assert_int_equal(game->app->problems.list.count, 0);
    assert_int_equal(entityOnStage(game, "red_ghost")->hp, 50);
    ASSERT_AT(entityOnStage(game, "andy")->at, 2, 2);
}

static void aChangedMapRestartsUnderTheSameCamera(void **state)
{
    Game *game = *state;
    playMap(game, HALL, "");
    walkTo(game, (Point){2, 2});
    dragPointer(game, SDL_BUTTON_MIDDLE, (Vec2){900, 400}, (Vec2){600, 400});
    turnWheel(game, 2);
    runUntilIdle(game);
    Shot before = game->app->stage->camera.shot;
    Line rows = formatLine("%s", HALL);
    *strrchr(rows.text, '.') = 'b';
    writeMap(game, "test", rows.text, "");
    reloadChangedFiles(game);
    runUntilIdle(game);
    ASSERT_AT(entityOnStage(game, "blue_ghost")->at, 28, 2);
    ASSERT_AT(entityOnStage(game, "andy")->at, 1, 1);
    assert_true(vecDistance(game->app->stage->camera.shot.centre, before.centre) < 0.01);
    assert_true(game->app->stage->camera.shot.zoom == before.zoom);
}

static void paintSquare(Game *game, Uint32 colour)
{
    Line path = writeTestFile(game->fixture, "gfx/square.png", "");
    SDL_Surface *square = SDL_CreateRGBSurfaceWithFormat(0, 64, 64, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_FillRect(square, NULL, colour);
    assert_true(savePng(square, path.text, &game->fixture->diagnostics));
    SDL_FreeSurface(square);
}

static Colour colourOfGhost(Game *game)
{
    Vec2 at = pixelOfTile(game, (Point){5, 1});
    SDL_Surface *picture = capturePicture(game);
    Colour colour = ((const Colour *)picture->pixels)[(int)at.y * picture->w + (int)at.x];
    SDL_FreeSurface(picture);
    return colour;
}

static void aSavedImageShowsAndABrokenOneDoesNot(void **state)
{
    Game *game = *state;
    paintSquare(game, 0xff00ff00);
    writeTestFile(game->fixture, "data/units.yaml", "red_ghost: {sprite: gfx/square.png}");
    playMap(game, HALL, "");
    runTicks(game, 200);
    assert_true(colourOfGhost(game).g > 200);
    paintSquare(game, 0xff0000ff);
    reloadChangedFiles(game);
    assert_true(colourOfGhost(game).b > 200 && colourOfGhost(game).g < 80);
    editAndReload(game, "gfx/square.png", "half written");
    assert_true(showsProblem(game, "square.png"));
    pressAction(game, ACTION_CANCEL);
    assert_true(colourOfGhost(game).b > 200);
}

static void theModsScreenSwitchesAndOrders(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, ".user/mods/one/data/units.yaml", "andy: {hp: 31}");
    writeTestFile(game->fixture, ".user/mods/two/data/units.yaml", "andy: {hp: 32}");
    openGame(game);
    assert_int_equal(hpInData(game, "andy"), 32);
    chooseWidget(game, "title.mods");
    assert_true(showsText(game, "andy.hp (units.yaml)"));
    assert_true(showsText(game, "“two” overrides the value of “one”."));
    chooseWidget(game, "mod.two.earlier");
    assert_int_equal(hpInData(game, "andy"), 31);
    openGame(game);
    assert_int_equal(hpInData(game, "andy"), 31);
    chooseWidget(game, "title.mods");
    chooseWidget(game, "mod.one");
    assert_int_equal(hpInData(game, "andy"), 32);
    openGame(game);
    assert_int_equal(hpInData(game, "andy"), 32);
}

static void aBrokenModIsNamedAndSkipped(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, ".user/mods/bad/data/units.yaml", "andy: {hp: lots}");
    writeTestFile(game->fixture, ".user/mods/good/data/units.yaml", "izzy: {hp: 33}");
    openGame(game);
    assert_int_equal(hpInData(game, "izzy"), 33);
    chooseWidget(game, "title.mods");
    assert_true(showsText(game, "bad/data/units.yaml:1:12"));
}

static void aModFollowsTheOneThatItRequires(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, ".user/mods/a/mod.yaml", "author: Ann\nrequires: [base]");
    writeTestFile(game->fixture, ".user/mods/a/data/units.yaml",
                  "andy: {abilities: {add: [mend, ward]}}");
    writeTestFile(game->fixture, ".user/mods/b/mod.yaml", "id: base\nname: Base");
    playMap(game, HALL, "");
    const EntityType *andy = entityOnStage(game, "andy")->type;
    assert_true(andy->abilities.count > 8);
    runTicks(game, 1);
    chooseWidget(game, "spell_9");
    assert_ptr_equal(game->app->stage->player.armed, andy->abilities.items[8]);
    openGame(game);
    chooseWidget(game, "title.mods");
    chooseWidget(game, "mod.b");
    pressAction(game, ACTION_CANCEL); /* closes the warning */
    chooseWidget(game, "mod.a.details");
    assert_true(showsText(game, "By Ann"));
    assert_true(showsText(game, "It needs the mod “Base”, which is switched off."));
}

static void theMenusWorkWithWhatATotalConversionLeaves(void **state)
{
    static const ScreenId SCREENS[] = {SCREEN_SKIRMISH, SCREEN_HELP,        SCREEN_BESTIARY,
                                       SCREEN_FEATS,    SCREEN_RUN_HISTORY, SCREEN_MODS};
    Game *game = *state;
    writeTestFile(game->fixture, "mod.yaml", "total_conversion: true");
    writeTestFile(game->fixture, "data/units.yaml",
                  "knight: {name: K, side: wizards, hp: 9, sprite: andy}\n"
                  "rat: {name: R, hp: 4, sprite: wisp, spawn_weight: 1}");
    openGame(game);
    assert_null(findWidget(&game->app->ui, "title.campaign"));
    assert_null(findWidget(&game->app->ui, "title.run"));
    for (int i = 0; i < COUNT_OF(SCREENS); i++) {
        pushScreen(game->app, SCREENS[i]);
        runTicks(game, 1);
        popScreen(game->app);
    }
    runTicks(game, 1);
    chooseWidget(game, "title.skirmish");
    chooseWidget(game, "skirmish.start");
    assert_int_equal(entityOnStage(game, "knight")->side, SIDE_WIZARDS);
}

static void aSaveBringsBackAModThatHasSinceBeenSwitchedOff(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, ".user/mods/one/data/units.yaml", "andy: {hp: 31}");
    playMap(game, HALL, "");
    walkTo(game, (Point){2, 2});
    openGame(game);
    chooseWidget(game, "title.mods");
    chooseWidget(game, "mod.one");
    chooseWidget(game, "menu.back");
    chooseWidget(game, "title.continue");
    assert_int_equal(entityOnStage(game, "andy")->type->hp, 31);
    chooseWidget(game, "menu");
    chooseWidget(game, "menu.title");
    assert_int_not_equal(hpInData(game, "andy"), 31);
}

static void aNewModWaitsForTheNextBattle(void **state)
{
    Game *game = *state;
    playMap(game, HALL, "");
    walkTo(game, (Point){2, 2});
    uint64_t before = hashOnStage(game);
    editAndReload(game, ".user/mods/one/data/units.yaml", "andy: {hp: 31}");
    editAndReload(game, "data/units.yaml", "izzy: {hp: 33}");
    assert_int_equal(hpInData(game, "izzy"), 33);
    assert_int_equal(hashOnStage(game), before);
    chooseWidget(game, "menu");
    chooseWidget(game, "pause.restart");
    assert_int_equal(entityOnStage(game, "andy")->hp, 31);

    editAndReload(game, ".user/mods/two/data/units.yaml", "andy: {hp: 32}");
    assert_int_equal(hpInData(game, "andy"), 31);
    runUntilIdle(game);
    chooseWidget(game, "menu");
    chooseWidget(game, "menu.title");
    reloadChangedFiles(game);
    assert_int_equal(hpInData(game, "andy"), 32);
}

static void aDroppedMapOpensAndIsWatched(void **state)
{
    Game *game = *state;
    const char *name = ".elsewhere/my map.yaml";
    openGame(game);
    const char *legend = "legend: {A: andy, r: red_ghost}\n";
    Line path = writeTestFile(game->fixture, name, formatLine("grid: |\n  A..r\n%s", legend).text);
    dropFile(game, path.text);
    assert_int_equal(screenOf(game), SCREEN_BATTLE);
    ASSERT_AT(entityOnStage(game, "red_ghost")->at, 3, 0);
    editAndReload(game, name, formatLine("grid: |\n  A....r\n%s", legend).text);
    ASSERT_AT(entityOnStage(game, "red_ghost")->at, 5, 0);

    dropFile(game, writeTestFile(game->fixture, ".elsewhere/notes.txt", "hello").text);
    assert_true(showsProblem(game, "notes.txt"));
    ASSERT_AT(entityOnStage(game, "red_ghost")->at, 5, 0);
}

static void aDroppedModOffersItsMap(void **state)
{
    Game *game = *state;
    openGame(game);
    writeTestFile(game->fixture, ".bog/data/units.yaml", "bog: {extends: red_ghost, name: Bog}");
    writeTestFile(game->fixture, ".bog/data/maps/mire.yaml",
                  "grid: |\n  A..b\nlegend: {A: andy, b: bog}\n");
    dropFile(game, formatLine("%s/.bog", game->fixture->folder.text).text);
    chooseWidget(game, "skirmish.start");
    ASSERT_AT(entityOnStage(game, "bog")->at, 3, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(aReloadKeepsPositionsAndDamage),
        GAME_TEST(anErrorIsShownAndTheLastGoodDataStays),
        GAME_TEST(aChangedMapRestartsUnderTheSameCamera),
        GAME_TEST(aSavedImageShowsAndABrokenOneDoesNot),
        GAME_TEST(theModsScreenSwitchesAndOrders),
        GAME_TEST(aBrokenModIsNamedAndSkipped),
        GAME_TEST(aModFollowsTheOneThatItRequires),
        GAME_TEST(theMenusWorkWithWhatATotalConversionLeaves),
        GAME_TEST(aSaveBringsBackAModThatHasSinceBeenSwitchedOff),
        GAME_TEST(aNewModWaitsForTheNextBattle),
        GAME_TEST(aDroppedMapOpensAndIsWatched),
        GAME_TEST(aDroppedModOffersItsMap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
