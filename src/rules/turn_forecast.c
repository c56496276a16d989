/* Every outcome is added to the totals, and the events of the likeliest are kept. Those are then
 * applied again to a copy of the view, to follow each delayed cast through the list and to find
 * where it lands. All that happens between one landing and the next belongs to the first. */
#include "rules/turn_forecast.h"

#include <assert.h>

#include "rules/query/intents.h"
#include "rules/state/temperament.h"

typedef struct TurnRun {
    TurnForecast *forecast;
    const Forecaster *forecaster;
    const Battle *view;
    CommandSource next;
    void *context;
    int64_t bestOdds;
    /* Of the outcome under way: */
    int turnsEnded;
    int firstEndEvent;
} TurnRun;

static bool isDue(const Battle *view, const DelayedCast *cast)
{
    return cast->turn <= view->turn + view->map->sideCount;
}

static bool hasCastDue(const Battle *view, const Battle *battle)
{
    for (int i = 0; i < battle->delayedCasts.count; i++) {
        if (isDue(view, &battle->delayedCasts.items[i])) {
            return true;
        }
    }
    return false;
}

/* A CommandSource: the caller's commands, and then the ends of turns. */
static bool nextCommand(void *context, const Battle *battle, const Event *events, int eventCount,
                        int done, Command *command)
{
    TurnRun *run = context;
    run->turnsEnded = done == 0 ? 0 : run->turnsEnded;
    if (run->turnsEnded == 0) {
        run->firstEndEvent = run->forecaster->events.count;
        if (run->next && run->next(run->context, battle, events, eventCount, done, command)) {
            return true;
        }
    }
    *command = (Command){.kind = COMMAND_END_TURN};
    return run->turnsEnded++ == 0 ||
           (run->turnsEnded <= 2 * MAX_SIDES && hasCastDue(run->view, battle));
}

static void keepOutcome(void *context, const Battle *after, const EventList *events, int64_t odds)
{
    TurnRun *run = context;
    TurnForecast *forecast = run->forecast;
    int count = events->count - run->firstEndEvent;
    addToForecast(&forecast->totals, sideToMove(run->view), after,
                  count > 0 ? events->items + run->firstEndEvent : NULL, count, odds);
    if (odds > run->bestOdds) {
        run->bestOdds = odds;
        forecast->firstEndEvent = run->firstEndEvent;
        forecast->events.count = 0;
        for (int i = 0; i < events->count; i++) {
            ARRAY_PUSH(&forecast->events, events->items[i]);
        }
    }
}

/* Follows the likeliest outcome on `forecast->scratch`. */
typedef struct Trace {
    TurnForecast *forecast;
    Side mover;
    ARRAY(int) pending; /* for each of the battle's delayed casts, its index in `intents` */
    ARRAY(int) queue;   /* every index in `intents`, in the order in which they were last marked */
    int landing;        /* the intent whose events these are, or -1 */
    int diverted;       /* the intent that the next event marks again, or -1 */
} Trace;

static void addIntent(Trace *trace, int index)
{
    ARRAY_PUSH(&trace->pending, trace->forecast->intents.count);
    ARRAY_PUSH(&trace->queue, trace->forecast->intents.count);
    ARRAY_PUSH(&trace->forecast->intents, (IntentForecast){.index = index});
}

static IntentForecast *describeIntent(const Trace *trace, int index)
{
    const Battle *battle = &trace->forecast->scratch;
    assert(index >= 0 && index < trace->pending.count && trace->pending.items);
    IntentForecast *intent = &trace->forecast->intents.items[trace->pending.items[index]];
    intent->cast = battle->delayedCasts.items[index];
    intent->landing = landingOf(battle, &intent->cast);
    return intent;
}

static void endLanding(Trace *trace, int endEvent)
{
    TurnForecast *forecast = trace->forecast;
    if (trace->landing >= 0) {
        IntentForecast *intent = &forecast->intents.items[trace->landing];
        intent->endEvent = endEvent;
        addToForecast(&intent->effects, trace->mover, &forecast->scratch,
                      forecast->events.items + intent->firstEvent, endEvent - intent->firstEvent,
                      CERTAIN);
    }
    trace->landing = -1;
}

bool isDiversion(const Battle *battle, const EventList *events, const Event *event)
{
    const Event *next = event + 1;
    if (event->kind != EVENT_UNMARK || event->unmark.reason != UNMARK_CANCELLED ||
        next == events->items + events->count || next->kind != EVENT_MARK) {
        return false;
    }
    const DelayedCast *cast = &battle->delayedCasts.items[event->unmark.index];
    return next->entity == cast->caster && next->cast.ability == cast->ability;
}

/* It now lands after the others. */
static void markDivertedAgain(Trace *trace)
{
    for (int i = trace->queue.count - 1; i >= 0; i--) {
        if (trace->queue.items[i] == trace->diverted) {
            ARRAY_REMOVE(&trace->queue, i, 1);
        }
    }
    ARRAY_PUSH(&trace->queue, trace->diverted);
    ARRAY_PUSH(&trace->pending, trace->diverted);
    trace->diverted = -1;
}

/* Call before the event is applied. A diverted intent stays the same intent. */
static void traceEvent(Trace *trace, int number)
{
    const Event *event = &trace->forecast->events.items[number];
    if (event->kind == EVENT_MARK && trace->diverted >= 0) {
        markDivertedAgain(trace);
    } else if (event->kind == EVENT_MARK) {
        addIntent(trace, -1);
    } else if (isDiversion(&trace->forecast->scratch, &trace->forecast->events, event)) {
        assert(trace->pending.items);
        trace->diverted = trace->pending.items[event->unmark.index];
        ARRAY_REMOVE(&trace->pending, event->unmark.index, 1);
    } else if (event->kind == EVENT_TURN) {
        endLanding(trace, number);
    } else if (event->kind == EVENT_UNMARK) {
        IntentForecast *intent = describeIntent(trace, event->unmark.index);
        intent->result = event->unmark.reason;
        if (intent->result != UNMARK_CANCELLED) {
            endLanding(trace, number);
            trace->landing = trace->pending.items[event->unmark.index];
            intent->firstEvent = number;
        }
        ARRAY_REMOVE(&trace->pending, event->unmark.index, 1);
    }
}

/* A cancelled intent keeps its number, so that a preview does not renumber the others. */
static void numberIntents(const Trace *trace, const Battle *view)
{
    int order = 0;
    for (int turn = view->turn; turn <= view->turn + view->map->sideCount; turn++) {
        for (int i = 0; i < trace->queue.count; i++) {
            IntentForecast *intent = &trace->forecast->intents.items[trace->queue.items[i]];
            if (intent->order == 0 && intent->cast.turn <= turn) {
                intent->order = ++order;
            }
        }
    }
}

static void traceIntents(TurnForecast *forecast, const Battle *view)
{
    Trace trace = {forecast, sideToMove(view), .landing = -1, .diverted = -1};
    copyBattle(&forecast->scratch, view);
    for (int i = 0; i < view->delayedCasts.count; i++) {
        addIntent(&trace, i);
    }
    for (int i = 0; i <= forecast->events.count; i++) {
        if (i == forecast->firstEndEvent) {
            copyBattle(&forecast->beforeEnd, &forecast->scratch);
        }
        if (i < forecast->events.count) {
            traceEvent(&trace, i);
            applyEvent(&forecast->scratch, &forecast->events.items[i]);
        }
    }
    endLanding(&trace, forecast->events.count);
    for (int i = 0; i < trace.pending.count; i++) {
        describeIntent(&trace, i);
    }
    numberIntents(&trace, view);
    ARRAY_FREE(&trace.pending);
    ARRAY_FREE(&trace.queue);
}

static void clearIntents(TurnForecast *forecast)
{
    while (forecast->intents.count > 0) {
        freeForecast(&forecast->intents.items[--forecast->intents.count].effects);
    }
}

void forecastTurnEnd(TurnForecast *forecast, Forecaster *forecaster, const Battle *view,
                     CommandSource next, void *context)
{
    clearForecast(&forecast->totals);
    clearIntents(forecast);
    TurnRun run = {forecast, forecaster, view, next, context, .bestOdds = -1};
    visitSequence(forecaster, view, nextCommand, keepOutcome, &run);
    forecast->totals.cutShort = forecaster->cutShort;
    traceIntents(forecast, view);
}

int damageComingTo(const TurnForecast *forecast, Side side)
{
    const Battle *battle = &forecast->beforeEnd;
    int total = 0;
    for (int i = 0; i < forecast->totals.units.count; i++) {
        const UnitForecast *harm = &forecast->totals.units.items[i];
        const Entity *unit =
            harm->entity < battle->entities.count ? entityOf(battle, harm->entity) : NULL;
        if (unit && isUnitOf(unit, side) && !isExpendable(unit->type)) {
            total += harm->deathOdds > 0 ? unit->hp : minInt(harm->damage.high, unit->hp);
        }
    }
    return total;
}

void freeTurnForecast(TurnForecast *forecast)
{
    clearIntents(forecast);
    ARRAY_FREE(&forecast->intents);
    freeForecast(&forecast->totals);
    ARRAY_FREE(&forecast->events);
    freeBattle(&forecast->beforeEnd);
    freeBattle(&forecast->scratch);
}
