#include "saved_games.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "ai/planner.h"
#include "rules/query/side_view.h"
#include "save/format/sections.h"

/* NOLINTBEGIN(readability-identifier-naming): libFuzzer's names */
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
/* NOLINTEND(readability-identifier-naming) */

bool decodeInput(const uint8_t *data, size_t size, SavedGame *game)
{
    Diagnostics diagnostics = {0};
    const char *text = arenaText(&diagnostics.arena, (const char *)data, size);
    const char *label = strstr(text, "label:");
    const char *body = label ? label : text;
    Bytes bytes = addSaveHeader((Bytes){body, size - (size_t)(body - text)}, &diagnostics.arena);
    /* The checksum does not cover the format, which is the input's own if that is the older. */
    if (startsWith(text, "format: 1")) {
        char *older = arenaText(&diagnostics.arena, bytes.data, bytes.size);
        older[strlen("format: ")] = '1';
        bytes.data = older;
    }
    bool good =
        decodeGame(theHarness()->content, "input", bytes, game, &diagnostics) == STORED_GOOD;
    checkErrorsMatchResult(good, &diagnostics);
    return good;
}

void playAndSave(SavedGame *game, int commands)
{
    Planner *planner = createPlanner();
    Paths paths = {0};
    EventList events = {0};
    Battle view = {0};
    recordSnapshot(&game->recording, &game->battle);
    for (int i = 0; i < commands && game->battle.outcome == OUTCOME_OPEN; i++) {
        takeView(&view, &game->battle, sideToMove(&game->battle));
        startPlanning(planner, &view, (Level)(game->ticks % LEVEL_COUNT));
        const Decision *decision = NULL;
        while (!decision) {
            decision = continuePlanning(planner, AI_WORK_PER_TICK);
        }
        Command command = toTrueCommand(&game->battle, decision->command);
        events.count = 0;
        if (applyCommand(&game->battle, &paths, &command, &events) != ALLOWED) {
            abort();
        }
        recordCommand(&game->recording, &command, &events, &game->battle);
    }
    encodeGame(game, &game->arena);
    freeBattle(&view);
    ARRAY_FREE(&events);
    freePaths(&paths);
    destroyPlanner(planner);
}

typedef struct Span {
    size_t start, end;
} Span;

/* A random span, from one of the characters in `marks` up to the next. */
static Span anySpan(const uint8_t *data, size_t size, const char *marks, Random *random)
{
    Span span = {.start = (size_t)randomBelow(random, (int)size)};
    span.end = span.start + 1;
    while (span.start > 0 && !strchr(marks, data[span.start])) {
        span.start--;
    }
    while (span.end < size && !strchr(marks, data[span.end])) {
        span.end++;
    }
    return span;
}

static size_t splice(uint8_t *data, size_t size, size_t room, Span gap, Span from)
{
    size_t length = from.end - from.start;
    size_t spliced = size - (gap.end - gap.start) + length;
    if (spliced > room) {
        return size;
    }
    uint8_t *copy = allocate(length + 1, 1);
    memcpy(copy, data + from.start, length);
    memmove(data + gap.start + length, data + gap.end, size - gap.end);
    memcpy(data + gap.start, copy, length);
    free(copy);
    return spliced;
}

/* Another value of the same key, such as a different unit's type. */
static size_t swapValue(uint8_t *data, size_t size, size_t room, Random *random)
{
    Span gap = anySpan(data, size, " \n", random);
    const uint8_t *equals = memchr(data + gap.start, '=', gap.end - gap.start);
    size_t key = equals ? (size_t)(equals - data) - gap.start : 0;
    for (int tries = 0; tries < 200 && equals; tries++) {
        Span from = anySpan(data, size, " \n", random);
        if (from.end - from.start > key &&
            memcmp(data + from.start, data + gap.start, key + 1) == 0) {
            return splice(data, size, room, gap, from);
        }
    }
    return splice(data, size, room, gap, (Span){0, 0});
}

/* Nearly every change to a random byte breaks the syntax, so most changes here are to whole lines,
 * values and digits, which reach the checks behind it. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    Random random = seedRandom(seed, STREAM_COSMETIC);
    int choice = randomBelow(&random, 8);
    if (size == 0 || choice == 0) {
        return LLVMFuzzerMutate(data, size, room);
    }
    Span line = anySpan(data, size, "\n", &random);
    if (choice == 1) {
        return splice(data, size, room, line, (Span){0, 0});
    }
    if (choice == 2) {
        return splice(data, size, room, (Span){line.end, line.end},
                      anySpan(data, size, "\n", &random));
    }
    if (choice < 6) {
        return swapValue(data, size, room, &random);
    }
    size_t at = (size_t)randomBelow(&random, (int)size);
    while (at + 1 < size && !isdigit(data[at])) {
        at++;
    }
    data[at] = (uint8_t)('0' + randomBelow(&random, 10));
    return size;
}
