/* The recipes of mods/cookbook. Each test gives commands to check that the recipe does what its
 * comment says. It then lets the AI play the recipe's map, and looks for the same in the events. */
#include <string.h>

#include "ai/play_turns.h"
#include "rules/state/attachments.h"

enum {
    SEEDS = 3,
    SHOWN_BY_ROUND = 5, /* the AI must show each recipe by then, with every seed */
    ENDED_BY_ROUND = 30
};

/* What to look for in a battle. Members that are left out match anything. */
typedef struct Sighting {
    EventKind kind;
    const char *subject; /* the id of the type or side of the event's entity */
    const char *detail;  /* as detailOf() gives it */
    int atLeast;         /* how many such events one command must have */
    bool never;          /* it must not happen in the whole battle */
} Sighting;

typedef struct Watch {
    const Sighting *sighting;
    int firstRound; /* 0 until it is seen */
} Watch;

static int setUpCookbook(void **state)
{
    setUpShippedFixture(state);
    Fixture *f = *state;
    assert_true(openFiles(&f->files, "test", SOURCE_FOLDER, &f->diagnostics));
    assert_true(addMod(&f->files, SOURCE_FOLDER "/mods/cookbook", &f->diagnostics));
    f->content = loadContent(&f->files, &f->diagnostics);
    printDiagnostics(&f->diagnostics, stderr);
    return f->diagnostics.list.count;
}

#define RECIPE_TEST(test) cmocka_unit_test_setup_teardown(test, setUpCookbook, tearDownFixture)

static void startMap(Fixture *f, const char *name)
{
    freeBattle(&f->battle);
    destroyScenario(f->scenario);
    f->scenario = loadScenario(f->content, name, &f->diagnostics);
    printDiagnostics(&f->diagnostics, stderr);
    assert_int_equal(f->diagnostics.list.count, 0);
    restartBattle(f, 1);
}

/* The id of the ability, status, type, terrain or side that the event is about, or its text. */
static const char *detailOf(const Battle *battle, const Event *event)
{
    switch (event->kind) {
    case EVENT_CAST:
    case EVENT_MARK:
        return event->cast.ability->id;
    case EVENT_DAMAGE:
    case EVENT_DEATH:
        return event->damage.resisted < 0 ? "weakness"
               : event->damage.ability    ? event->damage.ability->id
               : event->damage.status     ? event->damage.status->id
                                          : "no ability";
    case EVENT_HEAL:
        return event->gained > 0 ? "gain" : "";
    case EVENT_STATUS_ON:
    case EVENT_STATUS_OFF:
        return event->status.status->id;
    case EVENT_TRANSFORM:
        return event->newType->id;
    case EVENT_SPAWN:
        return event->spawn.type->id;
    case EVENT_TERRAIN:
        return event->terrain.ground.terrain->id;
    case EVENT_SIDE:
        return battle->map->sides[event->newSide].id;
    case EVENT_CUE:
        return event->cue.text ? event->cue.text : "";
    default:
        return "";
    }
}

static bool isSubject(const Battle *battle, EntityId id, const char *subject)
{
    const Entity *entity = entityOf(battle, id);
    return strcmp(entity->type->id, subject) == 0 ||
           (entity->side != SIDE_NONE && entity->side == findSide(battle->map, subject));
}

static int countMatches(const Battle *battle, const EventList *events, const Sighting *wanted)
{
    int count = 0;
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        count += event->kind == wanted->kind &&
                 (!wanted->subject || isSubject(battle, event->entity, wanted->subject)) &&
                 (!wanted->detail || strstr(detailOf(battle, event), wanted->detail));
    }
    return count;
}

/* Counts in the events of the last command. */
static int seen(const Fixture *f, EventKind kind, const char *detail)
{
    return countMatches(&f->battle, &f->events, &(Sighting){kind, .detail = detail});
}

static void watchCommand(void *context, const Battle *battle, const Command *command,
                         const EventList *events)
{
    (void)command;
    for (Watch *watch = context; watch->sighting; watch++) {
        if (watch->firstRound == 0 &&
            countMatches(battle, events, watch->sighting) >= maxInt(1, watch->sighting->atLeast)) {
            watch->firstRound = roundOf(battle);
        }
    }
}

static void watchBattles(Fixture *f, const char *map, const Sighting *sightings, int count)
{
    startMap(f, map);
    for (int seed = 1; seed <= SEEDS; seed++) {
        Watch watches[8] = {0};
        assert_true(count < COUNT_OF(watches));
        for (int i = 0; i < count; i++) {
            watches[i].sighting = &sightings[i];
        }
        Setup setup = {.map = map, .seed = (uint64_t)seed};
        setControllers(&setup, CONTROLLER_NORMAL, CONTROLLER_NORMAL);
        Match match = {0};
        startMatch(&match, f->content, &f->scenario->map, &setup, false);
        Refusal refusal = playOut(&match, watchCommand, watches);
        int lastRound = roundOf(&match.battle);
        freeMatch(&match);
        assert_int_equal(refusal, ALLOWED);
        assert_in_range(lastRound, 1, ENDED_BY_ROUND);
        for (int i = 0; i < count; i++) {
            int round = watches[i].firstRound;
            if (sightings[i].never ? round > 0 : round == 0 || round > SHOWN_BY_ROUND) {
                fail_msg("%s, seed %d: sighting %d was first in round %d", map, seed, i + 1, round);
            }
        }
    }
}

#define EXPECT_AI_SHOWS(f, map, ...) \
    do { \
        const Sighting sightings[] = {__VA_ARGS__}; \
        watchBattles(f, map, sightings, COUNT_OF(sightings)); \
    } while (0)

static EntityId idAt(const Fixture *f, int x, int y)
{
    EntityId id = unitAt(&f->battle, (Point){x, y});
    assert_int_not_equal(id, NO_ENTITY);
    return id;
}

static int hpAt(const Fixture *f, int x, int y)
{
    return entityOf(&f->battle, idAt(f, x, y))->hp;
}

static const char *groundIdAt(const Fixture *f, int x, int y)
{
    return terrainAt(&f->battle, (Point){x, y})->id;
}

/* The first unit of that type casts, and it must be allowed. */
static void cast(Fixture *f, const char *type, const char *ability, int x, int y)
{
    assert_int_equal(castAt(f, idOf(f, type), ability, x, y), ALLOWED);
}

static void walk(Fixture *f, const char *type, int x, int y)
{
    assert_int_equal(moveTo(f, idOf(f, type), x, y), ALLOWED);
}

static void passRound(Fixture *f)
{
    endTurn(f);
    endTurn(f);
}

static void vampireHealsByHalfOfItsDamage(void **state)
{
    Fixture *f = *state;
    startBattle(f, "AV", "  V: vampire");
    editEntity(f, idOf(f, "vampire"))->hp = 10;
    endTurn(f);
    cast(f, "vampire", "bite", 0, 0);
    assert_int_equal(hpAt(f, 1, 0), 10 + firstEvent(f, EVENT_DAMAGE)->damage.amount / 2);

    EXPECT_AI_SHOWS(f, "vampire", {EVENT_HEAL, .subject = "vampire", .detail = "gain"});
}

static void thornsAnswerOnlyAnAdjacentAbility(void **state)
{
    Fixture *f = *state;
    startBattle(f, "AB.D",
                "  B: briar\n  A: {type: andy, hp: 20, abilities: [fire_dart]}\n"
                "  D: {type: danny, abilities: [fire_dart, ignite]}");
    cast(f, "andy", "fire_dart", 1, 0);
    assert_int_equal(hpAt(f, 0, 0), 18);
    cast(f, "danny", "fire_dart", 1, 0);
    assert_int_equal(countEvents(f, EVENT_DAMAGE), 1);
    cast(f, "danny", "ignite", 1, 0);
    endTurn(f);
    assert_int_equal(countEvents(f, EVENT_DAMAGE), 1);

    startBattle(f, "XB", "  B: briar\n  X: {type: briar, side: wizards, abilities: [fire_dart]}");
    assert_int_equal(castAt(f, idAt(f, 0, 0), "fire_dart", 1, 0), ALLOWED);
    assert_int_equal(countEvents(f, EVENT_DAMAGE), 2);

    /* The condition is tested after the whole spell, so a push takes the briar out of reach. */
    startBattle(f, "DB...", "  B: briar\n  D: {type: danny, abilities: [frying_pan]}");
    cast(f, "danny", "frying_pan", 1, 0);
    assert_int_equal(countEvents(f, EVENT_DAMAGE), 1);

    EXPECT_AI_SHOWS(f, "thorns", {EVENT_DAMAGE, .subject = "danny", .detail = "no ability"});
}

static void auraLastsWhileAlliesAreNear(void **state)
{
    Fixture *f = *state;
    startBattle(f, "..A...\nH.s..r", "  H: herald");
    assert_int_equal(submit(f, (Command){.kind = COMMAND_BEGIN}), ALLOWED);
    assert_int_equal(f->battle.attachments.count, 1);
    assert_int_equal(statOf(entityNamed(f, "wisp"), STAT_POWER), 2);
    assert_int_equal(statOf(entityNamed(f, "wisp"), STAT_ARMOUR), 1);
    endTurn(f); /* the ghosts' opening */
    endTurn(f);
    walk(f, "wisp", 3, 1);
    assert_int_equal(seen(f, EVENT_STATUS_OFF, "emboldened"), 1);
    assert_int_equal(f->battle.attachments.count, 0);

    EXPECT_AI_SHOWS(f, "aura", {EVENT_STATUS_ON, .subject = "wisp", .detail = "emboldened"});
}

static void regenerationStopsWhileBurning(void **state)
{
    Fixture *f = *state;
    startBattle(f, "D..B", "  B: bog_ghost");
    editEntity(f, idOf(f, "bog_ghost"))->hp = 10;
    passRound(f);
    assert_int_equal(hpAt(f, 3, 0), 14);
    cast(f, "danny", "ignite", 3, 0);
    endTurn(f);
    assert_int_equal(countEvents(f, EVENT_HEAL), 0);

    EXPECT_AI_SHOWS(f, "regeneration", {EVENT_HEAL, .subject = "bog_ghost", .detail = "gain"});
}

static void lineAndConeCoverTheirTiles(void **state)
{
    Fixture *f = *state;
    const char *legend =
        "  A: {type: andy, abilities: [sunbeam, dragon_breath]}\n  x: {type: wisp, hp: 9}";
    startBattle(f, "AxI....xx\n.x.......", legend);
    cast(f, "andy", "sunbeam", 1, 0);
    assert_int_equal(countEvents(f, EVENT_DAMAGE), 3);
    assert_int_equal(hpAt(f, 7, 0), 4);
    assert_int_equal(hpAt(f, 8, 0), 9);

    startBattle(f, "xx...\nA.Ixx\n..x..", legend);
    cast(f, "andy", "dragon_breath", 3, 1);
    assert_int_equal(countEvents(f, EVENT_DAMAGE), 3);
    assert_int_equal(hpAt(f, 1, 0), 3);
    assert_int_equal(hpAt(f, 3, 1), 3);
    assert_int_equal(hpAt(f, 2, 2), 3);

    EXPECT_AI_SHOWS(f, "shapes", {EVENT_DAMAGE, .detail = "sunbeam", .atLeast = 2},
                    {EVENT_DAMAGE, .detail = "dragon_breath", .atLeast = 2});
}

static void resistanceCancelsOrDoublesDamage(void **state)
{
    Fixture *f = *state;
    startBattle(f, "E.A.S",
                "  E: {type: ember_ghost, hp: 16}\n  S: {type: snow_ghost, hp: 16}\n"
                "  A: {type: andy, ap: 5, abilities: [fire_dart, frost_dart, ignite]}");
    cast(f, "andy", "fire_dart", 0, 0);
    assert_int_equal(countEvents(f, EVENT_RESIST), 1);
    cast(f, "andy", "frost_dart", 4, 0);
    assert_int_equal(countEvents(f, EVENT_RESIST), 1);
    cast(f, "andy", "ignite", 0, 0);
    assert_int_equal(countEvents(f, EVENT_STATUS_ON), 0);
    cast(f, "andy", "frost_dart", 0, 0);
    cast(f, "andy", "fire_dart", 4, 0);
    assert_int_equal(hpAt(f, 0, 0), 10);
    assert_int_equal(hpAt(f, 4, 0), 10);

    EXPECT_AI_SHOWS(f, "resistance", {EVENT_DAMAGE, .subject = "ember_ghost", .detail = "weakness"},
                    {EVENT_DAMAGE, .subject = "snow_ghost", .detail = "weakness"},
                    {EVENT_RESIST, .subject = "snow_ghost", .never = true});
}

static void wallStandsForTwoRounds(void **state)
{
    Fixture *f = *state;
    startBattle(f, ".....\nI...b\n..s..", "  I: {type: izzy, abilities: [raise_wall]}");
    cast(f, "izzy", "raise_wall", 2, 1);
    assert_int_equal(seen(f, EVENT_TERRAIN, "wall"), 2);
    assert_string_equal(groundIdAt(f, 2, 0), "wall");
    endTurn(f);
    assert_int_not_equal(castAt(f, idOf(f, "blue_ghost"), "ghost_bolt", 0, 1), ALLOWED);
    passRound(f);
    assert_string_equal(groundIdAt(f, 2, 1), "wall");
    endTurn(f);
    assert_int_equal(seen(f, EVENT_TERRAIN, "floor"), 2);

    EXPECT_AI_SHOWS(f, "wall", {EVENT_TERRAIN, .detail = "wall"});
}

static void diggingOpensOnlySoftWalls(void **state)
{
    Fixture *f = *state;
    startBattle(f, "#D%.w", "  '%': earth\n  D: {type: danny, abilities: [dig]}");
    castAt(f, idOf(f, "danny"), "dig", 0, 0);
    assert_string_equal(groundIdAt(f, 0, 0), "wall");
    cast(f, "danny", "dig", 2, 0);
    assert_string_equal(groundIdAt(f, 2, 0), "rubble");
    passRound(f);
    walk(f, "danny", 3, 0);

    EXPECT_AI_SHOWS(f, "digging", {EVENT_TERRAIN, .detail = "rubble"});
}

static void burningGroundHurtsAndGoesOut(void **state)
{
    Fixture *f = *state;
    startBattle(f, "D..x..\n...#..",
                "  D: {type: danny, abilities: [kindle]}\n  x: {type: wisp, hp: 20}");
    cast(f, "danny", "kindle", 3, 0);
    assert_string_equal(groundIdAt(f, 3, 1), "wall");
    endTurn(f);
    assert_int_equal(hpAt(f, 3, 0), 16);
    walk(f, "wisp", 4, 0);
    assert_int_equal(hpAt(f, 4, 0), 14);
    passRound(f);
    assert_int_equal(hpAt(f, 4, 0), 10);
    endTurn(f);
    assert_string_equal(groundIdAt(f, 4, 0), "floor");

    EXPECT_AI_SHOWS(f, "burning_ground", {EVENT_TERRAIN, .detail = "blaze"},
                    {EVENT_DAMAGE, .subject = "white_ghost", .detail = "no ability"});
}

static void bossIsLargeAndChangesTwice(void **state)
{
    Fixture *f = *state;
    startBattle(f, "..#.C.\nA.....\n..#...",
                "  C: colossus\n  A: {type: andy, abilities: [fire_dart]}");
    EntityId boss = idOf(f, "colossus");
    assert_int_equal(idAt(f, 5, 1), boss);
    editEntity(f, boss)->hp = 44;
    cast(f, "andy", "fire_dart", 4, 1);
    assert_int_equal(countEvents(f, EVENT_TRANSFORM), 0);
    cast(f, "andy", "fire_dart", 4, 1);
    assert_int_equal(seen(f, EVENT_TRANSFORM, "colossus_cracked"), 1);
    endTurn(f);
    assert_int_equal(seen(f, EVENT_SPAWN, "wisp"), 1);
    assert_int_equal(moveTo(f, boss, 1, 1), REFUSED_NO_PATH);
    passRound(f);
    assert_int_equal(countEvents(f, EVENT_SPAWN), 0);
    endTurn(f);
    editEntity(f, boss)->hp = 23;
    cast(f, "andy", "fire_dart", 4, 1);
    assert_int_equal(seen(f, EVENT_TRANSFORM, "colossus_crumbling"), 1);

    EXPECT_AI_SHOWS(f, "boss", {EVENT_TRANSFORM, .detail = "colossus_cracked"},
                    {EVENT_TRANSFORM, .detail = "colossus_crumbling"});
}

static void neutralsFightBothSidesAndNeedNotBeBeaten(void **state)
{
    Fixture *f = *state;
    startBattle(f, "AOs\n...",
                "  O: {type: wild_owl, abilities: [fire_dart]}\n  s: {type: wisp, hp: 6}\n"
                "  A: {type: andy, abilities: [fire_dart]}");
    passRound(f);
    cast(f, "wild_owl", "fire_dart", 0, 0);
    cast(f, "wild_owl", "fire_dart", 2, 0);
    endTurn(f);
    cast(f, "andy", "fire_dart", 2, 0);
    assert_int_equal(f->battle.outcome, OUTCOME_WIZARDS);

    EXPECT_AI_SHOWS(f, "neutral", {EVENT_DAMAGE, .subject = "ghosts", .detail = "peck"},
                    {EVENT_DAMAGE, .subject = "wizards", .detail = "peck"});
}

static void equipmentIsPickedUpAndKept(void **state)
{
    Fixture *f = *state;
    startBattle(f, "A/0.x",
                "  /: dropped_sword\n  '0': dropped_shield\n"
                "  A: {type: andy, abilities: [fire_dart]}\n"
                "  x: {type: wisp, hp: 9, abilities: [fire_dart]}");
    walk(f, "andy", 1, 0);
    assert_int_equal(seen(f, EVENT_STATUS_ON, "silver_sword"), 1);
    walk(f, "andy", 2, 0);
    passRound(f);
    cast(f, "andy", "fire_dart", 4, 0);
    assert_int_equal(firstEvent(f, EVENT_DAMAGE)->damage.amount, 6);
    endTurn(f);
    cast(f, "wisp", "fire_dart", 2, 0);
    assert_int_equal(firstEvent(f, EVENT_DAMAGE)->damage.amount, 1);

    EXPECT_AI_SHOWS(f, "equipment", {EVENT_STATUS_ON, .detail = "silver_sword"},
                    {EVENT_STATUS_ON, .detail = "oak_shield"});
}

static void leverOpensTheFarDoorOnce(void **state)
{
    Fixture *f = *state;
    startMap(f, "lever");
    Command pull = {COMMAND_USE, idOf(f, "danny"), .target = entityNamed(f, "lever")->at};
    assert_int_equal(submit(f, pull), REFUSED_TOO_FAR);
    editEntity(f, idOf(f, "danny"))->at = (Point){2, 1};
    assert_int_equal(submit(f, pull), ALLOWED);
    assert_int_equal(seen(f, EVENT_TRANSFORM, "pulled_lever"), 1);
    ASSERT_AT(entityNamed(f, "open_door")->at, 11, 3);
    assert_int_equal(submit(f, pull), REFUSED_WRONG_TARGET);

    EXPECT_AI_SHOWS(f, "lever", {EVENT_TRANSFORM, .detail = "open_door"});
}

/* Frost cannot miss, and banishes a wisp that has 1 hit point. */
static void banishThreeWisps(Fixture *f)
{
    for (int count = 1; count <= 3; count++) {
        assert_int_equal(countEvents(f, EVENT_ASK), 0);
        passRound(f);
        passRound(f);
        Entity *wisp = editEntity(f, idOf(f, "wisp"));
        wisp->hp = 1;
        cast(f, "andy", "frost", wisp->at.x, wisp->at.y);
        assert_int_equal(variableOf(&f->battle, NO_ENTITY, "wisps"), count);
    }
    assert_int_equal(countEvents(f, EVENT_CUE), 1);
}

static void counterLeadsToDialogueAndAChoice(void **state)
{
    Fixture *f = *state;
    startMap(f, "counter");
    editEntity(f, idOf(f, "andy"))->at = (Point){6, 3};
    banishThreeWisps(f);
    assert_int_equal(seen(f, EVENT_CUE, "not a scratch"), 1);
    assert_int_equal(submit(f, (Command){COMMAND_CHOOSE, .option = 1}), ALLOWED);
    assert_int_equal(f->battle.outcome, OUTCOME_WIZARDS);

    restartBattle(f, 1);
    editEntity(f, idOf(f, "andy"))->at = (Point){6, 3};
    cast(f, "danny", "fireball", 6, 3);
    banishThreeWisps(f);
    assert_int_equal(seen(f, EVENT_CUE, "a bite"), 1);
    assert_int_not_equal(submit(f, (Command){COMMAND_CHOOSE, .option = 1}), ALLOWED);
    assert_int_equal(submit(f, (Command){COMMAND_CHOOSE, .option = 0}), ALLOWED);
    assert_int_equal(seen(f, EVENT_TRANSFORM, "open_door"), 1);

    EXPECT_AI_SHOWS(f, "counter", {EVENT_CUE, .detail = "Three wisps"}, {.kind = EVENT_ANSWER});
}

static void gateIsLostToOneGhostAndWonByWaiting(void **state)
{
    Fixture *f = *state;
    startMap(f, "gate");
    for (int round = 1; round <= 5; round++) {
        assert_int_equal(f->battle.outcome, OUTCOME_OPEN);
        passRound(f);
    }
    assert_int_equal(f->battle.outcome, OUTCOME_WIZARDS);

    restartBattle(f, 1);
    endTurn(f);
    walk(f, "grey_ghost", 12, 3);
    walk(f, "grey_ghost", 7, 3);
    passRound(f);
    walk(f, "grey_ghost", 3, 2);
    assert_int_equal(f->battle.outcome, OUTCOME_OPEN);
    walk(f, "grey_ghost", 1, 3);
    assert_int_equal(f->battle.outcome, OUTCOME_GHOSTS);

    /* If the wizards stand still, the AI runs past them. */
    restartBattle(f, 1);
    while (f->battle.outcome == OUTCOME_OPEN) {
        playGhosts(f, LEVEL_NORMAL);
    }
    assert_int_equal(f->battle.outcome, OUTCOME_GHOSTS);
    assert_int_equal(entityOf(&f->battle, idAt(f, 1, 3))->side, SIDE_GHOSTS);

    EXPECT_AI_SHOWS(f, "gate", {EVENT_SPAWN, .detail = "wisp"}, {EVENT_DEATH, .subject = "wisp"});
}

static void scriptSharesDamageWeakestFirst(void **state)
{
    Fixture *f = *state;
    startBattle(f, "I.xys..s\n...A....",
                "  I: {type: izzy, abilities: [harvest]}\n  s: {type: wisp, hp: 3}\n"
                "  x: {type: wisp, hp: 20}\n  y: {type: wisp, hp: 5}");
    cast(f, "izzy", "harvest", 2, 0);
    assert_int_equal(countEvents(f, EVENT_DAMAGE), 3);
    assert_int_equal(countEvents(f, EVENT_DEATH), 2);
    assert_int_equal(hpAt(f, 2, 0), 16);
    assert_int_equal(hpAt(f, 7, 0), 3);

    EXPECT_AI_SHOWS(f, "script", {EVENT_DEATH, .detail = "harvest", .atLeast = 2});
}

static void charmLendsAGhostForOneTurn(void **state)
{
    Fixture *f = *state;
    startBattle(f, "I.r.b", "  I: {type: izzy, abilities: [charm]}");
    cast(f, "izzy", "charm", 2, 0);
    assert_int_equal(seen(f, EVENT_SIDE, "wizards"), 1);
    passRound(f);
    cast(f, "red_ghost", "red_bolt", 4, 0);
    endTurn(f);
    assert_int_equal(seen(f, EVENT_SIDE, "ghosts"), 1);

    EXPECT_AI_SHOWS(f, "charm", {EVENT_SIDE, .detail = "wizards"});
}

static void polymorphWearsOffAfterTwoTurns(void **state)
{
    Fixture *f = *state;
    startBattle(f, "I.r", "  I: {type: izzy, abilities: [pot]}");
    int hp = hpAt(f, 2, 0);
    cast(f, "izzy", "pot", 2, 0);
    for (int turn = 0; turn < 2; turn++) {
        endTurn(f);
        assert_int_equal(entityNamed(f, "potted_ghost")->ap, 0);
        endTurn(f);
    }
    assert_int_equal(entityNamed(f, "red_ghost")->hp, hp);

    EXPECT_AI_SHOWS(f, "polymorph", {EVENT_TRANSFORM, .detail = "potted_ghost"});
}

static void hookPullsIntoAPit(void **state)
{
    Fixture *f = *state;
    startBattle(f, "b....A.O.r", "  O: pit\n  A: {type: andy, abilities: [hook]}");
    cast(f, "andy", "hook", 9, 0);
    assert_int_equal(countEvents(f, EVENT_DEATH), 1);
    passRound(f);
    passRound(f);
    cast(f, "andy", "hook", 0, 0);
    ASSERT_AT(entityNamed(f, "blue_ghost")->at, 3, 0);

    EXPECT_AI_SHOWS(f, "pit", {EVENT_DEATH, .detail = "hook"});
}

static void chainWeakensAsItJumps(void **state)
{
    Fixture *f = *state;
    startBattle(f, "A.x..x.xxx",
                "  A: {type: andy, abilities: [chain_lightning]}\n  x: {type: wisp, hp: 10}");
    cast(f, "andy", "chain_lightning", 2, 0);
    assert_int_equal(hpAt(f, 2, 0), 4);
    assert_int_equal(hpAt(f, 5, 0), 6);
    assert_int_equal(hpAt(f, 7, 0), 7);
    assert_int_equal(hpAt(f, 8, 0), 8);
    assert_int_equal(hpAt(f, 9, 0), 10);

    EXPECT_AI_SHOWS(f, "chain", {EVENT_DAMAGE, .detail = "chain_lightning", .atLeast = 3});
}

static void chargeHitsHarderFromFurther(void **state)
{
    Fixture *f = *state;
    const char *legend = "  D: {type: danny, abilities: [ram]}\n  x: {type: wisp, hp: 20}";
    startBattle(f, "D...x", legend);
    cast(f, "danny", "ram", 4, 0);
    ASSERT_AT(entityNamed(f, "danny")->at, 3, 0);
    assert_int_equal(hpAt(f, 4, 0), 12);

    startBattle(f, "D.=.x", legend);
    cast(f, "danny", "ram", 4, 0);
    assert_int_equal(countEvents(f, EVENT_DAMAGE), 0);

    EXPECT_AI_SHOWS(f, "charge", {EVENT_DAMAGE, .detail = "ram"});
}

static int damageTakenBy(const Fixture *f, const char *type)
{
    return entityNamed(f, type)->type->hp - entityNamed(f, type)->hp;
}

static void hexFollowsItsTargetAndGrazesBehindCover(void **state)
{
    Fixture *f = *state;
    for (int covered = 0; covered < 2; covered++) {
        startBattle(f, "......\nA....h\n..=...", "  h: hexer");
        endTurn(f);
        cast(f, "hexer", "hex", 0, 1);
        endTurn(f);
        walk(f, "andy", 1, covered ? 2 : 0);
        endTurn(f);
        assert_int_equal(damageTakenBy(f, "andy"), covered ? 1 : 6);
    }
    EXPECT_AI_SHOWS(f, "locked", {EVENT_MARK, .detail = "hex"});
}

static void cannonballHitsWhoeverIsInItsWay(void **state)
{
    Fixture *f = *state;
    startBattle(f, "A....g\n..D...", "  g: gunner");
    endTurn(f);
    cast(f, "gunner", "cannonball", 0, 0);
    endTurn(f);
    walk(f, "danny", 2, 0);
    endTurn(f);
    assert_int_equal(damageTakenBy(f, "danny"), 8);
    assert_int_equal(damageTakenBy(f, "andy"), 0);

    EXPECT_AI_SHOWS(f, "aimed", {EVENT_MARK, .detail = "cannonball"});
}

static void hailStaysOnItsTiles(void **state)
{
    Fixture *f = *state;
    startBattle(f, "DA.....W", "  W: weatherman");
    endTurn(f);
    cast(f, "weatherman", "hail", 1, 0);
    endTurn(f);
    walk(f, "andy", 3, 0);
    endTurn(f);
    assert_int_equal(damageTakenBy(f, "danny"), 5);
    assert_int_equal(damageTakenBy(f, "andy"), 0);

    EXPECT_AI_SHOWS(f, "marked", {EVENT_MARK, .detail = "hail"});
}

static void waveRisesUnlessItsTileIsBlocked(void **state)
{
    Fixture *f = *state;
    startMap(f, "wave");
    assert_int_equal(submit(f, (Command){.kind = COMMAND_BEGIN}), ALLOWED);
    endTurn(f); /* the ghosts' opening */
    assert_int_equal(seen(f, EVENT_MARK, "wave_briar"), 1);
    editEntity(f, idOf(f, "andy"))->at = (Point){6, 1};
    endTurn(f);
    assert_int_equal(seen(f, EVENT_SPAWN, "briar"), 0);
    assert_int_equal(damageTakenBy(f, "andy"), 3);
    endTurn(f);
    walk(f, "andy", 5, 1);
    endTurn(f);
    assert_int_equal(seen(f, EVENT_SPAWN, "briar"), 1);

    EXPECT_AI_SHOWS(f, "wave", {EVENT_MARK, .detail = "wave_briar"});
}

static void limpetPinsUntilItIsPushedAway(void **state)
{
    Fixture *f = *state;
    startBattle(f, ".AL....", "  L: limpet");
    assert_int_equal(submit(f, (Command){.kind = COMMAND_BEGIN}), ALLOWED);
    assert_int_not_equal(moveTo(f, idOf(f, "andy"), 0, 0), ALLOWED);
    cast(f, "andy", "gust", 2, 0);
    walk(f, "andy", 0, 0);

    EXPECT_AI_SHOWS(f, "pin", {EVENT_STATUS_ON, .detail = "stuck"});
}

static void powderCarriesFireAlongItsTrail(void **state)
{
    Fixture *f = *state;
    startBattle(f, "A.x::x.x",
                "  A: {type: andy, abilities: [fire_dart]}\n  ':': powder\n"
                "  x: {type: wisp, terrain: powder, hp: 20}");
    cast(f, "andy", "fire_dart", 2, 0);
    assert_int_equal(hpAt(f, 5, 0), 14);
    assert_int_equal(hpAt(f, 7, 0), 20);
    assert_string_equal(groundIdAt(f, 4, 0), "floor");

    EXPECT_AI_SHOWS(f, "spread", {EVENT_TERRAIN, .detail = "floor", .atLeast = 5});
}

static void ambushFiresOnlyInItsArea(void **state)
{
    Fixture *f = *state;
    startBattle(f, "A....V\n......\n......\n......",
                "  A: {type: andy, abilities: [fire_dart, ambush]}\n  V: vampire");
    cast(f, "andy", "ambush", 3, 3);
    endTurn(f);
    walk(f, "vampire", 4, 1);
    assert_int_equal(countEvents(f, EVENT_CAST), 0);
    walk(f, "vampire", 4, 2);
    assert_int_equal(seen(f, EVENT_CAST, "fire_dart"), 1);

    EXPECT_AI_SHOWS(f, "watch", {EVENT_CAST, .detail = "ambush"});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RECIPE_TEST(vampireHealsByHalfOfItsDamage),
        RECIPE_TEST(thornsAnswerOnlyAnAdjacentAbility),
        RECIPE_TEST(auraLastsWhileAlliesAreNear),
        RECIPE_TEST(regenerationStopsWhileBurning),
        RECIPE_TEST(lineAndConeCoverTheirTiles),
        RECIPE_TEST(resistanceCancelsOrDoublesDamage),
        RECIPE_TEST(wallStandsForTwoRounds),
        RECIPE_TEST(diggingOpensOnlySoftWalls),
        RECIPE_TEST(burningGroundHurtsAndGoesOut),
        RECIPE_TEST(bossIsLargeAndChangesTwice),
        RECIPE_TEST(neutralsFightBothSidesAndNeedNotBeBeaten),
        RECIPE_TEST(equipmentIsPickedUpAndKept),
        RECIPE_TEST(leverOpensTheFarDoorOnce),
        RECIPE_TEST(counterLeadsToDialogueAndAChoice),
        RECIPE_TEST(gateIsLostToOneGhostAndWonByWaiting),
        RECIPE_TEST(scriptSharesDamageWeakestFirst),
        RECIPE_TEST(charmLendsAGhostForOneTurn),
        RECIPE_TEST(polymorphWearsOffAfterTwoTurns),
        RECIPE_TEST(hookPullsIntoAPit),
        RECIPE_TEST(chainWeakensAsItJumps),
        RECIPE_TEST(chargeHitsHarderFromFurther),
        RECIPE_TEST(hexFollowsItsTargetAndGrazesBehindCover),
        RECIPE_TEST(cannonballHitsWhoeverIsInItsWay),
        RECIPE_TEST(hailStaysOnItsTiles),
        RECIPE_TEST(waveRisesUnlessItsTileIsBlocked),
        RECIPE_TEST(limpetPinsUntilItIsPushedAway),
        RECIPE_TEST(powderCarriesFireAlongItsTrail),
        RECIPE_TEST(ambushFiresOnlyInItsArea),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
