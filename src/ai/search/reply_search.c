/* The turn is ended with the real rules, which lands the enemy's intents. Then the enemies nearest
 * to the deciding unit each find and play their best plan, with the same search as the planning
 * side and a lower skill. Their turn is ended too, which lands the planning side's intents.
 *
 * The enemy plans in the planning side's view. So it knows where all of that side's units are, and
 * its own hidden units do nothing. It has no destination, and moves only to fight or for safety. */
#include "ai/search/reply_search.h"

#include "ai/evaluate/battle_change.h"

enum { MAX_REPLIERS = 5, MAX_REPLY_DISTANCE = 16 };

static const Skill REPLY_SKILL = {.heedPercent = 100,
                                  .plansAhead = true,
                                  .focusFire = 50,
                                  .firstCastsToTry = 1,
                                  .squadSize = 1,
                                  .rulesBudget = 12000};

/* Hit chances are cached for one side's enemies, so they are dropped. */
static void changeSides(ReplySearch *reply, AiContext *ai)
{
    Standpoint old = {ai->skill, ai->side, ai->summary, ai->local.lastKnownCount, ai->rulesWork};
    ai->skill = reply->other.skill;
    ai->side = reply->other.side;
    ai->summary = reply->other.summary;
    ai->local.lastKnownCount = reply->other.lastKnownCount;
    ai->rulesWork = reply->other.rulesWork;
    ai->hitMapCount = 0;
    reply->other = old;
}

static void addEntityScore(void *context, const BattleChange *change, EntityId id,
                           const Score *score)
{
    (void)change;
    (void)id;
    adjustScore(context, score->total);
}

/* Returns false if the rules refuse, as they do once the battle is over. */
static bool endTurn(ReplySearch *reply, AiContext *ai)
{
    EventList *events = &ai->landedEvents;
    events->count = 0;
    copyBattle(&reply->spare, &reply->battle);
    if (applyCommand(&reply->battle, &ai->paths, &(Command){.kind = COMMAND_END_TURN}, events) !=
        ALLOWED) {
        return false;
    }
    BattleChange change = {ai, reply->field, NULL, &reply->spare, &reply->battle};
    Score score = {.total = outcomeValue(&change)};
    scoreEachEntity(&change, events, addEntityScore, &score);
    reply->value += score.total;
    ai->work += WORK_OUTCOME + 2 * reply->battle.entities.count + 2 * events->count;
    return true;
}

static bool mayReply(const ReplySearch *reply, const AiContext *ai, EntityId id)
{
    const Entity *unit = entityOf(&reply->battle, id);
    return isUnitOf(unit, ai->side) && unit->ap > 0 &&
           withinRange(unit->at, reply->centre, reply->radius);
}

static int countRepliers(const ReplySearch *reply, const AiContext *ai)
{
    int count = 0;
    for (EntityId id = 0; id < ai->local.battle.entities.count; id++) {
        count += mayReply(reply, ai, id);
    }
    return count;
}

static EntityId nextReplier(const ReplySearch *reply, const AiContext *ai)
{
    for (EntityId id = reply->replier.unit + 1; id < ai->local.battle.entities.count; id++) {
        if (mayReply(reply, ai, id) && reply->battle.outcome == OUTCOME_OPEN) {
            return id;
        }
    }
    return NO_ENTITY;
}

/* Starts the next enemy's search, or else gives the context back to the planning side. */
static void continueEnemyTurn(ReplySearch *reply, AiContext *ai)
{
    reply->replier.unit = nextReplier(reply, ai);
    reply->searching = reply->replier.unit != NO_ENTITY;
    if (reply->searching) {
        startPlanSearch(&reply->search, ai, &reply->replier, &reply->battle,
                        ai->skill->firstCastsToTry);
    } else {
        reply->value -= escapesValue(ai, &reply->battle, reply->centre);
        changeSides(reply, ai);
    }
}

static void startEnemyTurn(ReplySearch *reply, AiContext *ai)
{
    reply->other = (Standpoint){.skill = &REPLY_SKILL, .side = sideToMove(&reply->battle)};
    summariseObjectives(&reply->other.summary, &reply->battle, false);
    changeSides(reply, ai);
    reply->radius = MAX_REPLY_DISTANCE;
    while (countRepliers(reply, ai) > MAX_REPLIERS) {
        reply->radius--;
    }
    reply->replier.unit = NO_ENTITY;
    continueEnemyTurn(reply, ai);
}

void startReplySearch(ReplySearch *reply, const GoalField *field, const Battle *battle)
{
    reply->field = field;
    reply->value = reply->turns = 0;
    reply->centre = entityOf(battle, field->unit)->at;
    reply->searching = false;
    copyBattle(&reply->battle, battle);
}

bool advanceReplySearch(ReplySearch *reply, AiContext *ai)
{
    Battle *battle = &reply->battle;
    if (reply->searching) {
        if (!advancePlanSearch(&reply->search, ai)) {
            reply->value -= simulatePlan(ai, &reply->replier, &reply->search.candidates[0], battle,
                                         &reply->spare);
            continueEnemyTurn(reply, ai);
        }
        return true;
    }
    if (!endTurn(reply, ai) || sideToMove(battle) == ai->side ||
        ++reply->turns == battle->map->sideCount) {
        PendingValue pending = valuePendingBeforeMoving(ai, reply->field, battle);
        reply->value += pendingTotal(&pending);
        return false;
    }
    if (areHostile(battle->map, sideToMove(battle), ai->side)) {
        startEnemyTurn(reply, ai);
    }
    return true;
}

void freeReplySearch(ReplySearch *reply)
{
    freeBattle(&reply->battle);
    freeBattle(&reply->spare);
    freePlanSearch(&reply->search);
}
