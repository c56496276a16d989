/* Emits events and rolls dice. With a DiceScript, a roll takes the face that the script chooses,
 * and the script's odds are multiplied by the chance of that face. */
#include "rules/resolve/resolver.h"

#include <assert.h>

#include "rules/state/validation.h"

void emit(Resolver *resolver, Event event)
{
    assert(faultInEvent(resolver->battle, &event) == NULL);
    ARRAY_PUSH(resolver->events, event);
    applyEvent(resolver->battle, &event);
}

static int rollBelow(Resolver *resolver, EntityId roller, int limit)
{
    const Battle *battle = resolver->battle;
    Random dice = forkRandom(battle->dice, (uint64_t)roller);
    dice.drawn = (uint64_t)(roller == NO_ENTITY ? battle->rolls : entityOf(battle, roller)->rolls);
    emit(resolver, (Event){.kind = EVENT_ROLL, .entity = roller});
    return randomBelow(&dice, limit);
}

static bool isScripted(const DiceScript *script)
{
    return script && script->odds >= script->minBranchOdds && script->used < MAX_SCRIPTED_ROLLS &&
           (script->maxRolls == 0 || script->used < maxInt(script->maxRolls, script->length));
}

static int scriptedFace(DiceScript *script, int faces)
{
    int roll = script->used++;
    if (roll == script->length) {
        script->rolls[script->length++].face = 0;
    }
    script->rolls[roll].faces = faces;
    return script->rolls[roll].face;
}

bool rollChance(Resolver *resolver, EntityId roller, int percent)
{
    if (percent <= 0 || percent >= 100) {
        return percent > 0;
    }
    DiceScript *script = resolver->script;
    if (script && script->highest) {
        return true;
    }
    if (!isScripted(script)) {
        return rollBelow(resolver, roller, 100) < percent;
    }
    bool success = scriptedFace(script, 2) == 0;
    script->odds = script->odds * (success ? percent : 100 - percent) / 100;
    return success;
}

int rollRange(Resolver *resolver, EntityId roller, Range range)
{
    assert(range.low <= range.high);
    int faces = range.high - range.low + 1;
    DiceScript *script = resolver->script;
    if (faces == 1 || (script && script->highest)) {
        return range.high;
    }
    if (!script || !isScripted(script)) {
        return range.low + rollBelow(resolver, roller, faces);
    }
    /* Try only some evenly spaced faces, and fewer in a rarer branch. Both ends are included, so
     * a result that is possible or certain stays so. */
    int faceLimit = minInt((int)(script->odds / script->minBranchOdds), script->maxFaces);
    int tried = minInt(faces, maxInt(faceLimit, EXACT_FACES));
    script->odds /= tried;
    return range.low + (scriptedFace(script, tried) * (faces - 1) + (tried - 1) / 2) / (tried - 1);
}
