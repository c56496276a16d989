/* The squad walks in single file. A follower's route is its own way to where the leader starts, as
 * far as it first meets the leader's route, and then the rest of that. The leader and each follower
 * take a step in turn, and a follower never gets ahead of the leader. Before the leader opens a
 * door, and at the end, the followers close up.
 *
 * The walk stops as soon as the battle is not calm, or one of the map's triggers is waiting to run.
 */
#include "rules/turns/squad_walk.h"

#include "rules/resolve/movement.h"
#include "rules/turns/exploring.h"

typedef struct Walker {
    EntityId unit;
    Point start;
    Route route;
    int done; /* steps taken */
    /* Added to `done`, this gives its place along the leader's route, which is negative or not yet
     * exact before it joins that. */
    int lead;
} Walker;

typedef struct SquadWalk {
    Resolver *resolver;
    Walker leader;
    ARRAY(Walker) followers;
    bool stopped;
} SquadWalk;

/* The number of the leader's steps that end on the tile: 0 for its start, and -1 for none. */
static int stepsOfLeaderTo(const Walker *leader, Point tile)
{
    for (int i = 0; i < leader->route.count; i++) {
        if (samePoint(leader->route.items[i], tile)) {
            return i + 1;
        }
    }
    return samePoint(tile, leader->start) ? 0 : -1;
}

static Walker planFollower(const Walker *leader, const Paths *paths, EntityId id)
{
    Walker follower = {id, paths->query.from, .done = 0};
    traceRoute(paths, leader->start, &follower.route);
    int own = 0;
    int joinsAt = stepsOfLeaderTo(leader, follower.start);
    while (joinsAt < 0) {
        joinsAt = stepsOfLeaderTo(leader, follower.route.items[own++]);
    }
    follower.route.count = own;
    follower.lead = joinsAt - own;
    for (int i = joinsAt; i < leader->route.count; i++) {
        ARRAY_PUSH(&follower.route, leader->route.items[i]);
    }
    return follower;
}

static void planFollowers(SquadWalk *walk)
{
    const Battle *battle = walk->resolver->battle;
    Paths paths = {0};
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *unit = entityOf(battle, id);
        if (id != walk->leader.unit && isUnitOf(unit, SIDE_WIZARDS) &&
            statOf(unit, STAT_MOVE) > 0 && findWalk(&paths, battle, id, walk->leader.start)) {
            ARRAY_PUSH(&walk->followers, planFollower(&walk->leader, &paths, id));
        }
    }
    freePaths(&paths);
}

/* How many steps lead to the walker's next free tile; 0 if there is none. */
static int nextSteps(const SquadWalk *walk, const Walker *walker)
{
    const Battle *battle = walk->resolver->battle;
    const Entity *unit = entityOf(battle, walker->unit);
    int left = walker->route.count - walker->done;
    Point at = walker->done > 0 ? walker->route.items[walker->done - 1] : walker->start;
    bool isOnRoute = isUnitOf(unit, SIDE_WIZARDS) && samePoint(unit->at, at);
    return left > 0 && isOnRoute && !walk->stopped
               ? stepsToFreeTile(battle, unit, walker->route.items + walker->done, left)
               : 0;
}

static void takeSteps(SquadWalk *walk, Walker *walker, int steps)
{
    Resolver *resolver = walk->resolver;
    WalkResult result =
        walkSteps(resolver, walker->unit, walker->route.items + walker->done, steps);
    walker->done += steps;
    walk->stopped =
        result != WALK_GOES_ON || resolver->mapQueue.count > 0 || !isCalm(resolver->battle);
}

/* Returns false if none of them could move. */
static bool stepFollowers(SquadWalk *walk)
{
    bool moved = false;
    for (int i = 0; i < walk->followers.count; i++) {
        Walker *follower = &walk->followers.items[i];
        int steps = nextSteps(walk, follower);
        if (steps > 0 && follower->done + steps + follower->lead < walk->leader.done) {
            takeSteps(walk, follower, steps);
            moved = true;
        }
    }
    return moved;
}

static void gatherFollowers(SquadWalk *walk)
{
    while (stepFollowers(walk)) {
    }
}

static bool isAtDoor(const SquadWalk *walk, int steps)
{
    const Battle *battle = walk->resolver->battle;
    const Walker *leader = &walk->leader;
    bool opens = false;
    for (int i = 0; i < steps; i++) {
        opens |= opensDoorAt(battle, entityOf(battle, leader->unit),
                             leader->route.items[leader->done + i]);
    }
    return opens;
}

void resolveSquadWalk(Resolver *resolver, const Paths *paths, EntityId leader, Point to)
{
    SquadWalk walk = {resolver,
                      .leader = {leader, .start = entityOf(resolver->battle, leader)->at}};
    traceRoute(paths, to, &walk.leader.route);
    planFollowers(&walk);
    emit(resolver, (Event){.kind = EVENT_MOVE, .entity = leader, .actions = 0});
    for (int steps = nextSteps(&walk, &walk.leader); steps > 0;
         steps = nextSteps(&walk, &walk.leader)) {
        if (isAtDoor(&walk, steps)) {
            gatherFollowers(&walk);
            steps = nextSteps(&walk, &walk.leader);
        }
        if (steps > 0) {
            takeSteps(&walk, &walk.leader, steps);
            stepFollowers(&walk);
        }
    }
    gatherFollowers(&walk);
    finishMove(resolver, leader, walk.leader.start);
    for (int i = 0; i < walk.followers.count; i++) {
        ARRAY_FREE(&walk.followers.items[i].route);
    }
    ARRAY_FREE(&walk.followers);
    ARRAY_FREE(&walk.leader.route);
}
