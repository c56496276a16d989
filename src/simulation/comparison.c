/* Each seed is played twice, and gives a pair of values for each figure. If the mod makes no
 * difference to a figure, a pair that differs is as likely to go up as down, whatever the figure's
 * distribution. The exact sign test gives the chance of a split as uneven as the one seen. For wins
 * that is McNemar's exact test.
 *
 * There are hundreds of figures, so the p-values are corrected by Holm's method, which holds
 * however the figures depend on one another. The few main figures are one family and the rest
 * another, each with half of SIGNIFICANCE, so that the details do not drown the win rate. A figure
 * that is equal in every pair is not a test, and does not count. Nor is one about something that
 * the mod adds or removes, which differs as a matter of course. */
#include "simulation/comparison.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FAMILIES = 2 };

static void initArm(RunStats *stats, const SimulationPlan *plan)
{
    initRunStats(stats, plan->content, plan->countsEscapes);
}

void initComparison(Comparison *comparison, const SimulationPlan plans[ARM_COUNT])
{
    *comparison = (Comparison){0};
    for (Arm arm = 0; arm < ARM_COUNT; arm++) {
        initArm(&comparison->arms[arm], &plans[arm]);
    }
}

void freeComparison(Comparison *comparison)
{
    for (Arm arm = 0; arm < ARM_COUNT; arm++) {
        freeRunStats(&comparison->arms[arm]);
    }
    ARRAY_FREE(&comparison->figures);
    freeTable(&comparison->byKey);
    freeArena(&comparison->arena);
}

static Figure *figureFor(Comparison *comparison, const char *key, bool isMain)
{
    Figure *figure = tableGet(&comparison->byKey, key);
    if (!figure) {
        figure = arenaAllocate(&comparison->arena, 1, sizeof *figure);
        *figure = (Figure){arenaString(&comparison->arena, key), isMain, .p = 1};
        tableSet(&comparison->byKey, figure->key, figure);
        ARRAY_PUSH(&comparison->figures, figure);
    }
    return figure;
}

static void addValue(Figure *figure, Arm arm, int64_t value)
{
    figure->totals[arm] += value;
    figure->change += arm == ARM_WITH ? value : -value;
}

static void addMainFigures(Comparison *comparison, Arm arm, const RunStats *stats)
{
    const SimulationStats *fights = &stats->fights;
    bool isRun = stats->runs > 0;
    for (int i = 0; i < (isRun ? 1 : fights->teams.count); i++) {
        const TeamWins *team = &fights->teams.items[i];
        addValue(figureFor(comparison, formatLine("wins.%s", team->id.text).text, true), arm,
                 isRun ? stats->wins : team->wins);
    }
    const struct {
        const char *key;
        int64_t value;
    } values[] = {{isRun ? "battles" : "draws", isRun ? fights->battles : fights->draws},
                  {"unfinished", fights->unfinished},
                  {"rounds", fights->rounds},
                  {"healing", fights->healing},
                  {"absorbed", fights->absorbed}};
    for (int i = 0; i < COUNT_OF(values); i++) {
        addValue(figureFor(comparison, values[i].key, true), arm, values[i].value);
    }
}

static void setSubject(Comparison *comparison, Figure *figure, StatsTable table, const char *id)
{
    figure->table = table;
    figure->id = figure->id || !id ? figure->id : arenaString(&comparison->arena, id);
}

static void addDetail(Comparison *comparison, Arm arm, StatsTable table, const char *id,
                      const char *column, int64_t value)
{
    if (value != 0) {
        const char *group = table == STATS_TABLE_COUNT ? "triggers" : STATS_TABLES[table].key;
        Figure *figure =
            figureFor(comparison, formatLine("%s.%s.%s", group, id, column).text, false);
        setSubject(comparison, figure, table, id);
        addValue(figure, arm, value);
    }
}

static void addDetails(Comparison *comparison, Arm arm, const SimulationStats *stats)
{
    for (StatsTable table = 0; table < STATS_TABLE_COUNT; table++) {
        for (int i = 0; i < stats->tables[table].count; i++) {
            const UsageStats *usage = &stats->tables[table].items[i];
            for (Usage column = 0; column < USAGE_COUNT; column++) {
                addDetail(comparison, arm, table, usage->id, USAGE_COLUMNS[column].key,
                          usage->totals[column]);
            }
        }
    }
    for (int i = 0; i < stats->triggers.rows.count; i++) {
        const TriggerRow *row = &stats->triggers.rows.items[i];
        /* One that is named by its place would seem to change when a mod only moves it. */
        if (strcmp(row->id, row->origin) != 0) {
            addDetail(comparison, arm, STATS_TABLE_COUNT, row->id, "runs", row->runs);
        }
    }
}

bool compareSeed(Comparison *comparison, const SimulationPlan plans[ARM_COUNT], int index,
                 Diagnostics *diagnostics)
{
    RunStats played[ARM_COUNT];
    bool isPlayed = true;
    for (Arm arm = 0; arm < ARM_COUNT; arm++) {
        initArm(&played[arm], &plans[arm]);
        isPlayed = isPlayed && playSeed(&plans[arm], index, &played[arm], diagnostics);
    }
    for (Arm arm = 0; arm < ARM_COUNT; arm++) {
        if (isPlayed) {
            addMainFigures(comparison, arm, &played[arm]);
            addDetails(comparison, arm, &played[arm].fights);
            mergeRunStats(&comparison->arms[arm], &played[arm]);
        }
        freeRunStats(&played[arm]);
    }
    for (int i = 0; i < comparison->figures.count; i++) {
        Figure *figure = comparison->figures.items[i];
        figure->higher += figure->change > 0;
        figure->lower += figure->change < 0;
        figure->change = 0;
    }
    comparison->seeds += isPlayed;
    return isPlayed;
}

void mergeComparisons(Comparison *into, const Comparison *from)
{
    into->seeds += from->seeds;
    for (Arm arm = 0; arm < ARM_COUNT; arm++) {
        mergeRunStats(&into->arms[arm], &from->arms[arm]);
    }
    for (int i = 0; i < from->figures.count; i++) {
        const Figure *more = from->figures.items[i];
        Figure *figure = figureFor(into, more->key, more->isMain);
        setSubject(into, figure, more->table, more->id);
        figure->totals[ARM_WITHOUT] += more->totals[ARM_WITHOUT];
        figure->totals[ARM_WITH] += more->totals[ARM_WITH];
        figure->higher += more->higher;
        figure->lower += more->lower;
    }
}

double signTest(int64_t higher, int64_t lower)
{
    double pairs = (double)(higher + lower);
    int64_t fewer = higher < lower ? higher : lower;
    /* The chance of exactly `fewer` heads, by logarithms, and from that of each smaller number. */
    double term = exp(lgamma(pairs + 1) - lgamma((double)fewer + 1) -
                      lgamma(pairs - (double)fewer + 1) - pairs * log(2));
    double tail = 0;
    for (int64_t heads = fewer; heads >= 0; heads--) {
        tail += term;
        term *= (double)heads / (pairs - (double)heads + 1);
    }
    return fmin(1, 2 * tail);
}

static int compareByChance(const void *first, const void *second)
{
    const Figure *a = *(const Figure *const *)first;
    const Figure *b = *(const Figure *const *)second;
    return a->p < b->p ? -1 : a->p > b->p ? 1 : strcmp(a->key, b->key);
}

/* The main figures go in reverse order of key, which puts the wins first. */
static int compareForReport(const void *first, const void *second)
{
    const Figure *a = *(const Figure *const *)first;
    const Figure *b = *(const Figure *const *)second;
    return a->isMain != b->isMain ? b->isMain - a->isMain
           : a->isMain            ? strcmp(b->key, a->key)
                                  : compareByChance(first, second);
}

static bool isTested(const Comparison *comparison, const Figure *figure)
{
    bool isInBoth = true;
    for (Arm arm = 0; arm < ARM_COUNT && figure->id; arm++) {
        const SimulationStats *stats = &comparison->arms[arm].fights;
        isInBoth &= figure->table == STATS_TABLE_COUNT
                        ? findTriggerRow(&stats->triggers, figure->id) != NULL
                        : findData(stats->content, STATS_TABLES[figure->table].catalogue,
                                   figure->id) != NULL;
    }
    return isInBoth && hasDiffered(figure);
}

/* The figures must be in order of `p`. */
static void correctFamily(Comparison *comparison, bool isMain)
{
    int left = 0;
    for (int i = 0; i < comparison->figures.count; i++) {
        const Figure *figure = comparison->figures.items[i];
        left += figure->isMain == isMain && isTested(comparison, figure);
    }
    double highest = 0;
    for (int i = 0; i < comparison->figures.count; i++) {
        Figure *figure = comparison->figures.items[i];
        if (figure->isMain == isMain && isTested(comparison, figure)) {
            highest = fmax(highest, figure->p * FAMILIES * left--);
            figure->p = fmin(1, highest);
        }
    }
}

void judgeComparison(Comparison *comparison)
{
    Figure **figures = comparison->figures.items;
    size_t count = (size_t)comparison->figures.count;
    if (count == 0) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        figures[i]->p =
            isTested(comparison, figures[i]) ? signTest(figures[i]->higher, figures[i]->lower) : 1;
    }
    qsort((void *)figures, count, sizeof(Figure *), compareByChance);
    correctFamily(comparison, true);
    correctFamily(comparison, false);
    qsort((void *)figures, count, sizeof(Figure *), compareForReport);
}
