/* What must hold after every command, in battles played by seeded random choice. */
#include "rules/projection.h"
#include "support/wild_rules.h"

typedef struct Play {
    Fixture *fixture;
    Random random;
    Battle replayed, view;
    Projector projector;
    EventList shown;
    int previews;
    int seen[EVENT_KIND_COUNT];
} Play;

static void checkUnit(const Battle *battle, EntityId id)
{
    const Entity *unit = entityOf(battle, id);
    FOR_EACH_TILE (tile, footprintOf(unit)) {
        EntityId under = objectAt(battle, tile);
        assert_int_equal(unitAt(battle, tile), id);
        assert_true(isWalkable(battle, tile));
        /* A unit that changes its type may be left in slime that it can no longer cross. */
        assert_true(under == NO_ENTITY || !objectBlocks(entityOf(battle, under)->type, ~0U));
    }
    assert_in_range(unit->hp, 1, statOf(unit, STAT_HP));
    assert_in_range(unit->ammo, 0, statOf(unit, STAT_MAX_AMMO));
    bool waitsForOpening = battle->opening != 0 && unit->side == SIDE_WIZARDS;
    assert_in_range(unit->ap, 0, unit->side == sideToMove(battle) || waitsForOpening ? 18 : 0);
}

static void checkEntities(const Battle *battle)
{
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        if (isObject(entity)) {
            assert_int_equal(objectAt(battle, entity->at), id);
            assert_true(isWalkable(battle, entity->at));
        } else if (isUnit(entity)) {
            checkUnit(battle, id);
        }
    }
}

static void checkKnowledge(const Battle *battle, Side side)
{
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        const EntityType *truth = entity->gone ? NULL : entity->type;
        if (isAllyOf(battle, entity, side) ||
            sideSeesBox(battle, side, footprintOf(entity), entity->type->kind)) {
            assert_ptr_equal(typeKnownBy(battle, side, id), truth);
        } else if (entity->type->kind == KIND_UNIT) {
            assert_null(typeKnownBy(battle, side, id));
        }
    }
    for (int i = 0; i < battle->changes.count; i++) {
        Point tile = battle->changes.items[i].at;
        if (sideSees(battle, side, tile)) {
            assert_true(isExplored(battle, side, tile));
            assert_ptr_equal(terrainKnownTo(battle, side, tile), terrainAt(battle, tile));
        }
    }
}

/* `play->replayed` is still the battle from before the command. */
static void checkProjection(Play *play, Side side)
{
    Fixture *f = play->fixture;
    play->shown.count = 0;
    projectEvents(&play->projector, &play->replayed, side, &f->events, &play->shown);
    takeView(&play->view, &play->replayed, side);
    for (int i = 0; i < play->shown.count; i++) {
        applyEvent(&play->view, &play->shown.items[i]);
        play->seen[play->shown.items[i].kind] += eventHas(&play->shown.items[i], VIEW_ONLY);
    }
    assert_int_equal(play->projector.misfits, 0);
    uint64_t rebuilt = hashBattle(&play->view);
    takeView(&play->view, &f->battle, side);
    assert_int_equal(rebuilt, hashBattle(&play->view));
}

/* What the side's view allows is allowed in truth, and can be played in the view. */
static bool isAllowedInView(Play *play, Command command)
{
    Fixture *f = play->fixture;
    Side side = sideToMove(&f->battle);
    takeView(&play->view, &f->battle, side);
    command.unit = commandHas(&command, NEEDS_UNIT) ? viewIdOf(&f->battle, side, command.unit) : 0;
    return applyCommand(&play->view, &f->paths, &command, &f->events) == ALLOWED;
}

/* With no fog, no dice and no map's trigger, the command does the same in the view as in truth. */
static void checkPreview(Play *play, const Command *command)
{
    const Fixture *f = play->fixture;
    if (f->battle.map->fog != FOG_NONE || command->kind == COMMAND_BEGIN ||
        countEvents(f, EVENT_ROLL) + countEvents(f, EVENT_TRIGGER) + countEvents(f, EVENT_ANSWER) +
                countEvents(f, EVENT_UNQUEUE) >
            0) {
        return;
    }
    for (EntityId id = 0; id < f->battle.entities.count; id++) {
        const Entity *real = entityOf(&f->battle, id);
        if (isUnit(real)) {
            EntityId foreseen = unitAt(&play->view, real->at);
            assert_int_not_equal(foreseen, NO_ENTITY);
            assert_int_equal(entityOf(&play->view, foreseen)->hp, real->hp);
            assert_memory_equal(entityOf(&play->view, foreseen)->stats, real->stats,
                                sizeof real->stats);
            play->previews++;
        }
    }
}

static void playCommandChecked(Play *play, Command command)
{
    Fixture *f = play->fixture;
    bool inView = isAllowedInView(play, command);
    if (submit(f, command) != ALLOWED) {
        assert_false(inView);
        assert_int_equal(f->events.count, 0);
        return;
    }
    checkPreview(play, &command);
    checkProjection(play, randomBelow(&play->random, f->battle.map->sideCount));
    for (int i = 0; i < f->events.count; i++) {
        applyEvent(&play->replayed, &f->events.items[i]);
        play->seen[f->events.items[i].kind]++;
    }
    assert_int_equal(hashBattle(&play->replayed), hashBattle(&f->battle));
    checkEntities(&f->battle);
    for (Side side = 0; side < f->battle.map->sideCount; side++) {
        checkKnowledge(&f->battle, side);
    }
}

static void playBattle(Play *play)
{
    const Battle *battle = &play->fixture->battle;
    copyBattle(&play->replayed, battle);
    playCommandChecked(play, (Command){.kind = COMMAND_BEGIN});
    for (int i = 0; i < 900 && battle->outcome == OUTCOME_OPEN; i++) {
        playCommandChecked(play, pickRandomCommand(&play->random, battle));
    }
    freeBattle(&play->replayed);
    freeBattle(&play->view);
    freeProjector(&play->projector);
    ARRAY_FREE(&play->shown);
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
    startBattle(f, "A...w", "deployment: {from: [0, 0], to: [1, 0]}");
    playBattle(&play);
    loadWildRules(f);
    for (int map = 0; map < 18; map++) {
        startWildBattle(f, &play.random, 9 + map % 13,
                        (const char *[]){"full", "mapped", "none"}[map % 3]);
        playBattle(&play);
    }
    startBattle(f, "Z...#.F\nZ...+..\nM...#..",
                "  Z: {type: seer, side: wizards}\n  M: mage\n  F: foe");
    f->battle.explores = true;
    editEntity(f, 0)->readyAt[0] = 50;
    playBattle(&play);
    assert_true(play.previews > 1000);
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
        f->battle.explores = seed % 2;
        playBattle(&play);
    }
    assert_true(play.seen[EVENT_NOTICE] > 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(crowdedMapsKeepEveryInvariant),
        FIXTURE_TEST(oddModsKeepEveryInvariant),
        SHIPPED_TEST(generatedMapsKeepEveryInvariant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
