/* Generated maps. */
#include <stdlib.h>
#include <string.h>

#include "support/situations.h"

static void checkGround(const Map *map)
{
    int open = 0;
    for (int i = 0; i < tileCount(map); i++) {
        Point tile = tileAtIndex(map, i);
        bool rim =
            tile.x == 0 || tile.y == 0 || tile.x == map->width - 1 || tile.y == map->height - 1;
        assert_false(rim && startsWalkable(map, tile));
        open += startsWalkable(map, tile);
    }
    Route connected = {0};
    findConnected(map, map->placements.items[0].at, INT_MAX, &connected);
    assert_int_equal(connected.count, open);
    ARRAY_FREE(&connected);
}

static void checkPlacements(const Map *map)
{
    bool *taken = allocate((size_t)tileCount(map), sizeof *taken);
    for (int i = 0; i < map->placements.count; i++) {
        Point tile = map->placements.items[i].at;
        assert_true(startsWalkable(map, tile));
        assert_false(taken[tileIndex(map, tile)]);
        taken[tileIndex(map, tile)] = true;
    }
    free(taken);
}

/* By the real search, so that doors and corners count. */
static void checkReachable(Fixture *f)
{
    Map *map = &f->scenario->map;
    map->fog = FOG_MAPPED;
    restartBattle(f, 1);
    EntityId wizard = idOf(f, f->content->generator.squad.items[0]->id);
    beginSearch(&f->paths, &f->battle,
                &(PathQuery){wizard, entity(f, wizard)->at, UNREACHED - 1, .optimistic = true});
    for (Point tile; nextTile(&f->paths, &tile);) {
    }
    for (int i = 0; i < map->placements.count; i++) {
        assert_int_not_equal(costTo(&f->paths, map->placements.items[i].at), UNREACHED);
    }
}

static void checkMaps(Fixture *f, int width, int height, uint64_t seeds)
{
    for (uint64_t seed = 0; seed < seeds; seed++) {
        startGenerated(f, seed, width, height);
        checkGround(&f->scenario->map);
        checkPlacements(&f->scenario->map);
        checkReachable(f);
        /* The escort is placed last, and a tiny map may have no room left for it. */
        const Map *map = &f->scenario->map;
        bool hasEscort =
            map->placements.items[map->placements.count - 1].type == f->content->generator.escort;
        assert_int_equal(countUnits(&f->battle, SIDE_WIZARDS),
                         f->content->generator.squad.count + hasEscort);
        assert_true(countUnits(&f->battle, SIDE_GHOSTS) > 0);
    }
}

static void mapsOfEverySizeAreValid(void **state)
{
    Fixture *f = *state;
    checkMaps(f, 10, 10, 200);
    checkMaps(f, 10, 97, 30);
    checkMaps(f, 131, 11, 30);
    checkMaps(f, 17, 13, 100);
    checkMaps(f, 34, 26, 100);
    checkMaps(f, 120, 60, 10);
    checkMaps(f, MAX_MAP_SIZE, MAX_MAP_SIZE, 1);
}

static void extremeSettingsStillGiveValidMaps(void **state)
{
    Fixture *f = *state;
    const char *const settings[] = {
        "{cell: 5, room_percent: 0, loop_percent: 100, narrow_percent: 100}",
        "{cell: 6, room_percent: 30, loop_percent: 100, narrow_percent: 100}",
        "{cell: 64, ghost_density: 1000, pack: 50, safe_distance: 100, pickup_percent: 1000}",
        "{scatter: [{terrain: cover, per_thousand: 1000, size: 50}]}",
        "{scatter: [{terrain: embers, per_thousand: 1000, size: 50}]}"};
    for (int i = 0; i < COUNT_OF(settings); i++) {
        writeTestFile(f, "data/generator.yaml", settings[i]);
        assert_true(tryContent(f));
        checkMaps(f, 10, 10, 20);
        checkMaps(f, 41, 31, i < 2 ? 100 : 5);
    }
}

static void aSeedAlwaysGivesTheSameMap(void **state)
{
    Fixture *f = *state;
    Map first;
    startGenerated(f, 7, 50, 34);
    copyMap(&first, &f->scenario->map);
    uint64_t hash = hashBattle(&f->battle);
    size_t size = (size_t)tileCount(&first) * sizeof *first.tiles;
    startGenerated(f, 8, 50, 34);
    assert_memory_not_equal(first.tiles, f->scenario->map.tiles, size);
    startGenerated(f, 7, 50, 34);
    assert_memory_equal(first.tiles, f->scenario->map.tiles, size);
    assert_int_equal(hashBattle(&f->battle), hash);
    freeMap(&first);
}

static void aModdedGhostWithAWeightTurnsUp(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/units.yaml",
                  "pink: {extends: red_ghost, spawn_weight: 30}\n"
                  "shy: {extends: red_ghost, spawn_weight: 0}\n");
    int pink = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        startGenerated(f, seed, 34, 26);
        for (EntityId id = 0; id < f->battle.entities.count; id++) {
            pink +=
                strcmp(entity(f, id)->type->id, "pink") == 0 && entity(f, id)->side == SIDE_GHOSTS;
            assert_string_not_equal(entity(f, id)->type->id, "shy");
        }
    }
    assert_true(pink > 0);
}

static int countEscorts(Fixture *f, Controller ghosts)
{
    const Content *content = needContent(f);
    Setup setup = {.seed = 1};
    setControllers(&setup, CONTROLLER_HUMAN, ghosts);
    Scenario *scenario = makeScenario(content, &setup, NULL, &f->diagnostics);
    int count = 0;
    for (int i = 0; i < scenario->map.placements.count; i++) {
        const Placement *placed = &scenario->map.placements.items[i];
        count += placed->type == content->generator.escort && placed->side == SIDE_WIZARDS;
    }
    destroyScenario(scenario);
    return count;
}

static void theSquadHasItsEscortOnlyWhereItExplores(void **state)
{
    assert_int_equal(countEscorts(*state, CONTROLLER_NORMAL), 1);
    assert_int_equal(countEscorts(*state, CONTROLLER_HUMAN), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHIPPED_TEST(mapsOfEverySizeAreValid),
        SHIPPED_TEST(extremeSettingsStillGiveValidMaps),
        SHIPPED_TEST(theSquadHasItsEscortOnlyWhereItExplores),
        SHIPPED_TEST(aSeedAlwaysGivesTheSameMap),
        SHIPPED_TEST(aModdedGhostWithAWeightTurnsUp),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
