/* What is found when a script loads, before any battle. */
#include <stdlib.h>
#include <string.h>

#include "script/sandbox.h"
#include "script_test.h"

typedef struct Case {
    const char *text, *message;
} Case;

static void refusesBadExpressions(void **state)
{
    static const Case CASES[] = {
        {"othr", "units.yaml:7:5: error: unknown name 'othr'; did you mean 'other'?"},
        {"hp < 3", "did you mean 'self.hp'?"},
        {"has_tag('x')", "did you mean 'self:has_tag'?"},
        {"other and other.hpp", "an entity has no 'hpp'; did you mean 'hp'?"},
        {"tile(1, 2).unit.terrain", "an entity has no 'terrain'"},
        {"at.terain", "did you mean 'terrain'?"},
        {"self.has_tag('x')", "write ':has_tag'"},
        {"self:has_status('burnin')", "did you mean 'burning'?"},
        {"count{typ = 'imp'} > 1", "did you mean 'type'?"},
        {"count{near = self, type = 'impp'} > 1", "did you mean 'imp'?"},
        {"math.flor(1)", "did you mean 'floor'?"},
        {"math.random(6)", "use roll(low, high)"},
        {"act.kill(other)", "an expression can only read"},
        {"damage = 3", "near '='; to compare, write =="},
        {"damage != 3", "Lua writes ~="},
        {"damage +", "cannot read the expression to its end"},
        {"(damage", "cannot read the expression to its end"},
        {"", "cannot read the expression"},
        {"vars.a_name_that_is_far_too_long_to_keep > 0", "1 to 31 letters"},
        {"(function() _ENV = {} end)()", "cannot change '_ENV'"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_null(worldCondition(*state, CASES[i].text));
        expectProblem(*state, CASES[i].message);
    }
}

static void hasNoWayOutOfTheSandbox(void **state)
{
    static const char *const NAMES[] = {
        "io",      "os",           "debug",        "load",           "loadfile", "dofile",
        "require", "package",      "coroutine",    "collectgarbage", "rawset",   "_G",
        "xpcall",  "setmetatable", "getmetatable", "print"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        assert_null(worldCondition(*state, NAMES[i]));
        expectProblem(*state, "unknown name");
        expectBodyFault(formatLine("return _ENV['' .. '%s']", NAMES[i]).text, "unknown name");
    }
    expectBodyFault("return ('').dump", "'string' has no 'dump'");
    expectBodyFault("return ('a'):match('.')", "'string' has no 'match'");
    assert_null(worldFunction(*state, "\x1bLua"));
    expectProblem(*state, "binary");
}

static void refusesBadFiles(void **state)
{
    static const Case CASES[] = {
        {"return {\nrun = function()\nif then end}", "test.lua:3:1: error: Lua syntax"},
        {"local function run() end", "must end by returning a table"},
        {"function run() end", "cannot set the global 'run'"},
        {"return {run = function()\n\nheal(self, 1) end}", "test.lua:3:1: error: unknown name "
                                                           "'heal'; did you mean 'act.heal'?"},
        {"return {run = function() damage(other, 1) end}", "did you mean 'act.damage'?"},
        {"return {run = function() act.damage(other) end}", "act.damage(target, amount, element?)"},
        {"return {run = function() act.look(at) end}", "'act' has no 'look'"},
        {"return {run = function() act.spawn(at, 'impp') end}", "did you mean 'imp'?"},
        {"return {run = function() act.terrain(at, 'imp') end}", "no terrain with the id"},
        {"return {run = function() local u = other; return u.hpp end}", "did you mean 'hp'?"},
        {"return {run = function() self.hp = 1 end}", "read-only"},
        {"local hp = self.hp return {}", "no battle while a file loads"},
        {"\nwhile true do end", "test.lua:2:1: error: stopped at the limit"},
        {"return {runn = function() end}", "no function 'run'; did you mean 'runn'?"},
        {"return {run = function(context) end}", "must have no parameters"},
        {"return {run = 3}", "no function 'run'"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_null(worldFunction(*state, CASES[i].text));
        expectProblem(*state, CASES[i].message);
    }
}

static void refusesAnUnknownCall(void **state)
{
    World *world = *state;
    Place place = {&(Source){"abilities.yaml", NULL}, 2, 3};
    need(world, worldFunction(world, "return {run = function() end}"));
    assert_null(findScriptFunction(world->scripts, "tset.run", place, &world->diagnostics));
    expectProblem(world, "abilities.yaml:2:3: error: there is no file data/scripts/tset.lua; did");
    assert_null(findScriptFunction(world->scripts, "run", place, &world->diagnostics));
    expectProblem(world, "FILE.FUNCTION");
    assert_non_null(findScriptFunction(world->scripts, "Test.run", place, &world->diagnostics));
}

static void warnsOfWhatIsLegalButNeverMeant(void **state)
{
    static const Case CASES[] = {
        {"damage / 2", "warning: '/' can give a fraction"},
        {"select(2, not vars.open, 1)", "write 'vars.open ~= 0'"},
        {"vars.open and 1 or 0", "every number is true"},
        {"other.type == 'impp' and 1 or 0", "warning: there is no unit or object with the id"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Script *first = need(*state, worldAmount(*state, CASES[i].text));
        expectProblem(*state, CASES[i].message);
        assert_ptr_equal(worldAmount(*state, CASES[i].text), first);
        expectProblem(*state, CASES[i].message);
    }
}

static void acceptsWhatOnlyLooksWrong(void **state)
{
    World *world = *state;
    runBody(world, "local t = {hpp = 1} if round > 9 then t = self end assert(t.hpp == 1)");
    runBody(world, "local t = {hpp = 1} if round > 9 then t = self else assert(t.hpp) end");
    runBody(world, "local self = {hpp = 1} assert(self.hpp and (round > 1 and vars.bells or 0))");
    runBody(world, "do local u = self end for _, u in ipairs{{hpp = 1}} do assert(u.hpp) end");
    runBody(world, "act.heal(self, math.floor(damage / 2)) act.heal(table.unpack{self, 1})");
    assert_int_equal(world->diagnostics.list.count, 0);
}

static void readsFilesAsEditorsSaveThem(void **state)
{
    World *world = *state;
    const char *text = BYTE_ORDER_MARK "-- one\r\nreturn {run = function()\r\nerror('x') end}\r\n";
    expectFault(world, worldFunction(world, text), "test.lua:3: x");
    addScriptFile(world->scripts, "wide", &(Source){"wide.lua", "\xff\xfer\0e\0"}, 6,
                  &world->diagnostics);
    expectProblem(world, "save it as UTF-8");
}

static void countsLinesInALongFunction(void **state)
{
    Arena arena = {0};
    const char *text = "return {run = function() local n = 0";
    for (int i = 0; i < 300; i++) {
        text = arenaFormat(&arena, "%s\nn = n + %d.5", text, i);
    }
    assert_null(worldFunction(*state, arenaFormat(&arena, "%s\nreturn othr end}", text)));
    expectProblem(*state, "test.lua:302:1: error: unknown name 'othr'");
    freeArena(&arena);
}

static void refusesTextPastItsLimit(void **state)
{
    char *text = allocate(MAX_SCRIPT_FILE_SIZE + 2, 1);
    memset(text, ' ', MAX_SCRIPT_FILE_SIZE + 1);
    assert_null(worldFunction(*state, text));
    expectProblem(*state, "limit of 256 KB");
    assert_null(worldCondition(*state, text));
    expectProblem(*state, "limit of 2000 bytes");
    text[0] = text[MAX_SCRIPT_STRING + 2] = '"';
    text[MAX_SCRIPT_STRING + 3] = '\0';
    assert_null(worldCondition(*state, text));
    expectProblem(*state, "limit of 1000 bytes");
    free(text);
}

static void tellsWhichVariablesAreReadAndSet(void **state)
{
    World *world = *state;
    VariableReads reads = variablesReadBy(worldCondition(world, "vars.bells > other.vars.rage"));
    assert_int_equal(reads.count, 2);
    assert_string_equal(reads.items[1].name, "rage");
    assert_int_equal(reads.items[1].place.line, 7);

    const char *body = "vars.one = round > 1 and 1 or 2\nact.set('two', vars.three)";
    reads = variablesReadBy(worldFunction(world, fileWithBody(body).text));
    assert_int_equal(reads.count, 1);
    assert_int_equal(reads.items[0].place.line, 2);
    assert_true(scriptsMaySet(world->scripts, "one") && scriptsMaySet(world->scripts, "two"));
    assert_false(scriptsMaySet(world->scripts, "three"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WORLD_TEST(refusesBadExpressions),
        WORLD_TEST(hasNoWayOutOfTheSandbox),
        WORLD_TEST(refusesBadFiles),
        WORLD_TEST(refusesAnUnknownCall),
        WORLD_TEST(warnsOfWhatIsLegalButNeverMeant),
        WORLD_TEST(acceptsWhatOnlyLooksWrong),
        WORLD_TEST(readsFilesAsEditorsSaveThem),
        WORLD_TEST(countsLinesInALongFunction),
        WORLD_TEST(refusesTextPastItsLimit),
        WORLD_TEST(tellsWhichVariablesAreReadAndSet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
