/* For the tests that write one save again and again, as saves/a.sav. */
#pragma once

#include "support/saved_game.h"

/* The tests tell one save from another by its ticks. */
static inline bool writeWithTicks(Fixture *fixture, SavedGame *game, int64_t ticks)
{
    game->ticks = ticks;
    return writeGame(game, pathIn(fixture, "saves/a.sav").text, &fixture->diagnostics);
}

static inline SavedGame startSaving(Fixture *fixture)
{
    SavedGame game = startDuel(fixture, "", "");
    playOn(&game, 4);
    assert_true(makeFolder(pathIn(fixture, "saves").text, &fixture->diagnostics));
    assert_true(writeWithTicks(fixture, &game, 1));
    assert_true(writeWithTicks(fixture, &game, 2));
    return game;
}

static inline int64_t ticksIn(Fixture *fixture, const char *name)
{
    SavedGame game;
    assert_int_equal(
        readGame(fixture->content, pathIn(fixture, name).text, &game, &fixture->diagnostics),
        STORED_GOOD);
    int64_t ticks = game.ticks;
    freeSavedGame(&game);
    return ticks;
}

static inline void expectFiles(Fixture *fixture, const char *expected)
{
    Names names = {0};
    listDiskFolder(pathIn(fixture, "saves").text, &fixture->diagnostics.arena, &names);
    Line found = {""};
    for (int i = 0; i < names.count; i++) {
        appendText(&found, i > 0 ? " " : "");
        appendText(&found, names.items[i]);
    }
    ARRAY_FREE(&names);
    assert_string_equal(found.text, expected);
}
