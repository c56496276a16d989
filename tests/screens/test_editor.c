/* The editor's window, through the events of a mouse and a keyboard. */
#include "editor/editor_frame.h"
#include "project/project_maps.h"
#include "screens/editing/editing.h"
#include "support/game.h"

#define BOG_FILE ".user/mods/marsh/data/maps/bog.yaml"
#define BOG_ROWS "#########\n#A......#\n#.......#\n#......w#\n#########\n"

static const char BOG[] = "# Mind the bog.\n"
                          "fog: none\n"
                          "grid: |\n"
                          "  #########\n"
                          "  #A......#\n"
                          "  #.......#\n"
                          "  #......w#\n"
                          "  #########\n"
                          "legend: {A: andy, w: white_ghost}\n";

static Editor *openBog(Game *game)
{
    writeTestFile(game->fixture, BOG_FILE, BOG);
    openGame(game);
    openEditorScreen(game->app, "bog");
    runTicks(game, 2);
    return game->app->editor;
}

static void press(Game *game, const char *id)
{
    clickWidget(game, id);
    runTicks(game, 2);
}

static void enter(Game *game, const char *text)
{
    typeText(game, text);
    pressKey(game, SDL_SCANCODE_RETURN);
    runTicks(game, 2);
}

static void replaceText(Game *game, const char *text)
{
    pressChord(game, KMOD_CTRL, SDL_SCANCODE_A);
    typeText(game, text);
}

static void choosePaint(Game *game, const char *name)
{
    press(game, "editor.palette.search");
    replaceText(game, "");
    enter(game, name);
}

static Vec2 pixelOnMap(const Game *game, Point tile)
{
    View view = cameraView(&game->app->editor->mapEditor->camera);
    return worldToScreen(&view, tileCentre(tile));
}

static void dragTiles(Game *game, Point from, Point to)
{
    dragPointer(game, SDL_BUTTON_LEFT, pixelOnMap(game, from), pixelOnMap(game, to));
    runTicks(game, 1);
}

static void clickTile(Game *game, Point tile)
{
    clickAt(game, pixelOnMap(game, tile));
    runTicks(game, 2);
}

static void useTool(Game *game, SDL_Scancode key, Point from, Point to)
{
    pressKey(game, key);
    dragTiles(game, from, to);
}

/* Compares both the text and the picture. */
static void expectRows(const Editor *editor, const char *expected)
{
    const MapPicture *picture = &editor->mapEditor->picture;
    const Map *map = &picture->scenario.map;
    assert_string_equal(findValue(documentRoot(editor->map), "grid")->text, expected);
    for (int i = 0; i < tileCount(map); i++) {
        Point tile = tileAtIndex(map, i);
        TileContents contents = gridTile(editor->mapEditor->grid, tile);
        EntityId id = shownEntityAt(&picture->battle, tile);
        assert_string_equal(map->tiles[i]->id, contents.terrain);
        assert_string_equal(id == NO_ENTITY ? "" : entityOf(&picture->battle, id)->type->id,
                            contents.type ? contents.type : "");
    }
}

static bool fileHas(const Game *game, const char *name, const char *text)
{
    Diagnostics diagnostics = {0};
    Bytes bytes;
    bool has = readDiskFile(userFile(game, name).text, 1 << 20, &diagnostics.arena, &bytes,
                            &diagnostics) &&
               strstr(bytes.data, text);
    freeDiagnostics(&diagnostics);
    return has;
}

static void eachToolDrawsAndIsOneStep(void **state)
{
    Game *game = *state;
    const Editor *editor = openBog(game);
    useTool(game, SDL_SCANCODE_B, (Point){2, 1}, (Point){2, 3});
    useTool(game, SDL_SCANCODE_O, (Point){4, 1}, (Point){6, 3});
    expectRows(editor, "#########\n#A#.###.#\n#.#.#.#.#\n#.#.###w#\n#########\n");
    useTool(game, SDL_SCANCODE_F, (Point){3, 2}, (Point){3, 2});
    useTool(game, SDL_SCANCODE_E, (Point){2, 2}, (Point){6, 2});
    expectRows(editor, "#########\n#A#####.#\n#.......#\n#.#####w#\n#########\n");
    useTool(game, SDL_SCANCODE_I, (Point){7, 3}, (Point){7, 3});
    useTool(game, SDL_SCANCODE_L, (Point){5, 1}, (Point){3, 3});
    choosePaint(game, "floor");
    useTool(game, SDL_SCANCODE_R, (Point){6, 1}, (Point){6, 3});
    const char *drawn = "#########\n#A###w..#\n#...w...#\n#.#w##.w#\n#########\n";
    expectRows(editor, drawn);

    for (int i = 0; i < 6; i++) {
        pressChord(game, KMOD_CTRL, SDL_SCANCODE_Z);
    }
    assert_string_equal(documentText(editor->map).data, BOG);
    expectRows(editor, BOG_ROWS);
    for (int i = 0; i < 6; i++) {
        press(game, "editor.redo");
    }
    expectRows(editor, drawn);
}

static void aShapeIsOnlyShownUntilTheButtonComesUp(void **state)
{
    Game *game = *state;
    const Editor *editor = openBog(game);
    pressKey(game, SDL_SCANCODE_R);
    movePointerTo(game, pixelOnMap(game, (Point){2, 1}));
    sendButton(game, SDL_BUTTON_LEFT, true);
    movePointerTo(game, pixelOnMap(game, (Point){5, 3}));
    runTicks(game, 2);
    assert_true(showsText(game, "4 × 3"));
    drawApp(game->app);
    pressKey(game, SDL_SCANCODE_ESCAPE);
    sendButton(game, SDL_BUTTON_LEFT, false);
    runTicks(game, 2);
    expectRows(editor, BOG_ROWS);
}

static void aSelectionMovesMirrorsAndIsCopied(void **state)
{
    Game *game = *state;
    const Editor *editor = openBog(game);
    useTool(game, SDL_SCANCODE_M, (Point){1, 1}, (Point){2, 2});
    dragTiles(game, (Point){1, 1}, (Point){3, 1});
    pressKey(game, SDL_SCANCODE_X);
    pressChord(game, KMOD_CTRL, SDL_SCANCODE_C);
    pressChord(game, KMOD_CTRL, SDL_SCANCODE_V);
    pressKey(game, SDL_SCANCODE_Y);
    clickTile(game, (Point){1, 2});
    expectRows(editor, "#########\n#...A...#\n#.......#\n#.A....w#\n#########\n");

    Rect side = widgetBox(game, "editor.palette.side");
    clickAt(game, (Vec2){side.x + side.w - 10, rectCentre(side).y});
    pressKey(game, SDL_SCANCODE_RIGHT);
    assert_string_equal(
        findValue(gridTile(editor->mapEditor->grid, (Point){2, 3}).changes, "side")->text,
        "ghosts");
    press(game, "editor.selection.clear");
    expectRows(editor, "#########\n#...A...#\n#.......#\n#......w#\n#########\n");
}

static void anEdgeIsDraggedAndTheTilesStayPut(void **state)
{
    Game *game = *state;
    const Editor *editor = openBog(game);
    Vec2 wizard = pixelOnMap(game, (Point){1, 1});
    useTool(game, SDL_SCANCODE_V, (Point){4, 0}, (Point){4, -1});
    dragTiles(game, (Point){8, 3}, (Point){7, 3});
    expectRows(editor, "########\n########\n#A......\n#.......\n#......w\n########\n");
    assert_true(vecDistance(wizard, pixelOnMap(game, (Point){1, 2})) < 2);
    press(game, "editor.undo");
    press(game, "editor.undo");
    assert_true(vecDistance(wizard, pixelOnMap(game, (Point){1, 1})) < 2);
}

static void theMapCannotBePannedOutOfView(void **state)
{
    Game *game = *state;
    const Camera *camera = &openBog(game)->mapEditor->camera;
    holdAction(game, ACTION_PAN_DOWN, true);
    runTicks(game, 90);
    assert_float_equal(focusOf(camera->shot, &camera->viewport).y, camera->world.h, 0.01);
}

static void aMistakeIsListedAndCanBeSavedButNotPlayed(void **state)
{
    Game *game = *state;
    const Editor *editor = openBog(game);
    writeTestFile(game->fixture, BOG_FILE,
                  "grid: |\n  #########\n  #A.....?#\n  #......w#\n  #########\n"
                  "legend: {A: andy, w: white_ghost}\n");
    RUN_UNTIL(game, editor->problems.errors > 0);
    pressKey(game, SDL_SCANCODE_F5);
    assert_int_equal(screenOf(game), SCREEN_EDITOR);
    press(game, "editor.problem.0");
    const Camera *camera = &editor->mapEditor->camera;
    RUN_UNTIL(game, isAtRest(camera));
    assert_true(samePoint(tileAt(focusOf(camera->shot, &camera->viewport)), (Point){7, 1}));
    clickTile(game, (Point){6, 1});
    pressChord(game, KMOD_CTRL, SDL_SCANCODE_S);
    assert_true(fileHas(game, "mods/marsh/data/maps/bog.yaml", "#A....#?#"));
    press(game, "editor.export");
    assert_true(hasWidget(game, "editor.export_anyway") &&
                isAbsent(userFile(game, "exports").text));
    press(game, "editor.cancel");
    press(game, "editor.problems");
    clickTile(game, (Point){7, 1});
    RUN_UNTIL(game, editor->problems.errors == 0);
}

static void aTrialPlaysUnsavedWorkAndLeavesNothingBehind(void **state)
{
    Game *game = *state;
    const Editor *editor = openBog(game);
    useTool(game, SDL_SCANCODE_L, (Point){4, 1}, (Point){4, 2});
    turnWheel(game, 2);
    runTicks(game, 60);
    Shot shot = editor->mapEditor->camera.shot;
    pressKey(game, SDL_SCANCODE_F5);
    assert_true(hasConsole(game->app->stage));
    assert_float_equal(game->app->stage->camera.shot.zoom, shot.zoom, 1e-6);
    assert_false(startsWalkable(&game->app->stage->scenario->map, (Point){4, 2}));
    runUntilIdle(game);
    finishTurn(game);
    runUntilIdle(game);
    pressKey(game, SDL_SCANCODE_F5);
    assert_int_equal(screenOf(game), SCREEN_EDITOR);
    assert_true(isAbsent(userFile(game, "saves").text) && isAbsent(userFile(game, "replays").text));
    assert_memory_equal(&shot, &editor->mapEditor->camera.shot, sizeof shot);
    assert_int_equal(editor->mapEditor->tool, TOOL_LINE);
    press(game, "editor.undo");
    assert_string_equal(editor->status.text, "Undid a change to bog.yaml.");
    expectRows(editor, BOG_ROWS);

    pressKey(game, SDL_SCANCODE_F6);
    pressKey(game, SDL_SCANCODE_F5);
    assert_int_equal(screenOf(game), SCREEN_EDITOR);
    pressKey(game, SDL_SCANCODE_F6);
    assert_true(isWatching(game->app->stage));
    RUN_UNTIL(game, screenOf(game) == SCREEN_RESULTS && topScreen(game->app)->ticks > 30);
    press(game, "editor.return");
    assert_int_equal(screenOf(game), SCREEN_EDITOR);
}

static void aSkirmishWaitsWhileItsMapIsEdited(void **state)
{
    Game *game = *state;
    openBattle(
        game,
        &(Setup){.map = ARENA_MAP, .seed = 3, .controllers = {CONTROLLER_HUMAN, CONTROLLER_EASY}});
    runUntilIdle(game);
    uint64_t battle = hashOnStage(game);
    int figures = game->app->stage->scenario->map.placements.count;
    pressAction(game, ACTION_MENU);
    press(game, "editor.edit_map");
    assert_int_equal(game->app->editor->draft->scenario->map.placements.count, figures);
    pressKey(game, SDL_SCANCODE_F5);
    pressAction(game, ACTION_MENU);
    press(game, "editor.return");
    press(game, "editor.leave");
    press(game, "pause.resume");
    assert_true(hashOnStage(game) == battle);
    assert_true(isAbsent(userFile(game, "mods/my-mod").text));
    drawApp(game->app);
}

static void quittingAsksAndUnsavedWorkIsRecovered(void **state)
{
    Game *game = *state;
    openBog(game);
    clickTile(game, (Point){3, 2});
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    runTicks(game, 2);
    assert_false(game->app->quit);
    press(game, "editor.cancel");

    openGame(game);
    press(game, "editor.title");
    press(game, "editor.recovery.recover");
    expectRows(game->app->editor, "#########\n#A......#\n#..#....#\n#......w#\n#########\n");
    press(game, "editor.leave");
    press(game, "editor.unsaved.discard");
    press(game, "editor.title");
    assert_false(hasWidget(game, "editor.recovery.recover"));
    assert_true(fileHas(game, "mods/marsh/data/maps/bog.yaml", BOG));
}

static void aFileThatChangedOnDiskIsNotOverwrittenUnasked(void **state)
{
    Game *game = *state;
    openBog(game);
    clickTile(game, (Point){3, 2});
    writeTestFile(game->fixture, BOG_FILE, formatLine("%sname: Theirs\n", BOG).text);
    pressChord(game, KMOD_CTRL, SDL_SCANCODE_S);
    press(game, "editor.later");
    assert_true(fileHas(game, "mods/marsh/data/maps/bog.yaml", "Theirs"));
    press(game, "editor.save");
    press(game, "editor.conflict.mine");
    assert_true(fileHas(game, "mods/marsh/data/maps/bog.yaml", "#..#....#"));
}

static void mapsAreMadeCopiedAndSavedUnderOtherNames(void **state)
{
    Game *game = *state;
    const Editor *editor = openBog(game);
    clickTile(game, (Point){3, 2});
    pressChord(game, KMOD_CTRL | KMOD_SHIFT, SDL_SCANCODE_S);
    replaceText(game, "Hall");
    enter(game, "");
    assert_true(showsText(game, "There is already a map called hall."));
    press(game, "editor.map_name");
    replaceText(game, "Deep Bog");
    enter(game, "");
    assert_true(fileHas(game, "mods/marsh/data/maps/deep-bog.yaml", "#..#....#"));
    assert_true(fileHas(game, "mods/marsh/data/maps/bog.yaml", BOG));

    press(game, "editor.open");
    enter(game, "hall");
    assert_string_equal(mapIdOf(editor->map).text, "hall-2");
    press(game, "editor.new");
    typeText(game, "Pit");
    press(game, "editor.new_map.kind");
    press(game, "editor.create");
    assert_true(editor->draft->scenario->map.placements.count > 2);
    press(game, "editor.save");
    assert_true(fileHas(game, "mods/marsh/data/maps/pit.yaml", "name: Pit"));
    assert_true(isAbsent(userFile(game, "mods/marsh/data/maps/hall-2.yaml").text));
}

static void exportCopiesInAMapFromOutsideTheMod(void **state)
{
    Game *game = *state;
    Line path = writeTestFile(game->fixture, ".user/hand/fen.yaml", BOG);
    writeTestFile(game->fixture, BOG_FILE, BOG);
    openGame(game);
    openEditorScreen(game->app, path.text);
    runTicks(game, 2);
    press(game, "editor.export");
    replaceText(game, "Marsh");
    runTicks(game, 2);
    assert_true(showsText(game, "There is already a mod called marsh."));
    enter(game, "es");
    assert_true(showsText(game, "Exported") &&
                fileHas(game, "mods/marshes/data/maps/fen.yaml", BOG));
}

static int winsAgainstEasy(Game *game)
{
    enum { BATTLES = 3 };
    const Editor *editor = game->app->editor;
    const LevelResults *easy = &editor->frame->analysis.results.levels[LEVEL_EASY];
    press(game, "editor.tab.test");
    RUN_UNTIL(game, isDraftCurrent(editor) && easy->battles >= BATTLES);
    assert_true(editor->frame->analysis.results.falls.count > 0);
    assert_true(showsText(game, formatLine("%d%%", percentWon(easy)).text));
    return percentWon(easy);
}

static void addToMission(Game *game, const char *starter)
{
    while (!hasWidget(game, "forms.starters")) {
        press(game, "forms.back");
    }
    press(game, "forms.starters");
    press(game, formatLine("chooser.option.%s", starter).text);
}

static void makeBogGhost(Game *game)
{
    press(game, "editor.tab.units");
    press(game, "forms.new");
    enter(game, "white_ghost");
    enter(game, "Bog Ghost");
    press(game, "form.hp");
    enter(game, "900");
    press(game, "editor.tab.map");
    RUN_UNTIL(game, isDraftCurrent(game->app->editor));
    choosePaint(game, "bog gh");
    clickTile(game, (Point){6, 1});
}

static void makeBogMission(Game *game)
{
    press(game, "editor.tab.mission");
    addToMission(game, "lever");
    clickTile(game, (Point){1, 3});
    clickTile(game, (Point){4, 1});
    assert_true(hasWidget(game, "forms.starters"));
    addToMission(game, "wave");
    pressKey(game, SDL_SCANCODE_B);
    clickTile(game, (Point){7, 3});
    enter(game, "white_ghost");
    addToMission(game, "dialogue");
    enter(game, "Mind the bog.");
}

static void aNewUserMakesBalancesAndSharesAMission(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/objects.yaml",
                  "door_lever: {name: Lever, blocks_move: true, usable: true, becomes: tombstone, "
                  "sprite: lever}");
    writeTestFile(game->fixture, "data/units.yaml", "andy: {hp: 60}");
    openGame(game);
    press(game, "editor.title");
    press(game, "editor.new");
    typeText(game, "The bog");
    press(game, "editor.new_map.width");
    replaceText(game, "9");
    press(game, "editor.new_map.height");
    replaceText(game, "5");
    press(game, "editor.create");
    makeBogGhost(game);
    makeBogMission(game);
    assert_int_equal(winsAgainstEasy(game), 0);
    press(game, "editor.tab.units");
    press(game, "form.hp");
    enter(game, "2");
    assert_true(winsAgainstEasy(game) > 0);

    press(game, "editor.export");
    replaceText(game, "Marsh");
    enter(game, "");
    Line zip = game->app->editor->frame->dialog.text;
    assert_true(showsText(game, "Exported") && isRegularFile(zip.text));

    closeGame(game);
    game->userFolder = formatLine("%s/.friend", game->fixture->folder.text);
    openGame(game);
    dropFile(game, zip.text);
    press(game, "skirmish.start");
    RUN_UNTIL(game, showsText(game, "Mind the bog."));
    assert_string_equal(game->app->stage->scenario->name, "The bog");
    assert_int_equal(entityOnStage(game, "bog_ghost")->hp, 2);
    assert_true(samePoint(entityOnStage(game, "door_lever")->at, (Point){1, 3}));
    assert_int_equal(game->app->stage->scenario->map.mission.triggers.count, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(eachToolDrawsAndIsOneStep),
        GAME_TEST(aShapeIsOnlyShownUntilTheButtonComesUp),
        GAME_TEST(aSelectionMovesMirrorsAndIsCopied),
        GAME_TEST(anEdgeIsDraggedAndTheTilesStayPut),
        GAME_TEST(theMapCannotBePannedOutOfView),
        GAME_TEST(aMistakeIsListedAndCanBeSavedButNotPlayed),
        GAME_TEST(aTrialPlaysUnsavedWorkAndLeavesNothingBehind),
        GAME_TEST(aSkirmishWaitsWhileItsMapIsEdited),
        GAME_TEST(quittingAsksAndUnsavedWorkIsRecovered),
        GAME_TEST(aFileThatChangedOnDiskIsNotOverwrittenUnasked),
        GAME_TEST(mapsAreMadeCopiedAndSavedUnderOtherNames),
        GAME_TEST(exportCopiesInAMapFromOutsideTheMod),
        GAME_TEST(aNewUserMakesBalancesAndSharesAMission),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
