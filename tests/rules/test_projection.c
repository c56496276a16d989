/* What a team is told. Each property test plays two battles that differ only in what one team
 * cannot know, and requires that it is told exactly the same until it discovers something. */
#include "rules/projection.h"
#include "rules/state/validation.h"
#include "support/wild_rules.h"

static EventList seenBy(Fixture *f, const Battle *before, Side side)
{
    Projector projector = {0};
    EventList seen = {0};
    projectEvents(&projector, before, side, &f->events, &seen);
    freeProjector(&projector);
    return seen;
}

/* Plays the command, and leaves the wizards' events in the fixture. */
static void watch(Fixture *f, Command command)
{
    Battle before = {0};
    copyBattle(&before, &f->battle);
    assert_int_equal(submit(f, command), ALLOWED);
    EventList seen = seenBy(f, &before, SIDE_WIZARDS);
    ARRAY_FREE(&f->events);
    f->events = seen;
    freeBattle(&before);
}

static void aHiddenUnitsCommandsTellNothing(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M#..F",
              .spell = "targets: empty, range: 2, effects: {do: spawn, type: foe}");
    endTurn(f);
    watch(f, (Command){COMMAND_MOVE, 1, .target = {3, 0}});
    assert_int_equal(f->events.count, 0);
    watch(f, (Command){COMMAND_CAST, 1, {2, 0}, .ability = abilityNamed(f, "spell")});
    assert_int_equal(f->events.count, 0);
}

static void aShotFromTheDarkDoesNotSayWhereFrom(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "B.....F", .more = "  B: {type: mage, sight: 2}");
    endTurn(f);
    watch(f, (Command){COMMAND_CAST, 1, {0, 0}, .ability = abilityNamed(f, "zap")});
    assert_int_equal(countEvents(f, EVENT_CAST), 0);
    ASSERT_AT(firstEvent(f, EVENT_IMPACT)->cast.from, 0, 0);
    assert_int_equal(firstEvent(f, EVENT_DAMAGE)->damage.source, NO_ENTITY);
}

static void aUnitIsFollowedOnlyToTheEdgeOfSight(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M......F....");
    endTurn(f);
    watch(f, (Command){COMMAND_MOVE, 1, .target = {11, 0}});
    assert_int_equal(countEvents(f, EVENT_STEP), 1);
    ASSERT_AT(firstEvent(f, EVENT_HIDE)->hide.lastKnown.at, 8, 0);
}

static void idsDoNotCountUnseenSpawns(void **state)
{
    Fixture *f = *state;
    SET_SCENE(f, .rows = "M.#..F",
              .spell = "targets: empty, range: 2, effects: {do: spawn, type: foe}");
    endTurn(f);
    cast(f, 1, "spell", 3, 0);
    cast(f, 1, "spell", 4, 0);
    endTurn(f);
    watch(f, (Command){COMMAND_CAST, 0, {1, 0}, .ability = abilityNamed(f, "spell")});
    assert_int_equal(firstEvent(f, EVENT_SPAWN)->entity, 2);
    assert_int_equal(trueIdOf(&f->battle, SIDE_WIZARDS, 2), 4);
}

/* True if the entity acted or was acted on in the fixture's events. */
static bool tookPart(const Fixture *f, EntityId id)
{
    for (int i = 0; i < f->events.count; i++) {
        const Event *event = &f->events.items[i];
        if (event->entity == id && event->kind != EVENT_READY && event->kind != EVENT_NOTICE &&
            event->kind != EVENT_LAST_KNOWN && event->kind != EVENT_LOOK) {
            return true;
        }
    }
    return false;
}

/* Changes the health, dice, statuses and variables of hidden units, adds hidden objects, and
 * changes unexplored ground. It spares the units that took part in the command: their fate may be
 * seen. */
static void changeWhatIsHidden(Fixture *f, Battle *battle, Team team, Random *random)
{
    for (EntityId id = 0; id < battle->entities.count; id++) {
        Entity *unit = &battle->entities.items[id];
        if (isUnit(unit) && !typeKnownBy(battle, team, id) && !tookPart(f, id)) {
            unit->hp = randomBetween(random, 1, statOf(unit, STAT_HP));
            unit->rolls++;
            putVariable(battle, id, "secret", 7);
            putAttachment(battle, &(Attachment){findData(f->content, CATALOGUE_STATUSES, "warded"),
                                                id, .turns = 2});
        }
    }
    for (int i = 0; i < 12; i++) {
        Point tile = tileAtIndex(battle->map, randomBelow(random, tileCount(battle->map)));
        if (isExplored(battle, team, tile) || !isWalkable(battle, tile) ||
            sideSees(battle, team, tile) || unitAt(battle, tile) != NO_ENTITY ||
            objectAt(battle, tile) != NO_ENTITY) {
            continue;
        }
        Event water = {EVENT_TERRAIN,
                       .terrain = {tile, {findData(f->content, CATALOGUE_TERRAIN, "water"), 0}}};
        Event spawn = {
            EVENT_SPAWN, battle->entities.count,
            .spawn = {findData(f->content, CATALOGUE_ENTITIES, "pancakes"), tile, SIDE_NONE, NULL}};
        applyEvent(battle, i % 2 ? &water : &spawn);
    }
}

/* A team's knowledge after each of its events, so that equal hashes mean equal events. */
typedef struct Told {
    uint64_t events;
    bool discovered; /* something came into sight */
} Told;

static Told tellTeam(Fixture *f, Battle *battle, Team team, Command command)
{
    Battle before = {0};
    Battle view = {0};
    copyBattle(&before, battle);
    takeView(&view, battle, team);
    f->events.count = 0;
    Told told = {0};
    applyCommand(battle, &f->paths, &command, &f->events);
    EventList seen = seenBy(f, &before, team);
    for (int i = 0; i < seen.count; i++) {
        applyEvent(&view, &seen.items[i]);
        told.events = told.events * 31 + seen.items[i].kind + hashBattle(&view);
        told.discovered |=
            seen.items[i].kind == EVENT_REVEAL || seen.items[i].kind == EVENT_REVEAL_TILE;
    }
    ARRAY_FREE(&seen);
    freeBattle(&before);
    freeBattle(&view);
    return told;
}

static uint64_t hashOfView(const Battle *battle, Team team)
{
    Battle view = {0};
    takeView(&view, battle, team);
    uint64_t hash = hashBattle(&view);
    freeBattle(&view);
    return hash;
}

static void whatIsHiddenChangesNothingThatATeamIsTold(void **state)
{
    Fixture *f = *state;
    Random random = seedRandom(5, STREAM_AI);
    loadWildRules(f);
    Battle twin = {0};
    int compared = 0;
    for (int map = 0; map < 10; map++) {
        startWildBattle(f, &random, 21, "full");
        for (int i = 0; i < 250 && f->battle.outcome == OUTCOME_OPEN; i++) {
            Team team = f->battle.map->teams[randomBelow(&random, f->battle.map->sideCount)];
            copyBattle(&twin, &f->battle);
            uint64_t viewBefore = hashOfView(&f->battle, team);
            Command command = pickRandomCommand(&random, &f->battle);
            Told one = tellTeam(f, &f->battle, team, command);
            changeWhatIsHidden(f, &twin, team, &random);
            assert_int_equal(hashOfView(&twin, team), viewBefore);
            Told other = tellTeam(f, &twin, team, command);
            if (!one.discovered && !other.discovered) {
                assert_int_equal(one.events, other.events);
                compared++;
            }
        }
    }
    freeBattle(&twin);
    assert_true(compared > 1000);
}

/* Replaces the fixture's events by a few, of any earlier command, that a replay's reader accepts.
 */
static void playDamagedEvents(Fixture *f, const EventList *earlier, Random *random)
{
    f->events.count = 0;
    for (int i = 0; i < 12; i++) {
        Event event = earlier->items[randomBelow(random, earlier->count)];
        event.entity =
            randomBelow(random, 2) ? event.entity : randomBelow(random, f->battle.entities.count);
        if (!faultInEvent(&f->battle, &event) && event.kind != EVENT_END) {
            applyEvent(&f->battle, &event);
            ARRAY_PUSH(&f->events, event);
        }
    }
}

static void aDamagedReplayGivesOnlyEventsThatFitTheView(void **state)
{
    Fixture *f = *state;
    Random random = seedRandom(9, STREAM_AI);
    loadWildRules(f);
    Battle before = {0};
    Battle view = {0};
    for (int map = 0; map < 8; map++) {
        startWildBattle(f, &random, 12, map % 2 ? "full" : "mapped");
        EventList earlier = {0};
        for (int i = 0; i < 300; i++) {
            Command command = pickRandomCommand(&random, &f->battle);
            applyCommand(&f->battle, &f->paths, &command, &earlier);
        }
        for (int i = 0; i < 200; i++) {
            Side side = randomBelow(&random, f->battle.map->sideCount);
            copyBattle(&before, &f->battle);
            takeView(&view, &before, side);
            playDamagedEvents(f, &earlier, &random);
            EventList seen = seenBy(f, &before, side);
            for (int j = 0; j < seen.count; j++) {
                assert_null(faultInEvent(&view, &seen.items[j]));
                applyEvent(&view, &seen.items[j]);
            }
            ARRAY_FREE(&seen);
        }
        ARRAY_FREE(&earlier);
    }
    freeBattle(&before);
    freeBattle(&view);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(aHiddenUnitsCommandsTellNothing),
        FIXTURE_TEST(aShotFromTheDarkDoesNotSayWhereFrom),
        FIXTURE_TEST(aUnitIsFollowedOnlyToTheEdgeOfSight),
        FIXTURE_TEST(idsDoNotCountUnseenSpawns),
        FIXTURE_TEST(aDamagedReplayGivesOnlyEventsThatFitTheView),
        FIXTURE_TEST(whatIsHiddenChangesNothingThatATeamIsTold),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
