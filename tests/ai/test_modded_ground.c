/* The AI and the ground: walls, digging, harmful terrain, auras, equipment and levers. */
#include "modded_units.h"

static const char MASON[] =
    "raise: {name: Raise, targets: empty, range: 4, cooldown: 3, effects: {do: terrain, type: "
    "wall, rounds: 2}}\n"
    "dig: {name: Dig, targets: wall, range: 1, effects: {do: terrain, type: floor, tag: wall}}\n"
    "kindle: {name: Kindle, targets: tile, range: 6, cooldown: 3, effects: {do: terrain, type: "
    "flames, rounds: 2}}";

static const char HAZARDS[] = "flames: {name: Fire, sprite: embers, triggers: [{when: turn, "
                              "actions: [{do: damage, amount: 6}]}]}\n"
                              "spikes: {name: Spikes, sprite: embers, triggers: [{when: enter, "
                              "actions: [{do: damage, amount: 6}]}]}";

static void startGround(Fixture *f, const char *rows, const char *hero)
{
    startModded(f, rows,
                (TestMod){.hero = hero,
                          .abilities = MASON,
                          .terrain = HAZARDS,
                          .legend = "  f: flames\n  ^: spikes"});
}

static int countTerrain(const Fixture *f, const char *id)
{
    int count = 0;
    for (int i = 0; i < tileCount(f->battle.map); i++) {
        count += strcmp(terrainAt(&f->battle, tileAtIndex(f->battle.map, i))->id, id) == 0;
    }
    return count;
}

static void wallsOffADoorway(void **state)
{
    Fixture *f = *state;
    startGround(f, "..#...\nH....m\n..#...", "abilities: [zap, raise], move: 0");
    expectCast(f, "raise");
    playTurn(f, LEVEL_NORMAL);
    assert_int_equal(hpOf(f, "hero"), 20);
}

static void raisesNoWallAgainstAHarmlessEnemy(void **state)
{
    Fixture *f = *state;
    startGround(f, "..#...\nH....d\n..#...", "abilities: [zap, raise]");
    playRounds(f, 1);
    assert_int_equal(countTerrain(f, "wall"), 2);
}

static void digsWhereThereIsNoOtherWay(void **state)
{
    Fixture *f = *state;
    startGround(f, "...##...\nH..##..d\n...##...", "abilities: [zap, dig]");
    playRounds(f, 5);
    assert_int_equal(countTerrain(f, "wall"), 4);
    assert_true(hpOf(f, "dummy") < 40);
}

static void digsOnlyIfThatIsShorter(void **state)
{
    Fixture *f = *state;
    startGround(f, "H.#.d\n..#..\n.....", "abilities: [zap, dig]");
    playRounds(f, 3);
    assert_int_equal(countTerrain(f, "wall"), 2);

    startGround(f, "H...............\n###############.\nd...............", "abilities: [zap, dig]");
    playRounds(f, 2);
    assert_int_equal(countTerrain(f, "wall"), 14);
    assert_true(hpOf(f, "dummy") < 40);
}

static void setsTheGroundAlightUnderAnEnemy(void **state)
{
    Fixture *f = *state;
    startGround(f, "......\nH....d\n......", "abilities: [zap, kindle]");
    expectCast(f, "kindle");
    assert_string_equal(terrainAt(&f->battle, entityNamed(f, "dummy")->at)->id, "flames");
}

/* Pouring takes the turn's only action, so no search of this turn can find what it is for. */
static void startWithOil(Fixture *f, const char *attack)
{
    static const char SPELLS[] =
        "spark: {extends: zap, effects: {do: damage, amount: 1}}\n"
        "torch: {extends: zap, effects: {do: damage, amount: 1, element: fire}}\n"
        "pour: {name: Pour, targets: tile, range: 6, effects: {do: terrain, type: slick}}";
    static const char SLICK[] =
        "slick: {name: Slick, sprite: embers, triggers: [{when: hurt, element: fire, actions: "
        "[{do: damage, amount: 9, spread: slick}]}]}";
    Line hero = formatLine("ap: 1, abilities: [%s, pour]", attack);
    startModded(f, "H....d", (TestMod){.hero = hero.text, .abilities = SPELLS, .terrain = SLICK});
}

static void laysOilThatItCanLight(void **state)
{
    startWithOil(*state, "torch");
    expectCast(*state, "pour");
}

static void laysNoOilWithoutFire(void **state)
{
    startWithOil(*state, "spark");
    expectCast(*state, "spark");
}

static void leavesGroundThatBurnsEachTurn(void **state)
{
    Fixture *f = *state;
    startGround(f, "fffff.\n.Hfffd", "abilities: [zap]");
    Event flames = {.kind = EVENT_TERRAIN, .entity = NO_ENTITY, .terrain.at = {1, 1}};
    flames.terrain.ground.terrain = findData(f->content, CATALOGUE_TERRAIN, "flames");
    applyEvent(&f->battle, &flames);
    playRounds(f, 3);
    assert_int_equal(hpOf(f, "hero"), 20);
    assert_true(hpOf(f, "dummy") < 40);
}

static void walksRoundSpikes(void **state)
{
    Fixture *f = *state;
    startGround(f, "H..^..........d\n...^...........\n...^...........\n...............",
                "abilities: [club]");
    playRounds(f, 5);
    assert_int_equal(hpOf(f, "hero"), 20);
    assert_true(hpOf(f, "dummy") < 40);
}

static const char AURAS[] =
    "inspired: {name: Inspired, armour: 3}\nwithered: {name: Withered, damage: 4}";

static void standsWhereItsAuraCoversFriends(void **state)
{
    Fixture *f = *state;
    startModded(f, "H.........\n..........\n..........\nF........a\nF.........",
                (TestMod){.hero = "auras: [{status: inspired, radius: 1, affects: ally}]",
                          .statuses = AURAS});
    playTurn(f, LEVEL_NORMAL);
    assert_int_equal(f->battle.attachments.count, 2);
}

static void standsWhereItsAuraCoversEnemies(void **state)
{
    Fixture *f = *state;
    startModded(f, "H.....d\n.......\n......d",
                (TestMod){.hero = "auras: [{status: withered, radius: 1, affects: enemy}]",
                          .statuses = AURAS});
    playTurn(f, LEVEL_NORMAL);
    assert_int_equal(f->battle.attachments.count, 2);
}

static void shootsFromOutsideAnEnemysAura(void **state)
{
    Fixture *f = *state;
    startModded(
        f, "......H.x",
        (TestMod){
            .hero = "abilities: [zap]",
            .units =
                "wight: {extends: dummy, auras: [{status: withered, radius: 3, affects: enemy}]}",
            .statuses = AURAS,
            .legend = "  x: wight"});
    expectCast(f, "zap");
    assert_true(distanceBetweenNamed(f, "hero", "wight") > 3);
}

static void picksUpEquipment(void **state)
{
    Fixture *f = *state;
    startModded(
        f, "/..H..........d",
        (TestMod){
            .hero = "abilities: [zap]",
            .relics = "sword: {name: Sword, power: 2}",
            .objects =
                "sword_on_floor: {extends: tombstone,\n"
                "  triggers: [{when: pickup, actions: [{do: give, to: other, relic: sword}]}]}",
            .legend = "  /: sword_on_floor"});
    playRounds(f, 1);
    assert_int_equal(statOf(entityNamed(f, "hero"), STAT_POWER), 2);
}

static const char VAULT[] = "L..........#...\n.......H...G..d\n...........#...";

static void pullsALeverThatOpensItsWay(void **state)
{
    Fixture *f = *state;
    startModded(
        f, VAULT,
        (TestMod){
            .hero = "abilities: [zap]",
            .objects =
                "crank: {extends: tombstone, blocks_move: true,\n"
                "  triggers: [{when: use, actions: [{do: door, at: [11, 1], type: open_door}]}]}",
            .legend = "  L: crank\n  G: gate"});
    playRounds(f, 5);
    assert_true(hpOf(f, "dummy") < 40);
}

static void pullsALeverThatTheMapHasWired(void **state)
{
    Fixture *f = *state;
    startModded(f, VAULT,
                (TestMod){.hero = "abilities: [zap]",
                          .objects = "crank: {extends: tombstone, usable: true, use_cost: 0}",
                          .legend = "  L: crank\n  G: gate\n"
                                    "triggers: [{when: use, type: crank, actions: [{do: door, at: "
                                    "[11, 1], type: open_door}]}]"});
    playRounds(f, 5);
    assert_true(hpOf(f, "dummy") < 40);
}

static void usesAnObjectOnlyIfItHasAValue(void **state)
{
    Fixture *f = *state;
    startModded(f, "L.H.N....d",
                (TestMod){.hero = "abilities: [zap]",
                          .objects =
                              "shrine: {extends: tombstone, triggers: [{when: use, times: 1,\n"
                              "  actions: [{do: set, name: blessed, amount: 1, ai_value: 10}]}]}\n"
                              "knob: {extends: tombstone, triggers: [{when: use, actions: [{do: "
                              "set, name: turned, amount: 1}]}]}",
                          .legend = "  L: shrine\n  N: knob"});
    playRounds(f, 3);
    assert_int_equal(variableOf(&f->battle, NO_ENTITY, "blessed"), 1);
    assert_int_equal(variableOf(&f->battle, NO_ENTITY, "turned"), 0);
    assert_true(hpOf(f, "dummy") < 40);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(wallsOffADoorway),
        FIXTURE_TEST(raisesNoWallAgainstAHarmlessEnemy),
        FIXTURE_TEST(digsWhereThereIsNoOtherWay),
        FIXTURE_TEST(digsOnlyIfThatIsShorter),
        FIXTURE_TEST(setsTheGroundAlightUnderAnEnemy),
        FIXTURE_TEST(laysOilThatItCanLight),
        FIXTURE_TEST(laysNoOilWithoutFire),
        FIXTURE_TEST(leavesGroundThatBurnsEachTurn),
        FIXTURE_TEST(walksRoundSpikes),
        FIXTURE_TEST(standsWhereItsAuraCoversFriends),
        FIXTURE_TEST(standsWhereItsAuraCoversEnemies),
        FIXTURE_TEST(shootsFromOutsideAnEnemysAura),
        FIXTURE_TEST(picksUpEquipment),
        FIXTURE_TEST(pullsALeverThatOpensItsWay),
        FIXTURE_TEST(pullsALeverThatTheMapHasWired),
        FIXTURE_TEST(usesAnObjectOnlyIfItHasAValue),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
