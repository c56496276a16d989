/* The demo and the title's backdrop: their list of battles, the director and its captions. */
#include "rules/state/delayed_casts.h"
#include "stage/draw/figures.h"
#include "support/game.h"

static const Setup AI_ONLY = {.seed = 3, .controllers = {CONTROLLER_NORMAL, CONTROLLER_NORMAL}};

static Stage *openDemo(Game *game, const Setup *choices)
{
    openGame(game);
    leaveStage(game->app);
    launchDemo(game->app, choices, NULL);
    assert_int_equal(screenOf(game), SCREEN_BATTLE);
    return game->app->stage;
}

/* The pusher's best move is to shove the beamer, whose beam then hits the dummy. */
static Stage *openShove(Game *game)
{
    writeTestFile(game->fixture, "data/units.yaml",
                  "post: {extends: andy, name: Post, move: 0, ap: 1, abilities: []}\n"
                  "pusher: {extends: post, name: Pat, abilities: [shove]}\n"
                  "dummy: {extends: blue_ghost, name: Dummy, hp: 30, move: 0, abilities: []}\n"
                  "red_ghost: {name: Spitter, hp: 30, move: 0, abilities: [beam]}\n");
    writeTestFile(game->fixture, "data/abilities.yaml",
                  "shove: {name: Shove, targets: enemy, range: 8, effects: {do: push, amount: 1}}\n"
                  "beam: {name: Beam, targets: enemy, range: 7, intent: aimed,\n"
                  "       effects: {do: damage, amount: 6}}\n");
    writeMap(game, "test",
             "......P.\n"
             "........\n"
             "........\n"
             "........\n"
             "........\n"
             "........\n"
             "........\n"
             "........\n"
             "O.....B.\n"
             "X.......",
             "  P: pusher\n  O: post\n  X: dummy\n  B: red_ghost\n");
    Setup choices = AI_ONLY;
    choices.map = "test";
    return openDemo(game, &choices);
}

static void runToNextBattle(Game *game)
{
    uint64_t seed = game->app->stage->match.setup.seed;
    game->app->stage->baseSpeed = 64;
    RUN_UNTIL(game, game->app->stage->match.setup.seed != seed);
}

static void everyShippedBattleOpensInAFight(void **state)
{
    Game *game = *state;
    openGame(game);
    int count = game->app->engine.content->catalogues[CATALOGUE_DEMO_BATTLES].records.count;
    int bosses = 0;
    for (int seed = 0; seed < count; seed++) {
        showTitle(game->app, (uint64_t)seed);
        const Stage *stage = game->app->stage;
        assert_true(stage->backdrop && isUnderFire(&stage->shown, SIDE_WIZARDS));
        assert_int_equal(sideToMove(&stage->shown), SIDE_WIZARDS);
        bool upgraded = false;
        bool hasBoss = false;
        for (EntityId id = 0; id < stage->shown.entities.count; id++) {
            const Entity *entity = entityOf(&stage->shown, id);
            hasBoss |= isUnit(entity) && hasTrait(entity, TRAIT_BOSS);
            upgraded |= entity->type->variation && entity->type->variation->upgrade;
        }
        assert_true(upgraded);
        bosses += hasBoss;
        int entries = stage->match.recording.entries.count;
        RUN_UNTIL(game, stage->match.recording.entries.count > entries);
        assert_true(stage->ticks <= 2 * TICKS_PER_SECOND);
    }
    assert_in_range(bosses, 1, count / 3);
}

static void aSeedRepeatsTheListWithANewThemeEachTime(void **state)
{
    Game *game = *state;
    uint64_t hashes[2] = {0};
    writeTestFile(game->fixture, "data/demo.yaml", "plain: {rounds: 1}\nsmall: {rounds: 1}\n");
    for (int run = 0; run < 2; run++) {
        const Theme *theme = openDemo(game, &AI_ONLY)->scenario->theme;
        assert_int_equal(game->app->stage->match.setup.seed, AI_ONLY.seed);
        runToNextBattle(game);
        assert_ptr_not_equal(game->app->stage->scenario->theme, theme);
        assert_string_equal(game->app->stage->match.setup.upgrades, "gale meteor");
        assert_int_equal(game->app->stage->shown.map->width, 15);
        hashes[run] = hashOnStage(game);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

static void aModsBattleJoinsTheListAndFollowsTheResults(void **state)
{
    Game *game = *state;
    writeMap(game, "duel", "A..w", "");
    writeTestFile(game->fixture, "data/demo.yaml", "duel: {map: duel, rounds: 200}\n");
    assert_string_equal(openDemo(game, &AI_ONLY)->match.setup.map, "duel");
    game->app->stage->baseSpeed = 16;
    RUN_UNTIL(game, screenOf(game) == SCREEN_RESULTS);
    RUN_UNTIL(game, screenOf(game) == SCREEN_BATTLE);
    assert_string_equal(game->app->stage->match.setup.map, ARENA_MAP);
    assert_int_equal(game->app->stage->director.mode, DIRECTOR_LIST);
}

static void aListedSquadTakesTheWizardsPlacesUnlessOneWasChosen(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/units.yaml", "andy: {tags: [wizard]}");
    writeMap(game, "duel", "A......w\n........", "");
    writeTestFile(game->fixture, "data/demo.yaml",
                  "duel: {map: duel, squad: [izzy, danny], upgrades: [meteor]}\n");
    assert_int_equal(countUnits(&openDemo(game, &AI_ONLY)->shown, SIDE_WIZARDS), 2);
    assert_int_equal(entityOnStage(game, "izzy")->side, SIDE_WIZARDS);
    assert_non_null(entityOnStage(game, "danny")->type->variation->upgrade);

    Setup choices = AI_ONLY;
    choices.squad = "izzy";
    assert_int_equal(countUnits(&openDemo(game, &choices)->shown, SIDE_WIZARDS), 1);
    assert_int_equal(entityOnStage(game, "izzy")->side, SIDE_WIZARDS);
}

static void aListedMapMustExist(void **state)
{
    Fixture *fixture = *state;
    writeTestFile(fixture, "data/demo.yaml", "lost: {map: nowhere}\n");
    assert_false(tryContent(fixture));
    expectDiagnostic(fixture, "there is no map 'nowhere'");
}

static void optionsKeepTheirMeaning(void **state)
{
    Game *game = *state;
    Setup choices = AI_ONLY;
    choices.map = SKIRMISH_MAP;
    assert_string_equal(openDemo(game, &choices)->match.setup.map, SKIRMISH_MAP);
    assert_false(hasBeenPlayed(&game->app->stage->match.recording));

    choices = AI_ONLY;
    choices.size = (Point){40, 12};
    assert_int_equal(openDemo(game, &choices)->shown.map->width, 40);

    choices = (Setup){.seed = 2, .haunting = "few", .controllers = {CONTROLLER_HARD}};
    const Setup *setup = &openDemo(game, &choices)->match.setup;
    assert_string_equal(setup->haunting, "few");
    assert_int_equal(setup->controllers[SIDE_WIZARDS], CONTROLLER_HARD);
    assert_int_equal(setup->controllers[SIDE_GHOSTS], CONTROLLER_EASY);
}

static void directingChangesNothingButThePace(void **state)
{
    Game *game = *state;
    Setup choices = AI_ONLY;
    choices.map = SKIRMISH_MAP;
    uint64_t hashes[2];
    int64_t ticks[2];
    for (int directed = 0; directed < 2; directed++) {
        if (directed) {
            openDemo(game, &choices);
        } else {
            openBattle(game, &choices);
        }
        const Stage *stage = game->app->stage;
        RUN_UNTIL(game, stage->match.recording.entries.count > 12);
        hashes[directed] = stage->match.recording.entries.items[12].hash;
        ticks[directed] = stage->ticks;
    }
    assert_int_equal(hashes[0], hashes[1]);
    assert_true(ticks[1] < ticks[0]);
}

static void theListSkipsWalkingAndARestingPointerShowsNothing(void **state)
{
    Game *game = *state;
    Stage *stage = openDemo(game, &AI_ONLY);
    movePointerTo(game, rectCentre(stage->camera.viewport.free));
    assert_true(stage->hud.cursor.shown);
    int moves = stage->shown.stats[SIDE_GHOSTS].moves;
    while (stage->shown.stats[SIDE_GHOSTS].moves < moves + 2 || stage->hud.pointingTicks > 0) {
        runTicks(game, 1);
        assert_false(stage->finished);
        for (int i = 0; i < stage->actors.count; i++) {
            assert_int_not_equal(stage->actors.items[i].pose, POSE_WALK);
        }
    }
    assert_false(stage->hud.cursor.shown);
}

static void theDirectorsZoomBringsUpNoMinimap(void **state)
{
    Game *game = *state;
    writeMap(game, "duel",
             "..................\n..................\n..................\n..................\n"
             "..................\n.......A...r......\n..................\n..................\n"
             "..................\n..................\n..................",
             "fog: none");
    writeTestFile(game->fixture, "data/demo.yaml", "duel: {map: duel}\n");
    Stage *stage = openDemo(game, &AI_ONLY);
    runTicks(game, 1);
    assert_true(stage->camera.zoom > 1.3 * stage->director.widestZoom);
    assert_true(stage->hud.minimapBox.w == 0);
}

static void watchKeepsTheDirectorAndASkirmishDoesNot(void **state)
{
    Game *game = *state;
    openGame(game);
    chooseWidget(game, "title.watch");
    assert_int_equal(game->app->stage->director.mode, DIRECTOR_LIST);
    openGame(game);
    launchBattle(game->app, &AI_ONLY);
    assert_int_equal(game->app->stage->director.mode, DIRECTOR_OFF);
}

static void aTurnedAttackIsCaptionedCloseUpAndThenLands(void **state)
{
    Game *game = *state;
    Stage *stage = openShove(game);
    double zoom = stage->camera.zoom;
    RUN_UNTIL(game, showsText(game, "Pat turns the Spitter’s shot on Dummy with Shove"));
    assert_true(stage->director.closeUp.active);
    assert_int_equal(entityOnStage(game, "dummy")->hp, 30);
    RUN_UNTIL(game, showsText(game, "The Spitter hits Dummy by mistake"));
    assert_int_equal(entityOnStage(game, "dummy")->hp, 24);
    for (; isPlaying(&stage->playback); runTicks(game, 1)) {
        for (int i = 0; i < stage->particles.texts.count; i++) {
            assert_string_not_equal(stage->particles.texts.items[i].text.text, "Dodged!");
        }
    }
    assert_true(cameraTarget(&stage->camera).zoom <= zoom);
}

static void captionsAreInGermanAndReducedMotionHasNoCloseUp(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, ".user/settings.yaml",
                  "format: 1\nlanguage: de\ncamera: {reduced_motion: true}\n");
    Stage *stage = openShove(game);
    RUN_UNTIL(game, showsText(game, "den Schuss des Spuckers auf Dummy"));
    assert_false(stage->director.closeUp.active);
}

static void noCaptionIsOverTheMap(void **state)
{
    Game *game = *state;
    openGame(game);
    for (int watching = 0; watching < 2; watching++) {
        const Stage *stage = game->app->stage;
        const Line *text = &stage->director.caption.text;
        RUN_UNTIL(game, *text->text && showsText(game, text->text));
        const Ui *ui = &stage->hud.ui;
        Rect free = stage->camera.viewport.free;
        for (int i = 0; i < ui->elements.count; i++) {
            const Element *element = &ui->elements.items[i];
            if (strcmp(element->text.text, text->text) == 0) {
                assert_true(element->box.y * ui->scale >= free.y + free.h);
                assert_true(uiCovers(ui, scaleVec(rectCentre(element->box), ui->scale)));
            }
        }
        if (!watching) {
            chooseWidget(game, "title.watch");
            runTicks(game, 1);
        }
    }
}

static void noFigureIsFramedUnderTheBarOfABoss(void **state)
{
    Game *game = *state;
    Setup choices = AI_ONLY;
    openGame(game);
    int bosses = 0;
    for (choices.seed = 2; choices.seed < 12; choices.seed += 3) {
        leaveStage(game->app);
        launchDemo(game->app, &choices, NULL);
        Stage *stage = game->app->stage;
        stage->paused = true;
        runTicks(game, stage->hud.bossRoom > 0 ? 15 : 0);
        bosses += stage->hud.bossRoom > 0;
        DrawContext draw = {viewOf(stage), stage->engine, &stage->drawCache};
        View view = cameraView(&stage->camera);
        for (EntityId id = 0; id < stage->shown.entities.count && stage->hud.bossRoom > 0; id++) {
            const Entity *unit = entityOf(&stage->shown, id);
            assert_true(!isUnit(unit) ||
                        figureBox(&draw, &view, unit->type, entityCentre(unit)).y >=
                            stage->camera.viewport.free.y - 1);
        }
    }
    assert_true(bosses >= 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHIPPED_GAME_TEST(everyShippedBattleOpensInAFight),
        GAME_TEST(aSeedRepeatsTheListWithANewThemeEachTime),
        GAME_TEST(aModsBattleJoinsTheListAndFollowsTheResults),
        GAME_TEST(aListedSquadTakesTheWizardsPlacesUnlessOneWasChosen),
        FIXTURE_TEST(aListedMapMustExist),
        GAME_TEST(optionsKeepTheirMeaning),
        GAME_TEST(directingChangesNothingButThePace),
        GAME_TEST(theListSkipsWalkingAndARestingPointerShowsNothing),
        GAME_TEST(theDirectorsZoomBringsUpNoMinimap),
        GAME_TEST(watchKeepsTheDirectorAndASkirmishDoesNot),
        GAME_TEST(aTurnedAttackIsCaptionedCloseUpAndThenLands),
        GAME_TEST(captionsAreInGermanAndReducedMotionHasNoCloseUp),
        SHIPPED_GAME_TEST(noCaptionIsOverTheMap),
        SHIPPED_GAME_TEST(noFigureIsFramedUnderTheBarOfABoss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
