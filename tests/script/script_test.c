#include "script_test.h"

#include <string.h>

int setUpWorld(void **state)
{
    *state = newWorld();
    return 0;
}

int tearDownWorld(void **state)
{
    freeWorld(*state);
    return 0;
}

Line fileWithBody(const char *body)
{
    return formatLine("return {run = function() %s end}", body);
}

static Line firstProblem(const World *world)
{
    return world->diagnostics.list.count > 0 ? describeDiagnostic(&world->diagnostics.list.items[0])
                                             : formatLine("no diagnostic");
}

const Script *need(const World *world, const Script *script)
{
    if (!script) {
        fail_msg("%s", firstProblem(world).text);
    }
    return script;
}

void expectTrue(World *world, const char *condition)
{
    bool ran = runInWorld(world, need(world, worldCondition(world, condition)), false);
    if (!ran || world->result != 1) {
        fail_msg("%s: %s", condition, ran ? "false" : takeFault(world->faults));
    }
}

void runBody(World *world, const char *body)
{
    if (!runInWorld(world, need(world, worldFunction(world, fileWithBody(body).text)), true)) {
        fail_msg("%s: %s", body, takeFault(world->faults));
    }
}

void expectFault(World *world, const Script *script, const char *text)
{
    bool ran = runInWorld(world, need(world, script), true);
    const char *fault = takeFault(world->faults);
    if (ran || !fault || !strstr(fault, text)) {
        fail_msg("expected '%s', but got '%s'", text, fault ? fault : "no fault");
    }
    assert_null(takeFault(world->faults));
    assert_int_equal(world->actions.count, 0);
}

void expectBodyFault(const char *body, const char *text)
{
    /* In a new world, since a log drops a message that it has had before. */
    World *world = newWorld();
    expectFault(world, worldFunction(world, fileWithBody(body).text), text);
    freeWorld(world);
}

void expectProblem(World *world, const char *text)
{
    bool found = false;
    for (int i = 0; i < world->diagnostics.list.count; i++) {
        found = found || strstr(describeDiagnostic(&world->diagnostics.list.items[i]).text, text);
    }
    if (!found) {
        fail_msg("expected '%s', but got '%s'", text, firstProblem(world).text);
    }
    freeDiagnostics(&world->diagnostics);
}
