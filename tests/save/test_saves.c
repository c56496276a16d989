/* A save gives back exactly what went into it. */
#include "content/maps/campaign.h"
#include "support/round_trip.h"

static void everyShippedMapRoundTrips(void **state)
{
    Fixture *fixture = *state;
    Names maps = {0};
    listMaps(needContent(fixture), &fixture->diagnostics.arena, &maps);
    assert_true(maps.count > 0);
    for (int i = 0; i < maps.count; i++) {
        SavedGame game = startGame(fixture, (Setup){.map = maps.items[i], .seed = 7});
        playOn(&game, 50);
        expectRoundTrip(fixture, &game);
        freeSavedGame(&game);
    }
    ARRAY_FREE(&maps);
}

static void everyHauntingRoundTrips(void **state)
{
    Fixture *fixture = *state;
    const Catalogue *hauntings = &needContent(fixture)->catalogues[CATALOGUE_HAUNTINGS];
    for (int i = 0; i < hauntings->records.count; i++) {
        SavedGame game = startGame(fixture, (Setup){.seed = UINT64_MAX - (uint64_t)i,
                                                    .size = {16 + i, 14},
                                                    .haunting = hauntings->records.items[i].id});
        playOn(&game, 150);
        expectRoundTrip(fixture, &game);
        freeSavedGame(&game);
    }
}

/* One game is played straight through. A second copy is saved and loaded again at random, with a
 * new planner each time, and must give the same commands with the same results. */
static void expectNoEffectOfLoading(Fixture *fixture, Setup setup, int length, Random *random)
{
    SavedGame straight = startGame(fixture, setup);
    SavedGame reloaded = startGame(fixture, setup);
    playOn(&straight, length);
    for (int left = length; left > 0 && reloaded.battle.outcome == OUTCOME_OPEN;) {
        int commands = minInt(left, randomBetween(random, 1, 20));
        playOn(&reloaded, commands);
        left -= commands;
        Bytes bytes = bytesOf(fixture, &reloaded);
        freeSavedGame(&reloaded);
        reloaded = gameFrom(fixture, bytes);
    }
    expectSameBattle(&reloaded.battle, &straight.battle);
    expectSameRecording(&reloaded.recording, &straight.recording);
    freeSavedGame(&straight);
    freeSavedGame(&reloaded);
}

static void loadingChangesNothingThatFollows(void **state)
{
    Random random = seedRandom(6, STREAM_COSMETIC);
    for (int seed = 0; seed < 6; seed++) {
        Setup setup = {.seed = (uint64_t)seed,
                       .size = {18, 14},
                       .controllers = {(Controller)(seed % 3), (Controller)(seed / 2)}};
        expectNoEffectOfLoading(*state, setup, 200, &random);
    }
}

static void loadingChangesNothingInAnyMission(void **state)
{
    Random random = seedRandom(7, STREAM_COSMETIC);
    const Campaign *campaign =
        needContent(*state)->catalogues[CATALOGUE_CAMPAIGNS].records.items[0].data;
    for (int i = 0; i < campaign->chapters.count; i++) {
        Setup setup = {.map = campaign->chapters.items[i].map,
                       .seed = (uint64_t)i,
                       .campaign = campaign->id,
                       .controllers = {CONTROLLER_NORMAL, CONTROLLER_NORMAL}};
        expectNoEffectOfLoading(*state, setup, 100, &random);
    }
}

static void undoingIsPartOfTheRecording(void **state)
{
    SavedGame game = startGame(*state, (Setup){.seed = 3, .size = {18, 14}});
    for (int i = 0; i < 4; i++) {
        playOn(&game, 25);
        copyBattle(&game.battle, &game.turnStart);
        recordSnapshot(&game.recording, &game.battle);
    }
    playOn(&game, 3);
    expectRoundTrip(*state, &game);
    freeSavedGame(&game);
}

static const char *anyId(const Content *content, CatalogueId id, Random *random)
{
    const Catalogue *catalogue = &content->catalogues[id];
    return catalogue->records.items[randomBelow(random, catalogue->records.count)].id;
}

/* A small room with no walls round it, full of units that know any spells at all. */
static void writeRandomBattle(Fixture *fixture, Random *random)
{
    Arena *arena = &fixture->diagnostics.arena;
    const char *text = "grid: |\n  AB.+.ab\n  CD.=~cd\n  p.*,c.l\nlegend:\n"
                       "  {+: door, =: cover, '~': slime_pool, p: pancakes, '*': embers,\n"
                       "   ',': water, l: lantern";
    for (const char *letter = "ABCDabcd"; *letter; letter++) {
        const char *spells[3];
        for (int i = 0; i < COUNT_OF(spells); i++) {
            spells[i] = anyId(fixture->content, CATALOGUE_ABILITIES, random);
        }
        text = arenaFormat(
            arena, "%s,\n   %c: {type: %s, ap: 3, ammo: 18, on_death: %s, abilities: [%s, %s]}",
            text, *letter, *letter < 'a' ? "andy" : "izzy_double", spells[0], spells[1], spells[2]);
    }
    writeTestFile(fixture, "data/maps/brawl.yaml", arenaFormat(arena, "%s}\n", text));
}

/* The loader refuses events that make no sense, and must never refuse one that the rules give. */
static void randomBattlesRoundTrip(void **state)
{
    Fixture *fixture = *state;
    Random random = seedRandom(8, STREAM_COSMETIC);
    needContent(fixture);
    int commands = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        writeRandomBattle(fixture, &random);
        SavedGame game = startGame(fixture, (Setup){.map = "brawl", .seed = seed});
        for (int i = 0; i < 3000; i++) {
            tryToGive(&game, anyCommand(&game.battle, &random));
        }
        commands += game.recording.entries.count;
        expectRoundTrip(fixture, &game);
        freeSavedGame(&game);
    }
    assert_true(commands > 1000);
}

static void anyNameRoundTrips(void **state)
{
    Fixture *fixture = *state;
    const char *names[] = {"",
                           "null",
                           "~",
                           " a: [b] #c %s ",
                           "Zoë 魔法",
                           "one\nrewinds:\r\n two",
                           "caf\xe9 \xed\xa0\x80",
                           "\xf4\x8f\xbe\x80"};
    SavedGame game = startDuel(fixture, "", "");
    Line path = pathIn(fixture, "mes parties é 魔.sav");
    for (int i = 0; i < COUNT_OF(names); i++) {
        game.label = (SaveLabel){
            .name = names[i], .savedAt = 4102444800, .mods = {&(SavedMod){.path = names[i]}, 1}};
        assert_true(writeGame(&game, path.text, &fixture->diagnostics));
        SaveLabel label;
        assert_int_equal(readSaveLabel(path.text, &game.arena, &label, &fixture->diagnostics),
                         STORED_GOOD);
        assert_string_equal(label.name, names[i]);
        assert_string_equal(label.mods.items[0].path, names[i]);
        assert_string_equal(label.place, "Duel");
        assert_int_equal(label.savedAt, 4102444800);
        expectRoundTrip(fixture, &game);
    }
    freeSavedGame(&game);
}

static void aTiledMapKeepsItsArtWhileItsFileLasts(void **state)
{
    Fixture *fixture = *state;
    Line image = formatLine("%s/gfx/portraits/andy.png", SOURCE_FOLDER);
    Bytes png = contentsOf(fixture, image.text);
    writeTestBytes(fixture, "away/tile.png", png.data, png.size);
    Line map = writeTestFile(
        fixture, "away/own.tmx",
        "<map orientation='orthogonal' width='3' height='1' tilewidth='32' tileheight='32'>"
        "<tileset firstgid='1' tilewidth='32' tileheight='32'><image source='tile.png'/></tileset>"
        "<layer><data encoding='csv'>1,1,1</data></layer><objectgroup>"
        "<object type='andy' x='16' y='16'/><object type='wisp' x='80' y='16'/>"
        "</objectgroup></map>");
    SavedGame game = startGame(fixture, (Setup){.map = map.text});
    assert_non_null(game.scenario->art);
    expectRoundTrip(fixture, &game);

    assert_int_equal(remove(map.text), 0);
    SavedGame loaded = gameFrom(fixture, bytesOf(fixture, &game));
    assert_null(loaded.scenario->art);
    expectDiagnostic(fixture, "own.tmx' is gone or has changed");
    expectSameBattle(&loaded.battle, &game.battle);
    freeSavedGame(&loaded);
    freeSavedGame(&game);
}

static void aRecordingIsSplitBeforeItOutgrowsAFile(void **state)
{
    Fixture *fixture = *state;
    SavedGame game = startGame(fixture, (Setup){.seed = 1, .size = {120, 60}});
    playOn(&game, 3);
    EventList events = {0};
    for (int i = 0; i < 1000; i++) {
        ARRAY_PUSH(&events, game.recording.events.items[game.recording.events.count - 1]);
    }
    RecordingSize size = {0};
    while (recordingFitsInFile(&game.recording, &size)) {
        recordCommand(&game.recording, &(Command){.kind = COMMAND_BEGIN}, &events, &game.battle);
    }
    SavedGame part = game;
    part.recording = recordingStart(&game.recording, size.entries);
    assert_in_range(bytesOf(fixture, &part).size, MAX_DATA_BYTES / 2, MAX_DATA_BYTES * 5 / 8);
    ARRAY_FREE(&events);
    freeSavedGame(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHIPPED_TEST(everyShippedMapRoundTrips),
        SHIPPED_TEST(everyHauntingRoundTrips),
        FIXTURE_TEST(loadingChangesNothingThatFollows),
        SHIPPED_TEST(loadingChangesNothingInAnyMission),
        FIXTURE_TEST(undoingIsPartOfTheRecording),
        SHIPPED_TEST(randomBattlesRoundTrip),
        FIXTURE_TEST(anyNameRoundTrips),
        FIXTURE_TEST(aRecordingIsSplitBeforeItOutgrowsAFile),
        FIXTURE_TEST(aTiledMapKeepsItsArtWhileItsFileLasts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
