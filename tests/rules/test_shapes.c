/* The shapes of areas, pulling and charging, changing terrain, and large units. */
#include "rules/query/hit_chance.h"
#include "support/situations.h"

#define AT_TILE "targets: [tile, wall], range: 8, "
#define HIT ", effects: {do: damage, amount: 1}"
#define OPEN_ROOM ".......\n.......\n.......\nM......\n.......\n.......\n......F"

/* The map, with an x on each tile that the spell hits. */
static void expectArea(Fixture *f, const char *rows, const char *spell, Point at,
                       const char *wanted)
{
    SET_SCENE(f, .rows = rows, .spell = spell, .more = "fog: none");
    Landing landing =
        landingFor(&f->battle, &(Aim){0, abilityNamed(f, "spell"), entity(f, 0)->at, at});
    Route tiles = {0};
    findArea(&f->battle, &landing, &tiles);
    Line drawn = formatLine("%s", rows);
    for (int i = 0; i < tiles.count; i++) {
        assert_true(isInArea(&f->battle, &landing, tiles.items[i]));
        drawn.text[tiles.items[i].y * (f->battle.map->width + 1) + tiles.items[i].x] = 'x';
    }
    ARRAY_FREE(&tiles);
    assert_string_equal(drawn.text, wanted);
}

static void eachShapeCoversItsTiles(void **state)
{
    Fixture *f = *state;
    expectArea(f, "M.F.#.F", AT_TILE "shape: line, area: 8" HIT, (Point){1, 0}, "Mxxxx.F");
    expectArea(f, OPEN_ROOM, AT_TILE "shape: line, area: 4" HIT, (Point){2, 2},
               ".......\n....x..\n..xx...\nMx.....\n.......\n.......\n......F");
    expectArea(f, OPEN_ROOM, AT_TILE "shape: cone, area: 3" HIT, (Point){1, 3},
               ".......\n..x....\n.xxx...\nMxxx...\n.xxx...\n..x....\n......F");
    expectArea(f, OPEN_ROOM, AT_TILE "shape: ring, area: 2" HIT, (Point){3, 3},
               ".......\n..xxx..\n.x...x.\nMx...x.\n.x...x.\n..xxx..\n......F");
    expectArea(f, OPEN_ROOM, AT_TILE "shape: cross, area: 2" HIT, (Point){3, 3},
               ".......\n...x...\n...x...\nMxxxxx.\n...x...\n...x...\n......F");
    expectArea(f, OPEN_ROOM, AT_TILE "mask: ['.x.', 'x@.']" HIT, (Point){3, 3},
               ".......\n.......\n...x...\nM..xx..\n.......\n.......\n......F");
    expectArea(f, "M.F.FF.F...F", AT_TILE "shape: chain, area: 2, jumps: 2" HIT, (Point){2, 0},
               "M.x.xx.F...F");
}

static void aChainDoesNotJumpToWhatTheCasterCannotSee(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.......FF", .spell = AT_TILE "shape: chain, area: 2, jumps: 2" HIT);
    cast(f, 0, "spell", 8, 0);
    assert_int_equal(countEvents(f, EVENT_DAMAGE), 1);
}

static void aPullStopsBesideTheCasterAndAChargeBesideTheTarget(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M...F",
              .spell = "targets: enemy, range: 8, effects: {do: pull, amount: 9}");
    cast(f, 0, "spell", 4, 0);
    ASSERT_AT(entity(f, 1)->at, 1, 0);
    assert_int_equal(countEvents(f, EVENT_DAMAGE), 0);

    SET_SCENE(
        f, .rows = "M...F..",
        .spell =
            "targets: enemy, range: 8, effects: [{do: charge, amount: 9}, {do: push, amount: 1}]");
    cast(f, 0, "spell", 4, 0);
    ASSERT_AT(entity(f, 0)->at, 3, 0);
    ASSERT_AT(entity(f, 1)->at, 5, 0);
}

static void aPitSwallowsWhatIsPushedInAndLeavesNothing(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MGO.\n...F", .more = "  O: pit\n  G: {type: foe, leaves: pancakes}",
              .spell = "targets: enemy, range: 8, effects: {do: push, amount: 3}");
    assert_int_equal(moveCost(f, 0, 2, 0), UNREACHED);
    cast(f, 0, "spell", 1, 0);
    assert_true(entity(f, 1)->gone);
    assert_int_equal(countEvents(f, EVENT_SPAWN), 0);
}

static void aWallBlocksSightAndPathsForItsRounds(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M...F", .spell = AT_TILE "effects: {do: terrain, type: wall, rounds: 2}");
    cast(f, 0, "spell", 4, 0);
    assert_int_equal(countEvents(f, EVENT_TERRAIN), 0);
    cast(f, 0, "spell", 2, 0);
    for (int round = 0; round <= 2; round++) {
        assert_int_equal(typeKnownBy(&f->battle, SIDE_WIZARDS, 1) != NULL, round == 2);
        assert_int_equal(moveCost(f, 0, 3, 0) != UNREACHED, round == 2);
        endRound(f);
    }
}

static void aWallThatComesBackWaitsForItsTileToBeFree(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M#..F",
              .spell = AT_TILE "effects: {do: terrain, type: floor, rounds: 1}");
    cast(f, 0, "spell", 1, 0);
    walk(f, 0, 1, 0);
    endRound(f);
    assert_true(isWalkable(&f->battle, (Point){1, 0}));
    walk(f, 0, 2, 0);
    endTurn(f);
    assert_false(isWalkable(&f->battle, (Point){1, 0}));
}

static void diggingCannotBeAimedAtWhatItCannotDig(void **state)
{
    Fixture *f = *state;
    SET_SCENE(
        f, .rows = "#M%F", .more = "  '%': cracked_wall",
        .spell = "targets: wall, range: 1, effects: {do: terrain, type: floor, tag: cracked_wall}");
    assert_int_equal(castAt(f, 0, "spell", 0, 0), REFUSED_WRONG_TARGET);
    cast(f, 0, "spell", 2, 0);
    assert_true(isWalkable(&f->battle, (Point){2, 0}));
}

static void groundReactsToDamageOfItsElement(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.%.F\n.\"\"\".", .more = "  '%': cracked_wall\n  '\"': grass",
              .spell = AT_TILE "effects: {do: damage, amount: 1, element: fire}");
    cast(f, 0, "zap", 2, 0);
    assert_non_null(typeKnownBy(&f->battle, SIDE_WIZARDS, 1));
    cast(f, 0, "spell", 1, 1);
    assert_int_equal(countEvents(f, EVENT_TERRAIN), 2);
    assert_string_equal(terrainAt(&f->battle, (Point){2, 1})->id, "fire");
}

static void aTeamRemembersTerrainAsItLastSawIt(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M..........F", .more = "fog: mapped",
              .spell = AT_TILE "effects: {do: terrain, type: water}");
    endTurn(f);
    cast(f, 1, "spell", 10, 0);
    endTurn(f);
    assert_string_equal(terrainKnownTo(&f->battle, SIDE_WIZARDS, (Point){10, 0})->id, "floor");
    walk(f, 0, 2, 0);
    assert_string_equal(terrainKnownTo(&f->battle, SIDE_WIZARDS, (Point){10, 0})->id, "water");
}

#define GIANT .units = "giant: {extends: foe, size: 2, hp: 30}", .more = "  G: giant\n"

static void aLargeUnitNeedsAWideGap(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "G.#...\n......\n..#...\n......\n.....M", GIANT "fog: none");
    endTurn(f);
    assert_int_equal(moveCost(f, 0, 1, 0), UNREACHED);
    assert_int_equal(moveCost(f, 0, 1, 1), UNREACHED);
    assert_int_equal(moveCost(f, 0, 1, 3), 400);
    walk(f, 0, 1, 3);
    assert_int_equal(unitAt(&f->battle, (Point){2, 4}), 0);
    assert_int_equal(moveCost(f, 0, 4, 3), UNREACHED);
}

static void aLargeUnitSeesAndIsSeenByAnyOfItsTiles(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "G.########\n.........M", GIANT);
    assert_non_null(typeKnownBy(&f->battle, SIDE_WIZARDS, 0));
    cast(f, 1, "zap", 1, 1);
    endTurn(f);
    cast(f, 0, "zap", 9, 1);
    ASSERT_AT(firstEvent(f, EVENT_CAST)->cast.from, 1, 1);
}

static void aLargeUnitIsHitOnceAndPushedWhole(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "MG...\n....F", GIANT,
              .spell = AT_TILE "area: 1, effects: [{do: damage, amount: 1, affects: enemy}, {do: "
                               "push, amount: 3, affects: enemy}]");
    cast(f, 0, "spell", 1, 0);
    ASSERT_AT(entity(f, 1)->at, 2, 0);
    assert_int_equal(entity(f, 1)->hp, 30 - 1 - COLLISION);
    assert_int_equal(entity(f, 2)->hp, FOE_HP - COLLISION);
}

static void aLargeUnitHasCoverOnlyAlongAWholeEdge(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M..=G.=...\n...=......", GIANT);
    assert_int_equal(coverAgainst(&f->battle, footprintOf(entity(f, 1)), (Point){0, 0}), COVER);
    assert_int_equal(coverAgainst(&f->battle, footprintOf(entity(f, 1)), (Point){9, 0}), 0);
}

static void aUnitGrowsOnlyWhereThereIsRoom(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M..F\n....\n#F##", GIANT,
              .spell = "targets: enemy, range: 8, effects: {do: transform, type: giant}");
    cast(f, 0, "spell", 1, 2);
    assert_int_equal(entity(f, 2)->size, 1);
    cast(f, 0, "spell", 3, 0);
    assert_int_equal(entity(f, 1)->size, 2);
    ASSERT_AT(entity(f, 1)->at, 2, 0);
}

static void groundThatPushesCarriesAUnitOnItsWay(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M___S...F", .more = "  _: slide\n  S: spring",
              .terrain = "slide: {name: Slide, triggers: {when: enter, actions: {do: push, to: "
                         "other, amount: 1}}}",
              .objects = "spring: {name: S, sprite: door, triggers: {when: enter, actions: {do: "
                         "push, to: other, amount: 2}}}");
    walk(f, 0, 1, 0);
    ASSERT_AT(entity(f, 0)->at, 6, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(eachShapeCoversItsTiles),
        FIXTURE_TEST(aChainDoesNotJumpToWhatTheCasterCannotSee),
        FIXTURE_TEST(aPullStopsBesideTheCasterAndAChargeBesideTheTarget),
        FIXTURE_TEST(aPitSwallowsWhatIsPushedInAndLeavesNothing),
        FIXTURE_TEST(aWallBlocksSightAndPathsForItsRounds),
        FIXTURE_TEST(aWallThatComesBackWaitsForItsTileToBeFree),
        FIXTURE_TEST(diggingCannotBeAimedAtWhatItCannotDig),
        FIXTURE_TEST(groundReactsToDamageOfItsElement),
        FIXTURE_TEST(aTeamRemembersTerrainAsItLastSawIt),
        FIXTURE_TEST(aLargeUnitNeedsAWideGap),
        FIXTURE_TEST(aLargeUnitSeesAndIsSeenByAnyOfItsTiles),
        FIXTURE_TEST(aLargeUnitIsHitOnceAndPushedWhole),
        FIXTURE_TEST(aLargeUnitHasCoverOnlyAlongAWholeEdge),
        FIXTURE_TEST(aUnitGrowsOnlyWhereThereIsRoom),

        FIXTURE_TEST(groundThatPushesCarriesAUnitOnItsWay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
