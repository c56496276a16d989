/* Saves and replays hold intents, the opening, watched areas, moves under fire and exploring. */
#include "rules/query/intents.h"
#include "support/round_trip.h"

#define END_TURN ((Command){.kind = COMMAND_END_TURN})

static SavedGame start(Fixture *f, const char *rows, const char *more)
{
    writeTestFile(f, "data/abilities.yaml",
                  "ghost_bolt: {intent: locked}\nred_bolt: {intent: aimed}\n"
                  "doom: {intent: ground, delay: 0}\noverwatch: {watch: 1, range: 6}\n");
    writeTestFile(f, "data/units.yaml", "andy: {fight_moves: 1}");
    Arena arena = {0};
    writeTestFile(f, "data/maps/m.yaml", formatMapFile(&arena, rows, more));
    freeArena(&arena);
    return startGame(f, (Setup){.map = "m", .seed = 1});
}

static EntityId idIn(const SavedGame *game, const char *type)
{
    return idOf(&(Fixture){.battle = game->battle}, type);
}

static void cast(Fixture *f, SavedGame *game, const char *type, const char *ability, Point at)
{
    give(game, (Command){COMMAND_CAST, idIn(game, type), at, abilityNamed(f, ability), 0});
}

/* Checks the round trip, and goes on with the loaded game. */
static void reload(Fixture *f, SavedGame *game)
{
    expectRoundTrip(f, game);
    SavedGame loaded = gameFrom(f, bytesOf(f, game));
    freeSavedGame(game);
    *game = loaded;
}

/* Leaves the ghosts' opening under way, with all three intents announced. */
static SavedGame startFight(Fixture *f)
{
    SavedGame game = start(f, "A...r\nD...b\nI...t\n.....\n.....", "");
    cast(f, &game, "red_ghost", "red_bolt", (Point){0, 0});
    cast(f, &game, "blue_ghost", "ghost_bolt", (Point){0, 1});
    cast(f, &game, "teal_ghost", "doom", (Point){0, 3});
    return game;
}

static void theOpeningAndEachKindOfIntentAreKept(void **state)
{
    Fixture *f = *state;
    SavedGame game = startFight(f);
    reload(f, &game);
    assert_int_equal(game.battle.opening, SIDE_GHOSTS);
    const DelayedCast *casts = game.battle.delayedCasts.items;
    assert_int_equal(game.battle.delayedCasts.count, 3);
    assert_true(casts[0].at.x < 0); /* it is aimed past the edge of the map */
    assert_int_equal(casts[1].target, idIn(&game, "danny"));
    give(&game, END_TURN);
    give(&game, (Command){COMMAND_MOVE, idIn(&game, "danny"), {2, 4}, NULL, 0});
    reload(f, &game);
    ASSERT_AT(landingOf(&game.battle, &game.battle.delayedCasts.items[1]).at, 2, 4);
    give(&game, END_TURN);
    reload(f, &game);
    for (const char *const *type = (const char *[]){"andy", "danny", "izzy", NULL}; *type; type++) {
        const Entity *wizard = entityOf(&game.battle, idIn(&game, *type));
        assert_true(wizard->hp < wizard->type->hp);
    }
    freeSavedGame(&game);
}

static void aMoveUnderFireAndAWatchedAreaAreKept(void **state)
{
    Fixture *f = *state;
    SavedGame game = startFight(f);
    give(&game, END_TURN);
    Command step = {COMMAND_MOVE, idIn(&game, "andy"), {1, 1}, NULL, 0};
    give(&game, step);
    cast(f, &game, "izzy", "overwatch", (Point){3, 4});
    reload(f, &game);
    step.target = (Point){1, 0};
    assert_int_equal(tryToGive(&game, step), REFUSED_MOVED);
    const Entity *izzy = entityOf(&game.battle, idIn(&game, "izzy"));
    assert_true(watchesTile(&game.battle, izzy, (Point){4, 3}));
    assert_false(watchesTile(&game.battle, izzy, (Point){4, 2}));
    freeSavedGame(&game);
}

static void exploringIsKept(void **state)
{
    Fixture *f = *state;
    SavedGame game = start(f, "AD......+.\n........#w", "explore: true");
    game.battle.explores = true; /* as a match does */
    recordSnapshot(&game.recording, &game.battle);
    give(&game, END_TURN);
    give(&game, END_TURN);
    give(&game, (Command){COMMAND_EXPLORE, idIn(&game, "andy"), {7, 1}, NULL, 0});
    reload(f, &game);
    assert_true(game.scenario->map.explores && game.battle.exploring);
    assert_int_equal(game.battle.walks, 1);
    freeSavedGame(&game);

    game = startGame(f, (Setup){.map = SKIRMISH_MAP, .seed = 1});
    reload(f, &game);
    assert_true(game.scenario->map.explores);
    freeSavedGame(&game);
}

static void anOpeningAfterASightingIsKept(void **state)
{
    Fixture *f = *state;
    SavedGame game = start(f, "A......+...b", "explore: true");
    game.battle.explores = true;
    recordSnapshot(&game.recording, &game.battle);
    give(&game, END_TURN);
    give(&game, END_TURN);
    give(&game, (Command){COMMAND_EXPLORE, idIn(&game, "andy"), {7, 0}, NULL, 0});
    reload(f, &game);
    assert_true(game.battle.turn > 0 && game.battle.afterSighting);
    assert_int_equal(sideToMove(&game.battle), SIDE_GHOSTS);
    freeSavedGame(&game);
}

static void damagedIntentsAreRefused(void **state)
{
    static const char *const CASES[][3] = {
        {"turn=1 target=2", "turn=1 target=99", "a strike needs"},
        {"strike ability=red_bolt caster=1 side=ghosts from=4,0",
         "strike ability=red_bolt caster=1 side=ghosts from=40,0", "a strike needs"},
        {"opening=1", "opening=5", "opening"}};
    Fixture *f = *state;
    SavedGame game = startFight(f);
    Bytes good = bytesOf(f, &game);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        expectRefusedWith(f, good, CASES[i][0], CASES[i][1], CASES[i][2]);
    }
    freeSavedGame(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(theOpeningAndEachKindOfIntentAreKept),
        FIXTURE_TEST(aMoveUnderFireAndAWatchedAreaAreKept),
        FIXTURE_TEST(exploringIsKept),
        FIXTURE_TEST(anOpeningAfterASightingIsKept),
        FIXTURE_TEST(damagedIntentsAreRefused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
