/* A forecast walks the tree of possible dice rolls depth first. Each run copies the view and
 * resolves the command with a DiceScript, which chooses each roll and multiplies up the odds.
 * advanceScript() then selects the next branch.
 *
 * The view is never changed, and the odds of all runs add up to CERTAIN, less rounding. Cost is
 * counted in work units and not in time, so every machine gives the same forecast. */
#include "rules/forecast.h"

#include <assert.h>
#include <stdlib.h>

#include "rules/mission/mission_steps.h"
#include "rules/resolve/intent_landing.h"
#include "rules/resolve/triggers.h"

/* A branch with lower odds than this is not split further: its later rolls are sampled. */
#define MIN_BRANCH_ODDS (CERTAIN / 1000)

/* Enough to get the odds of a kill to within half a percent. */
enum { MAX_FACES = 200 };

/* In the units of Forecaster.work. */
enum { WORK_BUDGET = 3000000, ROUGH_WORK_BUDGET = 500000 };

/* What is run once for each outcome. */
typedef struct ForecastRequest {
    const Battle *view;
    const Command *command; /* may be NULL */
    bool landsMarks;        /* what the command announces or marks then lands at once */
    CommandSource next;     /* in place of `command`; may be NULL */
    void *context;
} ForecastRequest;

typedef struct ForecastSum {
    Forecast *forecast;
    Side mover;
} ForecastSum;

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

/* The rules look through every entity for each tile that a unit enters or a spell spawns on, and
 * for each impact. Other events cost next to nothing. */
static int64_t workOfEvent(const Event *event, int entities)
{
    if (event->kind == EVENT_IMPACT) {
        int side = 2 * event->cast.ability->area + 1;
        int64_t work = entities;
        for (int i = 0; i < event->cast.ability->effects.count; i++) {
            bool onTiles = effectHas(&event->cast.ability->effects.items[i], ON_TILES);
            work += onTiles ? (int64_t)side * side * (side + entities) / 4 : 0;
        }
        return work;
    }
    bool searches = event->kind == EVENT_STEP || event->kind == EVENT_PUSH ||
                    event->kind == EVENT_BUMP || event->kind == EVENT_DAMAGE ||
                    event->kind == EVENT_REACT || event->kind == EVENT_TERRAIN ||
                    event->kind == EVENT_SPAWN;
    return searches ? 4 + entities / 4 : 4;
}

/* Each command has a resolver of its own, as in play, and they share the dice script. */
static void runSequence(Forecaster *forecaster, const ForecastRequest *request, DiceScript *script)
{
    Battle *battle = &forecaster->battle;
    EventList *events = &forecaster->events;
    Command command;
    for (int done = 0, first = 0;
         request->next(request->context, battle, done > 0 ? events->items + first : NULL,
                       events->count - first, done, &command) &&
         checkCommand(battle, &forecaster->paths, &command) == ALLOWED;
         done++) {
        first = events->count;
        Resolver resolver = {
            .battle = battle, .events = events, .paths = &forecaster->paths, .script = script};
        beginResolving(&resolver);
        resolveCommand(&resolver, &command);
        endResolving(&resolver);
        /* Choosing a command may take a search of the whole map. */
        forecaster->work += resolver.scriptWork + battle->tiles.count;
    }
}

/* Lands the delayed casts from that one on, whether or not they are due. */
static void landCastsFrom(Resolver *resolver, int first)
{
    Battle *battle = resolver->battle;
    for (int i = first; i < battle->delayedCasts.count; i++) {
        battle->delayedCasts.items[i].turn = battle->turn;
    }
    landDelayedCasts(resolver);
    if (battle->outcome == OUTCOME_OPEN) {
        endBattleIfDecided(resolver);
    }
}

int landPendingCasts(Battle *battle, EventList *events)
{
    Resolver resolver = {.battle = battle, .events = events};
    beginResolving(&resolver);
    landCastsFrom(&resolver, 0);
    endResolving(&resolver);
    return resolver.aiValue;
}

/* How many of the battle's delayed casts were made by those events. They are the last. */
static int countNewCasts(const Battle *before, const EventList *events)
{
    int old = before->delayedCasts.count;
    int added = 0;
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        added += event->kind == EVENT_MARK;
        if (event->kind == EVENT_UNMARK) {
            *(event->unmark.index < old ? &old : &added) -= 1;
        }
    }
    return added;
}

static void runOutcome(Forecaster *forecaster, const ForecastRequest *request, DiceScript *script,
                       uint64_t run)
{
    Battle *battle = &forecaster->battle;
    copyBattle(battle, request->view);
    battle->dice = forkRandom(request->view->dice, run);
    forecaster->events.count = 0;
    script->used = 0;
    script->maxRolls = forecaster->maxRolls;
    script->odds = CERTAIN;
    if (request->next) {
        runSequence(forecaster, request, script);
    }
    Resolver resolver = {.battle = battle,
                         .events = &forecaster->events,
                         .paths = &forecaster->paths,
                         .script = script};
    beginResolving(&resolver);
    if (request->command) {
        resolveCommand(&resolver, request->command);
    }
    int added = request->landsMarks ? countNewCasts(request->view, &forecaster->events) : 0;
    if (added > 0) {
        landCastsFrom(&resolver, battle->delayedCasts.count - added);
    }
    endResolving(&resolver);
    forecaster->aiValue = resolver.aiValue;
    forecaster->work += battle->tiles.count / 128 + battle->entities.count + resolver.scriptWork;
    for (int i = 0; i < forecaster->events.count; i++) {
        forecaster->work += workOfEvent(&forecaster->events.items[i], battle->entities.count);
    }
}

static Refusal runOutcomes(Forecaster *forecaster, const ForecastRequest *request,
                           OutcomeVisitor visit, void *context)
{
    Refusal refusal = request->command
                          ? checkCommand(request->view, &forecaster->paths, request->command)
                          : ALLOWED;
    DiceScript script = {.minBranchOdds = MIN_BRANCH_ODDS,
                         .maxFaces = forecaster->rough ? 0 : MAX_FACES};
    int64_t oddsLeft = CERTAIN;
    forecaster->work = 0;
    for (uint64_t run = 0;
         refusal == ALLOWED && !script.highest && (run == 0 || advanceScript(&script)); run++) {
        script.highest = forecaster->work > (forecaster->rough ? ROUGH_WORK_BUDGET : WORK_BUDGET);
        runOutcome(forecaster, request, &script, run);
        visit(context, &forecaster->battle, &forecaster->events,
              script.highest ? oddsLeft : script.odds);
        oddsLeft -= script.odds;
    }
    forecaster->cutShort = script.highest;
    return refusal;
}

Refusal visitOutcomes(Forecaster *forecaster, const Battle *view, const Command *command,
                      OutcomeVisitor visit, void *context)
{
    return runOutcomes(forecaster, &(ForecastRequest){view, command, .landsMarks = false}, visit,
                       context);
}

void visitSequence(Forecaster *forecaster, const Battle *view, CommandSource next,
                   OutcomeVisitor visit, void *context)
{
    runOutcomes(forecaster, &(ForecastRequest){view, .next = next, .context = context}, visit,
                context);
}

/* `unitIndices` is never cleared, so an index is valid only if its entry names the same entity. */
const UnitForecast *forecastFor(const Forecast *forecast, EntityId entity)
{
    if (entity < 0 || entity >= forecast->unitIndices.count) {
        return NULL;
    }
    int index = forecast->unitIndices.items[entity];
    bool valid = index < forecast->units.count && forecast->units.items[index].entity == entity;
    return valid ? &forecast->units.items[index] : NULL;
}

static UnitForecast *findOrAddUnitForecast(Forecast *forecast, EntityId entity)
{
    if (!forecastFor(forecast, entity)) {
        while (forecast->unitIndices.count <= entity) {
            ARRAY_PUSH(&forecast->unitIndices, 0);
        }
        forecast->unitIndices.items[entity] = forecast->units.count;
        ARRAY_PUSH(&forecast->units, (UnitForecast){.entity = entity});
    }
    return &forecast->units.items[forecast->unitIndices.items[entity]];
}

static void addBlast(Forecast *forecast, const Event *event)
{
    const CastEvent *cast = &event->cast;
    for (int i = 0; i < forecast->blasts.count; i++) {
        const Landing *landing = &forecast->blasts.items[i].landing;
        if (landing->ability == cast->ability && samePoint(landing->at, cast->at)) {
            return;
        }
    }
    ARRAY_PUSH(&forecast->blasts,
               (Blast){{cast->ability, cast->from, cast->at, event->entity, cast->side}});
}

static void addGround(Forecast *forecast, const Battle *after, Point at)
{
    for (int i = 0; i < forecast->ground.count; i++) {
        if (samePoint(forecast->ground.items[i].at, at)) {
            return;
        }
    }
    Ground ground = groundAt(after, at);
    int rounds = ground.until > after->turn ? roundsUntil(after, ground.until) : 0;
    ARRAY_PUSH(&forecast->ground, (GroundForecast){at, ground.terrain, rounds});
}

static void addSpread(Forecast *forecast, Point at)
{
    for (int i = 0; i < forecast->spread.count; i++) {
        if (samePoint(forecast->spread.items[i], at)) {
            return;
        }
    }
    ARRAY_PUSH(&forecast->spread, at);
}

static void addArrival(Forecast *forecast, const Spawn *spawn)
{
    for (int i = 0; i < forecast->arrivals.count; i++) {
        if (samePoint(forecast->arrivals.items[i].at, spawn->at)) {
            return;
        }
    }
    ARRAY_PUSH(&forecast->arrivals, *spawn);
}

static void addSpawn(Forecast *forecast, const Spawn *spawn)
{
    addArrival(forecast, spawn);
    for (int i = 0; i < forecast->spawns.count; i++) {
        SpawnForecast *known = &forecast->spawns.items[i];
        if (known->type == spawn->type && known->side == spawn->side) {
            known->total++;
            return;
        }
    }
    ARRAY_PUSH(&forecast->spawns, (SpawnForecast){spawn->type, spawn->side, .total = 1});
}

static void addMoved(Forecast *forecast, const Battle *after, EntityId entity)
{
    UnitForecast *unitForecast = findOrAddUnitForecast(forecast, entity);
    if (!unitForecast->moved) {
        unitForecast->moved = true;
        unitForecast->endsAt = entityOf(after, entity)->at;
    }
}

static void addMovement(Forecast *forecast, const Battle *after, const Event *event)
{
    addMoved(forecast, after, event->entity);
    if (event->kind == EVENT_TELEPORT && event->step.partner != NO_ENTITY) {
        addMoved(forecast, after, event->step.partner);
    }
}

static void addStatus(Forecast *forecast, const Battle *after, const Event *event)
{
    if (!findAttachment(after, event->entity, event->status.status)) {
        return;
    }
    UnitForecast *unitForecast = findOrAddUnitForecast(forecast, event->entity);
    int slot = 0;
    while (slot < unitForecast->statusCount &&
           unitForecast->statuses[slot] != event->status.status) {
        slot++;
    }
    if (slot == unitForecast->statusCount && slot < MAX_FORECAST_STATUSES) {
        unitForecast->statuses[unitForecast->statusCount++] = event->status.status;
    }
}

static void addIfRelic(Forecast *forecast, const Event *event)
{
    const Status *status = event->kind == EVENT_REACT ? event->status.status : NULL;
    bool isNew = status && status->isRelic;
    for (int i = 0; i < forecast->relics.count && isNew; i++) {
        isNew = forecast->relics.items[i] != status;
    }
    if (isNew) {
        ARRAY_PUSH(&forecast->relics, status);
    }
}

static void addToTotals(Forecast *forecast, const Event *event, Totals more)
{
    if (more.damage + more.absorbed + more.healing + more.ammo > 0 || more.actions != 0) {
        Totals *totals = &findOrAddUnitForecast(forecast, event->entity)->totals;
        *totals = (Totals){totals->damage + more.damage, totals->absorbed + more.absorbed,
                           totals->healing + more.healing, totals->ammo + more.ammo,
                           totals->actions + more.actions};
    }
}

/* Every kind is listed, so that the compiler asks about a new one. */
static void addEvent(Forecast *forecast, const Battle *after, const Event *event, int64_t odds)
{
    switch (event->kind) {
    case EVENT_IMPACT:
    case EVENT_MARK:
        addBlast(forecast, event);
        break;
    case EVENT_DAMAGE:
        addToTotals(forecast, event, (Totals){.damage = event->damage.amount});
        break;
    case EVENT_ABSORB:
        addToTotals(forecast, event, (Totals){.absorbed = event->status.absorbed});
        break;
    case EVENT_HEAL:
        addToTotals(forecast, event, (Totals){.healing = event->gained});
        break;
    case EVENT_REFILL:
        addToTotals(forecast, event, (Totals){.ammo = event->gained});
        break;
    case EVENT_ACTIONS:
        addToTotals(forecast, event, (Totals){.actions = event->actions});
        break;
    case EVENT_SPAWN:
        addSpawn(forecast, &event->spawn);
        break;
    case EVENT_SPREAD:
        addSpread(forecast, event->spread.at);
        break;
    case EVENT_DEATH:
        findOrAddUnitForecast(forecast, event->entity)->deathOdds += odds;
        break;
    case EVENT_STATUS_ON:
        addStatus(forecast, after, event);
        break;
    case EVENT_STATUS_OFF:
        findOrAddUnitForecast(forecast, event->entity)->losesStatus = true;
        break;
    case EVENT_RESIST:
        findOrAddUnitForecast(forecast, event->entity)->resists = true;
        break;
    case EVENT_TRANSFORM:
        findOrAddUnitForecast(forecast, event->entity)->newType = event->newType;
        break;
    case EVENT_SIDE:
        findOrAddUnitForecast(forecast, event->entity)->changesSide = true;
        break;
    case EVENT_TERRAIN:
        addGround(forecast, after, event->terrain.at);
        break;
    case EVENT_BUMP:
        findOrAddUnitForecast(forecast, event->entity)->bumps = true;
        break;
    case EVENT_TELEPORT:
    case EVENT_PUSH:
        addMovement(forecast, after, event);
        break;
    /* clang-format off */
    case EVENT_TURN: case EVENT_READY: case EVENT_WAIT: case EVENT_MOVE: case EVENT_STEP:
    case EVENT_INTERRUPT: case EVENT_CAST: case EVENT_ROLL: case EVENT_MISS: case EVENT_UNMARK:
    case EVENT_QUEUE: case EVENT_UNQUEUE: case EVENT_PICKUP: case EVENT_USE:
    case EVENT_SET: case EVENT_REACT: case EVENT_LOOK: case EVENT_NOTICE:
    case EVENT_ASK: case EVENT_ANSWER: case EVENT_REVEAL: case EVENT_REVEAL_STATUS:
    case EVENT_REVEAL_TILE: case EVENT_REVEAL_NUMBER: case EVENT_HIDE:
    case EVENT_LAST_KNOWN: case EVENT_OBJECTIVE: case EVENT_TRIGGER: case EVENT_CUE:
    case EVENT_OPENING: case EVENT_EXPLORE: case EVENT_ARRIVE: case EVENT_RECHARGE:
    case EVENT_PLACING: case EVENT_WATCH: case EVENT_REVEAL_CAST:
    case EVENT_END: case EVENT_KIND_COUNT:
        /* clang-format on */
        break;
    }
}

static void widenRange(Range *range, int amount, bool isFirst)
{
    range->low = isFirst ? amount : minInt(range->low, amount);
    range->high = maxInt(range->high, amount);
}

static void mergeTotals(UnitForecast *unitForecast, int64_t odds)
{
    const Totals *totals = &unitForecast->totals;
    if (totals->damage > 0 || totals->absorbed > 0) {
        widenRange(&unitForecast->damage, totals->damage, unitForecast->harmOdds == 0);
        widenRange(&unitForecast->absorbed, totals->absorbed, unitForecast->harmOdds == 0);
        unitForecast->harmOdds += odds;
    }
    if (totals->healing > 0) {
        widenRange(&unitForecast->healing, totals->healing, unitForecast->healing.high == 0);
    }
    if (totals->ammo > 0) {
        widenRange(&unitForecast->ammo, totals->ammo, unitForecast->ammo.high == 0);
    }
    if (totals->actions != 0) {
        Range *range =
            totals->actions > 0 ? &unitForecast->actionsGained : &unitForecast->actionsLost;
        widenRange(range, abs(totals->actions), range->high == 0);
    }
    unitForecast->totals = (Totals){0};
}

static void mergeSpawns(SpawnForecast *spawn, int64_t odds)
{
    if (spawn->total > 0) {
        widenRange(&spawn->count, spawn->total, spawn->count.high == 0);
        spawn->odds += odds;
        spawn->total = 0;
    }
}

void addToForecast(Forecast *forecast, Side mover, const Battle *after, const Event *events,
                   int eventCount, int64_t odds)
{
    assert(odds >= 0 && odds <= CERTAIN);
    for (int i = 0; i < eventCount; i++) {
        addEvent(forecast, after, &events[i], odds);
        addIfRelic(forecast, &events[i]);
    }
    for (int i = 0; i < forecast->units.count; i++) {
        mergeTotals(&forecast->units.items[i], odds);
    }
    for (int i = 0; i < forecast->spawns.count; i++) {
        mergeSpawns(&forecast->spawns.items[i], odds);
    }
    if (after->outcome != OUTCOME_OPEN) {
        bool wins = after->winner == after->map->teams[mover];
        *(wins ? &forecast->winOdds : &forecast->lossOdds) += odds;
    }
}

static void addOutcome(void *context, const Battle *after, const EventList *events, int64_t odds)
{
    const ForecastSum *sum = context;
    addToForecast(sum->forecast, sum->mover, after, events->items, events->count, odds);
}

void clearForecast(Forecast *forecast)
{
    forecast->units.count = forecast->blasts.count = forecast->ground.count = 0;
    forecast->spawns.count = forecast->arrivals.count = forecast->spread.count = 0;
    forecast->relics.count = 0;
    forecast->winOdds = forecast->lossOdds = 0;
    forecast->cutShort = false;
}

static Refusal sumOutcomes(Forecast *forecast, Forecaster *forecaster,
                           const ForecastRequest *request)
{
    clearForecast(forecast);
    Refusal refusal = runOutcomes(forecaster, request, addOutcome,
                                  &(ForecastSum){forecast, sideToMove(request->view)});
    forecast->cutShort = forecaster->cutShort;
    return refusal;
}

Refusal makeForecast(Forecast *forecast, Forecaster *forecaster, const Battle *view,
                     const Command *command)
{
    return sumOutcomes(forecast, forecaster, &(ForecastRequest){view, command, .landsMarks = true});
}

void forecastSequence(Forecast *forecast, Forecaster *forecaster, const Battle *view,
                      CommandSource next, void *context)
{
    sumOutcomes(forecast, forecaster, &(ForecastRequest){view, .next = next, .context = context});
}

void freeForecast(Forecast *forecast)
{
    ARRAY_FREE(&forecast->units);
    ARRAY_FREE(&forecast->blasts);
    ARRAY_FREE(&forecast->ground);
    ARRAY_FREE(&forecast->spawns);
    ARRAY_FREE(&forecast->arrivals);
    ARRAY_FREE(&forecast->spread);
    ARRAY_FREE(&forecast->relics);
    ARRAY_FREE(&forecast->unitIndices);
}

int oddsInPercent(int64_t odds)
{
    const int64_t rounding = CERTAIN / 100000000;
    int percent = (int)((odds * 100 + CERTAIN / 2) / CERTAIN);
    return odds == 0 ? 0 : odds >= CERTAIN - rounding ? 100 : clampInt(percent, 1, 99);
}
