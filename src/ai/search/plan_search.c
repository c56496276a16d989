/* Runs the move search and then the cast search, and combines their results in three ways: move
 * then cast, cast then move, and cast twice. For two casts, the most promising first casts are
 * simulated, and the cast search runs again on each result. While attacks are pending, so does the
 * move search, since the cast may have changed which tiles are safe.
 *
 * The candidates stay sorted, best first. Of two that are alike only the better is kept, so that
 * the short list holds real alternatives. */
#include "ai/search/plan_search.h"

#include <assert.h>

/* Breaks ties in favour of casting first, since the result may make the move unnecessary. */
enum { CAST_FIRST_POINTS = 3 };

static const Command *castIn(const CandidatePlan *candidate)
{
    for (int i = 0; i < candidate->stepCount; i++) {
        if (candidate->steps[i].kind == COMMAND_CAST &&
            !isTeleportOnly(candidate->steps[i].ability)) {
            return &candidate->steps[i];
        }
    }
    return NULL;
}

static bool usesObject(const CandidatePlan *candidate)
{
    return candidate->stepCount > 0 &&
           candidate->steps[candidate->stepCount - 1].kind == COMMAND_USE;
}

/* The same shot from the next tile along is no real alternative. An intent from further off is, as
 * the enemy can answer it differently. */
static bool areAlike(const CandidatePlan *a, const CandidatePlan *b)
{
    const Command *first = castIn(a);
    const Command *second = castIn(b);
    if (!first || !second) {
        return !first && !second && usesObject(a) == usesObject(b) &&
               withinRange(a->endsAt, b->endsAt, 2);
    }
    if (isAnnounced(first->ability) && !withinRange(a->endsAt, b->endsAt, 1)) {
        return false;
    }
    bool sameTarget = first->ability->area > 0 || first->ability->range == 0 ||
                      samePoint(first->target, second->target);
    return first->ability == second->ability && sameTarget &&
           first - a->steps == second - b->steps &&
           a->steps[a->stepCount - 1].kind == b->steps[b->stepCount - 1].kind;
}

static bool isShortlisted(const PlanSearch *search, int score)
{
    return search->candidateCount < MAX_CANDIDATES ||
           score > search->candidates[MAX_CANDIDATES - 1].score.total;
}

static void offerCandidate(PlanSearch *search, const CandidatePlan *candidate)
{
    if (!isShortlisted(search, candidate->score.total)) {
        return;
    }
    int slot = 0;
    while (slot < search->candidateCount && !areAlike(&search->candidates[slot], candidate)) {
        slot++;
    }
    if (slot < search->candidateCount &&
        search->candidates[slot].score.total >= candidate->score.total) {
        return;
    }
    slot = minInt(slot, MAX_CANDIDATES - 1);
    search->candidateCount = maxInt(search->candidateCount, slot + 1);
    for (; slot > 0 && search->candidates[slot - 1].score.total < candidate->score.total; slot--) {
        search->candidates[slot] = search->candidates[slot - 1];
    }
    search->candidates[slot] = *candidate;
}

static void addMoves(CandidatePlan *candidate, const MoveOption *option)
{
    assert(candidate->stepCount + option->stepCount <= MAX_PLAN_STEPS);
    for (int i = 0; i < option->stepCount; i++) {
        candidate->steps[candidate->stepCount++] = option->steps[i];
    }
    candidate->endsAt = option->at;
    addScore(&candidate->score, &option->score);
}

static void addCast(CandidatePlan *candidate, EntityId unit, const CastOption *cast)
{
    assert(candidate->stepCount < MAX_PLAN_STEPS);
    if (candidate->stepCount > 0 && cast->score.total > VICTORY_POINTS / 2) {
        adjustScore(&candidate->score, -VICTORY_POINTS / 10); /* a win is never put off */
    }
    candidate->steps[candidate->stepCount++] =
        (Command){COMMAND_CAST, unit, cast->at, .ability = cast->ability};
    candidate->endsAt = cast->endsAt;
    candidate->repositions |= cast->repositions;
    addScore(&candidate->score, &cast->score);
}

static void offerMoveThenCast(PlanSearch *search, AiContext *ai)
{
    const MoveOptions *options = &search->moves.options;
    for (int i = 0; i < options->count; i++) {
        const MoveOption *option = &options->items[i];
        if (isShortlisted(search, option->score.total + option->best.score.total)) {
            CandidatePlan candidate = {0};
            addMoves(&candidate, option);
            if (option->best.ability) {
                addCast(&candidate, search->field->unit, &option->best);
            }
            offerCandidate(search, &candidate);
        }
    }
    ai->work += options->count;
}

static int actionsAfter(const PlanSearch *search, const CastOption *cast)
{
    return takesAllActions(cast->ability) ? 0
                                          : search->moves.options.items[0].ap - cast->ability->cost;
}

static bool anyPending(const PlanSearch *search)
{
    return search->danger.battle->delayedCasts.count > 0;
}

/* True if the moves that were scored before the cast are as good after it. */
static bool canWalkAfter(const PlanSearch *search, const CastOption *cast)
{
    return actionsAfter(search, cast) > 0 && !anyPending(search) &&
           samePoint(cast->endsAt, search->moves.options.items[0].at);
}

static bool isOneWalk(const MoveOption *option)
{
    return option->stepCount == 1 && option->steps[0].kind == COMMAND_MOVE;
}

/* The unit's own tile, unless one move leads to a better. */
static const MoveOption *bestWalkIn(const MoveOptions *options)
{
    const MoveOption *best = &options->items[0];
    for (int i = 1; i < options->count; i++) {
        if (isOneWalk(&options->items[i]) && options->items[i].score.total > best->score.total) {
            best = &options->items[i];
        }
    }
    return best;
}

/* Each spell from where it stands: by itself, and followed by the best move. */
static void offerCastThenMove(PlanSearch *search, const AiContext *ai)
{
    const MoveOptions *options = &search->moves.options;
    const MoveOption *stay = &options->items[0];
    const MoveOption *bestMove = ai->skill->plansAhead ? bestWalkIn(options) : stay;
    for (int i = 0; i < search->casts.firstCasts.count; i++) {
        const CastOption *cast = &search->casts.firstCasts.items[i];
        CandidatePlan candidate = {0};
        addCast(&candidate, search->field->unit, cast);
        if (canWalkAfter(search, cast)) {
            addMoves(&candidate, bestMove);
        } else {
            addScore(&candidate.score, &stay->score);
        }
        adjustScore(&candidate.score, CAST_FIRST_POINTS);
        if (cast->score.total > 0) {
            offerCandidate(search, &candidate);
        }
    }
}

/* The order in which to try first casts. One that repositions something gets a bonus, since its
 * benefit shows only in the second cast. Each repeat of the same spell gets a penalty. */
static int firstCastPriority(const PlanSearch *search, const CastOption *cast)
{
    enum { BONUS = 2 * POINTS_PER_HP };
    int priority = cast->score.total + (cast->repositions ? BONUS : 0);
    for (int i = 0; i < search->firstCastsTried; i++) {
        priority -= search->casts.firstCasts.items[i].ability == cast->ability ? BONUS : 0;
    }
    return priority;
}

/* Moves the best untried first cast to the end of the tried ones, and returns it. NULL if there
 * is none, or enough have been tried. */
static const CastOption *takeFirstCast(PlanSearch *search, const AiContext *ai)
{
    CastOption *firstCasts = search->casts.firstCasts.items;
    CastOption *best = NULL;
    for (int i = search->firstCastsTried; i < search->casts.firstCasts.count; i++) {
        if (actionsAfter(search, &firstCasts[i]) > 0 &&
            (!best ||
             firstCastPriority(search, &firstCasts[i]) > firstCastPriority(search, best))) {
            best = &firstCasts[i];
        }
    }
    if (!best || search->firstCastsTried == search->firstCastsToTry || isShortOfWork(ai)) {
        return NULL;
    }
    CastOption taken = *best;
    *best = firstCasts[search->firstCastsTried];
    firstCasts[search->firstCastsTried] = taken;
    return &firstCasts[search->firstCastsTried++];
}

static void startSecondCast(PlanSearch *search, AiContext *ai, const CastOption *firstCast)
{
    EntityId id = search->field->unit;
    Command command = {COMMAND_CAST, id, firstCast->at, .ability = firstCast->ability};
    simulateCommand(ai, search->field, search->danger.battle, &command, &search->afterFirstCast);
    const Entity *unit = entityOf(&search->afterFirstCast, id);
    if (!isUnitOf(unit, ai->side) || search->afterFirstCast.outcome != OUTCOME_OPEN) {
        return;
    }
    assessDanger(&search->dangerAfter, ai, &search->afterFirstCast, id);
    startMoveSearch(&search->laterMoves, ai, search->field, &search->dangerAfter, 1);
    search->laterMoves.options.items[0].inBlast = true;
    startCastSearch(&search->secondCasts, ai, search->field, &search->dangerAfter,
                    &search->laterMoves.options);
    search->phase = PLAN_SECOND_CAST;
}

static CandidatePlan planWithFirstCast(const PlanSearch *search)
{
    CandidatePlan candidate = {.score = search->moves.options.items[0].score};
    addCast(&candidate, search->field->unit,
            &search->casts.firstCasts.items[search->firstCastsTried - 1]);
    adjustScore(&candidate.score, CAST_FIRST_POINTS);
    return candidate;
}

static void offerTwoCasts(PlanSearch *search)
{
    const CastOption *secondCast = &search->laterMoves.options.items[0].best;
    if (secondCast->ability) {
        CandidatePlan candidate = planWithFirstCast(search);
        addCast(&candidate, search->field->unit, secondCast);
        offerCandidate(search, &candidate);
    }
}

static void offerLaterMove(PlanSearch *search)
{
    const MoveOption *move = bestWalkIn(&search->laterMoves.options);
    if (move->stepCount > 0) {
        CandidatePlan candidate = planWithFirstCast(search);
        addMoves(&candidate, move);
        offerCandidate(search, &candidate);
    }
}

void startPlanSearch(PlanSearch *search, AiContext *ai, const GoalField *field,
                     const Battle *battle, int firstCastsToTry)
{
    assert(entityOf(battle, field->unit)->ap > 0);
    search->field = field;
    search->phase = PLAN_MOVES;
    search->candidateCount = 0;
    search->firstCastsTried = 0;
    search->firstCastsToTry = firstCastsToTry;
    assessDanger(&search->danger, ai, battle, field->unit);
    startMoveSearch(&search->moves, ai, field, &search->danger, ai->skill->plansAhead ? 2 : 1);
}

bool advancePlanSearch(PlanSearch *search, AiContext *ai)
{
    if (search->phase == PLAN_MOVES && !advanceMoveSearch(&search->moves, ai)) {
        startCastSearch(&search->casts, ai, search->field, &search->danger, &search->moves.options);
        search->phase = PLAN_CASTS;
    } else if (search->phase == PLAN_CASTS && !advanceCastSearch(&search->casts, ai)) {
        offerMoveThenCast(search, ai);
        offerCastThenMove(search, ai);
        search->phase = PLAN_FIRST_CAST;
    } else if (search->phase == PLAN_SECOND_CAST && !advanceCastSearch(&search->secondCasts, ai)) {
        offerTwoCasts(search);
        search->phase = anyPending(search) ? PLAN_LATER_MOVES : PLAN_FIRST_CAST;
    } else if (search->phase == PLAN_LATER_MOVES && !advanceMoveSearch(&search->laterMoves, ai)) {
        offerLaterMove(search);
        search->phase = PLAN_FIRST_CAST;
    } else if (search->phase == PLAN_FIRST_CAST) {
        const CastOption *firstCast = takeFirstCast(search, ai);
        if (!firstCast) {
            assert(search->candidateCount > 0);
            return false;
        }
        startSecondCast(search, ai, firstCast);
    }
    return true;
}

int simulatePlan(AiContext *ai, const GoalField *field, const CandidatePlan *candidate,
                 Battle *battle, Battle *spare)
{
    int value = 0;
    for (int i = 0; i < candidate->stepCount; i++) {
        value += simulateCommand(ai, field, battle, &candidate->steps[i], spare);
        Battle before = *battle;
        *battle = *spare;
        *spare = before;
    }
    battle->entities.items[field->unit].ap = 0;
    return value;
}

int bestScoreAt(const PlanSearch *search, const MoveOption *option)
{
    const CastOption *firstCast = &search->moves.options.items[0].best;
    int cast = option->best.score.total;
    if (firstCast->ability && search->firstCastsToTry > 0 && isOneWalk(option) &&
        canWalkAfter(search, firstCast)) {
        cast = maxInt(cast, firstCast->score.total + CAST_FIRST_POINTS);
    }
    int best = option->score.total + cast;
    for (int i = 0; i < search->candidateCount; i++) {
        if (samePoint(search->candidates[i].endsAt, option->at)) {
            best = maxInt(best, search->candidates[i].score.total);
        }
    }
    return best;
}

void freePlanSearch(PlanSearch *search)
{
    freeMoveSearch(&search->moves);
    freeCastSearch(&search->casts);
    freeCastSearch(&search->secondCasts);
    freeBattle(&search->afterFirstCast);
    freeMoveSearch(&search->laterMoves);
}
