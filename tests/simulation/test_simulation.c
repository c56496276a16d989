/* The statistics of --simulate, the verdicts of --compare, and the web page. */
#include <math.h>
#include <string.h>

#include "simulation/reports.h"
#include "simulation/unused.h"
#include "support/fixture.h"

/* A duel that is decided by the dice alone, so that a seed costs the AI almost nothing. */
#define DUEL_UNITS \
    "hero: {extends: andy, hp: 12, ap: 0, leaves: null, triggers: [{when: turn, actions: " \
    "[{do: damage, amount: 1-6, radius: 1, affects: enemy}]}]}\n" \
    "foe: {extends: white_ghost, hp: 14, ap: 0, triggers: [{when: turn, actions: " \
    "[{do: damage, amount: 1-6, radius: 1, affects: enemy}]}]}\n"
#define DUEL_MAP "grid: |\n  H.\n  F.\nlegend: {H: hero, F: foe, .: floor}\nfog: none\n"

static SimulationPlan planFor(const Content *content, const char *map)
{
    SimulationPlan plan = {content, .setup = {.map = map, .seed = 1}};
    setControllers(&plan.setup, CONTROLLER_EASY, CONTROLLER_EASY);
    return plan;
}

static void simulate(Fixture *f, const char *rows, const char *more, RunStats *stats)
{
    needContent(f);
    startBattle(f, rows, more);
    SimulationPlan plan = planFor(f->content, "test");
    plan.fixedMap = f->scenario;
    initRunStats(stats, f->content, false);
    assert_true(playSeed(&plan, 0, stats, &f->diagnostics));
}

static int64_t totalOf(const SimulationStats *stats, StatsTable table, const char *id, Usage column)
{
    for (int i = 0; i < stats->tables[table].count; i++) {
        if (strcmp(stats->tables[table].items[i].id, id) == 0) {
            return stats->tables[table].items[i].totals[column];
        }
    }
    return -1;
}

static Line reasonFor(const SimulationStats *stats, UnusedKind kind, const char *id)
{
    Line reason = {"used"};
    UnusedList unused = listUnused(stats, kind);
    for (int i = 0; i < unused.count; i++) {
        if (strcmp(unused.items[i].id, id) == 0) {
            reason = formatLine("%s", unused.items[i].reason);
        }
    }
    ARRAY_FREE(&unused);
    return reason;
}

static void countsHealingAbsorptionAndWhatNeverWentOff(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/statuses.yaml", "shell: {name: Shell, rounds: 5, absorb: 2}\n");
    writeTestFile(f, "data/abilities.yaml", "orphan: {extends: mend}\n");
    writeTestFile(f, "data/units.yaml",
                  "absent: {extends: wisp, triggers: [{when: turn, actions: [{do: win}]}]}\n");
    RunStats stats;
    simulate(f, "A...w",
             "triggers:\n"
             "  - when: round\n"
             "    actions:\n"
             "      - {do: status, status: shell, type: andy}\n"
             "      - {do: damage, amount: 12, type: andy}\n"
             "      - {do: heal, amount: 3, type: andy}\n"
             "      - {do: cast, ability: mend, at: [0, 0]}\n"
             "      - {do: kill, type: white_ghost}\n"
             "  - {when: hurt, element: fire, actions: [{do: lose}]}\n"
             "  - {when: hurt, if: round > 5, actions: [{do: lose}]}\n"
             "  - {when: pushed, actions: [{do: lose}]}\n",
             &stats);
    const SimulationStats *fights = &stats.fights;
    assert_int_equal(fights->healing, 9);
    assert_int_equal(fights->absorbed, 2);
    assert_int_equal(totalOf(fights, STATS_UNITS, "andy", USAGE_HEALED), 9);
    assert_int_equal(totalOf(fights, STATS_STATUSES, "shell", USAGE_ABSORBED), 2);
    assert_int_equal(totalOf(fights, STATS_ABILITIES, "mend", USAGE_HEALING), 6);
    assert_int_equal(findTriggerRow(&fights->triggers, "map.1")->healing, 3);
    assert_int_equal(heatAt(&fights->heat, (Point){4, 0})->counts[HEAT_OTHER_FALLS], 1);
    assert_int_equal(fights->lengths[1], 1);

    const char *const TRIGGERS[][2] = {{"map.1", "used"},
                                       {"map.2", "filtered"},
                                       {"map.3", "condition"},
                                       {"map.4", "not_set_off"},
                                       {"unit.absent.1", "not_in_play"}};
    for (int i = 0; i < COUNT_OF(TRIGGERS); i++) {
        assert_string_equal(reasonFor(fights, UNUSED_TRIGGERS, TRIGGERS[i][0]).text,
                            TRIGGERS[i][1]);
    }
    assert_string_equal(reasonFor(fights, UNUSED_SPELLS, "frost").text, "not_used");
    assert_string_equal(reasonFor(fights, UNUSED_SPELLS, "orphan").text, "not_in_play");
    assert_string_equal(reasonFor(fights, UNUSED_SPELLS, "mend").text, "used");
    assert_string_equal(reasonFor(fights, UNUSED_SPELLS, "fireball").text, "used"); /* not listed */
    freeRunStats(&stats);
}

/* The duel under two maps, of which the second has `more`. */
typedef struct Duels {
    SimulationPlan plans[ARM_COUNT];
    Scenario *maps[ARM_COUNT];
} Duels;

static Duels loadDuels(Fixture *f, const char *more)
{
    writeTestFile(f, "data/units.yaml", DUEL_UNITS);
    writeTestFile(f, "data/maps/without.yaml", DUEL_MAP);
    writeTestFile(f, "data/maps/with.yaml", formatLine(DUEL_MAP "%s", more).text);
    Duels duels;
    for (Arm arm = 0; arm < ARM_COUNT; arm++) {
        duels.plans[arm] = planFor(needContent(f), arm == ARM_WITH ? "with" : "without");
        duels.maps[arm] = makeScenario(f->content, &duels.plans[arm].setup, NULL, &f->diagnostics);
        printDiagnostics(&f->diagnostics, stderr);
        assert_non_null(duels.maps[arm]);
        duels.plans[arm].fixedMap = duels.maps[arm];
    }
    return duels;
}

static void freeDuels(Duels *duels)
{
    destroyScenario(duels->maps[ARM_WITHOUT]);
    destroyScenario(duels->maps[ARM_WITH]);
}

/* It goes through a merge, as the workers' results do. */
static void compare(Fixture *f, const Duels *duels, int first, int count, Comparison *total)
{
    Comparison part;
    initComparison(&part, duels->plans);
    initComparison(total, duels->plans);
    for (int i = 0; i < count; i++) {
        assert_true(compareSeed(i % 2 ? &part : total, duels->plans, first + i, &f->diagnostics));
    }
    mergeComparisons(total, &part);
    freeComparison(&part);
    judgeComparison(total);
}

static int countFigures(const Comparison *comparison, bool (*test)(const Figure *figure))
{
    int count = 0;
    for (int i = 0; i < comparison->figures.count; i++) {
        count += test(comparison->figures.items[i]);
    }
    return count;
}

static void noChangeMarksNothing(void **state)
{
    Duels duels = loadDuels(*state, "");
    Comparison comparison;
    compare(*state, &duels, 0, 20, &comparison);
    assert_true(comparison.figures.count > 8);
    assert_int_equal(countFigures(&comparison, hasDiffered), 0);
    assert_int_equal(countFigures(&comparison, isBeyondChance), 0);
    freeComparison(&comparison);
    freeDuels(&duels);
}

static void otherDiceAreRarelyMarked(void **state)
{
    enum { TRIALS = 20, SEEDS = 20 };
    /* The roll for this chance moves each of the hero's later rolls along. */
    Duels duels = loadDuels(*state, "triggers: [{when: hit, type: hero, chance: 50, times: 99, "
                                    "actions: [{do: set, name: nothing, amount: 0}]}]\n");
    int marked = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        Comparison comparison;
        compare(*state, &duels, trial * SEEDS, SEEDS, &comparison);
        assert_true(countFigures(&comparison, hasDiffered) >= 6);
        marked += countFigures(&comparison, isBeyondChance) > 0;
        freeComparison(&comparison);
    }
    assert_in_range(marked, 0, TRIALS / 10);
    freeDuels(&duels);
}

static void aStrongChangeIsMarked(void **state)
{
    Duels duels = loadDuels(
        *state, "triggers: [{when: round, actions: [{do: damage, amount: 9, type: foe}]}]\n");
    Comparison comparison;
    compare(*state, &duels, 0, 40, &comparison);
    const Figure *wins = comparison.figures.items[0];
    assert_string_equal(wins->key, "wins.wizards");
    assert_true(isBeyondChance(wins) && wins->higher > wins->lower);
    assert_int_equal(wins->totals[ARM_WITH], comparison.arms[ARM_WITH].fights.teams.items[0].wins);
    assert_false(isBeyondChance(tableGet(&comparison.byKey, "unfinished")));
    freeComparison(&comparison);
    freeDuels(&duels);
}

static void pValuesAreExactAndCorrected(void **state)
{
    (void)state;
    assert_true(fabs(signTest(9, 1) - 22.0 / 1024) < 1e-12);
    assert_true(fabs(signTest(40, 60) - 0.056887933) < 1e-8);
    assert_true(signTest(0, 0) == 1 && signTest(5, 5) == 1 && signTest(0, 5000000) == 0);

    /* Holm: the smallest of two in a family counts twice and the other once, and then both are
     * doubled, as there are two families. */
    Figure figures[] = {{"c", true, .higher = 10},
                        {"b", true, .higher = 9, .lower = 1},
                        {"a", true, .higher = 0},
                        {"detail", false, .lower = 6}};
    Comparison comparison = {0};
    for (int i = 0; i < COUNT_OF(figures); i++) {
        ARRAY_PUSH(&comparison.figures, &figures[i]);
    }
    judgeComparison(&comparison);
    const double expected[] = {4 * 2.0 / 1024, 2 * 22.0 / 1024, 1, 2 * 2.0 / 64};
    for (int i = 0; i < COUNT_OF(figures); i++) {
        assert_true(fabs(figures[i].p - expected[i]) < 1e-12);
    }
    ARRAY_FREE(&comparison.figures);
}

static void markupInNamesStaysText(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/units.yaml",
                  "white_ghost: {name: \"<script>a('%s')</script> &amp; <img src=x>\"}\n");
    RunStats stats;
    simulate(f, "Aw", "triggers: [{when: round, actions: [{do: kill, type: white_ghost}]}]",
             &stats);
    Arena arena = {0};
    ReportPage page = {"</title><iframe>", "<a href='x'>\xff", &stats, NULL};
    const char *html = writeReportPage(&page, &arena).data;
    assert_non_null(strstr(html, "&#60;script&#62;a(&#39;%s&#39;)&#60;/script&#62; &#38;amp; "));
    assert_non_null(strstr(html, "<title>1,0: 1</title>"));
    const char *const BANNED[] = {"<script", "<img", "<iframe", "<a ", "<link", "://", "\xff"};
    for (int i = 0; i < COUNT_OF(BANNED); i++) {
        assert_null(strstr(html, BANNED[i]));
    }
    freeArena(&arena);
    freeRunStats(&stats);
}

static void aHoldOutLastsAsManyRoundsAsItAsks(void **state)
{
    RunStats stats;
    simulate(*state, "#####\n#A#w#\n#####",
             "objectives: [{goal: survive, rounds: 3, text: Wait}]\n", &stats);
    assert_int_equal(stats.fights.rounds, 3);
    freeRunStats(&stats);
}

int main(void)
{
    const struct CMUnitTest tests[] = {FIXTURE_TEST(countsHealingAbsorptionAndWhatNeverWentOff),
                                       FIXTURE_TEST(aHoldOutLastsAsManyRoundsAsItAsks),
                                       FIXTURE_TEST(noChangeMarksNothing),
                                       FIXTURE_TEST(otherDiceAreRarelyMarked),
                                       FIXTURE_TEST(aStrongChangeIsMarked),
                                       cmocka_unit_test(pValuesAreExactAndCorrected),
                                       FIXTURE_TEST(markupInNamesStaysText)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
