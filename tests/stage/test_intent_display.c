/* What the map and the cards show of intents, and of how a preview would change them. */
#include "stage/cards/describe.h"
#include "stage/draw/figures.h"
#include "stage/draw/intent_marks.h"
#include "stage/draw/overlays.h"
#include "support/game.h"

static const char ABILITIES[] =
    "shot: {name: Shot, targets: [enemy], range: 8, intent: locked, graze: 1,"
    " effects: [{do: damage, amount: 5}]}\n"
    "spit: {name: Spit, targets: [enemy], range: 6, intent: aimed,"
    " effects: [{do: damage, amount: 7}]}\n"
    "quake: {name: Quake, targets: [tile], range: 12, area: 1, intent: ground,"
    " icon: gfx/icons/quake.png, effects: [{do: damage, amount: 6}]}\n"
    "hail: {extends: quake, name: Hail, icon: gfx/icons/frost.png, colour: '#00ff00'}\n"
    "slow: {extends: quake, delay: 3}\n"
    "wave: {name: Wave, targets: [tile], range: 12, intent: ground,"
    " effects: [{do: spawn, type: wisp}]}\n"
    "andy_bolt: {accuracy: 92, falloff: 0, sure_hit: true, graze: 1,"
    " effects: [{do: damage, amount: 4}]}\n"
    "overwatch: {range: 6, watch: 1}\n";

static const char HALL[] = "############\n"
                           "#..........#\n"
                           "#A..r......#\n"
                           "#..........#\n"
                           "#..........#\n"
                           "#..........#\n"
                           "#...D..g...#\n"
                           "#..........#\n"
                           "############";

/* A line of a legend, for a ghost that announces the ability as the battle begins, and no more. */
static Line announcing(char key, const char *type, const char *ability, Point at)
{
    return formatLine("  %c: {type: %s, move: 0, abilities: [], triggers: [{when: spawn,"
                      " actions: [{do: cast, ability: %s, at: [%d, %d]}]}]}\n",
                      key, type, ability, at.x, at.y);
}

static void writeData(Game *game)
{
    writeTestFile(game->fixture, "data/abilities.yaml", ABILITIES);
    writeTestFile(game->fixture, "data/themes.yaml", "crypt: {torch_percent: 0}");
    writeTestFile(game->fixture, "data/units.yaml",
                  "andy: {fight_moves: 1, move: 3, sight: 5,"
                  " abilities: [andy_bolt, gust, overwatch]}\n"
                  "green_ghost: {move: 0, abilities: []}\n");
}

static Stage *playScene(Game *game, const char *rows, const char *legend, const char *fog)
{
    writeData(game);
    Stage *stage = playMap(game, rows, formatLine("%stheme: crypt\nfog: %s\n", legend, fog).text);
    runTicks(game, 2 * TICKS_PER_SECOND); /* for the banner to go */
    return stage;
}

static Stage *playSpitter(Game *game)
{
    return playScene(game, HALL, announcing('r', "red_ghost", "spit", (Point){4, 6}).text, "none");
}

static void expectRow(const Card *card, const char *text)
{
    for (int i = 0; i < card->rowCount; i++) {
        if (strstr(card->rows[i].text.text, text)) {
            return;
        }
    }
    fail_msg("the card lacks \"%s\", and begins \"%s\"", text,
             card->rowCount > 0 ? card->rows[0].text.text : "");
}

static void expectForecast(const Stage *stage, const char *text)
{
    Card card;
    StageView view = viewOf(stage);
    describeForecast(&card, &view);
    expectRow(&card, text);
}

static void expectOnTile(const Stage *stage, Point tile, const char *text)
{
    Card card;
    StageView view = viewOf(stage);
    if (shownAt(stage, tile) != NO_ENTITY) {
        describeEntity(&card, &view, shownAt(stage, tile));
    } else {
        describeTile(&card, &view, tile);
    }
    expectRow(&card, text);
}

/* How many pixels of the tile are clearly red, or clearly yellow. */
static int countMarkedPixels(Game *game, Point tile, bool yellow)
{
    SDL_Surface *picture = capturePicture(game);
    Vec2 middle = pixelOfTile(game, tile);
    int half = (int)(pixelOfTile(game, (Point){tile.x + 1, tile.y}).x - middle.x) / 2 - 1;
    Pixels pixels = pixelsOf(
        picture, (SDL_Rect){(int)middle.x - half, (int)middle.y - half, 2 * half, 2 * half});
    int count = 0;
    for (int y = 0; y < pixels.height; y++) {
        for (int x = 0; x < pixels.width; x++) {
            Colour colour = pixels.first[y * pixels.pitch + x];
            count += colour.r > colour.b + 40 && (colour.g > colour.b + 20) == yellow;
        }
    }
    SDL_FreeSurface(picture);
    return count;
}

static void whatIsShownIsWhatHappens(void **state)
{
    Game *game = *state;
    Stage *stage = playSpitter(game);
    int hp = entityOnStage(game, "danny")->hp;
    assert_true(showsText(game, formatLine("› %d", hp - 7).text));
    expectOnTile(stage, (Point){4, 2}, "1. Red ghost’s Spit hits Danny for 7.");
    expectOnTile(stage, (Point){4, 4}, "push the attacker");
    reachTile(game, (Point){4, 6});
    assert_true(showsText(game, "Spit hits"));
    finishTurn(game);
    runUntilIdle(game);
    assert_int_equal(entityOnStage(game, "danny")->hp, hp - 7);
    assert_false(showsText(game, "› "));
}

static void aPushShowsTheShotMovedAndWhatItSetsOff(void **state)
{
    Game *game = *state;
    Stage *stage = playSpitter(game);
    int bright = countMarkedPixels(game, (Point){4, 4}, false);
    assert_true(bright > 200);
    assert_int_equal(countMarkedPixels(game, (Point){8, 7}, true), 0);
    pressAction(game, ACTION_SPELL_2);
    reachTile(game, (Point){4, 2});
    expectForecast(stage, "Red ghost’s Spit then kills Green ghost.");
    expectForecast(stage, "Damage coming: 7 › 0");
    runTicks(game, 1);
    assert_false(showsText(game, formatLine("› %d", entityOnStage(game, "danny")->hp - 7).text));
    assert_true(hasTile(&stage->player.preview.intents.list.items[0].tiles, (Point){7, 3}));
    assert_in_range(countMarkedPixels(game, (Point){4, 4}, false), 1, bright / 2);
    assert_true(countMarkedPixels(game, (Point){8, 7}, true) > 50);
}

static void aLockedShotIsShownCoveredOrBlocked(void **state)
{
    Game *game = *state;
    Stage *stage = playScene(game, "##########\n#..=....b#\n#.A......#\n#.########\n#..#######",
                             announcing('b', "blue_ghost", "shot", (Point){2, 2}).text, "none");
    expectOnTile(stage, (Point){8, 1}, "take cover");
    reachTile(game, (Point){2, 1});
    expectForecast(stage, "Shot then only grazes Andy for 1.");
    reachTile(game, (Point){1, 4});
    expectForecast(stage, "Shot then cannot reach its target.");
    reachTile(game, (Point){8, 1});
    assert_true(isMarked(&stage->player.preview, (Point){3, 2}, MARK_ENEMY_REACH));
    assert_false(isMarked(&stage->player.preview, (Point){1, 4}, MARK_ENEMY_REACH));
}

static void aMoveAndThenAShotArePreviewedTogether(void **state)
{
    Game *game = *state;
    Line legend = announcing('s', "wisp", "quake", (Point){2, 1});
    Stage *stage = playScene(game, "############\n#A........s#\n############", legend.text, "none");
    chooseTile(game, (Point){10, 1});
    reachTile(game, (Point){3, 1});
    expectForecast(stage, "Wisp’s Quake then never lands.");
}

static uint64_t pictureOfHiddenAttack(Game *game, const char *rows, const char *type,
                                      const char *ability)
{
    Stage *stage =
        playScene(game, rows, announcing('x', type, ability, (Point){2, 2}).text, "mapped");
    reachTile(game, (Point){3, 2});
    expectOnTile(stage, (Point){3, 2}, "An unseen attack hits Andy for 6.");
    assert_true(countMarkedPixels(game, (Point){3, 1}, false) > 50);
    return hashPicture(game);
}

static void aHiddenAttackerShowsOnlyItsTilesAndDamage(void **state)
{
    Game *game = *state;
    uint64_t first = pictureOfHiddenAttack(
        game, "############\n#A........x#\n#..........#\n############", "teal_ghost", "quake");
    uint64_t second = pictureOfHiddenAttack(
        game, "############\n#A.........#\n#........x.#\n############", "gold_ghost", "hail");
    assert_true(first == second);
}

static void damageThatIsSetOffNamesItsCause(void **state)
{
    Game *game = *state;
    Stage *stage = playScene(game, "########\n#r..g..#\n#....A.#\n########",
                             announcing('r', "red_ghost", "spit", (Point){4, 1}).text, "none");
    expectOnTile(stage, (Point){5, 2}, "Spit kills Green ghost and hits Andy for 7.");
    expectOnTile(stage, (Point){5, 2}, "7 damage comes from Green ghost’s Explosion.");
}

static void aShotAtADoomedTargetStaysAThreat(void **state)
{
    Game *game = *state;
    Line legend = formatLine("%s  A: {type: andy, hp: 5}\n",
                             announcing('b', "blue_ghost", "shot", (Point){1, 1}).text);
    Stage *stage = playScene(game, "#######\n#A...b#\n#D...b#\n#######", legend.text, "none");
    assert_false(isStopped(&stage->intents.list.items[1]));
    expectOnTile(stage, (Point){5, 2}, "is aimed at Andy, who dies before it lands.");
}

static void aWaveShowsWhatItBrings(void **state)
{
    Game *game = *state;
    Stage *stage =
        playScene(game, HALL, announcing('r', "red_ghost", "wave", (Point){2, 3}).text, "none");
    expectOnTile(stage, (Point){2, 3}, "Wave brings in Wisp.");
    ASSERT_AT(stage->intents.turn.totals.arrivals.items[0].at, 2, 3);
}

static void aUnitThatArrivesIsCountedAmongLaterVictims(void **state)
{
    Game *game = *state;
    Line legend = formatLine("%s%s", announcing('t', "teal_ghost", "wave", (Point){4, 2}).text,
                             announcing('r', "red_ghost", "spit", (Point){4, 2}).text);
    Stage *stage = playScene(game, "########\n#A....t#\n#.....r#\n########", legend.text, "none");
    expectOnTile(stage, (Point){6, 2}, "Spit kills Wisp.");
}

static void nothingIsForecastAgainUntilSomethingChanges(void **state)
{
    Game *game = *state;
    Stage *stage = playSpitter(game);
    reachTile(game, (Point){2, 3});
    int64_t *now = &stage->intents.forecaster.work;
    int64_t *previewed = &stage->player.preview.intents.forecaster.work;
    *now = *previewed = -1;
    runTicks(game, 5);
    hashPicture(game);
    assert_true(*now == -1 && *previewed == -1);
    reachTile(game, (Point){2, 1});
    assert_true(*now == -1 && *previewed >= 0);
}

static void theMoveRangeGoesOnceTheMoveIsUsed(void **state)
{
    Game *game = *state;
    Stage *stage = playSpitter(game);
    assert_true(isMarked(&stage->player.preview, (Point){2, 3}, MARK_MOVE));
    walkTo(game, (Point){2, 2});
    reachTile(game, (Point){2, 3});
    assert_int_equal(entityOnStage(game, "andy")->ap, 1);
    assert_false(isMarked(&stage->player.preview, (Point){2, 3}, MARK_MOVE));
    assert_true(showsText(game, "Only one move"));
}

static void aPinIsNamedAsTheReason(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/statuses.yaml", "glued: {name: Glued, move: -32}");
    Stage *stage = playScene(game, "#######\n#Ag...#\n#.....#\n#######",
                             "  g: {type: green_ghost, auras: [{status: glued, radius: 1,"
                             " affects: [enemy]}]}\n",
                             "none");
    reachTile(game, (Point){1, 2});
    assert_false(isMarked(&stage->player.preview, (Point){1, 2}, MARK_MOVE));
    assert_true(showsText(game, "Cannot move: Glued."));
    pressAction(game, ACTION_SPELL_2);
    reachTile(game, (Point){2, 1});
    expectForecast(stage, "loses “Glued”");
}

static void aShotSaysWhetherItIsSureOrMayGraze(void **state)
{
    Game *game = *state;
    Stage *stage = playScene(game, "########\n#A..=g.#\n#......#\n#g.....#\n########", "", "none");
    reachTile(game, (Point){1, 3});
    assert_true(showsText(game, "Sure hit"));
    reachTile(game, (Point){5, 1});
    assert_false(showsText(game, "Sure hit"));
    expectForecast(stage, "57%, or 1 on a graze");
}

static void theThreatOverlayLeavesOutAnnouncedAttacks(void **state)
{
    Game *game = *state;
    writeData(game);
    writeMap(game, "test", HALL, "  r: {type: red_ghost, abilities: [spit, quake]}\nfog: none\n");
    openBattle(
        game,
        &(Setup){.map = "test", .seed = 1, .controllers = {CONTROLLER_HUMAN, CONTROLLER_HUMAN}});
    ThreatMap threat = {0};
    startThreatMap(&threat, &game->app->stage->shown, SIDE_WIZARDS);
    while (!isThreatMapComplete(&threat)) {
        advanceThreatMap(&threat);
    }
    assert_int_equal(threat.enemies.count, 2);
    assert_int_equal(threat.marked.count, 0);
    freeThreatMap(&threat);
}

static void overwatchShowsItsAreaWhileAimedAndWhileItLasts(void **state)
{
    Game *game = *state;
    playScene(game, "##########\n#A......D#\n#........#\n#........#\n#.......g#\n##########", "",
              "none");
    const Point edge = {3, 3};
    assert_int_equal(countMarkedPixels(game, edge, true), 0);
    pressAction(game, ACTION_SPELL_3);
    reachTile(game, (Point){4, 2});
    assert_true(countMarkedPixels(game, edge, true) > 50);
    shootAt(game, (Point){4, 2});
    runTicks(game, 2 * TICKS_PER_SECOND);
    assert_true(countMarkedPixels(game, edge, true) > 50);
    assert_int_equal(countMarkedPixels(game, (Point){2, 3}, true), 0);
}

static void expectLabelsApart(Stage *stage, int count)
{
    DrawContext draw = {viewOf(stage), stage->engine, &stage->drawCache};
    View view = cameraView(&stage->camera);
    LabelLayout layout;
    startLabels(&layout, &draw, &view);
    int first = layout.count;
    drawUnitLabels(&layout, 1);
    assert_int_equal(layout.count - first, count);
    for (int i = first; i < layout.count; i++) {
        for (int j = first; j < i; j++) {
            assert_false(
                rectsOverlap(insetRect(layout.obstacles[i].box, 2), layout.obstacles[j].box));
        }
    }
}

static void labelsKeepApartInACrowd(void **state)
{
    Game *game = *state;
    Line legend = announcing('r', "red_ghost", "quake", (Point){3, 2});
    Stage *stage =
        playScene(game, "#######\n#.rrr.#\n#.ADI.#\n#.....#\n#######", legend.text, "none");
    expectLabelsApart(stage, 6);
    resizeWindow(game, 800, 600);
    runUntilIdle(game);
    expectLabelsApart(stage, 6);
}

static void aSpectatorIsShownTheSameForecast(void **state)
{
    Game *game = *state;
    writeData(game);
    writeMap(game, "test", HALL,
             formatLine("%s  A: {type: andy, ap: 0}\n  D: {type: danny, ap: 0}\nfog: none\n",
                        announcing('r', "red_ghost", "spit", (Point){4, 6}).text)
                 .text);
    openBattle(
        game,
        &(Setup){.map = "test", .seed = 1, .controllers = {CONTROLLER_NORMAL, CONTROLLER_NORMAL}});
    Stage *stage = game->app->stage;
    RUN_UNTIL(game, stage->intents.list.count == 1);
    assert_int_equal(stage->match.viewer, SIDE_NONE);
    assert_int_equal(damageComingTo(&stage->intents.turn, SIDE_WIZARDS), 7);
    assert_true(countMarkedPixels(game, (Point){4, 4}, false) > 200);
}

static void aPersonWhoPlaysTheGhostsPreviewsTheirOwnIntent(void **state)
{
    Game *game = *state;
    writeData(game);
    Stage *stage = playMapWith(game, HALL, "  r: {type: red_ghost, abilities: [spit]}\nfog: none\n",
                               (Controller[]){CONTROLLER_NORMAL, CONTROLLER_HUMAN}, 2);
    runTicks(game, 2 * TICKS_PER_SECOND);
    assert_int_equal(countMarkedPixels(game, (Point){4, 4}, false), 0);
    reachTile(game, (Point){4, 6});
    assert_true(hasTile(&stage->player.preview.intents.list.items[0].tiles, (Point){4, 4}));
    assert_true(countMarkedPixels(game, (Point){4, 4}, false) > 200);
    assert_int_equal(stage->intents.list.count, 0);
}

static void aDelayedCastIsMarkedWithItsRounds(void **state)
{
    Game *game = *state;
    Stage *stage =
        playScene(game, HALL, announcing('r', "red_ghost", "slow", (Point){4, 4}).text, "none");
    expectOnTile(stage, (Point){4, 4}, "lands in 3 rounds");
    assert_true(countMarkedPixels(game, (Point){4, 4}, false) > 200);
}

static void tooltipsExplainTheNewFields(void **state)
{
    static const char *const CASES[][2] = {
        {"shot", "It follows its target"},     {"shot", "Only 1 against a target behind"},
        {"spit", "It keeps its direction"},    {"quake", "It lands on the marked tiles"},
        {"andy_bolt", "Sure hit unless"},      {"andy_bolt", "A miss still grazes"},
        {"overwatch", "Watches 1 tile around"}};
    Game *game = *state;
    Stage *stage = playSpitter(game);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Card card;
        describeAbility(&card, stage->engine,
                        findData(stage->engine->content, CATALOGUE_ABILITIES, CASES[i][0]));
        expectRow(&card, CASES[i][1]);
    }
    expectOnTile(stage, (Point){1, 2}, "One move a turn under fire");
}

static void anEnemysSummaryIsShortAndItsDetailsSayHowToAnswer(void **state)
{
    Game *game = *state;
    Stage *stage = playSpitter(game);
    StageView view = viewOf(stage);
    Card card;
    inspectEntity(&card, &view, idOnStage(game, "red_ghost"));
    assert_string_equal(card.rows[0].text.text, "1. Spit hits Danny for 7.");
    assert_true(card.rowCount <= 4);
    stage->hud.showsDetails = true;
    inspectEntity(&card, &view, idOnStage(game, "red_ghost"));
    expectRow(&card, "step aside");
}

static void healingIsForecastAndAWideBlastHasItsOwnAnswer(void **state)
{
    Game *game = *state;
    writeData(game);
    writeTestFile(game->fixture, "data/abilities/more.yaml",
                  "steam: {name: Steam, area: 9, intent: aimed, effects: [\n"
                  "  {do: damage, amount: 2, affects: enemy}, {do: heal, amount: 2, to: self}]}\n");
    Stage *stage = playMap(
        game, HALL,
        "  r: {type: red_ghost, move: 0, abilities: [], triggers: [{when: spawn, actions: [\n"
        "      {do: damage, amount: 3, to: self}, {do: cast, ability: steam}]}]}\nfog: none\n");
    StageView view = viewOf(stage);
    Card card;
    describeEntity(&card, &view, idOnStage(game, "red_ghost"));
    expectRow(&card,
              formatLine("heals %s by 2", entityOnStage(game, "red_ghost")->type->name).text);
    expectRow(&card, "can see within 9 tiles");
}

static void damageToASummonIsNotComingToTheSquad(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/temperaments/more.yaml", "fodder: {worth: 40}");
    Line legend = announcing('r', "red_ghost", "quake", (Point){4, 6});
    appendText(&legend, "  D: {type: danny, temperament: fodder}\n");
    Stage *stage = playScene(game, HALL, legend.text, "none");
    assert_true(forecastFor(&stage->intents.turn.totals, idOnStage(game, "danny"))->damage.high ==
                6);
    assert_int_equal(damageComingTo(&stage->intents.turn, SIDE_WIZARDS), 0);
    assert_false(showsText(game, "6 damage"));
}

static void expectNoLabelOn(const LabelLayout *layout, int first, Rect box)
{
    for (int i = first; i < layout->count; i++) {
        assert_false(rectsOverlap(insetRect(layout->obstacles[i].box, 1), box));
    }
}

static void inACrowdNoLabelCoversAFaceOrAPickup(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/abilities/more.yaml",
                  "tremor: {extends: quake, effects: [{do: damage, amount: 1}]}");
    Line legend = announcing('r', "red_ghost", "tremor", (Point){4, 3});
    appendText(&legend, "  p: pancakes\n");
    Stage *stage = playScene(game,
                             "##########\n#A.......#\n#..rrr...#\n#..rrr...#\n#..rrr...#\n"
                             "#..ppp...#\n#........#\n##########",
                             legend.text, "none");
    DrawContext draw = {viewOf(stage), stage->engine, &stage->drawCache};
    View view = cameraView(&stage->camera);
    LabelLayout layout;
    startLabels(&layout, &draw, &view);
    int first = layout.count;
    drawUnitLabels(&layout, 1);
    drawIntentLabels(&layout);
    assert_true(layout.count >= first + 19);
    for (EntityId id = 0; id < stage->shown.entities.count; id++) {
        const Entity *entity = entityOf(&stage->shown, id);
        Rect figure = figureBox(&draw, &view, entity->type, entityCentre(entity));
        expectNoLabelOn(&layout, first,
                        rectAround(rectCentre(figure), 0.4 * figure.w, 0.25 * figure.h));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(whatIsShownIsWhatHappens),
        GAME_TEST(aPushShowsTheShotMovedAndWhatItSetsOff),
        GAME_TEST(aLockedShotIsShownCoveredOrBlocked),
        GAME_TEST(aMoveAndThenAShotArePreviewedTogether),
        GAME_TEST(aHiddenAttackerShowsOnlyItsTilesAndDamage),
        GAME_TEST(damageThatIsSetOffNamesItsCause),
        GAME_TEST(aShotAtADoomedTargetStaysAThreat),
        GAME_TEST(aWaveShowsWhatItBrings),
        GAME_TEST(aUnitThatArrivesIsCountedAmongLaterVictims),
        GAME_TEST(nothingIsForecastAgainUntilSomethingChanges),
        GAME_TEST(theMoveRangeGoesOnceTheMoveIsUsed),
        GAME_TEST(aPinIsNamedAsTheReason),
        GAME_TEST(aShotSaysWhetherItIsSureOrMayGraze),
        GAME_TEST(theThreatOverlayLeavesOutAnnouncedAttacks),
        GAME_TEST(overwatchShowsItsAreaWhileAimedAndWhileItLasts),
        GAME_TEST(labelsKeepApartInACrowd),
        GAME_TEST(aSpectatorIsShownTheSameForecast),
        GAME_TEST(aPersonWhoPlaysTheGhostsPreviewsTheirOwnIntent),
        GAME_TEST(aDelayedCastIsMarkedWithItsRounds),
        GAME_TEST(tooltipsExplainTheNewFields),
        GAME_TEST(anEnemysSummaryIsShortAndItsDetailsSayHowToAnswer),
        GAME_TEST(healingIsForecastAndAWideBlastHasItsOwnAnswer),
        GAME_TEST(damageToASummonIsNotComingToTheSquad),
        GAME_TEST(inACrowdNoLabelCoversAFaceOrAPickup),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
