/* The AI uses spells and triggers that it was never told about, by what they do. */
#include "modded_units.h"

static void prefersTheSpellThatHealsItOnAHit(void **state)
{
    Fixture *f = *state;
    startModded(f, "H...d",
                (TestMod){.hero = "abilities: [zap, bite], triggers: [{when: hit, ability: bite, "
                                  "actions: [{do: heal, amount: damage}]}]",
                          .abilities = "bite: {extends: zap, effects: {do: damage, amount: 2}}"});
    PlayedTurn turn = playWizards(f, LEVEL_NORMAL);
    assert_null(findCast(&turn, "bite"));
    editEntity(f, idOf(f, "hero"))->hp = 5;
    playWizards(f, LEVEL_NORMAL);
    assert_int_equal(hpOf(f, "hero"), 5 + 2 * 2);
}

static void prefersAnElementThatIsNotResisted(void **state)
{
    Fixture *f = *state;
    startModded(
        f, "H...x",
        (TestMod){.hero = "abilities: [flame, chill]",
                  .units = "imp: {extends: dummy, resists: {fire: 75}}",
                  .abilities =
                      "flame: {extends: zap, effects: {do: damage, amount: 4, element: fire}}\n"
                      "chill: {extends: zap, effects: {do: damage, amount: 3, element: frost}}",
                  .legend = "  x: imp"});
    playTurn(f, LEVEL_NORMAL);
    assert_int_equal(hpOf(f, "imp"), 40 - 2 * 3);
}

static void stepsBackFromThornsBeforeShooting(void **state)
{
    Fixture *f = *state;
    startModded(f, "....Hx",
                (TestMod){.hero = "abilities: [zap]",
                          .units = "briar: {extends: dummy, triggers: [{when: hurt, if: 'other and "
                                   "distance(self, other) == 1',\n"
                                   "  actions: [{do: damage, to: other, amount: 5}]}]}",
                          .legend = "  x: briar"});
    expectCast(f, "zap");
    assert_int_equal(hpOf(f, "hero"), 20);
}

static void doesNotSpareAnEnemyForItsSidesCurse(void **state)
{
    Fixture *f = *state;
    startModded(f, "x..H..d",
                (TestMod){.hero = "ap: 1, abilities: [blast]",
                          .units = "imp: {extends: dummy, hp: 3}",
                          .abilities = "blast: {extends: zap, effects: {do: damage, amount: 7}}",
                          .relics =
                              "curse: {name: Curse, triggers: [{when: turn, stands_on: water, "
                              "actions: [{do: kill}]}]}",
                          .legend = "  x: imp\nsides: {ghosts: {relics: [curse]}}"});
    expectCast(f, "blast");
    assert_int_equal(countUnits(&f->battle, SIDE_GHOSTS), 1);
}

static void countsWhatAMissDoes(void **state)
{
    Fixture *f = *state;
    startModded(f, "H...d",
                (TestMod){.hero = "abilities: [gamble, zap], triggers: [{when: cast, ability: "
                                  "gamble, actions: [{do: heal, amount: 5}]}]",
                          .abilities = "gamble: {extends: zap, accuracy: 10}"});
    editEntity(f, idOf(f, "hero"))->hp = 5;
    playTurn(f, LEVEL_NORMAL);
    assert_int_equal(hpOf(f, "hero"), 15);
}

static void linesUpALineSpell(void **state)
{
    Fixture *f = *state;
    startModded(
        f, "H.......\n........\n...d.d.d",
        (TestMod){
            .hero = "abilities: [beam]",
            .abilities =
                "beam: {name: Beam, targets: tile, range: 1, shape: line, area: 8, cooldown: 2,\n"
                "  effects: {do: damage, amount: 4}}"});
    expectCast(f, "beam");
    for (EntityId id = 0; id < f->battle.entities.count; id++) {
        const Entity *unit = entityOf(&f->battle, id);
        assert_int_equal(unit->hp, unit->side == SIDE_GHOSTS ? 36 : 20);
    }
}

static void keepsAFriendOutOfACone(void **state)
{
    Fixture *f = *state;
    startModded(f, ".......\n.......\nH.F.d..\n.......\n.......",
                (TestMod){.hero = "abilities: [breath], move: 5",
                          .abilities = "breath: {name: Breath, targets: tile, range: 4, shape: "
                                       "cone, area: 4, cooldown: 2,\n"
                                       "  effects: {do: damage, amount: 6}}"});
    expectCast(f, "breath");
    assert_int_equal(hpOf(f, "dummy"), 34);
    assert_int_equal(hpOf(f, "friend"), 20);
}

static void aimsAChainAtTheGroup(void **state)
{
    Fixture *f = *state;
    startModded(f, "x....H....dd",
                (TestMod){.hero = "abilities: [arc]",
                          .units = "loner: {extends: dummy}",
                          .abilities = "arc: {extends: zap, shape: chain, area: 2, jumps: 3}",
                          .legend = "  x: loner"});
    expectCast(f, "arc");
    assert_int_equal(hpOf(f, "loner"), 40);
    assert_int_equal(hpOf(f, "dummy"), 34);
}

static const char PIT[] = "chasm: {name: Pit, swallows: true, sprite: water}";

static void walksRoundToPushIntoAPit(void **state)
{
    Fixture *f = *state;
    startModded(
        f, "..H...\n......\n..d_..\n.....m",
        (TestMod){.hero = "abilities: [zap, shove]",
                  .abilities = "shove: {extends: zap, range: 2, effects: {do: push, amount: 1}}",
                  .terrain = PIT,
                  .legend = "  _: chasm"});
    expectCast(f, "shove");
    assert_int_equal(countUnits(&f->battle, SIDE_GHOSTS), 1);
}

static void pullsAnEnemyAcrossEmbers(void **state)
{
    Fixture *f = *state;
    startModded(f, "H.**d",
                (TestMod){.hero = "abilities: [zap, hook]",
                          .abilities =
                              "hook: {extends: zap, cooldown: 2, effects: {do: pull, amount: 3}}"});
    expectCast(f, "hook");
    assert_true(hpOf(f, "dummy") < 40 - 2 * 3);
}

static void chargesAnEnemyThatItCouldNotWalkTo(void **state)
{
    Fixture *f = *state;
    startModded(
        f, "H.......d",
        (TestMod){
            .hero = "abilities: [rush], move: 1",
            .abilities =
                "rush: {extends: zap, range: 8, cooldown: 2, effects: [{do: charge, amount: 8},\n"
                "  {do: damage, amount: 5, if: 'distance(self, target) == 1'}]}"});
    expectCast(f, "rush");
    assert_int_equal(hpOf(f, "dummy"), 35);
}

static const char SPELLBOUND[] = "spellbound: {name: Spellbound, rounds: 2, triggers: [{when: "
                                 "expire, actions: [{do: revert}]}]}";

static void polymorphsTheDangerousEnemy(void **state)
{
    Fixture *f = *state;
    startModded(
        f, "d..H...a",
        (TestMod){
            .hero = "abilities: [zap, hex]",
            .units = "sheep: {extends: dummy}",
            .abilities =
                "hex: {extends: zap, cooldown: 4,\n"
                "  effects: [{do: transform, type: sheep}, {do: status, status: spellbound}]}",
            .statuses = SPELLBOUND});
    EntityId archer = idOf(f, "archer");
    expectCast(f, "hex");
    assert_int_equal(idOf(f, "sheep"), archer);
}

static void charmsTheDangerousEnemy(void **state)
{
    Fixture *f = *state;
    startModded(f, "d..H...a",
                (TestMod){.hero = "abilities: [zap, charm]",
                          .abilities = "charm: {extends: zap, cooldown: 4, effects: [{do: side}, "
                                       "{do: status, status: spellbound}]}",
                          .statuses = SPELLBOUND});
    expectCast(f, "charm");
    assert_int_equal(entityNamed(f, "archer")->side, SIDE_WIZARDS);
}

static void giveStatus(Fixture *f, const char *type, const char *id)
{
    const Status *status = findData(f->content, CATALOGUE_STATUSES, id);
    putAttachment(&f->battle, &(Attachment){status, idOf(f, type), .turns = 3});
}

static void dispelsABoonFromAnEnemyAndACurseFromAFriend(void **state)
{
    Fixture *f = *state;
    startModded(
        f, "F.H...a",
        (TestMod){
            .hero = "abilities: [zap, purge]",
            .abilities =
                "purge: {name: Purge, range: 6, targets: [enemy, ally], effects: {do: dispel}}",
            .statuses = "mending: {name: Mending, triggers: [{when: turn, actions: [{do: "
                        "heal, amount: 4}]}]}\n"
                        "rotting: {name: Rotting, triggers: [{when: turn, actions: [{do: "
                        "damage, amount: 4}]}]}"});
    giveStatus(f, "archer", "mending");
    giveStatus(f, "friend", "rotting");
    expectCast(f, "purge");
    assert_int_equal(f->battle.attachments.count, 0);

    restartBattle(f, 1);
    giveStatus(f, "archer", "rotting");
    giveStatus(f, "friend", "mending");
    PlayedTurn turn = playTurn(f, LEVEL_NORMAL);
    assert_null(findCast(&turn, "purge"));
}

static void resistsTheElementThatItFaces(void **state)
{
    Fixture *f = *state;
    startModded(
        f, "H.....x",
        (TestMod){.hero = "abilities: [frostproof, fireproof]",
                  .units = "imp: {extends: archer, abilities: [flame]}",
                  .abilities =
                      "flame: {extends: arrow, effects: {do: damage, amount: 8, element: fire}}\n"
                      "fireproof: {name: A, effects: {do: status, status: fireproof}}\n"
                      "frostproof: {name: B, effects: {do: status, status: frostproof}}",
                  .statuses = "fireproof: {name: A, rounds: 2, resists: {fire: 100}}\n"
                              "frostproof: {name: B, rounds: 2, resists: {frost: 100}}",
                  .legend = "  x: imp"});
    expectCast(f, "fireproof");
    assert_int_equal(f->battle.attachments.count, 1);
}

static void castsAScriptedSpellWhereItDoesMost(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/scripts/reap.lua",
                  "return {half = function() act.damage(other, other.hp // 2) end}\n");
    startModded(
        f, "d..H...x",
        (TestMod){.hero = "abilities: [zap, reap]",
                  .units = "giant: {extends: dummy, hp: 90}",
                  .abilities =
                      "reap: {extends: zap, cooldown: 3, effects: {do: script, call: reap.half}}",
                  .legend = "  x: giant"});
    expectCast(f, "reap");
    assert_true(hpOf(f, "giant") <= 45);
}

static void followsAiValueAndTakesAWin(void **state)
{
    Fixture *f = *state;
    startModded(f, "H...d",
                (TestMod){.hero = "abilities: [zap, pray, concede, triumph]",
                          .abilities =
                              "pray: {name: Pray, effects: {do: set, name: faith, amount: "
                              "vars.faith + 1, ai_value: 5}}\n"
                              "concede: {name: Concede, effects: {do: lose, ai_value: 50}}\n"
                              "triumph: {name: Triumph, effects: {do: win, if: vars.faith >= 2}}"});
    playRounds(f, 2);
    assert_int_equal(variableOf(&f->battle, NO_ENTITY, "faith"), 2);
    assert_int_equal(f->battle.outcome, OUTCOME_WIZARDS);
}

static void endlessChainsAndSlowScriptsDoNotHangIt(void **state)
{
    Fixture *f = *state;
    writeTestFile(f, "data/scripts/slow.lua", "return {spin = function() while true do end end}\n");
    startModded(f, "H....x\n......\nH....x",
                (TestMod){.hero = "abilities: [wild], triggers: &echo [{when: hurt, actions: [{do: "
                                  "heal, amount: 9},\n"
                                  "  {do: damage, to: other, amount: 1-2}]}, {when: cast, actions: "
                                  "[{do: script, call: slow.spin}]}]",
                          .units = "echo: {extends: dummy, triggers: *echo}",
                          .abilities = "wild: {extends: zap, accuracy: 80, effects: {do: damage, "
                                       "amount: 1-6, ai_value: 20}}",
                          .legend = "  x: echo"});
    Battle view = {0};
    takeView(&view, &f->battle, SIDE_WIZARDS);
    Planner *planner = createPlanner();
    startPlanning(planner, &view, LEVEL_HARD);
    const Decision *decision = NULL;
    for (int slices = 0; !decision; slices++) {
        assert_true(slices < 60);
        decision = continuePlanning(planner, AI_WORK_PER_TICK);
    }
    assert_int_equal(submit(f, toTrueCommand(&f->battle, decision->command)), ALLOWED);
    destroyPlanner(planner);
    freeBattle(&view);
}

static void aSpellThatGivesItsActionBackDoesNotHoldUpTheTurn(void **state)
{
    Fixture *f = *state;
    startModded(
        f, "H...d",
        (TestMod){.hero = "abilities: [again]",
                  .abilities =
                      "again: {name: Again, effects: {do: actions, amount: 2, ai_value: 5}}"});
    Planner *planner = createPlanner();
    for (int commands = 0; f->battle.turn == 0; commands++) {
        assert_true(commands < 500);
        const Decision *decision = decideNow(planner, &f->battle, LEVEL_NORMAL, AI_WORK_PER_TICK);
        assert_int_equal(submit(f, toTrueCommand(&f->battle, decision->command)), ALLOWED);
    }
    destroyPlanner(planner);
}

/* Every level must banish `x` in the end, although each attack on it looks like a loss. */
static void expectStalemateBroken(Fixture *f, const char *hero, const char *units)
{
    startModded(f, "H..x..\n......", (TestMod){.hero = hero, .units = units, .legend = "  x: foe"});
    Battle start = {0};
    copyBattle(&start, &f->battle);
    for (Level level = LEVEL_EASY; level < LEVEL_COUNT; level++) {
        copyBattle(&f->battle, &start);
        PlayedTurn turn = playWizards(f, level);
        assert_null(findCast(&turn, "zap"));
        for (int round = 0; round < 60 && !f->battle.outcome; round++) {
            playWizards(f, level);
        }
        assert_int_equal(countUnits(&f->battle, SIDE_GHOSTS), 0);
    }
    freeBattle(&start);
}

static void attacksInTheEndAnEnemyThatSplits(void **state)
{
    expectStalemateBroken(*state, "abilities: [zap], move: 0",
                          "half: {extends: dummy, hp: 12}\n"
                          "foe: {extends: half, triggers: [{when: hurt, times: 1,\n"
                          "  actions: [{do: spawn, type: half}]}]}");
}

static void attacksInTheEndAnEnemyThatHurtsItMore(void **state)
{
    expectStalemateBroken(*state, "abilities: [zap], hp: 60",
                          "foe: {extends: dummy, hp: 9, triggers: [{when: hurt,\n"
                          "  actions: [{do: damage, to: other, amount: 15}]}]}");
}

static void richRulesTakeLittleWorkAndLeaveSomeForTheLastSpell(void **state)
{
    Fixture *f = *state;
    startModded(
        f, "H....x..x\n.........\n......x..\n.........\n.....x..x",
        (TestMod){
            .hero = "abilities: [storm, wall, smite]",
            .units = "imp: {extends: archer, triggers: [{when: hurt, chance: 60, actions:\n"
                     "  [{do: heal, amount: 'roll(1, 3)'}, {do: pull, radius: 3, amount: 1}]}]}",
            .abilities = "storm: {extends: zap, targets: tile, area: 2, accuracy: 80,\n"
                         "  effects: [{do: damage, amount: 1-4}, {do: push, amount: 1}]}\n"
                         "wall: {name: Wall, targets: empty, range: 6,\n"
                         "  effects: {do: terrain, type: wall, rounds: 2}}\n"
                         "smite: {extends: zap, effects: {do: damage, amount: 9, ai_value: 200}}",
            .legend = "  x: imp"});
    Planner *planner = createPlanner();
    Battle view = {0};
    takeView(&view, &f->battle, SIDE_WIZARDS);
    startPlanning(planner, &view, LEVEL_NORMAL);
    assert_non_null(continuePlanning(planner, 2 * AI_WORK_PER_TICK));
    destroyPlanner(planner);
    freeBattle(&view);
    expectCast(f, "smite");
}

static void hardStepsOutOfAnEnemysBurst(void **state)
{
    Fixture *f = *state;
    startModded(f, "......H.x",
                (TestMod){.hero = "abilities: [arrow], temperament: bold",
                          .units = "roarer: {extends: archer, abilities: [zap, roar]}",
                          .abilities = "roar: {name: Roar, area: 2,\n"
                                       "  effects: {do: damage, amount: 15, affects: enemy}}",
                          .legend = "  x: roarer"});
    expectCast(f, "arrow");
    assert_true(distanceBetweenNamed(f, "hero", "roarer") > 2);
}

static void castsHasteWhenItGainsMoreThanAShot(void **state)
{
    Fixture *f = *state;
    startModded(f, "H...d",
                (TestMod){.hero = "abilities: [bolt, hurry], move: 0",
                          .abilities =
                              "bolt: {extends: zap, cost: 2, effects: {do: damage, amount: 10}}\n"
                              "hurry: {cost: 2, name: Hurry, effects: {do: status, status: quick}}",
                          .statuses = "quick: {name: Quick, rounds: 3, ap: 1}"});
    expectCast(f, "hurry");
}

static void opensAPitAndPushesAnEnemyIn(void **state)
{
    Fixture *f = *state;
    startModded(f, ".......\nH...d..\n.......",
                (TestMod){.hero = "abilities: [shove, dig]",
                          .abilities = "shove: {extends: zap, effects: [{do: damage, amount: 3}, "
                                       "{do: push, amount: 1}]}\n"
                                       "dig: {name: Dig, targets: empty, range: 6, cooldown: 3, "
                                       "effects: {do: terrain, type: pit}}"});
    expectCast(f, "dig");
    assert_int_equal(f->battle.winner, SIDE_WIZARDS);
    assert_int_not_equal(f->battle.outcome, OUTCOME_OPEN);
}

static void walksUpToAnEnemyAndThrowsItAtAnother(void **state)
{
    Fixture *f = *state;
    startModded(f, "H..d...d",
                (TestMod){.hero = "abilities: [hurl]",
                          .abilities = "hurl: {name: Hurl, targets: tile, range: 5, cooldown: 1, "
                                       "effects: {do: throw}}"});
    expectCast(f, "hurl");
    assert_true(entityOf(&f->battle, 2)->hp < 40);
}

static void blocksAnAimedAttackWithAWallOrASummon(void **state)
{
    Fixture *f = *state;
    static const char *const HEROES[] = {"move: 0, abilities: [zap, build]",
                                         "move: 0, abilities: [zap, call]"};
    for (int i = 0; i < COUNT_OF(HEROES); i++) {
        startModded(
            f, ".......\nH.....x\n.......",
            (TestMod){.hero = HEROES[i],
                      .units = "spitter: {extends: archer, move: 0, abilities: [spit]}\n"
                               "toad: {extends: friend, hp: 3, traits: [bystander]}",
                      .objects = "screen: {name: Screen, sprite: door, hp: 3, blocks_move: true}",
                      .abilities = "spit: {extends: arrow, intent: aimed}\n"
                                   "build: {name: Build, targets: empty, range: 4, min_range: 2, "
                                   "cooldown: 3, effects: {do: spawn, type: screen}}\n"
                                   "call: {extends: build, effects: {do: spawn, type: toad}}",
                      .legend = "  x: spitter"});
        endTurn(f);
        playTurn(f, LEVEL_NORMAL);
        assert_int_equal(f->battle.delayedCasts.count, 1);
        playTurn(f, LEVEL_NORMAL);
        assert_int_equal(hpOf(f, "hero"), 20);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(prefersTheSpellThatHealsItOnAHit),
        FIXTURE_TEST(prefersAnElementThatIsNotResisted),
        FIXTURE_TEST(stepsBackFromThornsBeforeShooting),
        FIXTURE_TEST(doesNotSpareAnEnemyForItsSidesCurse),
        FIXTURE_TEST(countsWhatAMissDoes),
        FIXTURE_TEST(linesUpALineSpell),
        FIXTURE_TEST(keepsAFriendOutOfACone),
        FIXTURE_TEST(aimsAChainAtTheGroup),
        FIXTURE_TEST(walksRoundToPushIntoAPit),
        FIXTURE_TEST(pullsAnEnemyAcrossEmbers),
        FIXTURE_TEST(chargesAnEnemyThatItCouldNotWalkTo),
        FIXTURE_TEST(polymorphsTheDangerousEnemy),
        FIXTURE_TEST(charmsTheDangerousEnemy),
        FIXTURE_TEST(dispelsABoonFromAnEnemyAndACurseFromAFriend),
        FIXTURE_TEST(resistsTheElementThatItFaces),
        FIXTURE_TEST(castsAScriptedSpellWhereItDoesMost),
        FIXTURE_TEST(followsAiValueAndTakesAWin),
        FIXTURE_TEST(endlessChainsAndSlowScriptsDoNotHangIt),
        FIXTURE_TEST(aSpellThatGivesItsActionBackDoesNotHoldUpTheTurn),
        FIXTURE_TEST(attacksInTheEndAnEnemyThatSplits),
        FIXTURE_TEST(attacksInTheEndAnEnemyThatHurtsItMore),
        FIXTURE_TEST(richRulesTakeLittleWorkAndLeaveSomeForTheLastSpell),
        FIXTURE_TEST(hardStepsOutOfAnEnemysBurst),
        FIXTURE_TEST(castsHasteWhenItGainsMoreThanAShot),
        FIXTURE_TEST(opensAPitAndPushesAnEnemyIn),
        FIXTURE_TEST(walksUpToAnEnemyAndThrowsItAtAnother),
        FIXTURE_TEST(blocksAnAimedAttackWithAWallOrASummon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
