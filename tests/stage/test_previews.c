/* What the forecast card and the overlays say before a spell is cast or lands. */
#include "support/game.h"

static const char HALL[] = "##########\n"
                           "#........#\n"
                           "#A...s...#\n"
                           "#........#\n"
                           "##########";

/* Andy has only this spell, and has chosen it. */
static Stage *armSpell(Game *game, const char *rows, const char *spell)
{
    writeTestFile(game->fixture, "data/abilities.yaml",
                  formatLine("spell: {name: Spell, %s}\n", spell).text);
    Stage *stage = playMap(game, rows,
                           "  A: {type: andy, abilities: [spell]}\n"
                           "  s: {type: white_ghost, move: 0, hp: 5}\nfog: none\n");
    pressAction(game, ACTION_SPELL_1);
    return stage;
}

static void aShieldIsShownApartFromTheDamage(void **state)
{
    Game *game = *state;
    Stage *stage = armSpell(game, HALL,
                            "targets: [enemy], range: 8, effects: [{do: status, status: blessed},"
                            " {do: damage, amount: 3-6}]");
    reachTile(game, (Point){5, 2});
    const UnitForecast *unitForecast =
        previewedForecast(&stage->player.preview, idOnStage(game, "white_ghost"));
    assert_memory_equal(&unitForecast->damage, (&(Range){0, 2}), sizeof(Range));
    assert_memory_equal(&unitForecast->absorbed, (&(Range){3, 4}), sizeof(Range));
    assert_true(showsText(game, "0–2"));
    assert_true(showsText(game, "3–4"));
}

static void everyStatusHealAndRefillIsShown(void **state)
{
    Game *game = *state;
    Stage *stage = armSpell(game, HALL,
                            "effects: [{do: damage, amount: 9}, {do: heal, amount: 1-2},"
                            " {do: heal, amount: 3}, {do: refill, amount: 1},"
                            " {do: status, status: frozen}, {do: status, status: tangled}]");
    runTicks(game, 1);
    const UnitForecast *unitForecast =
        previewedForecast(&stage->player.preview, idOnStage(game, "andy"));
    assert_memory_equal(&unitForecast->healing, (&(Range){4, 5}), sizeof(Range));
    assert_true(showsText(game, "4–5"));
    assert_true(showsText(game, "Ammunition"));
    assert_true(showsText(game, "Frozen"));
    assert_true(showsText(game, "Tangled"));
}

static bool isMarkedForHit(Stage *stage, Point tile)
{
    bool marked = hasTile(&stage->intents.blasts, tile);
    for (int i = 0; i < stage->intents.list.count; i++) {
        marked |= hasTile(&stage->intents.list.items[i].tiles, tile);
    }
    return marked;
}

static void markedTilesIncludeTheChainThatTheyWillSetOff(void **state)
{
    Game *game = *state;
    Stage *stage = armSpell(game, "############\n#A...gg....#\n############",
                            "targets: [tile], range: 8, area: 1, delay: 1,"
                            " effects: [{do: damage, amount: 50}]");
    reachTile(game, (Point){4, 1});
    assert_true(isMarked(&stage->player.preview, (Point){7, 1}, MARK_BLAST));
    assert_true(showsText(game, "If nobody moves"));
    shootAt(game, (Point){4, 1});
    for (int x = 1; x <= 10; x++) {
        assert_int_equal(isMarkedForHit(stage, (Point){x, 1}), x >= 3 && x <= 7);
    }
}

static void aHiddenGhostAddsNoMarkedTile(void **state)
{
    Game *game = *state;
    Stage *stage = playMap(game, "############\n#A....g....#\n############",
                           "  A: {type: andy, sight: 4, abilities: [great_doom]}\n"
                           "  g: {type: green_ghost, hp: 1}\nfog: mapped\n");
    pressAction(game, ACTION_SPELL_1);
    shootAt(game, (Point){4, 1});
    assert_true(isMarkedForHit(stage, (Point){6, 1}));
    assert_false(isMarkedForHit(stage, (Point){7, 1}));
}

static Stage *armOverwatch(Game *game)
{
    Stage *stage = playMap(game, HALL,
                           "  A: {type: andy, abilities: [andy_bolt, overwatch]}\n"
                           "  s: {type: white_ghost, move: 0}\n");
    pressAction(game, ACTION_SPELL_2);
    reachTile(game, (Point){3, 1});
    return stage;
}

static void overwatchPromisesNoHit(void **state)
{
    Game *game = *state;
    armOverwatch(game);
    assert_false(showsText(game, "100%"));
    assert_true(showsText(game, "can miss"));
    assert_true(showsText(game, "92%"));
}

static void aClickAnywhereCastsASpellOnOneself(void **state)
{
    Game *game = *state;
    armOverwatch(game);
    assert_true(showsText(game, "Click again"));
    walkTo(game, (Point){3, 1});
    assert_true(
        findAttachment(&game->app->stage->shown, idOnStage(game, "andy"),
                       findData(game->app->engine.content, CATALOGUE_STATUSES, "watching")));
    ASSERT_AT(entityOnStage(game, "andy")->at, 1, 2);
}

static void clickAgainIsSaidOnlyWhereAClickFires(void **state)
{
    Game *game = *state;
    armSpell(game, HALL, "targets: [enemy], range: 8, effects: [{do: damage, amount: 1}]");
    walkTo(game, (Point){5, 2});
    assert_true(showsText(game, "Click again"));
    reachTile(game, (Point){3, 1});
    assert_false(showsText(game, "Click again"));
}

static void aWideThreatIsFoundInSlicesWhilePlayGoesOn(void **state)
{
    Game *game = *state;
    enum { WIDTH = 62, HEIGHT = 40 };
    char rows[(WIDTH + 1) * HEIGHT];
    for (int i = 0; i < COUNT_OF(rows); i++) {
        rows[i] = i % (WIDTH + 1) == WIDTH ? '\n' : '.';
    }
    rows[COUNT_OF(rows) - 1] = '\0';
    rows[20 * (WIDTH + 1) + 2] = 'B';
    rows[20 * (WIDTH + 1) + 6] = 'A';
    writeTestFile(game->fixture, "data/abilities.yaml",
                  "boom: {name: Boom, targets: [tile], range: 24, area: 30,"
                  " effects: [{do: damage, amount: 1}]}\n");
    Stage *stage =
        playMap(game, rows, "  B: {type: red_ghost, move: 2, abilities: [boom]}\nfog: none\n");
    const ThreatMap *threat = &stage->player.preview.threat;
    chooseTile(game, (Point){7, 20});
    RUN_UNTIL(game, stage->player.preview.active && entityOnStage(game, "andy")->ap == 1);
    assert_false(isThreatMapComplete(threat));
    RUN_UNTIL(game, isThreatMapComplete(threat));
    assert_true(isThreatened(threat, stage->shown.map, (Point){2 + 2 + 24 + 30, 20}));
    assert_false(isThreatened(threat, stage->shown.map, (Point){2 + 2 + 24 + 31, 20}));
}

static void aForecastThatIsCutShortKeepsItsRangeAndGivesNoOdds(void **state)
{
    Game *game = *state;
    Stage *stage = armSpell(game, HALL,
                            "targets: [enemy], range: 8, area: 32, effects: [{do: damage, amount: "
                            "1-200, affects: [enemy]}, {do: spawn, type: slime_pool}]");
    reachTile(game, (Point){5, 2});
    assert_true(stage->player.preview.forecast.cutShort);
    const UnitForecast *unitForecast =
        previewedForecast(&stage->player.preview, idOnStage(game, "white_ghost"));
    assert_memory_equal(&unitForecast->damage, (&(Range){1, 200}), sizeof(Range));
    assert_int_equal(unitForecast->harmOdds, CERTAIN);
    assert_false(showsText(game, "kills"));
    assert_true(showsText(game, "may kill"));
}

static void aWalkIsShownEndingWhereAPinWillStopIt(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/statuses.yaml", "stuck: {name: Stuck, move: -32}\n");
    Stage *stage = playMap(game, "########\n#A.....#\n###s####\n########",
                           "  A: {type: andy, move: 5}\n"
                           "  s: {type: white_ghost, move: 0,"
                           " auras: [{status: stuck, radius: 1, affects: enemy}]}\nfog: none\n");
    reachTile(game, (Point){5, 1});
    Point stop;
    assert_true(findPreviewedStop(&stage->player.preview, &stop));
    assert_int_equal(stop.x, 2);
    chooseTile(game, (Point){5, 1});
    RUN_UNTIL(game, stage->player.preview.active && entityOnStage(game, "andy")->ap == 1);
    assert_int_equal(entityOnStage(game, "andy")->at.x, 2);
}

static void aTimeLimitThatIsMetIsNotAnnounced(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/abilities.yaml",
                  "spell: {name: Spell, targets: [enemy], range: 8,"
                  " effects: [{do: damage, amount: 50}]}\n");
    playMap(game, HALL,
            "  A: {type: andy, abilities: [spell]}\n  s: {type: white_ghost, move: 0}\nfog: none\n"
            "objectives: [{goal: banish, text: Clear the hall},"
            " {goal: hurry, rounds: 5, text: Latecomers are hurt}]\n");
    shootAt(game, (Point){5, 2});
    RUN_UNTIL(game, hasLogged(game, "Clear the hall"));
    runTicks(game, 30);
    assert_false(hasLogged(game, "Latecomers"));
}

static void noAttackIsShownComingOnceTheBattleIsOver(void **state)
{
    Game *game = *state;
    writeTestFile(
        game->fixture, "data/abilities.yaml",
        "now: {name: Now, targets: [enemy], range: 8, effects: [{do: damage, amount: 50}]}\n"
        "later: {name: Later, targets: [tile], range: 8, delay: 2,"
        " effects: [{do: damage, amount: 1}]}\n");
    Stage *stage = playMap(game, HALL,
                           "  A: {type: andy, abilities: [now, later]}\n"
                           "  s: {type: white_ghost, move: 0}\nfog: none\n");
    pressAction(game, ACTION_SPELL_2);
    shootAt(game, (Point){7, 1});
    RUN_UNTIL(game, stage->player.preview.active && stage->intents.list.count == 1);
    shootAt(game, (Point){5, 2});
    RUN_UNTIL(game, stage->shown.outcome != OUTCOME_OPEN);
    runTicks(game, 2);
    assert_int_equal(stage->intents.list.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(aShieldIsShownApartFromTheDamage),
        GAME_TEST(everyStatusHealAndRefillIsShown),
        GAME_TEST(markedTilesIncludeTheChainThatTheyWillSetOff),
        GAME_TEST(aHiddenGhostAddsNoMarkedTile),
        GAME_TEST(overwatchPromisesNoHit),
        GAME_TEST(aClickAnywhereCastsASpellOnOneself),
        GAME_TEST(clickAgainIsSaidOnlyWhereAClickFires),
        GAME_TEST(aWideThreatIsFoundInSlicesWhilePlayGoesOn),
        GAME_TEST(aForecastThatIsCutShortKeepsItsRangeAndGivesNoOdds),
        GAME_TEST(aWalkIsShownEndingWhereAPinWillStopIt),
        GAME_TEST(aTimeLimitThatIsMetIsNotAnnounced),
        GAME_TEST(noAttackIsShownComingOnceTheBattleIsOver),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
