/* A decision goes through three tasks: who acts, where each of the squad is heading, and what
 * they should do. docs/ai.md describes the whole. */
#include "ai/planner.h"

#include <stdlib.h>

#include "ai/squad.h"
#include "rules/query/side_view.h"

static const Skill SKILLS[LEVEL_COUNT] = {
    [LEVEL_EASY] = {.impulse = 40, .squadSize = 1},
    [LEVEL_NORMAL] = {.plansAhead = true, .focus = 50, .openers = 2, .squadSize = 1},
    [LEVEL_HARD] = {.plansAhead = true,
                    .readsEnemy = true,
                    .focus = 100,
                    .earshot = 3,
                    .openers = 5,
                    .squadSize = MAX_SQUAD},
};

/* Further apart than this, units do not plan together. */
enum { SQUAD_DISTANCE = 9 };

typedef enum Task { CHOOSING_UNIT, FINDING_HEADINGS, WEIGHING_PLANS, DECIDED } Task;

struct Planner {
    Battle view;
    Contacts contacts;
    Mind mind;
    Task task;
    EntityId candidate;          /* the next to consider while choosing */
    EntityId members[MAX_SQUAD]; /* in the view */
    int headings;                /* found so far */
    Journey journey;
    Squad squad;
    Decision decision;
};

Planner *createPlanner(void)
{
    Planner *planner = allocate(1, sizeof *planner);
    planner->mind.forecaster.rough = true;
    return planner;
}

void destroyPlanner(Planner *planner)
{
    if (!planner) {
        return;
    }
    freeBattle(&planner->view);
    ARRAY_FREE(&planner->contacts.list);
    freeScene(&planner->mind.scene);
    freeFieldsOfFire(&planner->mind);
    freeForecaster(&planner->mind.forecaster);
    freeBattle(&planner->mind.pretence);
    freePaths(&planner->mind.paths);
    ARRAY_FREE(&planner->mind.route);
    freeJourney(&planner->journey);
    freeSquad(&planner->squad);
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
    return canAct(view, unit) && (unit->ap < actionsPerTurn(unit) || unit->interrupted);
}

static EntityId firstCandidate(const Battle *view)
{
    for (EntityId id = 0; id < view->entities.count; id++) {
        if (hasBegun(view, entityOf(view, id))) {
            return id;
        }
    }
    return 0;
}

/* Time is on the side of wizards who hold out, and against those in a hurry. */
static int quietRoundsOf(const Brief *brief, const Battle *view)
{
    enum { HASTE = 6 };
    int quiet = (view->turn - view->lastHitTurn) / 2;
    if (sideToMove(view) == SIDE_GHOSTS) {
        return quiet + (brief->holdsOut ? HASTE : 0);
    }
    return brief->holdsOut ? 0 : quiet + (brief->roundsLeft > 0 ? HASTE : 0);
}

void startPlanning(Planner *planner, const Battle *battle, Level level)
{
    const Battle *view = &planner->view;
    takeView(&planner->view, battle, sideToMove(battle));
    planner->mind.skill = &SKILLS[level];
    planner->mind.side = sideToMove(view);
    readBrief(&planner->mind.brief, view);
    planner->mind.quietRounds = quietRoundsOf(&planner->mind.brief, view);
    listContacts(&planner->contacts, view, &planner->mind);
    planner->mind.fieldCount = 0;
    planner->task = CHOOSING_UNIT;
    planner->candidate = firstCandidate(view);
    planner->decision.command = (Command){.kind = COMMAND_END_TURN};
    planner->decision.planCount = planner->decision.tiles.count = 0;
}

static void gatherSquad(Planner *planner, EntityId first)
{
    const Battle *view = &planner->view;
    const Scene *scene = &planner->mind.scene;
    Squad *squad = &planner->squad;
    int size = seesEnemy(&scene->battle, sideToMove(view)) ? planner->mind.skill->squadSize : 1;
    planner->members[0] = first;
    squad->memberCount = 1;
    for (int i = 0; i < scene->battle.entities.count && squad->memberCount < size; i++) {
        const Entity *unit = entityOf(view, scene->viewIds[i]);
        if (scene->viewIds[i] != first && canAct(view, unit) &&
            withinRange(unit->at, entityOf(view, first)->at, SQUAD_DISTANCE) &&
            isAwake(view, &planner->contacts, unit)) {
            planner->members[squad->memberCount++] = scene->viewIds[i];
        }
    }
    squad->starters = hasBegun(view, entityOf(view, first)) ? 1 : squad->memberCount;
}

/* Sleepers are passed over without a command, so that a map full of them costs next to nothing. */
static void considerUnit(Planner *planner)
{
    const Battle *view = &planner->view;
    Mind *mind = &planner->mind;
    EntityId id = planner->candidate++;
    if (id == view->entities.count) {
        planner->task = DECIDED;
        return;
    }
    const Entity *unit = entityOf(view, id);
    mind->work += WORK_STEP + (canAct(view, unit) ? planner->contacts.list.count / 8 : 0);
    if (hasBegun(view, unit) || (canAct(view, unit) && isAwake(view, &planner->contacts, unit))) {
        cutScene(&mind->scene, view, id);
        mind->work += view->entities.count + tileCount(&mind->scene.map) / 16;
        gatherSquad(planner, id);
        planner->headings = 0;
        startJourney(&planner->journey, view, &planner->contacts, id);
        planner->task = FINDING_HEADINGS;
    }
}

static void findHeadings(Planner *planner)
{
    Squad *squad = &planner->squad;
    if (advanceJourney(&planner->journey, &planner->mind)) {
        return;
    }
    takeBearing(&squad->members[planner->headings++].bearing, &planner->mind, &planner->journey);
    if (planner->headings < squad->memberCount) {
        startJourney(&planner->journey, &planner->view, &planner->contacts,
                     planner->members[planner->headings]);
    } else {
        startSquad(squad, &planner->mind);
        planner->task = WEIGHING_PLANS;
    }
}

static Plan planOf(const Planner *planner, const Play *play)
{
    Plan plan = {.stepCount = play->draft.stepCount};
    for (int i = 0; i < plan.stepCount; i++) {
        plan.steps[i] = commandInView(&planner->mind.scene, play->draft.steps[i]);
    }
    if (plan.stepCount == 0) {
        EntityId unit = planner->members[play->member];
        Point at = entityOf(&planner->view, unit)->at;
        plan.steps[plan.stepCount++] = (Command){COMMAND_WAIT, unit, at, NULL};
    }
    explainPlan(&plan, &play->draft.score);
    return plan;
}

/* A tile may be both walked to and leapt to. */
static void showTile(Decision *decision, WeighedTile tile, bool mayRepeat)
{
    for (int i = 0; i < decision->tiles.count && mayRepeat; i++) {
        WeighedTile *shown = &decision->tiles.items[i];
        if (samePoint(shown->at, tile.at)) {
            shown->score = maxInt(shown->score, tile.score);
            return;
        }
    }
    ARRAY_PUSH(&decision->tiles, tile);
}

/* A squad's search rescores only a few drafts. The other tiles keep their distance behind the best
 * of the unit's own, so that the hottest tile is always the chosen one. */
static void showTiles(Planner *planner, const Play *chosen)
{
    const DraftSearch *search = &planner->squad.members[chosen->member].search;
    const Scene *scene = &planner->mind.scene;
    int best = chosen->draft.score.total;
    int offset = best - search->drafts[0].score.total;
    for (int i = 0; i < search->places.stances.count; i++) {
        const Stance *stance = &search->places.stances.items[i];
        int score = minInt(best, bestScoreAt(search, stance) + offset);
        showTile(&planner->decision, (WeighedTile){tileInView(scene, stance->at), score},
                 stance->steps[0].kind == COMMAND_CAST);
    }
    showTile(&planner->decision, (WeighedTile){tileInView(scene, chosen->draft.endsAt), best},
             true);
}

static void decide(Planner *planner)
{
    const Squad *squad = &planner->squad;
    Decision *decision = &planner->decision;
    for (int i = 0; i < squad->playCount && decision->planCount < BEST_PLANS; i++) {
        if (squad->plays[i].member == squad->plays[0].member) {
            decision->plans[decision->planCount++] = planOf(planner, &squad->plays[i]);
        }
    }
    decision->command = decision->plans[0].steps[0];
    showTiles(planner, &squad->plays[0]);
    planner->task = DECIDED;
}

const Decision *continuePlanning(Planner *planner, int budget)
{
    Mind *mind = &planner->mind;
    int64_t limit = mind->work + maxInt(budget, 1);
    while (planner->task != DECIDED && mind->work < limit) {
        if (planner->task == CHOOSING_UNIT) {
            considerUnit(planner);
        } else if (planner->task == FINDING_HEADINGS) {
            findHeadings(planner);
        } else if (!advanceSquad(&planner->squad, mind)) {
            decide(planner);
        }
    }
    return planner->task == DECIDED ? &planner->decision : NULL;
}
