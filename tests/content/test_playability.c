/* Warnings about maps that cannot be won and content that cannot work; phases that extend each
 * other; and saving a spawn that waits. */
#include "support/saved_game.h"

#include "content/checks/map_copies.h"
#include "content/checks/playability.h"

#define UNITS \
    "walker: {extends: danny, abilities: [danny_bolt]}\n" \
    "keeper: {extends: white_ghost, leaves: page}\n" \
    "mole: {extends: walker, triggers: {when: turn, actions: {do: terrain, type: floor, radius: " \
    "1}}}\n" \
    "hoarder: {extends: white_ghost, triggers: {when: death, actions: {do: spawn, type: page}}}\n"
#define OBJECTS \
    "fence: {name: F, sprite: door, blocks_move: true}\n" \
    "lock: {extends: gate, becomes: stairs}\n" \
    "crate: {extends: gate, hp: 3}\n"
#define LEGEND \
    "  W: walker\n  K: keeper\n  F: fence\n  X: crate\n  G: gate\n  P: page\n  Q: quill\n" \
    "  M: mole\n  H: hoarder\n"
#define TILES(a, b) "area: {from: [" #a ", 0], to: [" #b ", 0]}"
#define GOAL(fields) "objectives:\n- {text: x, id: goal, goal: " fields "}\n"
#define ALSO(fields) "- {text: y, goal: " fields "}\n"
#define OPENS(when, x) \
    "triggers: {when: " when ", actions: {do: door, at: [" #x ", 0], type: open_door}}\n"

static void expectWarning(Fixture *f, const char *subject, const char *warning)
{
    assert_int_equal(f->diagnostics.errors, 0);
    if (warning) {
        expectDiagnostic(f, warning);
    } else if (f->diagnostics.list.count > 0) {
        fail_msg("%s: %s", subject, f->diagnostics.list.items[0].message);
    }
    freeDiagnostics(&f->diagnostics);
}

static void checkNamedMap(Fixture *f, const char *name)
{
    Scenario *scenario = loadScenario(needContent(f), name, &f->diagnostics);
    if (!scenario) {
        fail_msg("%s", f->diagnostics.list.items[0].message);
    }
    PlayabilityCache playability = {0};
    checkMapPlayability(&playability, f->content, scenario, name, &f->diagnostics);
    freePlayability(&playability);
    destroyScenario(scenario);
}

typedef struct MapCase {
    const char *rows, *more;
    const char *warning; /* NULL for none */
} MapCase;

static void checkMaps(Fixture *f, const MapCase *cases, int count)
{
    writeTestFile(f, "data/units.yaml", UNITS);
    writeTestFile(f, "data/objects.yaml", OBJECTS);
    for (int i = 0; i < count; i++) {
        Arena arena = {0};
        Line path = writeTestFile(
            f, "data/maps/t.yaml",
            formatMapFile(&arena, cases[i].rows, arenaFormat(&arena, LEGEND "%s", cases[i].more)));
        checkNamedMap(f, path.text);
        expectWarning(f, cases[i].rows, cases[i].warning);
        freeArena(&arena);
    }
}

static void aGateMustBeOpenedBySomethingThatCanHappen(void **state)
{
    const char *const shut = "t.yaml:2:5: warning: no wizard can hit the white_ghost at [4, 0], so "
                             "the map cannot be won: nothing can open the gate at [2, 0]";
    const MapCase cases[] = {
        {"A.G.w", "", shut},
        {"A.G.w", OPENS("enter, " TILES(3, 3), 2), shut},
        {"A.G.w", OPENS("death", 2), shut},
        {"A.G.w", GOAL("banish") OPENS("objective, objective: goal", 2), shut},
        {"A.G.w", "triggers: {when: round, actions: {do: door, at: [2, 0]}}", shut},
        {"A.G.w", OPENS("enter, " TILES(1, 1), 2), NULL},
        {"AwG.w", OPENS("death", 2), NULL},
        {"A.G.w", OPENS("round, round: 40", 2), NULL},
        {"A.X.w", "", NULL},
        {"A.+.w", "", NULL},
        {"A.G.y", "", NULL},
        {"W.F.w", "", NULL},
        {"Q.w.W", "", NULL}};
    checkMaps(*state, cases, COUNT_OF(cases));
}

/* None of their spells can open a gate or reach through it, whatever else they set off. */
static void theShippedWizardsAreTraced(void **state)
{
    const MapCase cases[] = {{"ADI.G.w", "", "nothing can open the gate"},
                             {"ADI.G.P", GOAL("collect"), "no wizard can pick up the page"},
                             {"ADI.X.w", "", NULL}};
    checkMaps(*state, cases, COUNT_OF(cases));
}

static void anInvulnerableTargetNeedsAWayToFall(void **state)
{
#define STONE "  V: {type: wisp, traits: invulnerable}\n"
    const MapCase cases[] = {
        {"W.V", STONE, "the wisp at [2, 0] is invulnerable"},
        {"W.V", STONE GOAL("survive, rounds: 3"), NULL},
        {"W.VO", STONE "  O: pit\n", NULL},
        {"W.V", STONE "triggers: {when: round, actions: {do: kill, type: wisp}}", NULL}};
    checkMaps(*state, cases, COUNT_OF(cases));
}

static void anItemMustBeWithinReach(void **state)
{
    const MapCase cases[] = {
        {"W.F.P", GOAL("collect"), "no wizard can pick up the page at [4, 0]"},
        {"W.=.P", GOAL("collect"), "open a way to it"},
        {"WI=.P", GOAL("collect, optional: true"), "the medal cannot be won"},
        {"W.F..",
         GOAL("collect") "triggers: {when: round, actions: {do: spawn, type: page, at: [4, 0]}}",
         "pick up the page at [4, 0]"},
        {"W.G.K", GOAL("collect"), "can never arrive"},
        {"W...K", GOAL("collect"), NULL},
        {"A.F.P", GOAL("collect"), NULL},
        {"I.FwP", GOAL("collect"), NULL},
        {"W.~.P", GOAL("collect"), NULL},
        {"WF.\nF.P", GOAL("collect"), NULL}};
    checkMaps(*state, cases, COUNT_OF(cases));
}

static void anExitMustHaveRoomForEveryWizard(void **state)
{
    const MapCase cases[] = {
        {"ADI...", GOAL("reach, " TILES(4, 5)), "3 wizards must stand in this area at once"},
        {"ADI.F.", GOAL("reach, " TILES(3, 5)), "it has room for 2"},
        {"AWF...", GOAL("reach, " TILES(3, 5)), "walker cannot get to the area"},
        {"AIF...", GOAL("reach, " TILES(3, 5)), NULL},
        {"ADQ...", GOAL("reach, " TILES(4, 5)), NULL},
        {"ADI...", GOAL("reach, type: andy, " TILES(5, 5)), NULL}};
    checkMaps(*state, cases, COUNT_OF(cases));
}

#define LATE(when) "triggers: {when: " when ", actions: {do: spawn, type: wisp, at: [2, 0]}}"

static void goalsMustNotExcludeEachOther(void **state)
{
    const MapCase cases[] = {
        {"A.w", GOAL("survive, rounds: 5") ALSO("hurry, rounds: 5"), "at least 6 rounds"},
        {"A.w", GOAL("survive, rounds: 5") ALSO("hurry, rounds: 6"), NULL},
        {"A..", GOAL("banish") ALSO("hurry, rounds: 3") LATE("round, round: 4"), "time runs out"},
        {"A..", GOAL("banish") ALSO("hurry, rounds: 3") LATE("round, round: 3"), NULL},
        {"AQ.", GOAL("banish") ALSO("protect, type: quill") LATE("death, type: quill"),
         "can never arrive"},
        {"A.w", GOAL("protect") LATE("objective, objective: goal"), "never goes off"},
        {"Aw#G", "triggers: {when: round, actions: {do: spawn, type: page, at: [3, 0]}}",
         "never be room"}};
    checkMaps(*state, cases, COUNT_OF(cases));
}

#define HURRY(rounds) ALSO("hurry, rounds: " #rounds)
#define GAP "......................................................."

static void aTimeLimitMustLeaveTimeToGetThere(void **state)
{
    const char *const late = "before a trigger opens the way";
    const MapCase cases[] = {
        {"A.G.w", GOAL("banish") HURRY(3) OPENS("round, round: 4", 2), late},
        {"A.G.w", GOAL("banish") HURRY(3) OPENS("round, round: 3", 2), NULL},
        /* Andy's shut_door works on any object that has a `becomes`, so he need not wait. */
        {"A.L.w", "  L: lock\n" GOAL("banish") HURRY(3) OPENS("round, round: 6", 2), NULL},
        {"W.L.w", "  L: lock\n" GOAL("banish") HURRY(3) OPENS("round, round: 6", 2), late},
        {"A.G.P", GOAL("collect") HURRY(3) OPENS("round, round: 6", 2), late},
        {"A.G..", GOAL("reach, " TILES(4, 4)) HURRY(3) OPENS("round, round: 6", 2), late},
        {"A" GAP "w", GOAL("reach, " TILES(55, 55)) HURRY(1), "too far away"},
        {"A" GAP "w", GOAL("reach, " TILES(55, 55)) HURRY(5), NULL},
        {"A" GAP "w", GOAL("reach, " TILES(13, 55)) HURRY(1), NULL},
        {"W" GAP "P", GOAL("collect") HURRY(2), "too far away"},
        {"W" GAP "P", GOAL("collect") HURRY(7), NULL},
        {"W" GAP,
         GOAL("reach, " TILES(55, 55))
             HURRY(1) "triggers: {when: round, actions: {do: spawn, type: walker, at: [54, 0]}}",
         NULL}};
    checkMaps(*state, cases, COUNT_OF(cases));
}

static void aCopyOfAMapIsKnownByItsName(void **state)
{
    (void)state;
    Arena arena = {0};
    const char *const copies[] = {"den - Copy", "den - Kopie (2)", "den copy 2",
                                  "den (1)",    "den(12)",         "Copy of Den"};
    for (int i = 0; i < COUNT_OF(copies); i++) {
        assert_string_equal(originalMapName(copies[i], &arena), "den");
    }
    const char *const others[] = {"den", "den 2", "den - night", "den (hard)", "den ("};
    for (int i = 0; i < COUNT_OF(others); i++) {
        assert_null(originalMapName(others[i], &arena));
    }
    freeArena(&arena);
}

static void aHintMustFitInEveryLanguage(void **state)
{
    Fixture *f = *state;
    Arena arena = {0};
    writeTestFile(f, "data/text/de/more.yaml", arenaFormat(&arena, "names: {Go: x%0600d}", 0));
    const MapCase cases[] = {
        {"Aw", "triggers: {when: round, actions: {do: hint, text: Go}}", "the language 'de'"},
        {"Aw", "triggers: {when: round, actions: {do: say, who: andy, text: Go}}", NULL}};
    checkMaps(f, cases, COUNT_OF(cases));
    freeArena(&arena);
}

#define BOOM(fields) "boom: {name: B, effects: {do: damage, amount: 1}, " fields "}\n"
#define SHOT(fields) BOOM("targets: enemy, range: 3, " fields)
#define IMP(fields) "imp: {extends: red_ghost, abilities: [boom], " fields "}\n"

static void anAbilityMustBeUsable(void **state)
{
    Fixture *f = *state;
    const struct {
        const char *abilities, *units, *warning;
    } cases[] = {
        {SHOT("ammo: 3"), IMP("ammo: 2"), "units.yaml:1:39: warning: 'imp' can never use 'boom'"},
        {SHOT("ammo: 3"), IMP("ammo: 3"), NULL},
        {SHOT("ammo: 3"), IMP("traits: takes_pickups"), NULL},
        {SHOT("ammo: 3"), IMP("traits: takes_pickups, max_ammo: 2"), "raise its 'max_ammo'"},
        {SHOT("ammo: 3"), "imp: {extends: red_ghost, abilities: [boom, dig_in]}", NULL},
        {SHOT("ammo: 3"), IMP("ammo: 3") "egg: {extends: wisp, becomes: imp}", "first phase"},
        {SHOT("ammo: 3"), IMP("ammo: 0") "egg: {extends: wisp, becomes: imp, ammo: 3}", NULL},
        {SHOT("cost: 3"), IMP("ap: 2"), "takes 3 actions"},
        {SHOT("cost: 3"), "imp: {extends: red_ghost, abilities: [boom, haste], ammo: 1}", NULL},
        {SHOT("cost: 1"), "dummy: {extends: red_ghost, ap: 0}", NULL},
        {BOOM("range: 6"), IMP("ap: 2"), "has a 'range' but no 'targets'"},
        {BOOM("area: 1"), IMP("becomes: imp, becomes_at: 3"), "lead back to it"},
        {"boom: {name: B, targets: enemy, range: 2, effects: {do: heal, amount: 1, affects: ally}}",
         IMP("ap: 2"), "does nothing"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        writeTestFile(f, "data/abilities.yaml", cases[i].abilities);
        writeTestFile(f, "data/units.yaml", cases[i].units);
        assert_true(tryContent(f));
        checkContentPlayability(f->content, &f->diagnostics);
        expectWarning(f, cases[i].units, cases[i].warning);
    }
}

/* The game's own sources of ammunition must not seem to reach every ghost. */
static void aGhostIsNotRefilledByWhatIsMeantForWizards(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/units.yaml", "imp: {extends: wisp, abilities: [fireball]}");
    checkContentPlayability(needContent(f), &f->diagnostics);
    expectWarning(f, "imp", "'imp' can never use 'fireball'");
}

static void aMapsOwnUnitMustAffordItsAbilities(void **state)
{
    const MapCase cases[] = {{"AZ", "  Z: {type: wisp, abilities: [meteor]}", "can never use"},
                             {"AZ", "  Z: {type: wisp, abilities: [meteor], ammo: 4}", NULL}};
    checkMaps(*state, cases, COUNT_OF(cases));
}

static void theGameItselfRaisesNoWarning(void **state)
{
    Fixture *f = *state;
    checkContentPlayability(needContent(f), &f->diagnostics);
    expectWarning(f, "the data", NULL);
    Arena arena = {0};
    Names maps = {0};
    listMaps(f->content, &arena, &maps);
    for (int i = 0; i < maps.count; i++) {
        checkNamedMap(f, maps.items[i]);
        expectWarning(f, maps.items[i], NULL);
    }
    ARRAY_FREE(&maps);
    freeArena(&arena);
}

static void aPhaseDoesNotInheritAWayBackToItself(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/units.yaml",
                  "a1: {extends: red_ghost, becomes: a2, becomes_at: 9}\na2: {extends: a1}\n"
                  "b1: {extends: a1, becomes: b2}\nb2: {extends: b1, becomes: b3, becomes_at: 5}\n"
                  "b3: {extends: b1}\ntwin: {extends: a1}\n");
    const char *const phases[][2] = {
        {"a1", "a2"}, {"a2", "none"}, {"b2", "b3"}, {"b3", "none"}, {"twin", "a2"}};
    for (int i = 0; i < COUNT_OF(phases); i++) {
        const EntityType *unit = findData(needContent(f), CATALOGUE_UNITS, phases[i][0]);
        assert_string_equal(unit->becomes ? unit->becomes->id : "none", phases[i][1]);
    }
}

static void aWaitingSpawnIsSavedAndReplayed(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/maps/full.yaml",
                  "grid: |\n  Dw\nlegend: {D: {type: danny, hp: 200}, w: white_ghost}\n"
                  "triggers: {when: round, actions: {do: spawn, type: wisp, at: [1, 0], status: "
                  "hunting}}\n");
    SavedGame game = startGame(
        f,
        (Setup){.map = "full", .seed = 1, .controllers = {CONTROLLER_NORMAL, CONTROLLER_NORMAL}});
    assert_int_equal(game.battle.waiting.count, 1);
    for (int i = 0; i < 2; i++) {
        Bytes bytes = bytesOf(f, &game);
        Line path = writeTestBytes(f, "waiting.sav", bytes.data, bytes.size);
        SavedGame loaded = {0};
        assert_int_equal(readGame(f->content, path.text, &loaded, &f->diagnostics), STORED_GOOD);
        assert_int_equal(hashBattle(&loaded.battle), hashBattle(&game.battle));
        assert_false(verifyRecording(&loaded.recording).differs);
        freeSavedGame(&loaded);
        playOn(&game, 100);
        assert_int_equal(game.battle.waiting.count, 0);
    }
    freeSavedGame(&game);
}

#define DOOR "{do: door, at: [2, 0], type: open_door}"

static void whatCannotBeForeseenRaisesNoWarning(void **state)
{
    writeTestFile(*state, "data/scripts/keys.lua", "return {turn = function() end}");
    const MapCase cases[] = {
        {"A.G.w", OPENS("round, if: 2 > 1", 2), NULL},
        {"A.G.w", OPENS("turn_end", 2), NULL},
        {"A.G.w", OPENS("enter, type: white_ghost, " TILES(3, 3), 2), NULL},
        {"A.G.w",
         "triggers: {when: round, actions: {do: choice, text: x,\n"
         "  options: [{text: a, actions: " DOOR "}, {text: b}]}}",
         NULL},
        {"A.G.w", "triggers: {when: round, actions: {do: script, call: keys.turn}}", NULL},
        {"A.#.w", "triggers: {when: round, round: 3, actions: {do: win}}", NULL},
        {"A.G.w", "triggers: {when: round, actions: {do: damage, amount: 99, at: [4, 0]}}", NULL},
        {"M.#.w", "", NULL},
        {"W...H", GOAL("collect"), NULL},
        {"A.G.w", OPENS("enter, if: 2 > 1, " TILES(3, 3), 2), "nothing can open the gate"},
        {"A.G.w", "triggers: {when: round, round: 3, actions: {do: lose}}", "nothing can open"}};
    checkMaps(*state, cases, COUNT_OF(cases));
}

static void aCountNeedsThatManyTargetsAndThatMuchRoom(void **state)
{
    const MapCase cases[] = {{"A.ww", GOAL("banish, count: 3"), "needs 3, but the map has only 2"},
                             {"A.w#w", GOAL("banish, count: 1"), NULL},
                             {"ADI...", GOAL("reach, count: 2, " TILES(4, 5)), NULL},
                             {"ADI...", GOAL("reach, count: 2, " TILES(5, 5)), "it has room for 1"},
                             {"AD..ww", GOAL("reach, side: ghosts, count: 1, " TILES(2, 2)), NULL}};
    checkMaps(*state, cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(aGateMustBeOpenedBySomethingThatCanHappen),
        FIXTURE_TEST(anItemMustBeWithinReach),
        FIXTURE_TEST(anExitMustHaveRoomForEveryWizard),
        FIXTURE_TEST(goalsMustNotExcludeEachOther),
        FIXTURE_TEST(aTimeLimitMustLeaveTimeToGetThere),
        cmocka_unit_test(aCopyOfAMapIsKnownByItsName),
        FIXTURE_TEST(aHintMustFitInEveryLanguage),
        FIXTURE_TEST(anAbilityMustBeUsable),
        FIXTURE_TEST(aMapsOwnUnitMustAffordItsAbilities),
        SHIPPED_TEST(theShippedWizardsAreTraced),
        FIXTURE_TEST(anInvulnerableTargetNeedsAWayToFall),
        SHIPPED_TEST(aGhostIsNotRefilledByWhatIsMeantForWizards),
        SHIPPED_TEST(theGameItselfRaisesNoWarning),
        FIXTURE_TEST(aPhaseDoesNotInheritAWayBackToItself),
        FIXTURE_TEST(aWaitingSpawnIsSavedAndReplayed),
        FIXTURE_TEST(whatCannotBeForeseenRaisesNoWarning),
        FIXTURE_TEST(aCountNeedsThatManyTargetsAndThatMuchRoom),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
