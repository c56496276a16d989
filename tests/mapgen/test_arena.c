/* Generated arenas. */
#include <stdlib.h>
#include <string.h>

#include "content/setup.h"
#include "rules/state/sight.h"
#include "support/situations.h"

static const Map *startArena(Fixture *f, uint64_t seed, Point size, const char *haunting)
{
    Setup setup = {.map = ARENA_MAP, .seed = seed, .size = size, .haunting = haunting};
    destroyScenario(f->scenario);
    f->scenario = makeScenario(needContent(f), &setup, NULL, &f->diagnostics);
    assert_non_null(f->scenario);
    restartBattle(f, seed);
    return &f->scenario->map;
}

static void checkPlacements(const Map *map)
{
    bool taken[MAX_ARENA_SIZE * MAX_ARENA_SIZE] = {false};
    for (int i = 0; i < map->placements.count; i++) {
        const Placement *placement = &map->placements.items[i];
        Box footprint = footprintAt(placement->at, sizeOf(placement->type));
        FOR_EACH_TILE (tile, footprint) {
            assert_true(startsWalkable(map, tile));
            assert_int_equal(startingTerrainAt(map, tile)->damage, 0);
            assert_false(taken[tileIndex(map, tile)]);
            taken[tileIndex(map, tile)] = true;
        }
    }
}

/* With a wall on each hazard, blocking object and fixed unit, the rest is still one room. */
static void checkConnected(const Map *map, const Terrain *wall)
{
    Map safe = {0};
    copyMap(&safe, map);
    for (int i = 0; i < map->placements.count; i++) {
        const EntityType *type = map->placements.items[i].type;
        if (type->blocksMove || (type->kind == KIND_UNIT && type->move == 0)) {
            safe.tiles[tileIndex(map, map->placements.items[i].at)] = wall;
        }
    }
    Box inside = {{1, 1}, {map->width - 2, map->height - 2}};
    int open = 0;
    for (int i = 0; i < tileCount(map); i++) {
        assert_true(boxContains(inside, tileAtIndex(map, i)) || map->tiles[i] == wall);
        safe.tiles[i] = safe.tiles[i]->damage > 0 ? wall : safe.tiles[i];
        open += !safe.tiles[i]->blocksMove;
    }
    Route connected = {0};
    findConnected(&safe, map->placements.items[0].at, INT_MAX, &connected);
    assert_int_equal(connected.count, open);
    ARRAY_FREE(&connected);
    freeMap(&safe);
}

/* The first wizard can shoot some ghost without moving. */
static bool hasContact(const Fixture *f)
{
    const Entity *wizard = entityOf(&f->battle, 0);
    for (EntityId id = 0; id < f->battle.entities.count; id++) {
        const Entity *other = entityOf(&f->battle, id);
        if (other->side == SIDE_GHOSTS && hasLineOfSight(&f->battle, wizard->at, other->at) &&
            withinRange(wizard->at, other->at, wizard->type->abilities.items[0]->range)) {
            return true;
        }
    }
    return false;
}

static void checkArenas(Fixture *f, Point size, uint64_t seeds)
{
    const char *const hauntings[] = {"usual", "few", "horde", "court"};
    for (uint64_t seed = 0; seed < seeds; seed++) {
        const Map *map = startArena(f, seed, size, hauntings[seed % COUNT_OF(hauntings)]);
        checkPlacements(map);
        checkConnected(map, f->content->generator.wall);
        for (int i = 0; i < f->content->generator.squad.count; i++) {
            assert_ptr_equal(entityOf(&f->battle, i)->type, f->content->generator.squad.items[i]);
            assert_int_equal(entityOf(&f->battle, i)->side, SIDE_WIZARDS);
        }
        assert_true(hasContact(f));
    }
}

static void arenasOfEverySizeAreValid(void **state)
{
    checkArenas(*state, (Point){0, 0}, 300);
    checkArenas(*state, (Point){MIN_ARENA_SIZE, MIN_ARENA_SIZE}, 200);
    checkArenas(*state, (Point){MIN_ARENA_SIZE, MAX_ARENA_SIZE}, 40);
    checkArenas(*state, (Point){MAX_ARENA_SIZE, MIN_ARENA_SIZE}, 40);
    checkArenas(*state, (Point){MAX_ARENA_SIZE, MAX_ARENA_SIZE}, 20);
}

static void extremeSettingsStillGiveValidArenas(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/arena.yaml",
                  "{rooms: ['#', '.#./.#.', '.....#.'], ghosts: 100, pack: 50, pickups: 50}");
    writeTestFile(f, "data/arena_features.yaml",
                  "pit: {percent: 100, count: 20}\n"
                  "fence: {terrain: wall, patterns: xxxxxxx, spot: middle, count: 20}\n"
                  "lake: {terrain: water, object: lantern, patterns: xxxxxxxx/xxxoxxxx}\n");
    writeTestFile(f, "data/units.yaml", "red_ghost: {size: 2}");
    checkArenas(f, (Point){10, 10}, 40);
    checkArenas(f, (Point){17, 11}, 40);
}

static uint64_t hashArena(const Map *map)
{
    uint64_t hash = 0;
    for (int i = 0; i < tileCount(map); i++) {
        for (const char *letter = map->tiles[i]->id; *letter; letter++) {
            hash = hash * 31 + (uint64_t)*letter;
        }
    }
    for (int i = 0; i < map->placements.count; i++) {
        hash = hash * 31 + (uint64_t)tileIndex(map, map->placements.items[i].at);
        hash = hash * 31 + (uint64_t)*map->placements.items[i].type->id;
    }
    return hash;
}

static void aSeedAlwaysGivesTheSameArena(void **state)
{
    uint64_t last = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        uint64_t hash = hashArena(startArena(*state, seed, (Point){0}, NULL));
        assert_int_equal(hashArena(startArena(*state, seed, (Point){0}, NULL)), hash);
        assert_int_not_equal(hash, last);
        last = hash;
    }
}

static void theHauntingScalesTheGhostsAndAddsItsLeader(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/arena.yaml", "ghosts: 10");
    startArena(f, 1, (Point){0}, "few");
    assert_int_equal(countUnits(&f->battle, SIDE_GHOSTS), 6);
    startArena(f, 1, (Point){0}, "court");
    assert_int_equal(countUnits(&f->battle, SIDE_GHOSTS), 7 + 1);
    assert_int_equal(entityNamed(f, "ghost_king")->side, SIDE_GHOSTS);
}

static int countPlacements(const Map *map, const char *type)
{
    int count = 0;
    for (int i = 0; i < map->placements.count; i++) {
        count += strcmp(map->placements.items[i].type->id, type) == 0;
    }
    return count;
}

static void aLargerArenaHasMoreGhostsButNoMoreWaves(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/arena.yaml", "{size: [12, 12], ghosts: 6}");
    const Map *map = startArena(f, 1, (Point){24, 24}, NULL);
    assert_int_equal(countPlacements(map, "restless_grave"), 1);
    assert_int_equal(countUnits(&f->battle, SIDE_GHOSTS), 12);
}

static void anArenaHasOneFeatureOfAGroup(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/arena_features.yaml",
                  "first: {object: bell, patterns: o, group: mine, percent: 50}\n"
                  "second: {object: page, patterns: o, group: mine}\n");
    int bells = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        const Map *map = startArena(f, seed, (Point){0}, NULL);
        assert_int_equal(countPlacements(map, "bell") + countPlacements(map, "page"), 1);
        bells += countPlacements(map, "bell");
    }
    assert_in_range(bells, 1, 19);
}

static int countAnnouncers(Fixture *f)
{
    assert_int_equal(submit(f, (Command){.kind = COMMAND_BEGIN}), ALLOWED);
    int count = 0;
    for (EntityId id = 0; id < f->battle.entities.count; id++) {
        const Entity *ghost = entityOf(&f->battle, id);
        bool canAnnounce = false;
        for (int i = 0; ghost->side == SIDE_GHOSTS && i < ghost->type->abilities.count; i++) {
            const Ability *ability = ghost->type->abilities.items[i];
            for (EntityId wizard = 0; wizard < f->content->generator.squad.count; wizard++) {
                Aim aim = {id, ability, ghost->at, entityOf(&f->battle, wizard)->at};
                canAnnounce |= ability->range == 0 ? withinRange(aim.from, aim.at, ability->area) &&
                                                         ability->intent != INTENT_NONE
                                                   : checkAim(&f->battle, &aim) == ALLOWED;
            }
        }
        count += canAnnounce;
    }
    return count;
}

static void severalGhostsCanAnnounceBeforeTheFirstTurn(void **state)
{
    Fixture *f = *state;
    for (uint64_t seed = 0; seed < 100; seed++) {
        startArena(f, seed, (Point){0}, NULL);
        assert_in_range(countAnnouncers(f), 2, 100);
        assert_int_equal(entityNamed(f, "candle")->side, SIDE_WIZARDS);
    }
}

static void aModAddsAFeatureWhereItAsks(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/arena_features.yaml",
                  "alarm: {object: bell, patterns: o, spot: beside_ghost}");
    for (uint64_t seed = 0; seed < 10; seed++) {
        const Map *map = startArena(f, seed, (Point){0}, NULL);
        int ghostsBeside = 0;
        for (int i = 0; i < map->placements.count; i++) {
            ghostsBeside += map->placements.items[i].side == SIDE_GHOSTS &&
                            withinRange(map->placements.items[i].at, entityNamed(f, "bell")->at, 1);
        }
        assert_true(ghostsBeside > 0);
    }
}

static void aWrongPatternIsRefused(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/arena.yaml", "rooms: ['../.']");
    writeTestFile(f, "data/arena_features.yaml", "pit: {patterns: [xo]}\npool: {patterns: [x/]}");
    assert_false(tryContent(f));
    expectDiagnostic(f, "'../.' must be rows of equal length");
    expectDiagnostic(f, "'x/' must be rows of equal length");
    expectDiagnostic(f, "a pattern with an 'o' needs an 'object'");
}

static void aModThatRemovesTerrainLosesOnlyItsFeatures(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/terrain.yaml", "water: null");
    writeTestFile(f, "data/generator.yaml", "scatter: []");
    writeTestFile(f, "data/skirmish.yaml", "{size: [50, 34], sizes: [], themes: [garden]}");
    checkArenas(f, (Point){0}, 10);
    assert_null(findData(f->content, CATALOGUE_ARENA_FEATURES, "pool"));
    assert_string_equal(f->scenario->theme->id, "garden");
}

static void aModKeepsItsOwnMapCalledArena(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/maps/Arena.yaml", "grid: |\n  A..w\nlegend: {A: andy, w: wisp}");
    assert_int_equal(startArena(f, 1, (Point){0}, NULL)->width, 4);
    assert_int_equal(f->diagnostics.list.count, 0);
}

static void aSetupChoosesTheSquadOfEitherGeneratedMap(void **state)
{
    Fixture *f = *state;
    static const char *const MAPS[] = {ARENA_MAP, SKIRMISH_MAP};
    for (int i = 0; i < COUNT_OF(MAPS); i++) {
        Setup setup = {.map = MAPS[i], .squad = "izzy, nobody,andy"};
        destroyScenario(f->scenario);
        f->scenario = makeScenario(needContent(f), &setup, NULL, &f->diagnostics);
        Line squad = {""};
        for (int j = 0; j < f->scenario->map.placements.count; j++) {
            const EntityType *type = f->scenario->map.placements.items[j].type;
            if (featuresHaveTag(&type->features, type->id, "wizard")) {
                appendText(&squad, formatLine("%s;", type->id).text);
            }
        }
        assert_string_equal(squad.text, "izzy;andy;");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHIPPED_TEST(arenasOfEverySizeAreValid),
        SHIPPED_TEST(extremeSettingsStillGiveValidArenas),
        SHIPPED_TEST(aSeedAlwaysGivesTheSameArena),
        SHIPPED_TEST(theHauntingScalesTheGhostsAndAddsItsLeader),
        SHIPPED_TEST(aLargerArenaHasMoreGhostsButNoMoreWaves),
        SHIPPED_TEST(anArenaHasOneFeatureOfAGroup),
        SHIPPED_TEST(severalGhostsCanAnnounceBeforeTheFirstTurn),
        SHIPPED_TEST(aModAddsAFeatureWhereItAsks),
        SHIPPED_TEST(aWrongPatternIsRefused),
        SHIPPED_TEST(aModThatRemovesTerrainLosesOnlyItsFeatures),
        SHIPPED_TEST(aModKeepsItsOwnMapCalledArena),
        SHIPPED_TEST(aSetupChoosesTheSquadOfEitherGeneratedMap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
