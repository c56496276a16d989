/* A script keeps no state, and stops at its limits at the same point whatever ran before. */
#include <pthread.h>
#include <string.h>

#include "script/sandbox.h"
#include "script_test.h"

static void constantsAndHelpersWork(void **state)
{
    World *world = *state;
    const char *text = "local BONUS <const> = 2 local SIZES = {3, 4, big = {5}} local M = {}\n"
                       "local built = 0 for _, n in ipairs(SIZES) do built = built + n end\n"
                       "local function sum(t) local n = 0 local function add(m) n = n + m end\n"
                       "  for _, m in pairs(t) do add(m) end return n end\n"
                       "function M.twice(n) return 2 * n end\n"
                       "function M.run() act.heal(self, M.twice(BONUS) + #SIZES + built +\n"
                       "  sum(SIZES.big) + select('#', table.unpack(SIZES))) end return M";
    assert_true(runInWorld(world, need(world, worldFunction(world, text)), true));
    assert_int_equal(world->actions.items[0].effect.amount.low, 4 + 2 + 7 + 5 + 2);
}

static void aFunctionThatKeepsStateIsRefused(void **state)
{
    static const char *const FILES[] = {
        "local n = 0 return {run = function() n = n + 1 end}",
        "local n = 0 return {run = function() return function() n = 1 end end}",
        ("local function new() local n = 0 return function() n = n + 1 end end "
         "local tick = {new()} return {run = function() tick[1]() end}"),
    };
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        assert_null(worldFunction(*state, FILES[i]));
        expectProblem(*state, "test.lua:1:1: error: cannot change 'n'");
    }
    assert_null(worldFunction(*state, "local f = pairs{1} return {run = function() f() end}"));
    expectProblem(*state, "pairs()");
}

static void tablesThatLastAreReadOnly(void **state)
{
    (void)state;
    static const char *const CHANGES[] = {"T.new = 1",
                                          "T[1] = 5",
                                          "T.inner.n = 2",
                                          "table.insert(T, 1)",
                                          "table.remove(T)",
                                          "table.sort(T)",
                                          "M.run = nil",
                                          "next(KEYS).n = 1",
                                          "(T.m).floor = nil",
                                          "(T.env).x = 1",
                                          "for _, t in pairs(T.all) do t.n = 1 end"};
    for (int i = 0; i < COUNT_OF(CHANGES); i++) {
        World *world = newWorld();
        Line text =
            formatLine("local T = {2, 1, inner = {n = 1}, m = math, env = _ENV, all = {{}}} "
                       "local KEYS = {[{}] = 1} local M = {} function M.run() do end; %s "
                       "end return M",
                       CHANGES[i]);
        expectFault(world, worldFunction(world, text.text),
                    strstr(CHANGES[i], "KEYS") ? "no order" : "read-only");
        freeWorld(world);
    }
}

static void everyRunawayStopsAtALimit(void **state)
{
    (void)state;
    static const char *const BODIES[] = {
        "while true do end",
        "while true do pcall(function() while true do end end) end",
        "pcall(function() while true do end end)",
        "pcall(string.rep, 'x', 2000)",
        "pcall(function() local t = {} for i = 1, 5000 do t[i] = i end end)",
        "local function f() return 1 + f() end f()",
        "local function f() return f() end f()",
        "local function f(...) return f(1, 2, 3, 4, 5, 6, 7, 8, ...) end f()",
        "local s = 'x' while true do s = s .. s end",
        "local s = ('x'):rep(900) for i = 1, 400 do local _ = s .. i end",
        "return (''):rep(math.floor(1e15))",
        ("local t = {} for i = 60, 0, -1 do t[1 << i] = 1 end while true do table.insert(t, 1, 1) "
         "end"),
        "return tiles(self, 9999)",
        "while true do units{} end",
        "while true do pcall(error) end",
    };
    for (int i = 0; i < COUNT_OF(BODIES); i++) {
        expectBodyFault(BODIES[i], "limit");
        expectBodyFault(BODIES[i], "test.lua:1: ");
    }
    expectBodyFault("\n\nwhile true do end\n", "test.lua:3: stopped at the limit of 20000 steps");
    expectBodyFault("\n\nlocal _ = ('x'):rep(1000) .. 'x'\n", "test.lua:3: a string is over");
}

static void pcallCatchesAnOrdinaryError(void **state)
{
    runBody(*state, "local ok, why = pcall(error, 'x') assert(not ok and why == 'x') "
                    "assert(select(2, pcall(math.abs, -2)) == 2)");
}

static void aRunawayReportsItsWork(void **state)
{
    World *world = *state;
    expectTrue(world, "other and distance(self, other) == 1");
    assert_in_range(world->work, 10, 100);
    expectFault(world, worldFunction(world, fileWithBody("while true do end").text), "limit");
    assert_true(world->work >= MAX_SCRIPT_STEPS);
}

static void anErrorIsReportedOnce(void **state)
{
    World *world = *state;
    const Script *script = worldFunction(world, fileWithBody("error('\\27hit ' .. damage)").text);
    expectFault(world, script, "test.lua:1: ?hit 7");
    world->context.damage++;
    assert_false(runInWorld(world, script, true));
    assert_null(takeFault(world->faults));
}

/* The highest `damage` with which the script succeeds. */
static int findCapacity(World *world, const Script *script)
{
    int low = 0;
    for (int high = 2 * MAX_SCRIPT_STEPS; low < high;) {
        world->context.damage = (low + high + 1) / 2;
        if (runInWorld(world, script, true)) {
            low = world->context.damage;
        } else {
            high = world->context.damage - 1;
        }
    }
    return low;
}

static void limitsDoNotDependOnWhatRanBefore(void **state)
{
    (void)state;
    static const char *const BODIES[] = {
        "for _ = 1, damage do end",
        "local s = ('x'):rep(500) for i = 1, damage do local _, _ = s .. i, 'y' .. i end",
        ("for i = 1, damage do local _ = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 'a' .. i}"
         "  _ = {table.unpack(_)} end"),
        "local function f(n) return n > 0 and f(n - 1) + 1 or 0 end f(damage)"};
    for (int i = 0; i < COUNT_OF(BODIES); i++) {
        World *world = newWorld();
        const Script *script = need(world, worldFunction(world, fileWithBody(BODIES[i]).text));
        int capacity = findCapacity(world, script);
        assert_in_range(capacity, 100, MAX_SCRIPT_STEPS + 100);
        const Script *garbage = worldFunction(
            world, fileWithBody("for i = 1, 2000 do local _ = damage .. 'y' .. i end").text);
        for (int round = 0; round < 12; round++) {
            assert_true(runInWorld(world, garbage, true));
            world->context.damage = capacity + round % 2;
            assert_int_equal(runInWorld(world, script, true), round % 2 == 0);
        }
        freeWorld(world);
    }
}

typedef struct Worker {
    World world; /* a shallow copy, with a list of actions of its own */
    const Script *script;
    int failures;
} Worker;

static void *work(void *context)
{
    Worker *worker = context;
    World *world = &worker->world;
    for (int i = 0; i < 500; i++) {
        world->context.damage = i;
        const Script *amount = worldAmount(world, formatLine("damage + %d", i % 20).text);
        worker->failures += !runInWorld(world, amount, false) || world->result != i + i % 20;
        worker->failures += !runInWorld(world, worker->script, true) ||
                            world->actions.items[0].effect.amount.low != i;
    }
    ARRAY_FREE(&world->actions);
    return NULL;
}

static void threadsShareScripts(void **state)
{
    World *world = *state;
    const Script *script = worldFunction(world, fileWithBody("act.heal(self, damage)").text);
    Worker workers[4];
    pthread_t threads[COUNT_OF(workers)];
    for (int i = 0; i < COUNT_OF(workers); i++) {
        workers[i] = (Worker){*world, script, 0};
        assert_int_equal(pthread_create(&threads[i], NULL, work, &workers[i]), 0);
    }
    for (int i = 0; i < COUNT_OF(workers); i++) {
        pthread_join(threads[i], NULL);
        assert_int_equal(workers[i].failures, 0);
    }
}

static void theFaultLogKeepsEachMessageOnce(void **state)
{
    FaultLog *log = ((World *)*state)->faults;
    for (int i = 0; i < 4 * MAX_FAULTS; i++) {
        reportFault(log, formatLine("%d", i / 2).text);
    }
    for (int i = 0; i < MAX_FAULTS; i++) {
        assert_string_equal(takeFault(log), formatLine("%d", i).text);
    }
    assert_null(takeFault(log));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WORLD_TEST(constantsAndHelpersWork),
        WORLD_TEST(aFunctionThatKeepsStateIsRefused),
        cmocka_unit_test(tablesThatLastAreReadOnly),
        cmocka_unit_test(everyRunawayStopsAtALimit),
        WORLD_TEST(pcallCatchesAnOrdinaryError),
        WORLD_TEST(aRunawayReportsItsWork),
        WORLD_TEST(anErrorIsReportedOnce),
        cmocka_unit_test(limitsDoNotDependOnWhatRanBefore),
        WORLD_TEST(threadsShareScripts),
        WORLD_TEST(theFaultLogKeepsEachMessageOnce),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
