/* What the tests of saves share: a game that is played and recorded, and files to damage. */
#pragma once

#include <stdlib.h>
#include <string.h>

#include "ai/planner.h"
#include "match/verify.h"
#include "rules/query/side_view.h"
#include "save/format/sections.h"
#include "support/fixture.h"

static inline Refusal tryToGive(SavedGame *game, Command command)
{
    Paths paths = {0};
    EventList events = {0};
    Refusal refusal = applyCommand(&game->battle, &paths, &command, &events);
    if (refusal == ALLOWED) {
        recordCommand(&game->recording, &command, &events, &game->battle);
    }
    if (command.kind == COMMAND_END_TURN || command.kind == COMMAND_BEGIN) {
        copyBattle(&game->turnStart, &game->battle);
    }
    ARRAY_FREE(&events);
    freePaths(&paths);
    return refusal;
}

static inline void give(SavedGame *game, Command command)
{
    assert_int_equal(tryToGive(game, command), ALLOWED);
}

/* Its battle points into its scenario, so the game itself may be moved. */
static inline SavedGame startGame(Fixture *fixture, Setup setup)
{
    const Content *content = needContent(fixture);
    SavedGame game = {.rewinds = {3, 1}, .ticks = 12345, .label.savedAt = 1700000000};
    game.setup = copySetup(&setup, &game.arena);
    game.scenario = makeScenario(content, &setup, NULL, &fixture->diagnostics);
    if (!game.scenario) {
        printDiagnostics(&fixture->diagnostics, stderr);
        abort();
    }
    initBattle(&game.battle, &game.scenario->map, &content->rules, setup.seed);
    recordSnapshot(&game.recording, &game.battle);
    give(&game, (Command){.kind = COMMAND_BEGIN});
    return game;
}

/* Andy at [1, 1] and a red ghost at [4, 1]. `legend` gives further fields for Andy, each after a
 * comma. The map is in the fixture's mod. */
static inline SavedGame startDuel(Fixture *fixture, const char *legend, const char *upgrades)
{
    writeTestFile(fixture, "data/maps/duel.yaml",
                  formatLine("name: Duel\ngrid: |\n  ######\n  #A..r#\n  #....#\n  ######\n"
                             "legend: {A: {type: andy%s}, r: red_ghost}\n",
                             legend)
                      .text);
    return startGame(fixture, (Setup){.map = "duel", .seed = 1, .upgrades = upgrades});
}

static inline Command decide(Planner *planner, const SavedGame *game)
{
    Side side = sideToMove(&game->battle);
    Battle view = {0};
    takeView(&view, &game->battle, side);
    startPlanning(planner, &view, (Level)game->setup.controllers[side]);
    const Decision *decision = NULL;
    while (!decision) {
        decision = continuePlanning(planner, AI_WORK_PER_TICK);
    }
    Command command = toTrueCommand(&game->battle, decision->command);
    freeBattle(&view);
    return command;
}

/* The AI plays every side, until the battle ends or it has given that many commands. */
static inline void playOn(SavedGame *game, int commands)
{
    Planner *planner = createPlanner();
    for (int i = 0; i < commands && game->battle.outcome == OUTCOME_OPEN; i++) {
        give(game, decide(planner, game));
    }
    destroyPlanner(planner);
}

/* In the diagnostics' arena, which the fixture frees. */
static inline Bytes bytesOf(Fixture *fixture, const SavedGame *game)
{
    return encodeGame(game, &fixture->diagnostics.arena);
}

static inline bool writeGame(const SavedGame *game, const char *path, Diagnostics *diagnostics)
{
    Arena arena = {0};
    bool written = writeEncodedGame(encodeGame(game, &arena), path, diagnostics);
    freeArena(&arena);
    return written;
}

static inline SavedGame gameFrom(Fixture *fixture, Bytes bytes)
{
    SavedGame game;
    if (decodeGame(needContent(fixture), "test.sav", bytes, &game, &fixture->diagnostics) !=
        STORED_GOOD) {
        printDiagnostics(&fixture->diagnostics, stderr);
        abort();
    }
    return game;
}

static inline Line pathIn(const Fixture *fixture, const char *name)
{
    return formatLine("%s/%s", fixture->folder.text, name);
}

static inline Bytes contentsOf(Fixture *fixture, const char *path)
{
    Bytes bytes = {0};
    assert_true(readDiskFile(path, MAX_DATA_BYTES, &fixture->diagnostics.arena, &bytes,
                             &fixture->diagnostics));
    return bytes;
}

/* With the first `old` replaced, and the checksum as it was. */
static inline Bytes replaced(Fixture *fixture, Bytes bytes, const char *old,
                             const char *replacement)
{
    const char *found = strstr(bytes.data, old);
    if (!found) {
        fprintf(stderr, "the file has no '%s'\n", old);
        abort();
    }
    const char *text =
        arenaFormat(&fixture->diagnostics.arena, "%.*s%s%s", (int)(found - bytes.data), bytes.data,
                    replacement, found + strlen(old));
    return (Bytes){text, strlen(text)};
}

/* It keeps its format. */
static inline Bytes withNewChecksum(Fixture *fixture, Bytes bytes)
{
    const char *body = strstr(bytes.data, "label:");
    Bytes whole = addSaveHeader((Bytes){body, strlen(body)}, &fixture->diagnostics.arena);
    return replaced(fixture, whole, formatLine("format: %d", SAVE_FORMAT).text,
                    formatLine("format: %ld", formatOfSave(bytes)).text);
}

/* With the first `old` replaced and a good checksum, the file must be refused with that message. */
static inline void expectRefusedWith(Fixture *fixture, Bytes good, const char *old,
                                     const char *replacement, const char *message)
{
    fixture->diagnostics.list.count = fixture->diagnostics.errors = 0;
    Bytes bytes = withNewChecksum(fixture, replaced(fixture, good, old, replacement));
    SavedGame game;
    if (decodeGame(fixture->content, "a", bytes, &game, &fixture->diagnostics) != STORED_DAMAGED) {
        fail_msg("'%s' was accepted", replacement);
    }
    expectDiagnostic(fixture, message);
}

/* As an editor on Windows might leave it. */
static inline Bytes withBomAndCrlf(Fixture *fixture, Bytes bytes)
{
    char *text = arenaAllocate(&fixture->diagnostics.arena, 2 * bytes.size + 8, 1);
    char *end = text + sprintf(text, BYTE_ORDER_MARK);
    for (size_t i = 0; i < bytes.size; i++) {
        if (bytes.data[i] == '\n') {
            *end++ = '\r';
        }
        *end++ = bytes.data[i];
    }
    end += sprintf(end, "\r\n");
    return (Bytes){text, (size_t)(end - text)};
}

/* Keeps the arena, and so the bytes that are in it. */
static inline void forgetDiagnostics(Fixture *fixture)
{
    fixture->diagnostics.list.count = fixture->diagnostics.errors = 0;
}

/* Games that were made with the old content must be freed first. */
static inline void changeData(Fixture *fixture, const char *name, const char *text)
{
    writeTestFile(fixture, name, text);
    destroyContent(fixture->content);
    fixture->content = loadContent(&fixture->files, &fixture->diagnostics);
    printDiagnostics(&fixture->diagnostics, stderr);
    assert_non_null(fixture->content);
}
