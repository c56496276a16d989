/* The outcome is the first of these that applies:
 *
 *   1. A `win` effect, a `lose` for the wizards, or a `lose` for their last enemy.
 *   2. A required objective of the wizards' team has failed.
 *   3. Another team has done all its required objectives, and has at least one.
 *   4. The wizards' team has no fighters: a draw if it also met its goal. Otherwise the last other
 *      team wins, and with several left they fight on.
 *   5. The wizards' team has done its required objectives or, with none, has no enemy left.
 *
 * Any other team that loses, by `lose` or by failing an objective, is taken off the map. */
#include "rules/mission/outcome.h"

#include "rules/mission/objectives.h"
#include "rules/mission/outlook.h"
#include "rules/query/side_view.h"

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

bool hasLost(const Resolver *resolver, Team team)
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

Team decideWinner(const Resolver *resolver)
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
