/* The AI with more than two sides, objectives for any of them, large units and choices. */
#include "modded_units.h"

#include "ai/context/local_battle.h"

static void healsAnAllyOfAnotherSideAndShootsEachEnemy(void **state)
{
    Fixture *f = *state;
    startModded(
        f, "x..H..d\n...E...",
        (TestMod){
            .hero = "abilities: [zap, cure]",
            .units = "elf: {extends: friend}\norc: {extends: dummy, hp: 3}",
            .abilities =
                "cure: {extends: zap, targets: ally, cooldown: 9, effects: {do: heal, amount: 8}}",
            .legend = "  E: {type: elf, side: elves}\n  x: {type: orc, side: orcs}\n"
                      "sides: {elves: {team: wizards}, orcs: {}}"});
    editEntity(f, idOf(f, "elf"))->hp = 2;
    playTurn(f, LEVEL_NORMAL);
    assert_int_equal(hpOf(f, "elf"), 10);
    assert_int_equal(countUnits(&f->battle, findSide(f->battle.map, "orcs")), 0);
}

static const char WILDLIFE[] = "  x: {type: boar, side: beasts}\nsides: {beasts: {neutral: true}}";

static void playRoundOfAll(Fixture *f)
{
    for (int round = roundOf(&f->battle); roundOf(&f->battle) == round && !f->battle.outcome;) {
        playTurn(f, LEVEL_NORMAL);
    }
}

static void prefersAnEnemyToANeutralAndDoesNotHuntIt(void **state)
{
    Fixture *f = *state;
    TestMod mod = {
        .hero = "abilities: [zap]", .units = "boar: {extends: dummy, hp: 12}", .legend = WILDLIFE};
    startModded(f, "x..H....d", mod);
    playTurn(f, LEVEL_NORMAL);
    assert_int_equal(hpOf(f, "boar"), 12);

    startModded(f, "x............H.....................d", mod);
    for (int i = 0; i < 4; i++) {
        playRoundOfAll(f);
    }
    assert_int_equal(hpOf(f, "boar"), 12);
    assert_true(hpOf(f, "dummy") < 40);
}

static void aThirdSidePursuesItsOwnObjective(void **state)
{
    Fixture *f = *state;
    startModded(f, "H#..........x.......#d",
                (TestMod){.hero = "abilities: [zap]",
                          .units = "runner: {extends: plain}",
                          .legend = "  x: {type: runner, side: elves}\nsides: {elves: {}}\n"
                                    "objectives: [{text: Run, goal: reach, side: elves, area: "
                                    "{from: [2, 0], to: [2, 0]}}]"});
    for (int i = 0; i < 3; i++) {
        playRoundOfAll(f);
    }
    assert_int_equal(f->battle.winner, findSide(f->battle.map, "elves"));
}

static const char GATE[] = "objectives: [{text: Run, goal: reach, side: ghosts, count: 1, area: "
                           "[{from: [0, 0], to: [0, 0]}]}]";

static void shootsTheEnemyThatIsAboutToReachTheGate(void **state)
{
    Fixture *f = *state;
    Line legend = formatLine("  x: runner\n%s", GATE);
    startModded(f, ".....x....H...m",
                (TestMod){.hero = "abilities: [zap]",
                          .units = "runner: {extends: brute}",
                          .legend = legend.text});
    playTurn(f, LEVEL_NORMAL);
    assert_int_equal(hpOf(f, "runner"), 34);
}

static void guardsTheGateWhileNoEnemyIsInSight(void **state)
{
    Fixture *f = *state;
    startModded(f, "..........H...................d",
                (TestMod){.hero = "abilities: [zap]", .legend = GATE});
    f->scenario->map.fog = FOG_MAPPED;
    restartBattle(f, 1);
    playRounds(f, 2);
    assert_true(entityNamed(f, "hero")->at.x <= 1);
}

static void aLargeUnitTakesTheWideWayAndAttacks(void **state)
{
    Fixture *f = *state;
    startModded(f, "H...#....d\n..........\n....#.....\n....#.....\n..........\n..........",
                (TestMod){.hero = "abilities: [club], size: 2"});
    playRounds(f, 4);
    assert_true(hpOf(f, "dummy") < 40);
}

static void hitsALargeUnitOnAnyOfItsTiles(void **state)
{
    Fixture *f = *state;
    startModded(f, "x........\n.......H.",
                (TestMod){.hero = "abilities: [zap], move: 0",
                          .units = "ogre: {extends: dummy, size: 2}",
                          .legend = "  x: ogre"});
    playTurn(f, LEVEL_NORMAL);
    assert_int_equal(hpOf(f, "ogre"), 34);
}

static void choosesTheBestOptionThatIsOffered(void **state)
{
    Fixture *f = *state;
    startModded(
        f, "H...d",
        (TestMod){
            .hero = "abilities: [zap]",
            .legend =
                "triggers: [{when: round, round: 1, actions: [{do: choice, text: Which, options: "
                "[\n"
                "  {text: A, ai_value: 1, actions: [{do: set, name: picked, amount: 1}]},\n"
                "  {text: B, ai_value: 9, if: vars.never == 1, actions: [{do: set, name: picked, "
                "amount: 2}]},\n"
                "  {text: C, ai_value: 5, actions: [{do: set, name: picked, amount: 3}]}]}]}]"});
    assert_int_equal(submit(f, (Command){.kind = COMMAND_BEGIN}), ALLOWED);
    playTurn(f, LEVEL_EASY);
    assert_int_equal(variableOf(&f->battle, NO_ENTITY, "picked"), 3);
}

/* The teal ghost's mark is inside the local battle, and the ghost itself is outside it. */
static void aLocalBattleIsWholeAndItsTurnCanEnd(void **state)
{
    Fixture *f = *state;
    startModded(f, "t...............................H...d\n.....................................",
                (TestMod){.hero = "abilities: [zap]"});
    EntityId hero = idOf(f, "hero");
    Battle view = {0};
    takeView(&view, &f->battle, SIDE_WIZARDS);
    const Status *burning = findData(f->content, CATALOGUE_STATUSES, "burning");
    const Terrain *water = findData(f->content, CATALOGUE_TERRAIN, "water");
    putAttachment(&view, &(Attachment){burning, idOf(f, "dummy"), .turns = 2});
    putVariable(&view, NO_ENTITY, "shared", 4);
    putVariable(&view, hero, "own", 5);
    putVariable(&view, idOf(f, "teal_ghost"), "own", 6);
    setGroundInView(&view, (Point){30, 1}, (Ground){water, 0});
    ARRAY_PUSH(&view.delayedCasts, (DelayedCast){0});
    view.delayedCasts.items[0] = (DelayedCast){
        abilityNamed(f, "doom"), idOf(f, "teal_ghost"), SIDE_GHOSTS, {32, 0}, {32, 0}, 1,
        .target = NO_ENTITY};

    LocalBattle local = {0};
    buildLocalBattle(&local, &view, hero);
    Battle *battle = &local.battle;
    assert_true(battle->origin.x > 0);
    assert_int_equal(battle->variables.count, 2);
    assert_int_equal(variableOf(battle, toLocalId(&local, hero), "own"), 5);
    assert_ptr_equal(terrainAt(battle, toLocalTile(&local, (Point){30, 1})), water);
    for (int turn = 0; turn < 2; turn++) {
        assert_int_equal(
            applyCommand(battle, &f->paths, &(Command){.kind = COMMAND_END_TURN}, &f->events),
            ALLOWED);
    }
    assert_true(entityOf(battle, toLocalId(&local, hero))->hp < 20);
    assert_int_equal(entityOf(battle, toLocalId(&local, idOf(f, "dummy")))->hp,
                     40 - burning->damage);
    freeLocalBattle(&local);
    freeBattle(&view);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(healsAnAllyOfAnotherSideAndShootsEachEnemy),
        FIXTURE_TEST(prefersAnEnemyToANeutralAndDoesNotHuntIt),
        FIXTURE_TEST(aThirdSidePursuesItsOwnObjective),
        FIXTURE_TEST(shootsTheEnemyThatIsAboutToReachTheGate),
        FIXTURE_TEST(guardsTheGateWhileNoEnemyIsInSight),
        FIXTURE_TEST(aLargeUnitTakesTheWideWayAndAttacks),
        FIXTURE_TEST(hitsALargeUnitOnAnyOfItsTiles),
        FIXTURE_TEST(choosesTheBestOptionThatIsOffered),
        FIXTURE_TEST(aLocalBattleIsWholeAndItsTurnCanEnd),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
