/* Updates the objectives after each command, and decides the outcome. An objective only moves
 * forward: from hidden to open, and then to done or failed. It is not done while its first
 * target has yet to arrive, or one is waiting for room (see outlook.h).
 *
 * The outcome is the first of these that applies:
 *
 *   1. A `win` effect, a `lose` for the wizards, or a `lose` for their last enemy.
 *   2. A required objective of the wizards' team has failed.
 *   3. Another team has done all its required objectives, and has at least one.
 *   4. The wizards' team has no fighters: a draw if it also met its goal. Otherwise the last other
 *      team wins, and with several left they fight on.
 *   5. The wizards' team has done its required objectives or, with none, has no enemy left.
 *
 * Any other team that loses, by `lose` or by failing an objective, is taken off the map. */
#include "rules/mission/objectives.h"

#include "rules/mission/mission_steps.h"
#include "rules/mission/outlook.h"
#include "rules/query/side_view.h"
#include "rules/resolve/triggers.h"

/* In place of a winning team. */
enum { NO_WINNER_YET = -2, NOBODY_WINS = SIDE_NONE };

const Objective BANISH_ALL = {.goal = GOAL_BANISH};

static const Objective *objectiveAt(const Battle *battle, int index)
{
    return &battle->map->mission.objectives.items[index];
}

static int objectiveTotal(const Battle *battle)
{
    return battle->map->mission.objectives.count;
}

static Team teamOfObjective(const Battle *battle, int index)
{
    return battle->map->teams[sideOfObjective(battle->map, objectiveAt(battle, index))];
}

int objectiveCount(const Battle *battle, const Objective *objective)
{
    for (int i = 0; i < objectiveTotal(battle) && battle->isView && objective->rounds == 0; i++) {
        if (objective == objectiveAt(battle, i)) {
            return battle->counts.objectives[i];
        }
    }
    return countKnownTargets(battle, SIDE_NONE, objective);
}

bool hasAppeared(const Battle *battle, const Objective *objective)
{
    for (EntityId id = 0; id < battle->entities.count; id++) {
        if (appliesTo(battle->map, objective, entityOf(battle, id))) {
            return true;
        }
    }
    return false;
}

/* Other sides come in waves, so it is not enough that none of them is left now. */
static bool hasTooFewToReach(const Battle *battle, const Objective *objective)
{
    if (tallyTargets(battle, SIDE_NONE, objective).present >= maxInt(1, objective->count)) {
        return false;
    }
    return objective->count == 0 && isObjectiveOf(battle->map, objective, SIDE_WIZARDS)
               ? !isStillToCome(battle, objective)
               : !mayMoreCome(battle, objective);
}

static bool hasFailed(const Battle *battle, const Objective *objective)
{
    TargetTally tally;
    switch (objective->goal) {
    case GOAL_PROTECT:
        tally = tallyTargets(battle, SIDE_NONE, objective);
        return tally.fallen > 0 && (objective->count == 0 || tally.present < objective->count);
    case GOAL_TIME_LIMIT:
        return objectiveCount(battle, objective) == 0;
    case GOAL_REACH:
        return hasTooFewToReach(battle, objective);
    case GOAL_COLLECT:
        tally = tallyTargets(battle, SIDE_NONE, objective);
        return tally.scored + tally.present < objective->count && !mayMoreCome(battle, objective);
    default:
        return false;
    }
}

/* True if it is met by what is on the map now, ignoring later arrivals. */
static bool isMetSoFar(const Battle *battle, const Objective *objective)
{
    return objectiveCount(battle, objective) == 0 &&
           (objective->goal != GOAL_REACH || tallyTargets(battle, SIDE_NONE, objective).scored > 0);
}

static bool isAchieved(const Battle *battle, const Objective *objective)
{
    if (!isAchievement(objective)) {
        return false;
    }
    if (objective->goal != GOAL_SURVIVE && objective->count == 0) {
        return isMetSoFar(battle, objective) && !isStillToCome(battle, objective);
    }
    /* If there were never that many to banish, all of them are enough. */
    return isMetSoFar(battle, objective) ||
           (objective->goal == GOAL_BANISH &&
            tallyTargets(battle, SIDE_NONE, objective).present == 0 &&
            !mayMoreCome(battle, objective));
}

static void setState(Resolver *resolver, int index, ObjectiveState state)
{
    if (resolver->battle->objectives[index] != state) {
        emit(resolver,
             (Event){.kind = EVENT_OBJECTIVE, .objective.index = index, .objective.state = state});
    }
}

/* A unit is heard, and an object becomes known. */
void revealObjectiveTargets(Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    Team team = battle->map->teams[sideToMove(battle)];
    for (EntityId id = 0; id < battle->entities.count && objectiveTotal(battle) > 0; id++) {
        const Entity *entity = entityOf(battle, id);
        const Belief *belief = beliefOf(battle, team, id);
        if (entity->gone || belief->known || belief->lastKnown.active ||
            !isObjectiveTarget(battle, team, entity, true)) {
            continue;
        }
        Event event = {.kind = EVENT_NOTICE, .entity = id, .notice = {team, entity->type, entity->at}};
        if (isUnit(entity)) {
            event = (Event){
                .kind = EVENT_LAST_KNOWN,
                .entity = id,
                .lastKnown = {.side = team, .heard = true, .at = entity->at, .forObjective = 1}};
        }
        emit(resolver, event);
    }
}

/* How many of the team's objectives that are not optional are in that state. */
static int countRequired(const Battle *battle, Team team, ObjectiveState state,
                         bool achievementsOnly)
{
    int count = 0;
    for (int i = 0; i < objectiveTotal(battle); i++) {
        const Objective *objective = objectiveAt(battle, i);
        count += !objective->optional && battle->objectives[i] == state &&
                 (!achievementsOnly || isAchievement(objective)) &&
                 teamOfObjective(battle, i) == team;
    }
    return count;
}

static bool hasFailedMission(const Battle *battle, Team team)
{
    return countRequired(battle, team, OBJECTIVE_FAILED, false) > 0;
}

/* True if no required achievement is open or done, so the default goal applies. */
static bool mustBanishAll(const Battle *battle, Team team)
{
    return countRequired(battle, team, OBJECTIVE_OPEN, true) == 0 &&
           countRequired(battle, team, OBJECTIVE_DONE, true) == 0;
}

/* True for a side that keeps the team in the battle. */
static bool fightsFor(const Map *map, Side side, Team team)
{
    return areAllied(map, side, team) && (side == SIDE_WIZARDS || !map->sides[side].neutral);
}

/* A battle may open with only bystanders, and the wizards on their way. */
static bool anyWizardFights(const Battle *battle)
{
    const Map *map = battle->map;
    bool appeared = false;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *unit = entityOf(battle, id);
        bool isOurs = fightsFor(map, unit->side, SIDE_WIZARDS);
        if ((isOurs || fightsFor(map, unit->firstSide, SIDE_WIZARDS)) && isFighter(unit)) {
            if (isOurs && !unit->gone) {
                return true;
            }
            appeared = true;
        }
    }
    for (Side side = 0; side < map->sideCount && !appeared; side++) {
        Objective fighters = {.goal = GOAL_REACH, .side = map->sides[side].id};
        if (fightsFor(map, side, SIDE_WIZARDS) && isStillToCome(battle, &fighters)) {
            return true;
        }
    }
    return false;
}

static bool hasUnits(const Battle *battle, Team team)
{
    for (Side side = 0; side < battle->map->sideCount; side++) {
        if (fightsFor(battle->map, side, team) && knownUnitCount(battle, side) > 0) {
            return true;
        }
    }
    return false;
}

/* Once the wizards have met an enemy, nobody waits for a side that only might come. */
static bool isTeamToCome(const Battle *battle, Team team)
{
    const Map *map = battle->map;
    bool hasBegun = hasAppeared(battle, &BANISH_ALL);
    for (Side side = 0; side < map->sideCount; side++) {
        Objective everyone = {.goal = GOAL_PROTECT, .side = map->sides[side].id};
        if (fightsFor(map, side, team) &&
            (hasBegun ? isScheduled(battle, &everyone) : isStillToCome(battle, &everyone))) {
            return true;
        }
    }
    return false;
}

/* For a team other than the wizards'. Its bystanders count, as they too must be banished. */
static bool isInPlay(const Battle *battle, Team team)
{
    return battle->map->teams[team] == team && !hasFailedMission(battle, team) &&
           (hasUnits(battle, team) || (!battle->isView && isTeamToCome(battle, team)));
}

/* The first team after `after` that the wizards have yet to beat, or SIDE_NONE. */
static Team nextEnemy(const Battle *battle, Team after, Team except)
{
    for (Team team = after + 1; team < battle->map->sideCount; team++) {
        if (team != except && isInPlay(battle, team)) {
            return team;
        }
    }
    return SIDE_NONE;
}

static bool hasEnemy(const Battle *battle, Team except)
{
    return nextEnemy(battle, SIDE_WIZARDS, except) != SIDE_NONE;
}

static bool isNeutralTeam(const Map *map, Team team)
{
    for (Side side = 0; side < map->sideCount; side++) {
        if (fightsFor(map, side, team)) {
            return false;
        }
    }
    return true;
}

/* Who wins when the wizards lose. */
static Team victorOverWizards(const Battle *battle)
{
    const Map *map = battle->map;
    Team first = NOBODY_WINS;
    for (Team team = SIDE_GHOSTS; team < map->sideCount; team++) {
        if (map->teams[team] != team || isNeutralTeam(map, team)) {
            continue;
        }
        if (hasUnits(battle, team) && !hasFailedMission(battle, team)) {
            return team;
        }
        first = first == NOBODY_WINS ? team : first;
    }
    return first == NOBODY_WINS && map->teams[SIDE_GHOSTS] == SIDE_GHOSTS ? SIDE_GHOSTS : first;
}

static Team declaredWinner(const Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    const Declaration *declaration = &resolver->declaration;
    if (!declaration->made) {
        return NO_WINNER_YET;
    }
    Team team = battle->map->teams[declaration->side];
    if (declaration->wins) {
        return team;
    }
    if (team == SIDE_WIZARDS) {
        return victorOverWizards(battle);
    }
    return isNeutralTeam(battle->map, team) || hasEnemy(battle, team) ? NO_WINNER_YET
                                                                      : SIDE_WIZARDS;
}

/* True if someone whom the team must protect has yet to arrive. */
static bool awaitsProtected(const Battle *battle, Team team)
{
    for (int i = 0; i < objectiveTotal(battle); i++) {
        const Objective *objective = objectiveAt(battle, i);
        if (objective->goal == GOAL_PROTECT && !objective->optional &&
            battle->objectives[i] == OBJECTIVE_OPEN && teamOfObjective(battle, i) == team &&
            !hasAppeared(battle, objective) && isStillToCome(battle, objective)) {
            return true;
        }
    }
    return false;
}

/* The first team other than the wizards' that has done all its required objectives. */
static Team winnerByObjectives(const Battle *battle)
{
    for (Team team = SIDE_GHOSTS; team < battle->map->sideCount; team++) {
        if (countRequired(battle, team, OBJECTIVE_DONE, true) > 0 &&
            countRequired(battle, team, OBJECTIVE_OPEN, true) == 0 &&
            !hasFailedMission(battle, team) && !isNeutralTeam(battle->map, team) &&
            !awaitsProtected(battle, team)) {
            return team;
        }
    }
    return NO_WINNER_YET;
}

static bool hasLost(const Resolver *resolver, Team team)
{
    const Battle *battle = resolver->battle;
    Team winner = declaredWinner(resolver);
    winner = winner == NO_WINNER_YET ? winnerByObjectives(battle) : winner;
    if ((winner != NO_WINNER_YET && winner != team) || hasFailedMission(battle, team)) {
        return true;
    }
    return team == SIDE_WIZARDS ? !anyWizardFights(battle)
                                : !isNeutralTeam(battle->map, team) && !isInPlay(battle, team);
}

/* For a battle with no wizards left: true if everything required was also achieved. */
static bool isDraw(const Battle *battle)
{
    if (mustBanishAll(battle, SIDE_WIZARDS)) {
        return !hasEnemy(battle, SIDE_NONE);
    }
    for (int i = 0; i < objectiveTotal(battle); i++) {
        const Objective *objective = objectiveAt(battle, i);
        if (!objective->optional && isAchievement(objective) &&
            teamOfObjective(battle, i) == SIDE_WIZARDS && battle->objectives[i] != OBJECTIVE_DONE &&
            (battle->objectives[i] == OBJECTIVE_HIDDEN || !isAchieved(battle, objective))) {
            return false;
        }
    }
    return true;
}

static Team winnerWithoutWizards(const Battle *battle)
{
    if (isDraw(battle)) {
        return NOBODY_WINS;
    }
    Team first = nextEnemy(battle, SIDE_WIZARDS, SIDE_NONE);
    if (first == SIDE_NONE) {
        return victorOverWizards(battle);
    }
    return nextEnemy(battle, first, SIDE_NONE) == SIDE_NONE ? first : NO_WINNER_YET;
}

static Team decideWinner(const Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    Team winner = declaredWinner(resolver);
    if (winner != NO_WINNER_YET || battle->isView) {
        return winner;
    }
    if (hasFailedMission(battle, SIDE_WIZARDS)) {
        return victorOverWizards(battle);
    }
    winner = winnerByObjectives(battle);
    if (winner != NO_WINNER_YET) {
        return winner;
    }
    if (!anyWizardFights(battle)) {
        return winnerWithoutWizards(battle);
    }
    bool won = mustBanishAll(battle, SIDE_WIZARDS)
                   ? !hasEnemy(battle, SIDE_NONE)
                   : countRequired(battle, SIDE_WIZARDS, OBJECTIVE_OPEN, true) == 0;
    return won && !awaitsProtected(battle, SIDE_WIZARDS) ? SIDE_WIZARDS : NO_WINNER_YET;
}

/* Takes the teams that have lost off the map, unless the battle ends here anyway. */
static void removeLosers(Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    const Declaration *declaration = &resolver->declaration;
    unsigned losers = declaration->made ? 1U << battle->map->teams[declaration->side] : 0;
    for (int i = 0; i < objectiveTotal(battle) && !battle->isView; i++) {
        bool fatal = battle->objectives[i] == OBJECTIVE_FAILED && !objectiveAt(battle, i)->optional;
        losers |= fatal ? 1U << teamOfObjective(battle, i) : 0;
    }
    if (!losers || decideWinner(resolver) != NO_WINNER_YET) {
        return;
    }
    int before = resolver->events->count;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *unit = entityOf(battle, id);
        if (isUnit(unit) && (losers & 1U << battle->map->teams[unit->side])) {
            emit(resolver, (Event){.kind = EVENT_DEATH, .entity = id, .damage.source = NO_ENTITY});
        }
    }
    resolver->declaration = (Declaration){0};
    if (resolver->events->count > before) {
        runTriggerQueue(resolver);
    }
}

/* Records who took each of the objective's pickups, as only its own team's count. */
static void noteTakers(Resolver *resolver, const Objective *objective)
{
    const Battle *battle = resolver->battle;
    for (int i = resolver->events->count - 1; i >= 0; i--) {
        const Event *event = &resolver->events->items[i];
        EntityId item = event->kind == EVENT_PICKUP ? event->use.item : NO_ENTITY;
        if (item != NO_ENTITY && entityOf(battle, item)->gone &&
            appliesTo(battle->map, objective, entityOf(battle, item)) &&
            variableOf(battle, item, TAKER_VARIABLE) == 0 && battle->variables.count < MAX_VARIABLES) {
            emit(resolver,
                 (Event){.kind = EVENT_SET,
                         .entity = item,
                         .set = {entityOf(battle, event->entity)->side + 1, TAKER_VARIABLE}});
        }
    }
}

static void markAchievements(Resolver *resolver, bool ofWizards)
{
    const Battle *battle = resolver->battle;
    for (int i = 0; i < objectiveTotal(battle); i++) {
        Team team = teamOfObjective(battle, i);
        if (battle->objectives[i] == OBJECTIVE_OPEN && (team == SIDE_WIZARDS) == ofWizards &&
            isAchieved(battle, objectiveAt(battle, i)) && !hasLost(resolver, team)) {
            setState(resolver, i, OBJECTIVE_DONE);
        }
    }
}

/* Failures come first, and then what the wizards' enemies achieve. Nothing is achieved in a command
 * that loses, so no trigger rewards it. */
void assessObjectives(Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    for (int i = 0; i < objectiveTotal(battle); i++) {
        const Objective *objective = objectiveAt(battle, i);
        if (objective->goal == GOAL_COLLECT && objective->count > 0) {
            noteTakers(resolver, objective);
        }
        if (battle->objectives[i] == OBJECTIVE_OPEN && hasFailed(battle, objective)) {
            setState(resolver, i, OBJECTIVE_FAILED);
        }
    }
    removeLosers(resolver);
    markAchievements(resolver, false);
    markAchievements(resolver, true);
}

/* At a victory, an optional objective is done if it is met now, even if more targets were to
 * come. */
static bool holdsAtVictory(const Battle *battle, const Objective *objective)
{
    return !isAchievement(objective) ||
           (hasAppeared(battle, objective) && isMetSoFar(battle, objective));
}

Outcome outcomeFor(const Map *map, Team winner)
{
    if (winner == NOBODY_WINS) {
        return OUTCOME_DRAW;
    }
    if (winner == SIDE_WIZARDS) {
        return OUTCOME_WIZARDS;
    }
    return winner == map->teams[SIDE_GHOSTS] ? OUTCOME_GHOSTS : OUTCOME_OTHERS;
}

void endBattleIfDecided(Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    removeLosers(resolver);
    Team winner = decideWinner(resolver);
    if (winner == NO_WINNER_YET) {
        return;
    }
    for (int i = 0; i < objectiveTotal(battle) && !battle->isView; i++) {
        if (battle->objectives[i] == OBJECTIVE_OPEN && teamOfObjective(battle, i) == winner &&
            holdsAtVictory(battle, objectiveAt(battle, i))) {
            setState(resolver, i, OBJECTIVE_DONE);
        }
    }
    emit(resolver, (Event){.kind = EVENT_END, .end = {outcomeFor(battle->map, winner), winner}});
}

bool earnedMedal(const Battle *battle)
{
    int optional = 0;
    int done = 0;
    for (int i = 0; i < objectiveTotal(battle); i++) {
        bool counts = objectiveAt(battle, i)->optional && teamOfObjective(battle, i) == SIDE_WIZARDS;
        optional += counts;
        done += counts && battle->objectives[i] == OBJECTIVE_DONE;
    }
    return battle->outcome == OUTCOME_WIZARDS && optional > 0 && done == optional;
}
