/* Wind-ups, holds, chains, close-ups, death scenes and the marks that they leave. */
#include "stage/highlight.h"
#include "support/game.h"

/* The spell kills the three white ghosts at once. */
static const char CROWD[] = "##############\n"
                            "#............#\n"
                            "#......w.....#\n"
                            "#A.....w....S#\n"
                            "#......w.....#\n"
                            "#............#\n"
                            "##############";
static const char DUEL[] = "##############\n"
                           "#............#\n"
                           "#............#\n"
                           "#A.....w.....#\n"
                           "#............#\n"
                           "#............#\n"
                           "##############";
static const Point MIDDLE = {7, 3};

static void writeSpell(Game *game, int damage)
{
    writeTestFile(game->fixture, "data/abilities.yaml",
                  formatLine("spell: {name: Spell, targets: [enemy, tile], range: 12, area: 1,\n"
                             "  effects: {do: damage, amount: %d, element: fire}}\n",
                             damage)
                      .text);
}

/* `ghost` is more fields for the white ghosts. */
static Stage *openHall(Game *game, const char *rows, int damage, const char *ghost)
{
    writeSpell(game, damage);
    return playMap(game, rows,
                   formatLine("  A: {type: andy, ap: 3, abilities: [spell]}\n"
                              "  S: {type: red_ghost, ap: 0}\n"
                              "  w: {type: white_ghost, ap: 0, hp: 9, %s}\nfog: none\n",
                              ghost)
                       .text);
}

static void fireAt(Game *game, Point tile)
{
    pressAction(game, ACTION_SPELL_1);
    chooseTile(game, tile);
    chooseTile(game, tile);
    RUN_UNTIL(game, isPlaying(&game->app->stage->playback));
}

/* What happened until the events were over, or had reached the end of the battle. */
typedef struct Watched {
    int ticks, ticksToImpact, heldTicks, slowTicks;
    double closestZoom, shake, offset;
    Line chain;
} Watched;

static Watched watch(Game *game)
{
    const Stage *stage = game->app->stage;
    Watched seen = {0};
    while (isPlaying(&stage->playback) && stage->shown.outcome == OUTCOME_OPEN) {
        assert_true(seen.ticks++ < 20 * TICKS_PER_SECOND);
        runTicks(game, 1);
        seen.ticksToImpact += stage->playback.cause == NO_ENTITY;
        seen.heldTicks += stage->speed < 0.2 * stage->camera.speed;
        seen.slowTicks += stage->speed < stage->camera.speed;
        seen.closestZoom = fmax(seen.closestZoom, stage->camera.shot.zoom);
        seen.shake = fmax(seen.shake, vecLength(shakeOffset(&stage->camera.shake)));
        seen.offset = fmax(seen.offset, vecLength(stage->actors.items[0].offset));
        for (int i = 0; i < stage->particles.texts.count; i++) {
            const FloatingText *text = &stage->particles.texts.items[i];
            seen.chain = text->size > 0 ? text->text : seen.chain;
        }
    }
    return seen;
}

static Watched watchCast(Game *game)
{
    fireAt(game, MIDDLE);
    return watch(game);
}

static void aHeavyBlowWindsUpAndHoldsForLonger(void **state)
{
    Game *game = *state;
    Stage *stage = openHall(game, CROWD, 1, "");
    double zoom = stage->camera.shot.zoom;
    Watched light = watchCast(game);
    assert_in_range(light.heldTicks, 1, 3);
    assert_in_range(light.ticks, 1, TICKS_PER_SECOND);
    assert_string_equal(light.chain.text, "");

    openHall(game, CROWD, 9, "");
    Watched heavy = watchCast(game);
    assert_true(heavy.ticksToImpact > light.ticksToImpact + 15);
    assert_true(heavy.heldTicks > 2 * light.heldTicks);
    assert_string_equal(heavy.chain.text, "Chain ×3");
    assert_true(heavy.closestZoom == zoom);
}

static void eachCastStartsItsOwnCount(void **state)
{
    Game *game = *state;
    openHall(game, CROWD, 9, "");
    fireAt(game, (Point){7, 1});
    watch(game);
    runUntilIdle(game);
    assert_string_equal(watchCast(game).chain.text, "Chain ×2");
}

static void theLastKillIsShownCloseAndSlow(void **state)
{
    Game *game = *state;
    Stage *stage = openHall(game, DUEL, 9, "");
    Shot before = stage->camera.shot;
    Watched seen = watchCast(game);
    assert_true(seen.closestZoom > 1.5 * before.zoom);
    assert_true(seen.slowTicks > TICKS_PER_SECOND);
    RUN_UNTIL(game, stage->finished);
    assert_true(stage->camera.shot.zoom == before.zoom);
    assert_true(vecDistance(stage->camera.shot.centre, before.centre) < 1);
}

static void aBossPlaysItsSceneAndLeavesItsMark(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/death_scenes.yaml",
                  "mine: {seconds: 5, motion: spin, mark: gfx/effects/key.png,\n"
                  "       beats: [{at: 1, times: 3, every: 0.1, emblem: gfx/effects/cog.png}]}");
    Stage *stage = openHall(game, CROWD, 9, "death_scene: mine");
    fireAt(game, (Point){7, 1});
    RUN_UNTIL(game, stage->playback.scene.elapsed > 1.3);
    int cogs = 0;
    for (int i = 0; i < stage->particles.sprites.count; i++) {
        cogs += strcmp(stage->particles.sprites.items[i].sprite, "gfx/effects/cog.png") == 0;
    }
    assert_int_equal(cogs, 3);
    assert_true(stage->closeUp.active);
    assert_int_equal(stage->decals.count, 1);
    assert_in_range(watch(game).ticks, 3.5 * TICKS_PER_SECOND, 4 * TICKS_PER_SECOND);
    assert_string_equal(stage->decals.items[1].sprite, "gfx/effects/key.png");
    assert_false(stage->closeUp.active);
    expectViewersView(stage);
}

static void anyDeviceSkipsAScene(void **state)
{
    Game *game = *state;
    for (int way = 0; way < 3; way++) {
        game->device = DEVICE_MOUSE;
        Stage *stage = openHall(game, CROWD, 9, "death_scene: ghost_king");
        double zoom = stage->camera.shot.zoom;
        fireAt(game, (Point){7, 1});
        RUN_UNTIL(game, stage->playback.scene.script);
        if (way == 0) {
            clickAt(game, (Vec2){640, 300});
        } else if (way == 1) {
            pressKey(game, SDL_SCANCODE_X);
        } else {
            plugPad(game);
            pressAction(game, ACTION_CONFIRM);
        }
        assert_in_range(watch(game).ticks, 0, 2);
        runUntilIdle(game);
        assert_true(stage->camera.shot.zoom == zoom);
        assert_int_equal(stage->decals.count, 2);
        assert_int_equal(entityOnStage(game, "andy")->ap, 2);
    }
}

static void allOfItScalesWithTheSpeed(void **state)
{
    Game *game = *state;
    openHall(game, DUEL, 9, "death_scene: night_porter");
    int usual = watchCast(game).ticks;
    openHall(game, DUEL, 9, "death_scene: night_porter")->baseSpeed = 2;
    assert_in_range(watchCast(game).ticks, usual / 2 - 6, usual / 2 + 6);
}

static void reducedMotionKeepsTheCameraAndTheFiguresStill(void **state)
{
    Game *game = *state;
    Stage *stage = openHall(game, DUEL, 9, "death_scene: midnight_king");
    game->app->engine.settings.camera.reducedMotion = true;
    double zoom = stage->camera.shot.zoom;
    Watched seen = watchCast(game);
    assert_true(seen.closestZoom == zoom && seen.shake == 0 && seen.offset == 0);
    assert_int_equal(seen.slowTicks, 0);
    assert_int_equal(stage->decals.count, 2);
}

static Line listMarks(const Stage *stage)
{
    Line list = {""};
    for (int i = 0; i < stage->decals.count; i++) {
        const Decal *mark = &stage->decals.items[i];
        appendText(&list, formatLine("%s %.1f %.1f %.0f;", mark->sprite, mark->at.x, mark->at.y,
                                     mark->angle)
                              .text);
    }
    return list;
}

static void marksFollowARewindAndALoad(void **state)
{
    Game *game = *state;
    Stage *stage = openHall(game, CROWD, 9, "");
    fireAt(game, (Point){7, 1});
    runUntilIdle(game);
    assert_int_equal(stage->decals.count, 2);
    pressAction(game, ACTION_REWIND);
    runUntilIdle(game);
    assert_int_equal(stage->decals.count, 0);

    fireAt(game, MIDDLE);
    runUntilIdle(game);
    assert_int_equal(stage->decals.count, 4);
    Line marks = listMarks(stage);
    walkTo(game, (Point){2, 3});
    pressAction(game, ACTION_UNDO);
    runUntilIdle(game);
    assert_string_equal(listMarks(stage).text, marks.text);

    pressAction(game, ACTION_QUICK_SAVE);
    fireAt(game, (Point){4, 4});
    runUntilIdle(game);
    pressAction(game, ACTION_QUICK_LOAD);
    runUntilIdle(game);
    assert_string_equal(listMarks(game->app->stage).text, marks.text);
}

static void marksFollowASeek(void **state)
{
    Game *game = *state;
    Stage *stage = openHall(game, CROWD, 9, "");
    fireAt(game, (Point){7, 1});
    runUntilIdle(game);
    Line rewound = listMarks(stage);
    int beforeRewind = stage->match.recording.entries.count;
    pressAction(game, ACTION_REWIND);
    runUntilIdle(game);
    fireAt(game, MIDDLE);
    runUntilIdle(game);

    Stage *replay = borrowStage(stage, SIDE_WIZARDS);
    seekReplay(replay, stage->match.recording.entries.count);
    assert_string_equal(listMarks(replay).text, listMarks(stage).text);
    seekReplay(replay, beforeRewind);
    assert_string_equal(listMarks(replay).text, rewound.text);
    seekReplay(replay, 1);
    assert_int_equal(replay->decals.count, 0);
    destroyBorrowedStage(replay);
}

static void whatWasNotSeenLeavesNoMark(void **state)
{
    Game *game = *state;
    writeSpell(game, 9);
    Stage *stage =
        playMap(game, "###########\n#A..#..w.S#\n###########",
                "  w: {type: white_ghost, ap: 0, hp: 1,\n"
                "      triggers: [{when: turn, actions: [{do: cast, ability: spell}]}]}\n"
                "  S: {type: red_ghost, ap: 0}\n");
    finishTurn(game);
    runUntilIdle(game);
    assert_int_equal(countUnits(&stage->match.battle, SIDE_GHOSTS), 1);
    assert_int_equal(stage->decals.count, 0);
    showMatch(stage);
    assert_int_equal(stage->decals.count, 0);

    Stage *spectator = borrowStage(stage, SIDE_NONE);
    seekReplay(spectator, stage->match.recording.entries.count);
    assert_int_equal(spectator->decals.count, 2);
    destroyBorrowedStage(spectator);
}

static void theResultsReplayTheBestMove(void **state)
{
    Game *game = *state;
    Stage *stage = openHall(game, CROWD, 99, "");
    watchCast(game);
    runUntilIdle(game);
    fireAt(game, (Point){12, 3});
    RUN_UNTIL(game, screenOf(game) == SCREEN_RESULTS);
    uint64_t hash = hashOnStage(game);
    assert_true(showsText(game, "Andy’s Spell: 3 down, 27 damage"));
    assert_true(showsText(game, "Survivors"));
    const Battle *replayed = &stage->highlight->stage->shown;
    assert_int_equal(countUnits(replayed, SIDE_GHOSTS), 4);
    RUN_UNTIL(game, stage->highlight->stage->closeUp.active);
    const Camera *camera = &stage->highlight->stage->camera;
    double tile = TILE_SIZE * cameraTarget(camera).zoom * camera->viewport.density;
    assert_true(camera->viewport.free.h > 4 * tile);
    RUN_UNTIL(game, isHighlightOver(stage->highlight));
    assert_int_equal(countUnits(replayed, SIDE_GHOSTS), 1);

    game->device = DEVICE_KEYBOARD;
    chooseWidget(game, "results.watch_again");
    assert_int_equal(countUnits(replayed, SIDE_GHOSTS), 4);
    pressAction(game, ACTION_SKIP);
    runTicks(game, 2);
    assert_int_equal(countUnits(replayed, SIDE_GHOSTS), 1);
    assert_int_equal(hashOnStage(game), hash);
    chooseWidget(game, "results.again");
    runUntilIdle(game);
    assert_null(game->app->stage->highlight);
}

/* The marksman aims at Andy, who steps away and leaves the shot to the ghost behind him. */
static void theReplayShowsATurnedAttackLand(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/abilities.yaml",
                  "shot: {name: Shot, targets: enemy, range: 9, intent: aimed,\n"
                  "       effects: {do: damage, amount: 9, affects: [enemy, ally]}}\n");
    Stage *stage =
        playMap(game, "#########\n#.......#\n#w.A...S#\n#.......#\n#########",
                "  w: {type: white_ghost, name: Dozer, ap: 0, hp: 5}\n"
                "  S: {type: blue_ghost, name: Sniper, move: 0, abilities: [shot]}\n"
                "fog: none\nobjectives: [{goal: banish, type: white_ghost, text: Go}]\n");
    walkTo(game, (Point){3, 1});
    finishTurn(game);
    RUN_UNTIL(game, screenOf(game) == SCREEN_RESULTS);
    assert_true(showsText(game, "Andy’s move: Sniper hits Dozer, 1 down, 9 damage averted"));
    const Battle *replayed = &stage->highlight->stage->shown;
    assert_int_equal(countUnits(replayed, SIDE_GHOSTS), 2);
    RUN_UNTIL(game, isHighlightOver(stage->highlight));
    assert_int_equal(replayed->outcome, OUTCOME_OPEN);
    assert_int_equal(countUnits(replayed, SIDE_GHOSTS), 1);
}

static void eachBossHasItsOwnScene(void **state)
{
    const Content *content = needContent(*state);
    const char *const bosses[] = {"ghost_king_enraged", "sleepless_king_overtired", "night_porter",
                                  "midnight_king_exposed"};
    const DeathScene *scenes[COUNT_OF(bosses)];
    for (int i = 0; i < COUNT_OF(bosses); i++) {
        const EntityType *boss = findData(content, CATALOGUE_UNITS, bosses[i]);
        scenes[i] = boss->deathScene;
        assert_non_null(scenes[i]);
        for (int other = 0; other < i; other++) {
            assert_int_not_equal(scenes[i]->motion, scenes[other]->motion);
            assert_string_not_equal(scenes[i]->mark, scenes[other]->mark);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(aHeavyBlowWindsUpAndHoldsForLonger),
        GAME_TEST(eachCastStartsItsOwnCount),
        GAME_TEST(theLastKillIsShownCloseAndSlow),
        GAME_TEST(aBossPlaysItsSceneAndLeavesItsMark),
        GAME_TEST(anyDeviceSkipsAScene),
        GAME_TEST(allOfItScalesWithTheSpeed),
        GAME_TEST(reducedMotionKeepsTheCameraAndTheFiguresStill),
        GAME_TEST(marksFollowARewindAndALoad),
        GAME_TEST(marksFollowASeek),
        GAME_TEST(whatWasNotSeenLeavesNoMark),
        GAME_TEST(theResultsReplayTheBestMove),
        GAME_TEST(theReplayShowsATurnedAttackLand),
        SHIPPED_TEST(eachBossHasItsOwnScene),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
