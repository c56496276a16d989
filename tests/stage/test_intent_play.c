/* Playing against announced attacks, and with them. */
#include "support/game.h"

static const char HALL[] = "##########\n"
                           "#........#\n"
                           "#A.....r.#\n"
                           "#........#\n"
                           "##########";
static const Controller TWO_PEOPLE[] = {CONTROLLER_HUMAN, CONTROLLER_HUMAN};
static const Controller GHOST_PLAYER[] = {CONTROLLER_NORMAL, CONTROLLER_HUMAN};

/* The red ghost's shot is aimed, and the blue one's is locked. Neither ghost moves. */
static void writeCast(Game *game)
{
    writeTestFile(game->fixture, "data/abilities.yaml",
                  "red_bolt: {name: Spit, intent: aimed, range: 8, ammo: 0,\n"
                  "           effects: [{do: damage, amount: 4}]}\n"
                  "ghost_bolt: {name: Shot, intent: locked, range: 7, graze: 1, ammo: 0,\n"
                  "             effects: [{do: damage, amount: 3}]}\n"
                  "frost: {effects: [{do: cancel}]}\n"
                  "overwatch: {watch: 1, range: 6}\n"
                  "staff: {situational: true}\n"
                  "shut_door: {situational: true}\n");
    writeTestFile(game->fixture, "data/units.yaml",
                  "andy: {fight_moves: 1, move: 3}\n"
                  "red_ghost: {move: 0, abilities: [red_bolt]}\n"
                  "blue_ghost: {move: 0, abilities: [ghost_bolt]}\n");
}

static Stage *playFight(Game *game, const char *rows)
{
    writeCast(game);
    Stage *stage = playMap(game, rows, "fog: none\n");
    assert_int_equal(stage->shown.delayedCasts.count, 1);
    runTicks(game, 1);
    return stage;
}

static bool floats(const Stage *stage, const char *text)
{
    for (int i = 0; i < stage->particles.texts.count; i++) {
        if (strcmp(stage->particles.texts.items[i].text.text, text) == 0) {
            return true;
        }
    }
    return false;
}

static bool showsProjectile(const Stage *stage)
{
    for (int i = 0; i < stage->particles.sprites.count; i++) {
        if (stage->particles.sprites.items[i].kind == PARTICLE_MISSILE) {
            return true;
        }
    }
    return false;
}

static int damageToAndy(const Game *game)
{
    const Entity *andy = entityOnStage(game, "andy");
    return andy->type->hp - andy->hp;
}

static void theOpeningAnnouncesWithoutFiring(void **state)
{
    Game *game = *state;
    writeCast(game);
    writeMap(game, "test", HALL, "fog: none\n");
    openBattle(game, &(Setup){.map = "test", .controllers = {CONTROLLER_HUMAN, CONTROLLER_NORMAL}});
    Stage *stage = game->app->stage;
    assert_string_equal(stage->hud.banner.text.text, "");
    RUN_UNTIL(game, stage->shown.opening);
    assert_string_equal(stage->hud.banner.text.text, "The ghosts take aim");
    while (stage->shown.opening) {
        assert_false(showsProjectile(stage));
        runTicks(game, 1);
    }
    runUntilIdle(game);
    assert_string_equal(stage->hud.banner.text.text, "Your turn");
    assert_true(hasLogged(game, "prepares Spit"));
    assert_true(showsText(game, "4 damage coming"));
    assert_int_equal(stage->player.selected, idOnStage(game, "andy"));
}

static void anAttackFliesBeforeItHurts(void **state)
{
    Game *game = *state;
    Stage *stage = playFight(game, HALL);
    const Entity *shownAndy = entityOf(&stage->shown, idOnStage(game, "andy"));
    int before = shownAndy->hp;
    finishTurn(game);
    RUN_UNTIL(game, showsProjectile(stage));
    assert_int_equal(entityOf(&stage->shown, idOnStage(game, "andy"))->hp, before);
    runUntilIdle(game);
    assert_int_equal(damageToAndy(game), 4);
    expectViewersView(stage);
}

static void expectAnswer(Game *game, const char *floating, const char *logged, int damage)
{
    finishTurn(game);
    RUN_UNTIL(game, floats(game->app->stage, floating));
    assert_true(hasLogged(game, logged));
    runUntilIdle(game);
    assert_int_equal(damageToAndy(game), damage);
}

static void eachAnswerIsNamed(void **state)
{
    Game *game = *state;
    playFight(game, HALL);
    walkTo(game, (Point){1, 1});
    assert_true(showsText(game, "No damage coming"));
    expectAnswer(game, "Dodged!", "is dodged", 0);

    const char *yard =
        "###########\n#.........#\n#..A.....b#\n#...#.....#\n#...#.....#\n###########";
    playFight(game, yard);
    walkTo(game, (Point){1, 1});
    expectAnswer(game, "Out of range", "cannot reach", 0);
    playFight(game, yard);
    walkTo(game, (Point){3, 4});
    expectAnswer(game, "No line", "has no line", 0);
    playFight(game, "##########\n#..=....b#\n#.A......#\n#........#\n##########");
    walkTo(game, (Point){2, 1});
    expectAnswer(game, "In cover", "is in cover", 1);

    Stage *stage = playFight(game, HALL);
    pressAction(game, ACTION_SPELL_2);
    chooseTile(game, (Point){7, 2});
    clickButton(game, SDL_BUTTON_LEFT);
    RUN_UNTIL(game, floats(stage, "Cancelled!"));
    assert_true(hasLogged(game, "is cancelled"));
}

static void skippingAndReducedMotionChangeNoResult(void **state)
{
    Game *game = *state;
    uint64_t hashes[3];
    int64_t ticks[3];
    for (int i = 0; i < COUNT_OF(hashes); i++) {
        Stage *stage = playFight(game, HALL);
        game->app->engine.settings.camera.reducedMotion = i == 2;
        finishTurn(game);
        RUN_UNTIL(game, !isHumanTurn(stage));
        ticks[i] = -stage->ticks;
        if (i == 1) {
            pressAction(game, ACTION_SKIP);
        }
        runUntilIdle(game);
        ticks[i] += stage->ticks;
        hashes[i] = hashOnStage(game);
        expectViewersView(stage);
        assert_int_equal(hashes[i], hashes[0]);
    }
    assert_true(2 * ticks[1] < ticks[0]);
}

static void aMoveThatIsNotAllowedSaysWhy(void **state)
{
    Game *game = *state;
    playFight(game, HALL);
    walkTo(game, (Point){6, 1});
    assert_true(showsText(game, "Only one move"));
    assert_int_equal(entityOnStage(game, "andy")->ap, 2);
    walkTo(game, (Point){1, 1});
    pressAction(game, ACTION_SQUAD);
    walkTo(game, (Point){3, 1});
    walkTo(game, (Point){2, 1});
    assert_true(showsText(game, "Only one move"));
    ASSERT_AT(entityOnStage(game, "andy")->at, 1, 1);
    assert_int_equal(game->app->stage->match.battle.turn, 0);

    playMap(game, "#######\n#X...w#\n#######", "  X: {type: andy, move: 0}\n");
    walkTo(game, (Point){2, 1});
    assert_true(showsText(game, "held in place"));
}

static void overwatchIsAimedWithEachDevice(void **state)
{
    Game *game = *state;
    for (Device device = DEVICE_MOUSE; device <= DEVICE_PAD; device++) {
        playFight(game, HALL);
        game->device = device;
        if (device == DEVICE_PAD) {
            plugPad(game);
        }
        chooseWidget(game, "spell_5");
        shootAt(game, (Point){5, 1});
        ASSERT_AT(entityOnStage(game, "andy")->watchAt, 5, 1);
        assert_int_equal(entityOnStage(game, "andy")->watchRadius, 1);
    }
}

static void theStaffAndDoorsAreOfferedWhereTheyApply(void **state)
{
    Game *game = *state;
    writeCast(game);
    Stage *stage = playMap(game, "#########\n#A..+..w#\n#########", "fog: none\n");
    runTicks(game, 1);
    Rect overwatch = widgetBox(game, "spell_5");
    assert_false(hasWidget(game, "spell_6") || hasWidget(game, "spell_7"));
    pressAction(game, ACTION_SPELL_7);
    assert_null(stage->player.armed);
    assert_true(showsText(game, "Nothing is in reach"));
    walkTo(game, (Point){3, 1});
    assert_true(hasWidget(game, "spell_7"));
    assert_true(sameRect(widgetBox(game, "spell_5"), overwatch));
    pressAction(game, ACTION_SPELL_7);
    assert_ptr_equal(stage->player.armed, entityOnStage(game, "andy")->type->abilities.items[6]);
}

static void aPersonPlaysTheOpeningAndCanSaveInIt(void **state)
{
    Game *game = *state;
    writeCast(game);
    playMapWith(game, "##########\n#D.......#\n#A.....r.#\n#........#\n##########", "fog: none\n",
                GHOST_PLAYER, 2);
    runTicks(game, 1);
    assert_true(showsText(game, "Take aim"));
    walkTo(game, (Point){6, 1});
    assert_true(showsText(game, "can only announce"));
    shootAt(game, (Point){1, 1});
    assert_true(showsText(game, "straight line"));
    pressAction(game, ACTION_QUICK_SAVE);
    uint64_t saved = hashOnStage(game);
    for (int pass = 0; pass < 2; pass++) {
        shootAt(game, (Point){1, 2});
        assert_int_equal(game->app->stage->shown.delayedCasts.count, 1);
        assert_int_equal(damageToAndy(game), 0);
        pressAction(game, ACTION_QUICK_LOAD);
        runUntilIdle(game);
        assert_int_equal(hashOnStage(game), saved);
        assert_true(showsText(game, "Take aim"));
    }
}

static void passTheScreen(Game *game, Side to)
{
    runUntilIdle(game);
    assert_true(game->app->stage->hud.curtain);
    assert_int_equal(game->app->stage->match.viewer, to);
    runTicks(game, 30);
    pressAction(game, ACTION_CONFIRM);
}

static void twoPeoplePassTheScreenForTheOpening(void **state)
{
    Game *game = *state;
    writeCast(game);
    Stage *stage = playMapWith(game, HALL, "", TWO_PEOPLE, 2);
    passTheScreen(game, SIDE_GHOSTS);
    runUntilIdle(game);
    shootAt(game, (Point){1, 2});
    clickWidget(game, "end_turn");
    passTheScreen(game, SIDE_WIZARDS);
    runUntilIdle(game);
    expectViewersView(stage);
    assert_true(showsText(game, "4 damage coming"));
    finishTurn(game);
    passTheScreen(game, SIDE_GHOSTS);
    RUN_UNTIL(game, showsProjectile(stage));
    runUntilIdle(game);
    expectViewersView(stage);
    assert_int_equal(damageToAndy(game), 4);
}

static void aReplayShowsTheOpeningAndTheLanding(void **state)
{
    Game *game = *state;
    playFight(game, HALL);
    walkTo(game, (Point){1, 1});
    finishTurn(game);
    runUntilIdle(game);
    uint64_t played = hashOnStage(game);
    openGame(game);
    chooseWidget(game, "title.replays");
    chooseWidget(game, "saves.open");
    Stage *stage = game->app->stage;
    RUN_UNTIL(game, showsText(game, "The ghosts take aim"));
    RUN_UNTIL(game, floats(stage, "Dodged!"));
    RUN_UNTIL(game, !nextReplayEntry(&stage->match) && !isPlaying(&stage->playback));
    assert_int_equal(hashOnStage(game), played);
}

static void aTurnStartsWithTheThreatInView(void **state)
{
    Game *game = *state;
    writeCast(game);
    Stage *stage = playMap(
        game, "###\n#.#\n#.#\n#.#\n#.#\n#A#\n#.#\n#.#\n#.#\n#.#\n#.#\n#.#\n#r#\n#.#\n###", "");
    assert_int_equal(stage->shown.delayedCasts.count, 1);
    assert_true(isInView(&stage->camera, tileCentre((Point){1, 5})));
    assert_true(isInView(&stage->camera, tileCentre((Point){1, 12})));
}

static void aHiddenAttackerShowsOnlyTheLanding(void **state)
{
    Game *game = *state;
    writeCast(game);
    Stage *stage = playMap(game, "##########\n#X.....r.#\n##########",
                           "  X: {type: andy, sight: 2}\nfog: mapped\n");
    finishTurn(game);
    runUntilIdle(game);
    assert_int_equal(stage->shown.delayedCasts.count, 1);
    assert_true(hasLogged(game, "out of sight takes aim"));
    assert_false(hasLogged(game, "Spit"));
    runTicks(game, 1);
    finishTurn(game);
    while (!floats(stage, "−4")) {
        assert_false(showsProjectile(stage) || isIdle(game));
        runTicks(game, 1);
    }
}

static void aWaveIsAnnouncedAndThenArrives(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/abilities.yaml",
                  "tide: {name: Tide, intent: ground, effects: [{do: spawn, type: wisp}]}");
    Stage *stage =
        playMap(game, "########\n#A.....#\n########\n#w######\n########",
                "triggers: [{when: round, actions: [{do: cast, ability: tide, at: [6, 1]}]}]\n");
    assert_true(hasLogged(game, "on their way"));
    finishTurn(game);
    RUN_UNTIL(game, shownAt(stage, (Point){6, 1}) != NO_ENTITY);
    assert_true(stage->playback.seconds > 0);
}

static void grazesSlidesAndSpreadingDamageAreLogged(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/abilities.yaml",
                  "andy_bolt: {accuracy: 1, graze: 1}\nfrost: {targets: [tile], effects: [{do: "
                  "damage, amount: 1, spread: wet}]}");
    writeTestFile(game->fixture, "data/terrain.yaml", "water: {slippery: true, tags: [wet]}");
    Stage *stage = playMap(game, "############\n#X.r,,,,,..#\n############",
                           "  X: {type: andy, ap: 3}\nfog: none\n");
    chooseTile(game, (Point){3, 1});
    clickButton(game, SDL_BUTTON_LEFT);
    RUN_UNTIL(game, floats(stage, "Graze"));
    runUntilIdle(game);
    assert_true(hasLogged(game, "grazes"));
    pressAction(game, ACTION_SPELL_3);
    shootAt(game, (Point){3, 1});
    assert_true(hasLogged(game, "slides"));
    assert_true(vecDistance(actorOf(stage, idOnStage(game, "red_ghost"))->at,
                            tileCentre((Point){9, 1})) < 1);

    playMap(game, "######\n#A,,.#\n#..r.#\n######", "fog: none\n");
    pressAction(game, ACTION_SPELL_2);
    shootAt(game, (Point){2, 1});
    assert_true(hasLogged(game, "spreads"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(theOpeningAnnouncesWithoutFiring),
        GAME_TEST(anAttackFliesBeforeItHurts),
        GAME_TEST(eachAnswerIsNamed),
        GAME_TEST(skippingAndReducedMotionChangeNoResult),
        GAME_TEST(aMoveThatIsNotAllowedSaysWhy),
        GAME_TEST(overwatchIsAimedWithEachDevice),
        GAME_TEST(theStaffAndDoorsAreOfferedWhereTheyApply),
        GAME_TEST(aPersonPlaysTheOpeningAndCanSaveInIt),
        GAME_TEST(twoPeoplePassTheScreenForTheOpening),
        GAME_TEST(aReplayShowsTheOpeningAndTheLanding),
        GAME_TEST(aTurnStartsWithTheThreatInView),
        GAME_TEST(aHiddenAttackerShowsOnlyTheLanding),
        GAME_TEST(aWaveIsAnnouncedAndThenArrives),
        GAME_TEST(grazesSlidesAndSpreadingDamageAreLogged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
