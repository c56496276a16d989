/* Damaged files lose nothing. */
#include "support/save_slot.h"

/* Both readers must say so, and leave the file as it is. */
static void expectRefusal(Fixture *fixture, Bytes bytes, Stored stored, const char *message)
{
    Line path = writeTestBytes(fixture, "saves/a.sav", bytes.data, bytes.size);
    SavedGame game;
    forgetDiagnostics(fixture);
    assert_int_equal(readGame(fixture->content, path.text, &game, &fixture->diagnostics), stored);
    expectDiagnostic(fixture, "a.sav");
    expectDiagnostic(fixture, message);
    forgetDiagnostics(fixture);
    assert_int_equal(
        readSaveLabel(path.text, &fixture->diagnostics.arena, &game.label, &fixture->diagnostics),
        stored);
    expectDiagnostic(fixture, message);
    assert_int_equal(contentsOf(fixture, path.text).size, bytes.size);
    assert_memory_equal(contentsOf(fixture, path.text).data, bytes.data, bytes.size);
}

static void aPathThatCannotBeWrittenIsReported(void **state)
{
    Fixture *fixture = *state;
    SavedGame game = startSaving(fixture);
    const char *const names[] = {"saves", "nowhere/a.sav", "saves/a.sav/b.sav"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        forgetDiagnostics(fixture);
        assert_false(writeGame(&game, pathIn(fixture, names[i]).text, &fixture->diagnostics));
        expectDiagnostic(fixture, "cannot write the file");
    }
    freeSavedGame(&game);
}

/* Only the label is read, which opens no path. */
static void aSaveCannotNameAServer(void **state)
{
    Fixture *fixture = *state;
    SavedGame game = startSaving(fixture);
    const SavedMod mods[] = {{.path = "\\\\server\\share\\bog"},
                             {.path = "\\??\\UNC\\server\\share\\bog"},
                             {.path = "/home/bog"}};
    game.label.mods = (SavedMods){mods, COUNT_OF(mods)};
    game.setup.map = "//server/share/den.tmx";
    assert_true(writeWithTicks(fixture, &game, 3));
    SaveLabel label;
    assert_int_equal(readSaveLabel(pathIn(fixture, "saves/a.sav").text, &game.arena, &label,
                                   &fixture->diagnostics),
                     STORED_GOOD);
    assert_string_equal(label.setup.map, "den.tmx");
    assert_string_equal(label.mods.items[0].path, "bog");
    assert_string_equal(label.mods.items[1].path, "bog");
    assert_string_equal(label.mods.items[2].path, "/home/bog");
    freeSavedGame(&game);
}

static void everyCutAndEveryAlteredByteIsFound(void **state)
{
    Fixture *fixture = *state;
    SavedGame game = startSaving(fixture);
    Bytes whole = bytesOf(fixture, &game);
    freeSavedGame(&game);
    for (size_t i = 0; i + 1 < whole.size; i++) {
        Diagnostics found = {0};
        Bytes cut = {arenaText(&found.arena, whole.data, i), i};
        assert_int_equal(decodeGame(fixture->content, "a", cut, &game, &found), STORED_DAMAGED);
        char *altered = arenaString(&found.arena, whole.data);
        altered[i] ^= i == strlen("format: ") ? 2 : 1; /* the next format would be newer */
        assert_int_equal(
            decodeGame(fixture->content, "a", (Bytes){altered, whole.size}, &game, &found),
            STORED_DAMAGED);
        assert_int_equal(found.errors, 2);
        freeDiagnostics(&found);
    }
    expectRefusal(fixture, (Bytes){whole.data, whole.size / 2}, STORED_DAMAGED, "cut short");
    expectRefusal(fixture, (Bytes){"", 0}, STORED_DAMAGED, "is not a save");
    expectRefusal(fixture, (Bytes){"\x89PNG\0\0\0", 7}, STORED_DAMAGED, "is not a save");
}

static void aDamagedSaveNeverDisplacesTheBackup(void **state)
{
    Fixture *fixture = *state;
    SavedGame game = startSaving(fixture);
    Bytes cut = {bytesOf(fixture, &game).data, 300};
    expectRefusal(fixture, cut, STORED_DAMAGED, "cut short");
    assert_int_equal(ticksIn(fixture, "saves/a.sav.bak"), 1);
    assert_true(writeWithTicks(fixture, &game, 3));
    assert_int_equal(ticksIn(fixture, "saves/a.sav"), 3);
    assert_int_equal(ticksIn(fixture, "saves/a.sav.bak"), 1);
    assert_int_equal(contentsOf(fixture, pathIn(fixture, "saves/a.sav.damaged").text).size, 300);
    freeSavedGame(&game);
}

static void aNewerSaveIsLeftUntouched(void **state)
{
    Fixture *fixture = *state;
    SavedGame game = startSaving(fixture);
    const char *newer = "format: 3\n\x01 in some other form";
    expectRefusal(fixture, (Bytes){newer, strlen(newer)}, STORED_NEWER, "newer version");
    forgetDiagnostics(fixture);
    assert_false(writeWithTicks(fixture, &game, 3));
    expectDiagnostic(fixture, "newer version of the game (format 3, not 2); it is left untouched");
    assert_string_equal(contentsOf(fixture, pathIn(fixture, "saves/a.sav").text).data, newer);
    freeSavedGame(&game);
}

static void aBomAndCarriageReturnsAreAccepted(void **state)
{
    Fixture *fixture = *state;
    SavedGame game = startSaving(fixture);
    Bytes bytes = withBomAndCrlf(fixture, bytesOf(fixture, &game));
    SavedGame loaded = gameFrom(fixture, bytes);
    assert_string_equal(bytesOf(fixture, &loaded).data, bytesOf(fixture, &game).data);
    Line path = writeTestFile(fixture, "windows.sav", bytes.data);
    assert_int_equal(readSaveLabel(path.text, &game.arena, &game.label, &fixture->diagnostics),
                     STORED_GOOD);
    assert_string_equal(game.label.place, "Duel");
    freeSavedGame(&loaded);
    freeSavedGame(&game);
}

static void invalidDataWithAGoodChecksumIsRefused(void **state)
{
    static const struct {
        const char *old, *replacement, *message;
    } CASES[] = {
        {"size tiles=6,4", "size tiles=6,5", "the map lacks a row"},
        {"row runs=6a", "row runs=7a", "this row does not fit the map"},
        {"row runs=6a", "row runs=6z", "this row does not fit the map"},
        {"place type=andy at=1,1", "place type=andy at=6,1", "this tile is outside the map"},
        {"entities=2", "entities=3", "a snapshot lacks an entity"},
        {"entities=2", "entities=1", "the battle has no such entity"},
        {"entities=2", "entities=8193", "'entities' cannot have this value"},
        {"entity id=0 type=andy", "entity id=0 type=andy#1", "'type' cannot have this value"},
        {"entity id=0 type=andy", "entity id=0 type=door", "a unit must have a side"},
        {"entity id=0", "entity mood=0", "'mood' does not belong on this line"},
        {"  tally", "  goal number=0 state=done\n  tally", "the map has no such objective"},
        {"  tally", "  wish\n  tally", "a snapshot lacks an entity"},
        {"do=begin", "do=cast", "this command lacks"},
        {"do=begin", "do=begin\n  step id=0 from=1,1 to=3,1", "this event cannot follow"},
        {"do=begin", "do=begin\n  wait id=2", "this event cannot follow"},
        {"do=begin", "do=begin\n  notice id=0 side=wizards", "this event cannot follow"},
        {"do=begin", "do=begin\n  unmark strike=0", "this event cannot follow"},
        {"do=begin", "do=begin\n  cue do=look trigger=0", "this event cannot follow"},
        {"do=begin", "do=begin\n  heal id=0 amount=999999", "takes a number out of range"},
        {"do=begin", "do=begin\n  dance id=0", "a 'dance' line does not belong here"},
        {"seed: 1", "seed: 18446744073709551616", "'seed' must be a whole number"},
    };
    Fixture *fixture = *state;
    SavedGame game = startDuel(fixture, "", "");
    Bytes good = bytesOf(fixture, &game);
    freeSavedGame(&game);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        expectRefusedWith(fixture, good, CASES[i].old, CASES[i].replacement, CASES[i].message);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(aPathThatCannotBeWrittenIsReported),
        FIXTURE_TEST(aSaveCannotNameAServer),
        FIXTURE_TEST(everyCutAndEveryAlteredByteIsFound),
        FIXTURE_TEST(aDamagedSaveNeverDisplacesTheBackup),
        FIXTURE_TEST(aNewerSaveIsLeftUntouched),
        FIXTURE_TEST(aBomAndCarriageReturnsAreAccepted),
        FIXTURE_TEST(invalidDataWithAGoodChecksumIsRefused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
