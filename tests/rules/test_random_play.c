/* What must hold after every command, in battles played by seeded random choice. */
#include "support/situations.h"

typedef struct Play {
    Fixture *fixture;
    Random random;
    Battle replayed, view;
    int seen[EVENT_KIND_COUNT];
} Play;

/* Half of the time where something is, and otherwise anywhere near. */
static Point pickTarget(Play *play, Point from, int range)
{
    const Battle *battle = &play->fixture->battle;
    for (int tries = randomBelow(&play->random, 2) * 20; tries > 0; tries--) {
        const Entity *other = entityOf(battle, randomBelow(&play->random, battle->entities.count));
        if (!other->gone && withinRange(from, other->at, range)) {
            return other->at;
        }
    }
    from.x += randomBetween(&play->random, -range, range);
    from.y += randomBetween(&play->random, -range, range);
    return from;
}

static Command pickCommand(Play *play)
{
    const Battle *battle = &play->fixture->battle;
    for (int tries = 0; tries < 2 * battle->entities.count; tries++) {
        EntityId id = randomBelow(&play->random, battle->entities.count);
        const Entity *unit = entityOf(battle, id);
        if (!isUnitOf(unit, sideToMove(battle)) || unit->ap == 0) {
            continue;
        }
        int slot = randomBelow(&play->random, 2 * unit->type->abilities.count + 1);
        if (slot < unit->type->abilities.count) {
            const Ability *ability = unit->type->abilities.items[slot];
            return (Command){COMMAND_CAST, id, pickTarget(play, unit->at, ability->range), ability};
        }
        CommandKind kind = randomBelow(&play->random, 50) ? COMMAND_MOVE : COMMAND_WAIT;
        return (Command){kind, id, pickTarget(play, unit->at, moveRange(unit)), NULL};
    }
    return (Command){.kind = COMMAND_END_TURN};
}

static void checkEntities(const Battle *battle)
{
    int alive[SIDE_COUNT] = {0};
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *body = entityOf(battle, id);
        if (isObject(body)) {
            assert_int_equal(objectAt(battle, body->at), id);
        } else if (isUnit(body)) {
            EntityId under = objectAt(battle, body->at);
            assert_int_equal(unitAt(battle, body->at), id);
            assert_true(isWalkable(battle, body->at));
            assert_true(under == NO_ENTITY ||
                        !objectBlocks(entityOf(battle, under)->type, body->type));
            assert_in_range(body->hp, 1, body->type->hp);
            assert_in_range(body->ammo, 0, body->type->maxAmmo);
            assert_in_range(body->ap, 0, body->side == sideToMove(battle) ? 18 : 0);
            alive[body->side]++;
        }
    }
    assert_int_equal(battle->stats[SIDE_WIZARDS].alive, alive[SIDE_WIZARDS]);
    assert_int_equal(battle->stats[SIDE_GHOSTS].alive, alive[SIDE_GHOSTS]);
}

static void checkKnowledge(const Battle *battle, Side side)
{
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *body = entityOf(battle, id);
        const EntityType *truth = body->gone ? NULL : body->type;
        if (sideSees(battle, side, body->at)) {
            assert_ptr_equal(body->knownAs[side], truth);
            assert_true(isExplored(battle, side, body->at));
        } else if (body->type->kind == KIND_UNIT) {
            assert_null(body->knownAs[side]);
        }
    }
}

static void playRandomCommand(Play *play)
{
    Fixture *f = play->fixture;
    Command command = pickCommand(play);
    takeView(&play->view, &f->battle, sideToMove(&f->battle));
    Refusal inView = checkCommand(&play->view, &f->paths, &command);
    Refusal refusal = submit(f, command);
    assert_true(inView != ALLOWED || refusal == ALLOWED);
    if (refusal != ALLOWED) {
        assert_int_equal(f->events.count, 0);
        return;
    }
    for (int i = 0; i < f->events.count; i++) {
        applyEvent(&play->replayed, &f->events.items[i]);
        play->seen[f->events.items[i].kind]++;
    }
    assert_int_equal(hashBattle(&play->replayed), hashBattle(&f->battle));
    checkEntities(&f->battle);
    checkKnowledge(&f->battle, SIDE_WIZARDS);
    checkKnowledge(&f->battle, SIDE_GHOSTS);
    if (inView == ALLOWED) {
        assert_int_equal(applyCommand(&play->view, &f->paths, &command, &f->events), ALLOWED);
    }
}

static void playBattle(Play *play)
{
    const Battle *battle = &play->fixture->battle;
    copyBattle(&play->replayed, battle);
    for (int i = 0; i < 900 && battle->outcome == OUTCOME_OPEN; i++) {
        playRandomCommand(play);
    }
    freeBattle(&play->replayed);
    freeBattle(&play->view);
}

static void crowdedMapsKeepEveryInvariant(void **state)
{
    Fixture *f = *state;
    const char letters[] = "................................................................"
                           "#################++++===,,**~~~pcAADDIIwlbrggyotK";
    const char mission[] =
        "objectives: [{goal: survive, rounds: 6, text: Hold out}]\n"
        "triggers: [{when: round, round: 2, actions: {do: hint, text: Not long now}}]";
    const char *const keys[] = {"fog: full", "fog: mapped", "fog: none", mission};
    SET_SCENE(f, .rows = "MF");
    Play play = {.fixture = f, .random = seedRandom(1, STREAM_AI)};
    for (int map = 0; map < 32; map++) {
        Line rows = randomRows(&play.random, 8 + map % 13, letters, COUNT_OF(letters) - 1);
        startBattle(f, rows.text, formatLine("  M: mage\n%s", keys[map % 4]).text);
        playBattle(&play);
    }
    startBattle(f, "Aw", "triggers: [{when: round, actions: {do: spawn, type: wisp, at: [0, 0]}}]");
    playBattle(&play);
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        if (play.seen[kind] == 0) {
            fail_msg("no battle had an event of kind %d", kind);
        }
    }
}

static const char ODD_ABILITIES[] =
    "whirl: {name: W, targets: tile, range: 9, area: 2,\n"
    "        effects: [{do: swap}, {do: push, amount: 0-3}, {do: transform}]}\n"
    "build: {name: B, targets: tile, range: 9, area: 1, through_walls: true, cooldown: 3,\n"
    "        effects: {do: spawn, type: crate}}\n"
    "leap: {name: L, targets: [empty, door], range: 9, delay: 1,\n"
    "       effects: [{do: teleport}, {do: transform}]}\n"
    "kick: {name: K, targets: [enemy, obstacle], range: 9, accuracy: 70,\n"
    "       effects: [{do: damage, amount: 1-4}, {do: push, amount: 2}, {do: swap}]}\n"
    "pop: {name: P, area: 1, effects: [{do: damage, amount: 1-3}, {do: push, amount: 1},\n"
    "      {do: spawn, type: slime_pool}, {do: teleport}]}\n";

static const char ODD_UNITS[] =
    "owl: {extends: mage, sight: 11, becomes: mole, becomes_at: 12, on_death: pop,\n"
    "      abilities: [kick, whirl, build, leap, watch]}\n"
    "mole: {extends: owl, sight: 2, becomes: owl, becomes_at: 5, traits: [phases, takes_pickups]}\n"
    "bat: {extends: owl, side: ghosts, sight: 4, leaves: crate}\n";

static void oddModsKeepEveryInvariant(void **state)
{
    Fixture *f = *state;
    const char letters[] = ".............................................####++=*~pXObb";
    SET_SCENE(f, .rows = "MF", .abilities = ODD_ABILITIES, .units = ODD_UNITS,
              .objects = "crate: {name: C, sprite: door, hp: 2, blocks_move: true,\n"
                         "        blocks_sight: true, on_death: pop, leaves: crystal}");
    Play play = {.fixture = f, .random = seedRandom(3, STREAM_AI)};
    for (int map = 0; map < 24; map++) {
        Line rows = randomRows(&play.random, 8 + map % 13, letters, COUNT_OF(letters) - 1);
        startBattle(f, rows.text,
                    formatLine("  M: owl\n  O: owl\n  b: bat\n  X: crate\nfog: %s",
                               map % 2 ? "full" : "mapped")
                        .text);
        playBattle(&play);
    }
    assert_true(play.seen[EVENT_TELEPORT] > 100);
}

static void generatedMapsKeepEveryInvariant(void **state)
{
    Fixture *f = *state;
    Play play = {.fixture = f, .random = seedRandom(2, STREAM_AI)};
    for (uint64_t seed = 0; seed < 10; seed++) {
        startGenerated(f, seed, 44, 20);
        playBattle(&play);
    }
    assert_true(play.seen[EVENT_NOTICE] > 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(crowdedMapsKeepEveryInvariant),
        FIXTURE_TEST(oddModsKeepEveryInvariant),
        FIXTURE_TEST(generatedMapsKeepEveryInvariant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
