#include "rules/forecast.h"

#include "rules/resolve.h"

/* A branch rarer than one in RAREST is not split further: its later rolls are sampled. */
#define RAREST (CERTAIN / 1000)

/* Enough to get the odds of a kill to within half a percent. */
enum { MOST_FACES = 200 };

void freeForecaster(Forecaster *forecaster)
{
    freeBattle(&forecaster->battle);
    ARRAY_FREE(&forecaster->events);
    freePaths(&forecaster->paths);
}

/* Counts through the rolls like an odometer. Returns false after the last. */
static bool advanceScript(DiceScript *script)
{
    while (script->length > 0) {
        if (++script->rolls[script->length - 1].face < script->rolls[script->length - 1].faces) {
            return true;
        }
        script->length--;
    }
    return false;
}

Refusal visitOutcomes(Forecaster *forecaster, const Battle *view, const Command *command,
                      OutcomeVisitor visit, void *context)
{
    Refusal refusal = checkCommand(view, &forecaster->paths, command);
    DiceScript script = {.rarest = RAREST, .mostFaces = forecaster->rough ? 0 : MOST_FACES};
    for (uint64_t run = 0; refusal == ALLOWED && (run == 0 || advanceScript(&script)); run++) {
        copyBattle(&forecaster->battle, view);
        forecaster->battle.dice = forkRandom(view->dice, run);
        forecaster->events.count = 0;
        script.used = 0;
        script.odds = CERTAIN;
        Resolver resolver = {
            .battle = &forecaster->battle, .events = &forecaster->events, .script = &script};
        resolveCommand(&resolver, &forecaster->paths, command);
        visit(context, &forecaster->battle, &forecaster->events, script.odds);
    }
    return refusal;
}

const Fate *fateOf(const Forecast *forecast, EntityId entity)
{
    for (int i = 0; i < forecast->fates.count; i++) {
        if (forecast->fates.items[i].entity == entity) {
            return &forecast->fates.items[i];
        }
    }
    return NULL;
}

static Fate *openFate(Forecast *forecast, EntityId entity)
{
    const Fate *known = fateOf(forecast, entity);
    if (known) {
        return &forecast->fates.items[known - forecast->fates.items];
    }
    ARRAY_PUSH(&forecast->fates, (Fate){.entity = entity});
    return &forecast->fates.items[forecast->fates.count - 1];
}

static void noteBlast(Forecast *forecast, const Event *event)
{
    for (int i = 0; i < forecast->blasts.count; i++) {
        const Blast *blast = &forecast->blasts.items[i];
        if (blast->ability == event->ability && samePoint(blast->at, event->at)) {
            return;
        }
    }
    ARRAY_PUSH(&forecast->blasts, (Blast){event->ability, event->at});
}

static void noteMovement(Forecast *forecast, const Battle *after, EntityId entity)
{
    Fate *fate = openFate(forecast, entity);
    if (!fate->moved) {
        fate->moved = true;
        fate->endsAt = entityOf(after, entity)->at;
    }
}

static void noteEvent(Forecast *forecast, const Battle *after, const Event *event, int64_t odds)
{
    switch (event->kind) {
    case EVENT_IMPACT:
    case EVENT_MARK:
        noteBlast(forecast, event);
        break;
    case EVENT_DAMAGE:
    case EVENT_ABSORB:
        openFate(forecast, event->entity)->damageSoFar += event->amount;
        break;
    case EVENT_HEAL:
        openFate(forecast, event->entity)->healing = event->amount;
        break;
    case EVENT_DEATH:
        openFate(forecast, event->entity)->deathOdds += odds;
        break;
    case EVENT_STATUS_ON:
        openFate(forecast, event->entity)->status = event->status;
        break;
    case EVENT_BUMP:
        openFate(forecast, event->entity)->bumps = true;
        break;
    case EVENT_WARP:
    case EVENT_SHOVE:
        noteMovement(forecast, after, event->entity);
        if (event->kind == EVENT_WARP && event->other != NO_ENTITY) {
            noteMovement(forecast, after, event->other);
        }
        break;
    default:
        break;
    }
}

static void noteOutcome(void *context, const Battle *after, const EventList *events, int64_t odds)
{
    Forecast *forecast = context;
    for (int i = 0; i < events->count; i++) {
        noteEvent(forecast, after, &events->items[i], odds);
    }
    for (int i = 0; i < forecast->fates.count; i++) {
        Fate *fate = &forecast->fates.items[i];
        int damage = fate->damageSoFar;
        if (damage > 0) {
            fate->damage.low = fate->harmOdds > 0 ? minInt(fate->damage.low, damage) : damage;
            fate->damage.high = maxInt(fate->damage.high, damage);
            fate->harmOdds += odds;
            fate->damageSoFar = 0;
        }
    }
}

Refusal makeForecast(Forecast *forecast, Forecaster *forecaster, const Battle *view,
                     const Command *command)
{
    forecast->fates.count = 0;
    forecast->blasts.count = 0;
    return visitOutcomes(forecaster, view, command, noteOutcome, forecast);
}

void freeForecast(Forecast *forecast)
{
    ARRAY_FREE(&forecast->fates);
    ARRAY_FREE(&forecast->blasts);
}

int oddsInPercent(int64_t odds)
{
    const int64_t rounding = CERTAIN / 100000000;
    int percent = (int)((odds * 100 + CERTAIN / 2) / CERTAIN);
    return odds == 0 ? 0 : odds >= CERTAIN - rounding ? 100 : clampInt(percent, 1, 99);
}
