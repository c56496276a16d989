/* Saves and replays that are opened after the data has changed. */
#include "base/hash.h"
#include "support/saved_game.h"

enum { ANDY, GHOST };

/* Andy's first shot takes the ghost to 6, and his second to 2. */
static void writeFixedStats(Fixture *fixture)
{
    writeTestFile(fixture, "data/units.yaml",
                  "andy: {hp: 20, ap: 3, move: 4, abilities: [zap, jinx]}\nred_ghost: {hp: 10}");
    writeTestFile(fixture, "data/abilities.yaml",
                  "zap: {extends: andy_bolt, range: 5, accuracy: null, falloff: null,\n"
                  "      effects: [{do: damage, amount: 4}]}\n"
                  "jinx: {extends: zap, cooldown: 3}");
    writeTestFile(fixture, "data/upgrades.yaml",
                  "tough: {extends: gale, unit: andy, hp: 5, learns: null, forgets: null}");
}

static Bytes playDuel(Fixture *fixture, const char *legend, const char *upgrades)
{
    writeFixedStats(fixture);
    SavedGame game = startDuel(fixture, legend, upgrades);
    game.label.mods.items = &(SavedMod){.path = "zappy"};
    game.label.mods.count = 1;
    give(&game, (Command){COMMAND_MOVE, ANDY, {2, 2}, NULL, 0});
    give(&game, (Command){COMMAND_CAST, ANDY, {4, 1}, abilityNamed(fixture, "zap"), 0});
    give(&game, (Command){COMMAND_CAST, ANDY, {4, 1}, abilityNamed(fixture, "jinx"), 0});
    Bytes bytes = bytesOf(fixture, &game);
    freeSavedGame(&game);
    return bytes;
}

static void editData(Fixture *fixture, const char *name, const char *old, const char *replacement)
{
    Bytes text = contentsOf(fixture, pathIn(fixture, name).text);
    changeData(fixture, name, replaced(fixture, text, old, replacement).data);
}

static int hpIn(Fixture *fixture, Bytes bytes, EntityId id)
{
    SavedGame game = gameFrom(fixture, bytes);
    int hp = entityOf(&game.battle, id)->hp;
    freeSavedGame(&game);
    return hp;
}

static ReplayCheck verificationOf(Fixture *fixture, Bytes bytes)
{
    SavedGame game = gameFrom(fixture, bytes);
    ReplayCheck check = verifyRecording(&game.recording);
    freeSavedGame(&game);
    return check;
}

static void damageIsKeptAndLoadingKillsNoUnit(void **state)
{
    Fixture *fixture = *state;
    Bytes bytes = playDuel(fixture, "", "");
    assert_int_equal(hpIn(fixture, bytes, GHOST), 2);
    editData(fixture, "data/units.yaml", "hp: 10", "hp: 30");
    assert_int_equal(hpIn(fixture, bytes, GHOST), 22);
    editData(fixture, "data/units.yaml", "hp: 30", "hp: 3");
    assert_int_equal(hpIn(fixture, bytes, GHOST), 1);
}

static void aVariationFollowsItsBaseType(void **state)
{
    Fixture *fixture = *state;
    Bytes bytes = playDuel(fixture, ", name: Old Andy, move: 2", "tough");
    assert_int_equal(hpIn(fixture, bytes, ANDY), 25);
    editData(fixture, "data/units.yaml", "hp: 20, ap: 3, move: 4", "hp: 40, ap: 3, move: 9");
    editData(fixture, "data/upgrades.yaml", "hp: 5", "hp: 7");
    SavedGame game = gameFrom(fixture, bytes);
    const Entity *andy = entityOf(&game.battle, ANDY);
    assert_int_equal(andy->hp, 47);
    assert_int_equal(andy->type->move, 2);
    assert_string_equal(andy->type->name, "Old Andy");
    freeSavedGame(&game);
}

static void aCooldownStaysWithItsSpell(void **state)
{
    Fixture *fixture = *state;
    Bytes bytes = playDuel(fixture, "", "");
    editData(fixture, "data/units.yaml", "[zap, jinx]", "[jinx, staff, zap]");
    SavedGame game = gameFrom(fixture, bytes);
    const int expected[MAX_ABILITIES] = {6};
    assert_memory_equal(entityOf(&game.battle, ANDY)->readyAt, expected, sizeof expected);
    freeSavedGame(&game);
}

static void aSaveNeedsNeitherItsMapNorItsCampaign(void **state)
{
    Fixture *fixture = *state;
    Bytes bytes = playDuel(fixture, "", "");
    bytes = withNewChecksum(
        fixture, replaced(fixture, bytes, "  map: duel", "  map: duel\n  campaign: gone"));
    writeTestFile(fixture, "data/maps/duel.yaml", "grid: [no longer a map");
    SavedGame game = gameFrom(fixture, bytes);
    assert_string_equal(game.setup.campaign, "gone");
    assert_int_equal(game.scenario->map.width, 6);
    playOn(&game, 200);
    assert_int_not_equal(game.battle.outcome, OUTCOME_OPEN);
    freeSavedGame(&game);
}

static void aMissingIdIsNamedWithTheMods(void **state)
{
    const char *const cases[][3] = {
        {"place type=red_ghost", "place type=imp", "there is no unit or object 'imp'"},
        {"terrain id=wall", "terrain id=lava", "there is no terrain 'lava'"},
        {"ability=zap", "ability=hex", "there is no ability 'hex'"},
        {"[tough]", "[tender]", "'tender'"},
        {"theme: ", "theme: neon_", "'neon_"}};
    Fixture *fixture = *state;
    Bytes good = playDuel(fixture, "", "tough");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        forgetDiagnostics(fixture);
        SavedGame game;
        Bytes bytes = withNewChecksum(fixture, replaced(fixture, good, cases[i][0], cases[i][1]));
        assert_int_equal(decodeGame(fixture->content, "a", bytes, &game, &fixture->diagnostics),
                         STORED_DAMAGED);
        expectDiagnostic(fixture, cases[i][2]);
        expectDiagnostic(fixture, "saved with mods, which may be missing or changed: zappy");
    }
}

static void verifyNamesTheFirstCommandThatDiffers(void **state)
{
    const char *const cases[][4] = {
        {"data/abilities.yaml", "amount: 4", "amount: 5",
         "command 3 differs (round 1, andy uses zap at [4, 1]): the replay has 'damage id=1 "
         "amount=4 by=0 ability=zap', but the rules now give 'damage id=1 amount=5 by=0 "
         "ability=zap'"},
        {"data/units.yaml", "hp: 10", "hp: 8",
         "command 4 differs (round 1, andy uses jinx at [4, 1]): the replay has nothing more, but "
         "the rules now give 'death id=1 amount=4 by=0 ability=jinx'"},
        {"data/units.yaml", "move: 4", "move: 0",
         "command 2 differs (round 1, andy moves to [2, 2]): it is now refused, as the unit "
         "cannot walk"}};
    Fixture *fixture = *state;
    Bytes bytes = playDuel(fixture, "", "");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(verificationOf(fixture, bytes).differs);
        assert_int_equal(verificationOf(fixture, bytes).commands, 4);
        editData(fixture, cases[i][0], cases[i][1], cases[i][2]);
        assert_true(verificationOf(fixture, bytes).differs);
        assert_string_equal(verificationOf(fixture, bytes).difference.text, cases[i][3]);
        editData(fixture, cases[i][0], cases[i][2], cases[i][1]);
    }
}

/* What a viewer sees happen: who stands where, and who has won. */
static uint64_t hashScene(const Battle *battle)
{
    uint64_t hash = hashNumber((uint64_t)battle->turn, battle->outcome);
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        hash = hashNumber(hashText(hash, entity->gone ? "" : entity->type->id),
                          (uint64_t)tileIndex(battle->map, entity->at));
    }
    return hash;
}

static uint64_t hashScenes(const Recording *recording, int count)
{
    Battle battle = {0};
    uint64_t hash = 0;
    for (int i = 1; i <= count; i++) {
        seekRecording(recording, i, &battle);
        hash = hashNumber(hash, hashScene(&battle));
    }
    freeBattle(&battle);
    return hash;
}

static void aReplayPlaysTheSameAfterTheDataChanges(void **state)
{
    Fixture *fixture = *state;
    SavedGame game = startGame(fixture, (Setup){.seed = 5, .size = {18, 14}});
    playOn(&game, 200);
    int count = game.recording.entries.count;
    uint64_t scenes = hashScenes(&game.recording, count);
    Bytes bytes = bytesOf(fixture, &game);
    freeSavedGame(&game);

    writeTestFile(fixture, "data/abilities.yaml", "andy_bolt: {ammo: 9, range: 1, cooldown: 5}");
    changeData(fixture, "data/units.yaml",
               "andy: {hp: 1, ap: 1, move: 1, sight: 2, ammo: 0, abilities: [staff]}\n"
               "danny: {hp: 900}\nwhite_ghost: {hp: 500, traits: []}\nred_ghost: {hp: 1}");
    game = gameFrom(fixture, bytes);
    assert_int_equal(hashScenes(&game.recording, count), scenes);
    assert_true(verifyRecording(&game.recording).differs);

    /* Taking over, and saving again. */
    truncateRecording(&game.recording, count / 2);
    seekRecording(&game.recording, count / 2, &game.battle);
    clampBattle(&game.battle);
    recordSnapshot(&game.recording, &game.battle);
    playOn(&game, 30);
    SavedGame again = gameFrom(fixture, bytesOf(fixture, &game));
    assert_int_equal(hashBattle(&again.battle), hashBattle(&game.battle));
    freeSavedGame(&again);
    freeSavedGame(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(damageIsKeptAndLoadingKillsNoUnit),
        FIXTURE_TEST(aVariationFollowsItsBaseType),
        FIXTURE_TEST(aCooldownStaysWithItsSpell),
        FIXTURE_TEST(aSaveNeedsNeitherItsMapNorItsCampaign),
        FIXTURE_TEST(aMissingIdIsNamedWithTheMods),
        FIXTURE_TEST(verifyNamesTheFirstCommandThatDiffers),
        FIXTURE_TEST(aReplayPlaysTheSameAfterTheDataChanges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
