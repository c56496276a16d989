#include "script_properties.h"

#include "base/hash.h"
#include "script/sandbox.h"
#include "script_world.h"

/* It reads every string, so that AddressSanitizer finds one that has been freed. */
static uint64_t hashRun(World *world, const Script *script, bool mayAct, bool *succeeded)
{
    *succeeded = runInWorld(world, script, mayAct);
    uint64_t hash =
        hashNumber(hashNumber(*succeeded, (uint64_t)world->result), (uint64_t)world->work);
    for (int i = 0; i < world->actions.count; i++) {
        const ScriptAction *action = &world->actions.items[i];
        const Effect *effect = &action->effect;
        const char *const texts[] = {action->name, effect->element, effect->tag, effect->text,
                                     effect->side};
        for (int j = 0; j < COUNT_OF(texts); j++) {
            hash = hashText(hash, texts[j] ? texts[j] : "");
        }
        const int numbers[] = {(int)effect->kind, effect->amount.low, action->target,
                               action->tile.x, action->tile.y};
        for (int j = 0; j < COUNT_OF(numbers); j++) {
            hash = hashNumber(hash, (uint64_t)numbers[j]);
        }
    }
    return hash;
}

static const char *findBroken(World *world, const Script *script, bool mayAct, bool *hasRun)
{
    bool hasErrors = world->diagnostics.errors > 0;
    freeDiagnostics(&world->diagnostics);
    if (!script || hasErrors) {
        return !script && hasErrors ? NULL : "it is refused exactly when there is an error";
    }
    uint64_t battle = hashBattle(&world->battle);
    bool succeeded;
    uint64_t first = hashRun(world, script, mayAct, &succeeded);
    *hasRun = *hasRun || succeeded;
    bool hasFault = takeFault(world->faults) != NULL;
    if (succeeded && hasFault) {
        return "a run that succeeds reports nothing";
    }
    if (world->actions.count > (succeeded ? MAX_SCRIPT_ACTIONS : 0)) {
        return "actions are bounded, and discarded after an error";
    }
    if (hashRun(world, script, mayAct, &succeeded) != first) {
        return "a second run does the same";
    }
    if (takeFault(world->faults)) {
        return "an error is reported once";
    }
    return hashBattle(&world->battle) == battle ? NULL : "the battle does not change";
}

PropertyResult checkScriptProperties(const char *text)
{
    PropertyResult result = {0};
    Arena arena = {0};
    const char *wrapped = arenaFormat(&arena, "return {run = function() %s\nend}", text);
    World *world = newWorld();
    for (int form = 0; form < 4 && !result.broken; form++) {
        const Script *script = form == 0   ? worldCondition(world, text)
                               : form == 1 ? worldAmount(world, text)
                                           : worldFunction(world, form == 2 ? wrapped : text);
        result.broken = findBroken(world, script, form >= 2, &result.hasRun);
    }
    freeWorld(world);
    freeArena(&arena);
    return result;
}
