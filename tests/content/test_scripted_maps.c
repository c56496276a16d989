/* Maps whose grid comes from a script in data/generators. */
#include <stdio.h>

#include "support/round_trip.h"

#define ROOM "fill(0, 0, width - 1, height - 1, '#') fill(1, 1, width - 2, height - 2, '.')\n"
#define DUEL "set(1, 1, 'A') set(width - 2, height - 2, 'red_ghost')\n"

static const Content *writeGenerator(Fixture *f, const char *script)
{
    writeTestFile(f, "data/generators/room.lua", script);
    writeTestFile(f, "data/maps/room.yaml",
                  "{generator: room, size: [12, 10], legend: {A: {type: andy, hp: 7}}}");
    return needContent(f);
}

static Scenario *generate(Fixture *f, Setup setup)
{
    setup.map = "room";
    return makeScenario(f->content, &setup, NULL, &f->diagnostics);
}

static void theSeedSizeAndVariablesDecideTheMap(void **state)
{
    Fixture *f = *state;
    writeGenerator(f,
                   "\xef\xbb\xbf" ROOM "for i = 1, 20 do\r\n"
                   "  set(random(2, width - 3), random(2, height - 3), pick{'water', 'embers'})\n"
                   "end\n" DUEL "for i = 1, vars.extra do set(i + 1, 1, 'pancakes') end\n");
    Scenario *maps[] = {generate(f, (Setup){.seed = 1}), generate(f, (Setup){.seed = 1}),
                        generate(f, (Setup){.seed = 2}),
                        generate(f, (Setup){.seed = 1, .size = {20, 14}, .story = "extra=3"})};
    assert_int_equal(f->diagnostics.list.count, 0);
    assert_true(sameScenario(maps[0], maps[1]));
    assert_false(sameScenario(maps[0], maps[2]));
    assert_int_equal(maps[0]->map.width, 12);
    assert_int_equal(maps[0]->map.placements.items[0].type->hp, 7);
    assert_int_equal(maps[3]->map.width, 20);
    assert_int_equal(maps[3]->map.placements.count, 5);
    for (int i = 0; i < COUNT_OF(maps); i++) {
        destroyScenario(maps[i]);
    }
}

static void theHelpersKnowWhatCanBeReached(void **state)
{
    Fixture *f = *state;
    writeGenerator(f, ROOM "fill(5, 1, 5, 8, '#')\n"
                           "assert(steps(1, 1, 4, 8) == 10 and steps(1, 1, 6, 1) == nil)\n"
                           "assert(#reachable(1, 1) == 32 and #reachable(0, 0) == 0)\n"
                           "set(5, 8, 'door')\n"
                           "assert(steps(1, 1, 6, 1) == 19 and reachable(1, 1)[73].steps == 23)\n"
                           "assert(get(5, 8) == 'door' and get(-1, 0) == nil)\n"
                           "assert(is_free(1, 1) and not is_free(5, 8) and not is_free(0, 0))\n"
                           "local list = shuffle{1, 2, 3, 4, 5, 6, 7, 8}\n"
                           "assert(table.concat(list) ~= '12345678') table.sort(list)\n"
                           "assert(table.concat(list) == '12345678')\n"
                           "assert(chance(100) and not chance(0))\n" DUEL);
    Scenario *scenario = generate(f, (Setup){.seed = 1});
    printDiagnostics(&f->diagnostics, stderr);
    assert_non_null(scenario);
    destroyScenario(scenario);
}

static void aSaveHoldsTheMapAndOpensWithoutTheScript(void **state)
{
    Fixture *f = *state;
    writeGenerator(f, ROOM DUEL "add('objectives', {goal = 'survive', rounds = random(3, 9),\n"
                                "                   text = 'Wait', optional = true})\n");
    SavedGame game = startGame(f, (Setup){.map = "room", .seed = 5});
    playOn(&game, 6);
    expectRoundTrip(f, &game);
    Bytes bytes = bytesOf(f, &game);
    uint64_t hash = hashBattle(&game.battle);
    int rounds = game.scenario->map.mission.objectives.items[0].rounds;
    freeSavedGame(&game);
    assert_int_equal(remove(pathIn(f, "data/generators/room.lua").text), 0);
    changeData(f, "data/maps/room.yaml", "");
    game = gameFrom(f, bytes);
    assert_int_equal(hashBattle(&game.battle), hash);
    assert_int_equal(game.scenario->map.mission.objectives.items[0].rounds, rounds);
    freeSavedGame(&game);
}

static void mistakesAndLimitsNameTheLine(void **state)
{
    Fixture *f = *state;
    const char *const cases[][2] = {
        {"set(1, 1, 'red_gost')", "3:1: error: 'red_gost' is not in the legend, and is no "
                                  "terrain, unit or object; did you mean 'red_ghost'?"},
        {"set(width, 1, '.')", "3:1: error: the tile [12, 1] is outside the map"},
        {"randon(1, 2)", "3:1: error: unknown name 'randon'; did you mean 'random'?"},
        {"io.open('x')", "3:1: error: unknown name 'io'"},
        {"local x = = 1", "3:1: error: unexpected symbol"},
        {"while true do pcall(error) end", "3:1: error: stopped at the limit of 5024000 steps"},
        {"local t = {} for i = 1, 1e9 do t[i] = {table.unpack(t)} end", "3:1: error: stopped at"},
        {"local s = 'x' while true do s = s .. s end", "3:1: error: a string is over the limit"},
        {"local function f() return 1 + f() end f()", "3:1: error: st"},
        {"local t = {} t[1] = t add('triggers', t)", "3:1: error: tables are nested"},
        {"add('legend', {})", "3:1: error: add() takes objectives, triggers, orders or deployment"},
        {"add('objectives', {goal = 'reach', text = 'Go'})", "3:1: error: 'reach' needs 'area'"},
        {"add('orders', {id = 'a', guard = {0, 0}})", "3:1: error: the tile [0, 0] cannot be"},
        {"set(1, 1, '.')", "1:1: error: "}};
    writeGenerator(f, "");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        writeTestFile(f, "data/generators/room.lua",
                      formatLine(ROOM DUEL "%s\n", cases[i][0]).text);
        assert_null(generate(f, (Setup){.seed = 4}));
        expectDiagnostic(f, formatLine("room.lua:%s", cases[i][1]).text);
        expectDiagnostic(f, "fails with --seed 4");
        forgetDiagnostics(f);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(theSeedSizeAndVariablesDecideTheMap),
        FIXTURE_TEST(theHelpersKnowWhatCanBeReached),
        FIXTURE_TEST(aSaveHoldsTheMapAndOpensWithoutTheScript),
        FIXTURE_TEST(mistakesAndLimitsNameTheLine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
