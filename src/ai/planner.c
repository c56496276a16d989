/* A decision has three phases, each made of small steps:
 * - CHOOSING_UNIT finds the next unit with a reason to act, builds the local battle around it,
 *   and picks the friends who plan with it.
 * - FINDING_GOALS finds where each of those units is heading (goals/).
 * - SEARCHING_PLANS finds their best plans (search/), as scored by evaluate/.
 *
 * An open choice is answered, and a wizard is placed, at once instead. A squad that is EXPLORING
 * mostly needs no more than goals/exploring.h. Only continuePlanning() sees the budget.
 * docs/ai.md describes the whole. */
#include "ai/planner.h"

#include <assert.h>
#include <stdlib.h>

#include "ai/goals/exploring.h"
#include "ai/goals/placing.h"
#include "ai/search/squad_search.h"
#include "rules/query/side_view.h"

static const Skill SKILLS[] = {
    [LEVEL_EASY] = {.heedPercent = 70, .errorPercent = 40, .squadSize = 1, .rulesBudget = 15000},
    [LEVEL_NORMAL] = {.heedPercent = 100,
                      .plansAhead = true,
                      .focusFire = 50,
                      .firstCastsToTry = 2,
                      .squadSize = 1,
                      .rulesBudget = 15000},
    [LEVEL_HARD] = {.heedPercent = 100,
                    .plansAhead = true,
                    .predictsEnemies = true,
                    .seeksMedals = true,
                    .focusFire = 100,
                    .extraVigilance = 3,
                    .firstCastsToTry = 5,
                    .squadSize = MAX_SQUAD,
                    .repliesToSearch = MAX_CANDIDATES,
                    .rulesBudget = 150000},
};
_Static_assert(COUNT_OF(SKILLS) == LEVEL_COUNT, "every level needs its skills");

/* Further apart than this, units do not plan together. */
enum { SQUAD_DISTANCE = 9 };

typedef enum PlannerPhase {
    EXPLORING,
    CHOOSING_UNIT,
    FINDING_GOALS,
    SEARCHING_PLANS,
    DECIDED
} PlannerPhase;

struct Planner {
    Battle view;
    Contacts contacts;
    AiContext ai;
    PlannerPhase phase;
    EntityId nextUnit;             /* the next to consider while choosing */
    EntityId memberIds[MAX_SQUAD]; /* in the view */
    int goalsFound;                /* found so far */
    GoalSearch goalSearch;
    Exploration exploration;
    SquadSearch squad;
    Decision decision;
};

Planner *createPlanner(void)
{
    Planner *planner = allocate(1, sizeof *planner);
    planner->ai.forecaster.rough = true;
    return planner;
}

void destroyPlanner(Planner *planner)
{
    if (!planner) {
        return;
    }
    freeBattle(&planner->view);
    ARRAY_FREE(&planner->contacts.list);
    freeLocalBattle(&planner->ai.local);
    freeHitMaps(&planner->ai);
    freeForecaster(&planner->ai.forecaster);
    freeBattle(&planner->ai.scratchBattle);
    freeBattle(&planner->ai.landed);
    ARRAY_FREE(&planner->ai.landedEvents);
    freePaths(&planner->ai.paths);
    ARRAY_FREE(&planner->ai.route);
    freeGoalSearch(&planner->goalSearch);
    freeExploration(&planner->exploration);
    freeSquadSearch(&planner->squad);
    ARRAY_FREE(&planner->decision.tiles);
    free(planner);
}

static bool canAct(const Battle *view, const Entity *unit)
{
    return isUnitOf(unit, sideToMove(view)) && unit->ap > 0;
}

/* Units act one at a time, so one that has begun its turn must finish it. */
static bool hasBegun(const Battle *view, const Entity *unit)
{
    return canAct(view, unit) && (unit->ap < statOf(unit, STAT_AP) || unit->interrupted);
}

static EntityId firstUnitToConsider(const Battle *view)
{
    for (EntityId id = 0; id < view->entities.count; id++) {
        if (hasBegun(view, entityOf(view, id))) {
            return id;
        }
    }
    return 0;
}

/* Rounds since the team saw anybody hurt, adjusted for the objectives. A side that only has to
 * survive never loses patience. Its enemies, and a side with a time limit, lose it sooner. */
static int quietRoundsOf(const ObjectiveSummary *summary, const Battle *view)
{
    enum { HASTE_ROUNDS = 6 };
    int quiet = (view->turn - view->teams[view->viewer].lastHitTurn) / view->map->sideCount;
    if (summary->enemySurvives || (summary->roundsLeft > 0 && !summary->survivalOnly)) {
        return quiet + HASTE_ROUNDS;
    }
    return summary->survivalOnly ? 0 : quiet;
}

/* The offered option with the highest `ai_value`, and among equals the first. */
static Command answerChoice(const Battle *view, const Choice *choice)
{
    const Effect *question = findChoice(&view->map->mission, choice->number);
    const ChoiceOption *options = question->options.items;
    int best = -1;
    for (int i = 0; i < question->options.count; i++) {
        if ((choice->offered >> i & 1) &&
            (best < 0 || options[i].aiValue > options[best].aiValue)) {
            best = i;
        }
    }
    return (Command){.kind = COMMAND_CHOOSE, .option = best};
}

static void decidePlacement(Planner *planner)
{
    Decision *decision = &planner->decision;
    decision->command = choosePlacement(&planner->view, &planner->ai.summary);
    if (decision->command.kind == COMMAND_PLACE) {
        decision->plans[decision->planCount++] =
            (Plan){.steps = {decision->command}, .stepCount = 1};
    }
    planner->phase = DECIDED;
}

void startPlanning(Planner *planner, const Battle *view, Level level)
{
    assert(level < LEVEL_COUNT);
    assert(view->outcome == OUTCOME_OPEN);
    assert(view->isView && areAllied(view->map, view->viewer, sideToMove(view)));
    copyBattle(&planner->view, view);
    planner->ai.skill = &SKILLS[level];
    planner->ai.side = sideToMove(view);
    summariseObjectives(&planner->ai.summary, view, planner->ai.skill->seeksMedals);
    planner->ai.quietRounds = quietRoundsOf(&planner->ai.summary, view);
    listContacts(&planner->contacts, view, &planner->ai);
    planner->ai.hitMapCount = 0;
    planner->ai.rulesWork = 0;
    planner->nextUnit = firstUnitToConsider(view);
    planner->decision.planCount = planner->decision.tiles.count = 0;

    const Choice *choice = openChoice(view);
    planner->phase = choice ? DECIDED : CHOOSING_UNIT;
    planner->decision.command =
        choice ? answerChoice(view, choice) : (Command){.kind = COMMAND_END_TURN};
    if (view->placing && !choice) {
        decidePlacement(planner);
    } else if (view->exploring && !choice) {
        startExploration(&planner->exploration, &planner->view, &planner->contacts);
        planner->phase = mayKeepExploring(view) ? EXPLORING : DECIDED;
    }
}

static void explore(Planner *planner)
{
    const Plan *plan = &planner->exploration.plan;
    if (advanceExploration(&planner->exploration, &planner->ai)) {
        return;
    }
    planner->phase = plan->stepCount > 0 ? DECIDED : CHOOSING_UNIT;
    if (plan->stepCount > 0) {
        planner->decision.plans[planner->decision.planCount++] = *plan;
        planner->decision.command = plan->steps[0];
    }
}

static bool hasIntents(const Entity *unit)
{
    for (int i = 0; i < unit->type->abilities.count; i++) {
        if (unit->type->abilities.items[i]->intent != INTENT_NONE) {
            return true;
        }
    }
    return false;
}

static void gatherSquad(Planner *planner, EntityId first)
{
    const Battle *view = &planner->view;
    const LocalBattle *local = &planner->ai.local;
    SquadSearch *squad = &planner->squad;
    /* Intents set nothing up for a friend, so the work is better spent on the enemy's replies. */
    bool alone = !seesEnemy(&local->battle, sideToMove(view)) || hasIntents(entityOf(view, first));
    int size = alone ? 1 : planner->ai.skill->squadSize;
    planner->memberIds[0] = first;
    squad->memberCount = 1;
    for (int i = 0; i < local->battle.entities.count && squad->memberCount < size; i++) {
        const Entity *unit = entityOf(view, local->viewIds[i]);
        if (local->viewIds[i] != first && canAct(view, unit) &&
            withinRange(unit->at, entityOf(view, first)->at, SQUAD_DISTANCE) &&
            hasReasonToAct(view, &planner->contacts, unit)) {
            planner->memberIds[squad->memberCount++] = local->viewIds[i];
        }
    }
    squad->starterCount = hasBegun(view, entityOf(view, first)) ? 1 : squad->memberCount;
}

/* A unit with no reason to act is skipped without a command, so a map full of them is cheap. */
static void considerUnit(Planner *planner)
{
    const Battle *view = &planner->view;
    AiContext *ai = &planner->ai;
    EntityId id = planner->nextUnit++;
    if (id == view->entities.count) {
        planner->phase = DECIDED;
        return;
    }
    const Entity *unit = entityOf(view, id);
    ai->work += WORK_STEP + (canAct(view, unit) ? planner->contacts.list.count / 8 : 0);
    if (hasBegun(view, unit) ||
        (canAct(view, unit) && hasReasonToAct(view, &planner->contacts, unit))) {
        buildLocalBattle(&ai->local, view, id);
        ai->work += view->entities.count + tileCount(&ai->local.map) / 16;
        gatherSquad(planner, id);
        planner->goalsFound = 0;
        startGoalSearch(&planner->goalSearch, view, &planner->contacts, id);
        planner->phase = FINDING_GOALS;
    }
}

static void findGoals(Planner *planner)
{
    SquadSearch *squad = &planner->squad;
    if (advanceGoalSearch(&planner->goalSearch, &planner->ai)) {
        return;
    }
    buildGoalField(&squad->members[planner->goalsFound++].field, &planner->ai,
                   &planner->goalSearch);
    if (planner->goalsFound < squad->memberCount) {
        startGoalSearch(&planner->goalSearch, &planner->view, &planner->contacts,
                        planner->memberIds[planner->goalsFound]);
    } else {
        startSquadSearch(squad, &planner->ai);
        planner->phase = SEARCHING_PLANS;
    }
}

static Plan planOf(const Planner *planner, const Rollout *rollout)
{
    Plan plan = {.stepCount = rollout->candidate.stepCount};
    for (int i = 0; i < plan.stepCount; i++) {
        plan.steps[i] = toViewCommand(&planner->ai.local, rollout->candidate.steps[i]);
    }
    if (plan.stepCount == 0) {
        EntityId unit = planner->memberIds[rollout->member];
        Point at = entityOf(&planner->view, unit)->at;
        plan.steps[plan.stepCount++] = (Command){COMMAND_WAIT, unit, at, .ability = NULL};
    }
    explainPlan(&plan, &rollout->candidate.score);
    return plan;
}

/* A tile may be reached both on foot and by teleport. It keeps the higher score. */
static void addScoredTile(Decision *decision, ScoredTile tile, bool mayRepeat)
{
    for (int i = 0; i < decision->tiles.count && mayRepeat; i++) {
        ScoredTile *shown = &decision->tiles.items[i];
        if (samePoint(shown->at, tile.at)) {
            shown->score = maxInt(shown->score, tile.score);
            return;
        }
    }
    ARRAY_PUSH(&decision->tiles, tile);
}

/* The squad search rescores only a few candidates. Every tile is shifted by the same amount and
 * capped, so that the chosen tile always has the highest score. */
static void fillHeatMap(Planner *planner, const Rollout *chosen)
{
    const PlanSearch *search = &planner->squad.members[chosen->member].search;
    const LocalBattle *local = &planner->ai.local;
    int best = chosen->candidate.score.total;
    int offset = best - search->candidates[0].score.total;
    for (int i = 0; i < search->moves.options.count; i++) {
        const MoveOption *option = &search->moves.options.items[i];
        int score = minInt(best, bestScoreAt(search, option) + offset);
        addScoredTile(&planner->decision, (ScoredTile){toViewTile(local, option->at), score},
                      option->steps[0].kind != COMMAND_MOVE ||
                          option->steps[1].kind == COMMAND_USE);
    }
    addScoredTile(&planner->decision,
                  (ScoredTile){toViewTile(local, chosen->candidate.endsAt), best}, true);
}

static void decide(Planner *planner)
{
    const SquadSearch *squad = &planner->squad;
    Decision *decision = &planner->decision;
    for (int i = 0; i < squad->rolloutCount && decision->planCount < MAX_SHOWN_PLANS; i++) {
        if (squad->rollouts[i].member == squad->rollouts[0].member) {
            decision->plans[decision->planCount++] = planOf(planner, &squad->rollouts[i]);
        }
    }
    assert(decision->planCount > 0);
    decision->command = decision->plans[0].steps[0];
    fillHeatMap(planner, &squad->rollouts[0]);
    planner->phase = DECIDED;
}

const Decision *continuePlanning(Planner *planner, int budget)
{
    AiContext *ai = &planner->ai;
    int64_t limit = ai->work + maxInt(budget, 1);
    while (planner->phase != DECIDED && ai->work < limit) {
        if (planner->phase == EXPLORING) {
            explore(planner);
        } else if (planner->phase == CHOOSING_UNIT) {
            considerUnit(planner);
        } else if (planner->phase == FINDING_GOALS) {
            findGoals(planner);
        } else if (!advanceSquadSearch(&planner->squad, ai)) {
            decide(planner);
        }
    }
    return planner->phase == DECIDED ? &planner->decision : NULL;
}
