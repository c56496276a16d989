/* Saves of battles with triggers, further sides, large units, changed terrain, variables and
 * choices. */
#include "support/round_trip.h"

static void writeSpells(Fixture *fixture)
{
    writeTestFile(
        fixture, "data/abilities.yaml",
        "dig: {name: Dig, targets: [wall], range: 3, effects: [{do: terrain, type: floor}]}\n"
        "build: {name: Build, targets: [empty], range: 4,\n"
        "        effects: [{do: terrain, type: wall, rounds: 1}]}\n"
        "scorch: {name: Scorch, targets: [tile], range: 3, shape: cone, area: 2, delay: 1,\n"
        "         effects: [{do: damage, amount: 1, element: fire},\n"
        "                   {do: terrain, type: embers, rounds: 2}]}\n"
        "charm: {name: Charm, targets: [enemy], range: 3, cooldown: 6,\n"
        "        effects: [{do: side}, {do: status, status: charmed}]}\n"
        "shrink: {name: Shrink, targets: [enemy], range: 3, cooldown: 3,\n"
        "         effects: [{do: transform, type: wisp}, {do: status, status: charmed}]}\n"
        "crown: {name: Crown, targets: [ally, self], range: 2, cooldown: 2,\n"
        "        effects: [{do: give, relic: crown}, {do: status, status: warded}]}\n"
        "breed: {name: Breed, targets: [empty], range: 2, cooldown: 2,\n"
        "        effects: [{do: spawn, type: wisp, limit: 3}]}\n"
        "barge: {name: Barge, targets: [enemy, ally], range: 2,\n"
        "        effects: [{do: damage, amount: 2-9}, {do: push, amount: 2}]}");
}

static void writeMod(Fixture *fixture)
{
    writeSpells(fixture);
    writeTestFile(fixture, "data/statuses.yaml",
                  "charmed: {name: Charmed, rounds: 2, triggers: [{when: expire, actions: [{do: "
                  "revert}]}]}\n"
                  "inspired: {name: Inspired, hp: 2}");
    writeTestFile(fixture, "data/relics.yaml", "crown: {name: Crown, hp: 3, sight: 1}");
    writeTestFile(fixture, "data/sides.yaml", "rats: {name: Rats, team: ghosts}");
    writeTestFile(fixture, "data/scripts/bell.lua",
                  "return {ring = function() vars.rung = vars.rung + 1 end}");
    writeTestFile(
        fixture, "data/units.yaml",
        "mason: {extends: andy, hp: 30, sight: 3,\n"
        "        abilities: [dig, build, scorch, charm, shrink, crown, breed, barge],\n"
        "        triggers: [{when: hurt, actions: [{do: set, to: self, name: scars,\n"
        "                                           amount: self.vars.scars + damage}]},\n"
        "                   {when: kill, times: 1, actions: [{do: say, text: Sorry}]}]}\n"
        "ogre: {extends: mason, size: 2, resists: {fire: 100},\n"
        "       auras: [{status: inspired, radius: 2, affects: [ally]}]}");
    writeTestFile(
        fixture, "data/maps/quarry.yaml",
        "grid: |\n"
        "  A..#..g..\n"
        "  O..+..o..\n"
        "  ...#.....\n"
        "  ##.##.#.#\n"
        "  n..p#.r.e\n"
        "legend: {A: mason, O: ogre, +: door, p: pancakes, g: {type: mason, side: ghosts},\n"
        "         o: {type: ogre, side: ghosts}, n: {type: mason, side: none},\n"
        "         r: {type: mason, side: rats}, e: {type: mason, side: elves}}\n"
        "sides: {elves: {team: wizards, relics: [crown]}, none: {neutral: true}}\n"
        "triggers:\n"
        "- {when: round, actions: [{do: script, call: bell.ring}]}\n"
        "- when: turn\n"
        "  side: elves\n"
        "  times: 9\n"
        "  actions:\n"
        "  - {do: say, who: andy, text: \"50% + 1 = \\\"é\\\"\\t\\n  end #2\"}\n"
        "  - do: choice\n"
        "    text: Well?\n"
        "    side: ghosts\n"
        "    options:\n"
        "    - {text: Up, actions: [{do: set, name: mood, amount: vars.mood + 1}]}\n"
        "    - {text: Never, if: 'false', actions: [{do: lose}]}\n"
        "    - {text: Down, actions: [{do: set, name: mood, amount: vars.mood - 70000}]}\n");
}

enum { ELVES = 2, NOBODY, RATS };

static SavedGame startQuarry(Fixture *fixture, uint64_t seed)
{
    return startGame(fixture, (Setup){.map = "quarry", .seed = seed});
}

/* The ghosts have yet to answer the choice that the elves' turn has put. */
static Bytes saveInElvesTurn(Fixture *fixture)
{
    writeMod(fixture);
    SavedGame game = startQuarry(fixture, 1);
    game.setup.controllers[ELVES] = CONTROLLER_HUMAN;
    game.setup.controllers[RATS] = CONTROLLER_HARD;
    game.rewinds[ELVES] = 7;
    give(&game, (Command){COMMAND_CAST, 0, {3, 0}, abilityNamed(fixture, "dig"), 0});
    give(&game, (Command){.kind = COMMAND_END_TURN});
    give(&game, (Command){.kind = COMMAND_END_TURN});
    assert_int_equal(game.battle.choiceCount, 1);
    Bytes bytes = bytesOf(fixture, &game);
    freeSavedGame(&game);
    return bytes;
}

/* Takes a snapshot now and then, so that each is written against a base that differs a little. */
static void playAtRandom(SavedGame *game, Random *random)
{
    for (int i = 0; i < 5000 && game->battle.outcome == OUTCOME_OPEN; i++) {
        if (tryToGive(game, anyCommand(&game->battle, random)) == ALLOWED &&
            randomBelow(random, 8) == 0) {
            if (randomBelow(random, 3) == 0) {
                copyBattle(&game->battle, &game->turnStart);
            }
            recordSnapshot(&game->recording, &game->battle);
        }
    }
}

static void randomBattlesRoundTrip(void **state)
{
    const char *const lines[] = {"\n  tile ",
                                 "\n  tile_seen ",
                                 " same_terrain",
                                 " beneath=",
                                 "\n  variable id=",
                                 "\n  choice ",
                                 "\n  answer ",
                                 "\n  belief ",
                                 " first_type=",
                                 " first_side=",
                                 " turns=-1",
                                 " turns=-2",
                                 " early",
                                 "\n  resist ",
                                 "\n  react ",
                                 "\n  death ",
                                 "\n  spawn ",
                                 "side=%6Eone",
                                 "\n  strike ability=scorch"};
    int found[COUNT_OF(lines)] = {0};
    Fixture *fixture = *state;
    writeMod(fixture);
    Random random = seedRandom(9, STREAM_COSMETIC);
    for (uint64_t seed = 0; seed < 20; seed++) {
        SavedGame game = startQuarry(fixture, seed);
        playAtRandom(&game, &random);
        expectRoundTrip(fixture, &game);
        const char *text = bytesOf(fixture, &game).data;
        for (int i = 0; i < COUNT_OF(lines); i++) {
            found[i] += strstr(text, lines[i]) != NULL;
        }
        freeSavedGame(&game);
    }
    for (int i = 0; i < COUNT_OF(lines); i++) {
        if (!found[i]) {
            fail_msg("no battle had '%s'", lines[i]);
        }
    }
}

static void loadingChangesNothingThatFollows(void **state)
{
    Fixture *fixture = *state;
    writeMod(fixture);
    SavedGame straight = startQuarry(fixture, 3);
    SavedGame reloaded = startQuarry(fixture, 3);
    for (int i = 0; i < 12; i++) {
        playOn(&straight, 7);
        playOn(&reloaded, 7);
        Bytes bytes = bytesOf(fixture, &reloaded);
        freeSavedGame(&reloaded);
        reloaded = gameFrom(fixture, bytes);
    }
    expectSameBattle(&reloaded.battle, &straight.battle);
    expectSameRecording(&reloaded.recording, &straight.recording);
    freeSavedGame(&straight);
    freeSavedGame(&reloaded);
}

static void sidesKeepTheirTeamsAndPlayersButFollowTheirNames(void **state)
{
    Fixture *fixture = *state;
    Bytes bytes = saveInElvesTurn(fixture);
    changeData(fixture, "data/sides.yaml", "rats: {name: Vermin}\nghosts: {team: wizards}");
    SavedGame game = gameFrom(fixture, bytes);
    const Map *map = &game.scenario->map;
    const Team teams[] = {SIDE_WIZARDS, SIDE_GHOSTS, SIDE_WIZARDS, NOBODY, SIDE_GHOSTS};
    assert_int_equal(map->sideCount, COUNT_OF(teams));
    assert_memory_equal(map->teams, teams, sizeof teams);
    assert_string_equal(map->sides[RATS].name, "Vermin");
    assert_string_equal(map->sides[ELVES].relics.items[0]->id, "crown");
    assert_true(map->sides[NOBODY].neutral);
    assert_int_equal(sideToMove(&game.battle), ELVES);
    assert_int_equal(game.setup.controllers[ELVES], CONTROLLER_HUMAN);
    assert_int_equal(game.setup.controllers[RATS], CONTROLLER_HARD);
    assert_int_equal(game.rewinds[ELVES], 7);
    freeSavedGame(&game);
}

static void aCueKeepsAnyBytes(void **state)
{
    Fixture *fixture = *state;
    char everyByte[256] = {0};
    for (int i = 0; i < 255; i++) {
        everyByte[i] = (char)(i + 1);
    }
    const char *const texts[] = {everyByte, "", " ", "%s %41 + \n  end outcome=draw",
                                 "\xe2\x80\xa8"};
    SavedGame game = startDuel(fixture, "", "");
    EventList cues = {0};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        ARRAY_PUSH(&cues, (Event){.kind = EVENT_CUE,
                                  .entity = NO_ENTITY,
                                  .cue = {.kind = CUE_SAY, .trigger = -1, .text = texts[i]}});
    }
    int first = game.recording.events.count;
    recordCommand(&game.recording, &(Command){.kind = COMMAND_BEGIN}, &cues, &game.battle);
    SavedGame loaded = gameFrom(fixture, bytesOf(fixture, &game));
    for (int i = 0; i < COUNT_OF(texts); i++) {
        assert_string_equal(loaded.recording.events.items[first + i].cue.text, texts[i]);
    }
    ARRAY_FREE(&cues);
    freeSavedGame(&loaded);
    freeSavedGame(&game);
}

static void aReplayPlaysAfterItsScriptAndTriggersHaveGone(void **state)
{
    Fixture *fixture = *state;
    writeMod(fixture);
    SavedGame game = startQuarry(fixture, 2);
    playAtRandom(&game, &(Random){.key = 2});
    int count = game.recording.entries.count;
    uint64_t hash = hashBattle(&game.battle);
    Bytes bytes = bytesOf(fixture, &game);
    freeSavedGame(&game);

    writeTestFile(fixture, "data/maps/quarry.yaml", "grid: A.w\nlegend: {A: andy, w: wisp}");
    writeTestFile(fixture, "data/scripts/bell.lua", "return {}");
    Bytes units = contentsOf(fixture, pathIn(fixture, "data/units.yaml").text);
    changeData(fixture, "data/units.yaml",
               replaced(fixture, units, "self.vars.scars + damage", "99").data);
    game = gameFrom(fixture, bytes);
    expectDiagnostic(fixture, "there is no longer a script function 'bell.ring'");
    assert_int_equal(game.recording.entries.count, count);
    assert_int_equal(game.recording.entries.items[count - 1].hash, hash);
    assert_int_equal(variableOf(&game.battle, NO_ENTITY, "rung"), 1);
    assert_string_equal(bytesOf(fixture, &game).data, bytes.data);
    freeSavedGame(&game);
}

static void aLegendsCallOfAMissingScriptIsSavedAgain(void **state)
{
    Fixture *fixture = *state;
    writeMod(fixture);
    writeTestFile(
        fixture, "data/maps/quarry.yaml",
        "grid: |\n  A.w\nlegend:\n  A: andy\n"
        "  w: {type: wisp, triggers: {when: hurt, actions: {do: script, call: bell.ring}}}");
    SavedGame game = startQuarry(fixture, 2);
    Bytes bytes = bytesOf(fixture, &game);
    freeSavedGame(&game);

    changeData(fixture, "data/scripts/bell.lua", "return {}");
    game = gameFrom(fixture, bytes);
    expectDiagnostic(fixture, "there is no longer a script function 'bell.ring'");
    assert_string_equal(bytesOf(fixture, &game).data, bytes.data);
    freeSavedGame(&game);
}

static void aChoiceThatTheMapLacksIsDropped(void **state)
{
    Fixture *fixture = *state;
    Bytes good = saveInElvesTurn(fixture);
    const char *const choices[] = {
        "choice number=0 side=ghosts offered=5", "choice number=1 side=ghosts offered=5",
        "choice number=0 side=ghosts offered=9", "choice number=0 side=ghosts offered=0"};
    for (int i = 0; i < COUNT_OF(choices); i++) {
        SavedGame game = gameFrom(
            fixture, withNewChecksum(fixture, replaced(fixture, good, choices[0], choices[i])));
        assert_int_equal(game.battle.choiceCount, i == 0);
        freeSavedGame(&game);
    }
}

static void damagedSnapshotsAreRefused(void **state)
{
    /* Each is put after the entities of the first snapshot. */
    static const char *const CASES[][2] = {
        {"belief id=99 team=ghosts", "the battle has no such entity"},
        {"belief id=0 team=elves", "the battle has no such team"},
        {"belief id=0", "the battle has no such team"},
        {"belief id=0 team=dwarves", "'team' cannot have this value"},
        {"belief id=0 team=wizards", "a side cannot know it as that"},
        {"belief id=0 team=ghosts known", "a side cannot know it as that"},
        {"belief id=0 team=ghosts lead", "a side cannot know it as that"},
        {"belief id=0 team=ghosts type=ogre side=wizards known view_id=0", "cannot know it"},
        {"belief id=0 team=ghosts type=mason counted view_id=0", "cannot know it"},
        {"belief id=0 team=ghosts type=mason side=wizards view_id=1", "the same view id"},
        {"belief id=0 team=ghosts type=mason side=wizards view_id=99", "missing or out of range"},
        {"belief id=0 team=ghosts type=mason side=wizards", "missing or out of range"},
        {"belief id=0 team=ghosts type=mason side=wizards view_id=0 lead lead_at=9,0", "a lead"},
        {"tally side=none", "the battle has no such side"},
        {"tally side=ghosts view_ids=8193", "'view_ids' cannot have this value"},
        {"entity id=0 type=mason side=wizards", "the entities are out of order"},
        {"status id=0 status=crown turns=-3", "'turns' cannot have this value"},
        {"status id=3 status=crown turns=-1", "the battle has no such unit"},
        {"variable id=99 name=a value=1", "a variable needs"},
        {"variable value=1", "a variable needs"},
        {"variable name=a%00 value=1", "'name' cannot have this value"},
        {"variable name=a%4 value=1", "'name' cannot have this value"},
        {"variable name=a_name_that_has_thirty_two_bytes value=1", "'name' cannot"},
        {"variable name=a value=2147483648", "'value' cannot have this value"},
        {"tile at=9,0 type=wall", "this tile is outside the map"},
        {"tile at=0,0", "this tile has no terrain"},
        {"tile_seen at=0,-1 team=ghosts type=wall", "this tile is outside the map"},
        {"tile_seen at=0,0 type=wall", "the battle has no such team"},
        {"strike ability=scorch caster=99 side=rats at=0,0", "a strike needs"},
        {"strike ability=scorch side=rats from=9,9 at=0,0", "a strike needs"},
        {"choice number=0 offered=1", "this event cannot follow"},
        {"choice number=0 side=rats offered=1 self=99", "this event cannot follow"},
        {"explored y=0 runs=9jw", "this row does not fit the map"}};
    Fixture *fixture = *state;
    Bytes good = saveInElvesTurn(fixture);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        expectRefusedWith(fixture, good, "  choice number",
                          formatLine("  %s\n  choice number", CASES[i][0]).text, CASES[i][1]);
    }
}

static void damagedSidesAndFootprintsAreRefused(void **state)
{
    static const char *const CASES[][3] = {
        {"place type=ogre at=0,1", "place type=ogre at=8,1", "this tile is outside the map"},
        {"id=2 type=ogre at=0,1", "id=2 type=ogre at=0,4", "this tile is outside the map"},
        {"id=2 type=ogre", "id=2 first_type=door type=ogre", "it cannot have entered the battle"},
        {"outcome=open", "outcome=others", "a battle that is won needs a winner"},
        {"side id=rats", "side id=a\n  side id=b\n  side id=c\n  side id=d\n  side id=rats",
         "the limit of 8 sides"},
        {"side id=rats", "side", "this side has no id"},
        {"relic id=crown", "relic id=warded", "this is not a relic"}};
    Fixture *fixture = *state;
    Bytes good = saveInElvesTurn(fixture);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        expectRefusedWith(fixture, good, CASES[i][0], CASES[i][1], CASES[i][2]);
    }
}

static void damagedEventsAreRefused(void **state)
{
    static const char *const EVENTS[] = {
        "warp id=2 from=0,1 to=8,0",
        "warp id=9 from=8,4 to=0,1 with=2",
        "transform id=9 type=ogre",
        "spawn id=10 type=ogre at=8,0 side=rats",
        "spawn id=11 type=wisp at=8,0 side=rats",
        "side id=0 side=none",
        "turn side=none",
        "lead id=0 heard at=0,0",
        "status_on id=0 status=crown turns=-3",
        "status_off id=0 status=crown",
        "heal id=0 amount=2147483647",
        "actions id=0 actions=-2147483648",
        "terrain at=0,0",
        "set id=99 name=a value=1",
        "pickup id=0",
        "cue do=say trigger=0",
        "ask number=1 side=ghosts offered=1",
        "answer option=0",
        "end outcome=others",
        "reveal id=0 type=mason at=0,0 side=wizards",
        "reveal_status id=0 status=crown",
        "reveal_tile at=0,0 type=wall",
        "reveal_number number=0 value=1",
        "hide id=0",
    };
    Fixture *fixture = *state;
    Bytes good = saveInElvesTurn(fixture);
    for (int i = 0; i < COUNT_OF(EVENTS); i++) {
        expectRefusedWith(fixture, good, "do=begin", formatLine("do=begin\n  %s", EVENTS[i]).text,
                          "this event cannot follow");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(randomBattlesRoundTrip),
        FIXTURE_TEST(loadingChangesNothingThatFollows),
        FIXTURE_TEST(sidesKeepTheirTeamsAndPlayersButFollowTheirNames),
        FIXTURE_TEST(aCueKeepsAnyBytes),
        FIXTURE_TEST(aReplayPlaysAfterItsScriptAndTriggersHaveGone),
        FIXTURE_TEST(aLegendsCallOfAMissingScriptIsSavedAgain),
        FIXTURE_TEST(aChoiceThatTheMapLacksIsDropped),
        FIXTURE_TEST(damagedSnapshotsAreRefused),
        FIXTURE_TEST(damagedSidesAndFootprintsAreRefused),
        FIXTURE_TEST(damagedEventsAreRefused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
