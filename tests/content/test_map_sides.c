/* A map's sides, its choices, and room for its large units, in text maps and Tiled maps. */
#include "support/tiled_maps.h"

#include "base/fault_log.h"
#include "content/checks/translations.h"

static const Scenario *tryRows(Fixture *f, const char *rows, const char *more)
{
    Arena arena = {0};
    Line path = writeTestFile(f, "t.txt", formatMapFile(&arena, rows, more));
    freeArena(&arena);
    return tryMap(f, path.text);
}

static void expectSides(Fixture *f, const Map *map, const char *ids)
{
    if (f->diagnostics.errors > 0) {
        fail_msg("%s", f->diagnostics.list.items[0].message);
    }
    Line found = {""};
    for (Side side = 0; side < map->sideCount; side++) {
        assert_non_null(map->sides[side].name);
        appendText(&found, formatLine("%s%s", side > 0 ? " " : "", map->sides[side].id).text);
    }
    assert_string_equal(found.text, ids);
}

static void writeSides(Fixture *f)
{
    writeTestFile(f, "data/sides.yaml", "rats: {name: Rats, neutral: true}\nbats: {name: Bats}");
    writeTestFile(
        f, "data/units.yaml",
        "rat: {extends: wisp, side: Rats}\n"
        "piper: {extends: wisp, triggers: {when: hurt, actions: {do: cast, ability: call}}}");
    writeTestFile(f, "data/abilities.yaml",
                  "call: {name: C, area: 1, effects: {do: spawn, type: rat, side: bats}}");
}

static void aSideThatIsNamedIsAddedFromTheCatalogue(void **state)
{
    Fixture *f = *state;
    const char *const cases[][2] = {
        {"  X: wisp\n", "wizards ghosts"},
        {"  X: rat\n", "wizards ghosts rats"},
        {"  X: piper\n", "wizards ghosts bats"},
        {"  X: {type: rat, side: bats}\n", "wizards ghosts bats"},
        {"  X: rat\nsides: [bats]\n", "wizards ghosts bats rats"},
        {"  X: wisp\ntriggers: {when: round, actions: {do: spawn, type: rat, at: [3, 0]}}\n",
         "wizards ghosts rats"},
        {"  X: wisp\ntriggers: {when: turn, side: bats, actions: {do: hint}}\n",
         "wizards ghosts bats"},
        {"  X: wisp\nobjectives: {goal: survive, rounds: 3, side: bats, text: x}\n",
         "wizards ghosts bats"}};
    writeSides(f);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Scenario *scenario = tryRows(f, "AwX.", cases[i][0]);
        expectSides(f, scenario ? &scenario->map : NULL, cases[i][1]);
    }
}

static void aMapDefinesAndChangesSides(void **state)
{
    Fixture *f = *state;
    writeSides(f);
    const Scenario *scenario =
        tryRows(f, "AwX",
                "  X: {type: wisp, side: Guards}\nsides:\n  GUARDS: {team: Wizards, player: "
                "easy}\n  rats: {name: Mice}\n  ghosts: {name: Spooks}\n");
    expectSides(f, scenario ? &scenario->map : NULL, "wizards ghosts guards rats");
    const Map *map = &f->scenario->map;
    assert_int_equal(map->placements.items[2].side, 2);
    assert_true(areAllied(map, SIDE_WIZARDS, 2));
    assert_string_equal(map->sides[2].player, "easy");
    assert_string_equal(map->sides[SIDE_GHOSTS].name, "Spooks");
    assert_string_equal(map->sides[3].name, "Mice");
    assert_true(map->sides[3].neutral);
}

static void mistakesInAMapAreRefused(void **state)
{
    const char *const cases[][3] = {
        {"AwX", "  X: {type: wisp, side: gohsts}\n", "no side 'gohsts'; did you mean 'ghosts'?"},
        {"Aw", "triggers: {when: round, actions: {do: win, side: elves}}",
         "no side 'elves'; define"},
        {"Aw", "sides: [a, b, c, d, e, f, g]",
         "with 'g', this map would have more than the limit of 8"},
        {"Aw", "sides: [{id: a}]", "write each side under its id"},
        {"Aw", "sides: {any: {}}", "'any' means every side"},
        {"Aw", "sides: {wizards: {neutral: true}}", "cannot be neutral"},
        {"Aw", "triggers: {when: enemy_move, actions: {do: win}}",
         "a map cannot have a trigger on"},
        {"Aw", "triggers: {when: round, actions: {do: heal, amount: 1}}", "nothing to work on"},
        {"Aw", "triggers: {when: round, actions: {do: spawn, type: wisp}}", "give it 'at'"},
        {"Aw", "triggers: {when: spent, actions: {do: kill, to: self}}", "there is no self"},
        {"Aw",
         "triggers: {when: hurt, actions: {do: choice, text: x, options: {text: y, actions: "
         "{do: kill, to: other}}}}",
         "there is no other"},
        {"Aw",
         "triggers: {when: round, actions: {do: choice, text: x, options: {text: y, actions: "
         "{do: look, at: [9, 9]}}}}",
         "[9, 9] is outside the map"},
        {"AwX", "  X: {type: page, triggers: {when: use, actions: {do: door, at: [0, 0]}}}\n",
         "has no door"},
        {"AX.\nw.#", "  X: {type: wisp, size: 2}\n", "meets wall at [2, 1]"},
        {"AX.\n.w.", "  X: {type: wisp, size: 2}\n", "meets white_ghost at [1, 1]"},
        {"AXX\n.XX", "  X: {type: wisp, size: 2}\n", "place it once, by its top left tile"},
        {"A.X\n...", "  X: {type: wisp, size: 2}\n", "meets the edge of the map"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        if (tryRows(*state, cases[i][0], cases[i][1])) {
            fail_msg("accepted: %s", cases[i][1]);
        }
        expectDiagnostic(*state, cases[i][2]);
    }
}

static void choicesNestAndCanBeTranslated(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/statuses.yaml",
                  "frozen: {triggers: {when: turn, actions: {do: say, text: Brr}}}");
    assert_non_null(
        tryRows(f, "Aw",
                "triggers: {when: round, actions: {do: choice, text: Which, options: [{text: "
                "Left, ai_value: 2, actions: {do: choice, text: Sure, options: {text: Quite, "
                "if: vars.a > 0}}}, {text: Right}]}}\nsides: {elves: {name: Elves}}"));
    const Trigger *trigger = f->scenario->map.mission.triggers.items;
    assert_int_equal(trigger->times, 1);
    const ChoiceOption *left = trigger->actions.items[0].options.items;
    assert_int_equal(left->aiValue, 2);
    assert_non_null(left->actions.items[0].options.items[0].condition);

    TranslatableTexts texts = {0};
    collectContentTexts(&texts, f->content);
    collectMapTexts(&texts, f->scenario, "test");
    const char *const expected[] = {"Brr", "Which", "Quite", "Elves", "Wizards"};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_non_null(tableGet(&texts.set, expected[i]));
    }
    freeTexts(&texts);
}

static void aSideThatAScriptWorksOutIsAFault(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/sides.yaml", "rats: {name: Rats}");
    writeTestFile(f, "data/units.yaml", "rat: {extends: wisp, side: rats}");
    writeTestFile(f, "data/scripts/s.lua",
                  "return {a = function() act.side(tile(0, 0), 'ra' .. 'ts') end,\n"
                  "b = function() act.spawn(tile(1, 0), 'wisp', {side = 'ra' .. 'ts'}) end,\n"
                  "c = function() act.spawn(tile(1, 0), 'rat') end}");
    startBattle(f, "A...w",
                "triggers: {when: round, actions: [{do: script, call: s.a}, {do: script, call: "
                "s.b}, {do: script, call: s.c}]}");
    assert_int_equal(submit(f, (Command){.kind = COMMAND_BEGIN}), ALLOWED);
    for (int i = 0; i < 3; i++) {
        const char *fault = takeFault(f->battle.rules->faults);
        if (!fault || !strstr(fault, "this map has no side 'rats'")) {
            fail_msg("action %d: %s", i, fault ? fault : "no fault");
        }
    }
    assert_int_equal(f->battle.entities.count, 2);
}

static void aSideThatAScriptNamesIsAdded(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/sides.yaml", "rats: {name: Rats}\nbats: {name: Bats}");
    writeTestFile(f, "data/scripts/s.lua",
                  "return {a = function() act.side(tile(4, 0), 'rats') end}");
    startBattle(f, "A..ww", "triggers: {when: round, actions: {do: script, call: s.a}}");
    expectSides(f, f->battle.map, "wizards ghosts rats");
    assert_int_equal(submit(f, (Command){.kind = COMMAND_BEGIN}), ALLOWED);
    assert_int_equal(countUnits(&f->battle, 2), 1);
}

static void sidesThatCannotWinOrFightAreRefused(void **state)
{
    assert_null(tryRows(*state, "A.w",
                        "sides: {rats: {neutral: true}}\n"
                        "triggers: {when: round, actions: {do: win, side: rats}}"));
    expectDiagnostic(*state, "'rats' is neutral, and so cannot win");
    assert_null(tryRows(*state, "A.w", "sides: {ghosts: {team: wizards}}"));
    expectDiagnostic(*state, "the wizards have no enemy");
}

static void aLargeUnitStandsWhereTiledDrawsIt(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/units.yaml", "ogre: {extends: wisp, size: 2}");
    const char *const shapes[] = {"x='96' y='32' width='64' height='64'",
                                  "x='96' y='32' width='32' height='32'", "x='100' y='40'",
                                  "gid='55' x='96' y='96' width='64' height='64'"};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        Line body = formatLine(KIT RIVALS OBJECTS("<object type='ogre' %s/>"), shapes[i]);
        Point at = placed(needTmx(f, 6, 4, body.text), "ogre")->at;
        assert_int_equal(at.x, 3);
        assert_int_equal(at.y, 1);
    }
}

static void aTiledMapHasSidesAndFeatures(void **state)
{
    Fixture *f = *state;
    const Scenario *scenario = needTmx(
        f, 4, 1,
        PROPERTIES(PROPERTY("sides", "elves: {team: wizards}"))
            RIVALS OBJECTS("<object type='danny' x='80' y='16'>" PROPERTIES(
                PROPERTY("side", "elves") PROPERTY("tags", "tall, old")
                    PROPERTY("resists", "fire: 50")
                        PROPERTY("size", "large")) "</object>"
                                                   "<object type='trigger' name='my trap' x='96' "
                                                   "y='0' width='32' height='32'>" PROPERTIES(
                                                       PROPERTY("when", "enter") PROPERTY(
                                                           "actions", "{do: kill}")) "</object>"));
    expectSides(f, &scenario->map, "wizards ghosts elves");
    const Placement *danny = placed(scenario, "danny");
    assert_int_equal(danny->side, 2);
    assert_int_equal(danny->type->features.tags.count, 2);
    assert_int_equal(danny->type->features.resists.items[0].percent, 50);
    expectDiagnostic(f, "warning: this property is ignored: 'size' must be");
    assert_null(scenario->map.mission.triggers.items[0].name);
}

static void aGeneratedMapHasRoomAndASideForEachUnit(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/sides.yaml", "ogres: {name: Ogres}");
    writeTestFile(f, "data/units.yaml",
                  "ogre: {extends: wisp, side: ogres, size: 2, spawn_weight: 10000}");
    for (uint64_t seed = 0; seed < 10; seed++) {
        startGenerated(f, seed, 30, 20);
        expectSides(f, &f->scenario->map, "wizards ghosts ogres");
        assert_true(countUnits(&f->battle, 2) > 0);
        for (EntityId id = 0; id < f->battle.entities.count; id++) {
            const Entity *unit = entityOf(&f->battle, id);
            assert_true(!isUnit(unit) || hasRoomFor(&f->battle, unit, unit->at));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(aSideThatIsNamedIsAddedFromTheCatalogue),
        FIXTURE_TEST(aMapDefinesAndChangesSides),
        FIXTURE_TEST(mistakesInAMapAreRefused),
        FIXTURE_TEST(choicesNestAndCanBeTranslated),
        FIXTURE_TEST(aSideThatAScriptWorksOutIsAFault),
        FIXTURE_TEST(aSideThatAScriptNamesIsAdded),
        FIXTURE_TEST(sidesThatCannotWinOrFightAreRefused),
        FIXTURE_TEST(aLargeUnitStandsWhereTiledDrawsIt),
        FIXTURE_TEST(aTiledMapHasSidesAndFeatures),
        FIXTURE_TEST(aGeneratedMapHasRoomAndASideForEachUnit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
