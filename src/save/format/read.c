/* Reads a save: checks the header, parses the YAML, and passes each section to its reader. Every
 * section is validated, since the checksum only detects accidents. */
#include <stdlib.h>
#include <string.h>

#include "content/definitions/fields.h"
#include "data/yaml_reader.h"
#include "save/format/format_1.h"

#define MOST_TICKS 1e11

typedef struct Sections {
    const Node *format, *checksum, *label, *setup, *map, *variations;
    const Node *ground, *battle, *turnStart, *previousTurn, *recording;
    LIST(const int) rewinds;
    double ticks;
    bool ownArt;
} Sections;

static const Field SECTION_FIELDS[] = {
    FIELD("format", FIELD_NODE, Sections, format, REQUIRED, "The version of the format."),
    FIELD("checksum", FIELD_NODE, Sections, checksum, REQUIRED, "Of all that follows."),
    FIELD("label", FIELD_NODE, Sections, label, REQUIRED, "What a list of saves shows."),
    FIELD("setup", FIELD_NODE, Sections, setup, REQUIRED, "The choices that made the battle."),
    FIELD("rewinds", FIELD_INT, Sections, rewinds, REQUIRED, "Left to each side.",
          BETWEEN(0, LARGEST_AMOUNT), UP_TO(MAX_SIDES)),
    FIELD("ticks", FIELD_NUMBER, Sections, ticks, REQUIRED, "Played so far.",
          BETWEEN(0, MOST_TICKS)),
    FIELD("map", FIELD_NODE, Sections, map, REQUIRED, "A map's keys, but for its grid."),
    FIELD("own_art", FIELD_BOOL, Sections, ownArt, "false", "A Tiled map drew the ground."),
    FIELD("variations", FIELD_NODE, Sections, variations, NONE, "Types that differ from usual."),
    FIELD("ground", FIELD_NODE, Sections, ground, REQUIRED, "Terrain and placements."),
    FIELD("battle", FIELD_NODE, Sections, battle, REQUIRED, "A snapshot."),
    FIELD("turn_start", FIELD_NODE, Sections, turnStart, NONE, "What a rewind goes back to."),
    FIELD("previous_turn", FIELD_NODE, Sections, previousTurn, NONE, "Likewise, a turn earlier."),
    FIELD("recording", FIELD_NODE, Sections, recording, NONE, "The battle so far."),
};

static const Schema SECTIONS_SCHEMA = SCHEMA("save", Sections, SECTION_FIELDS, NULL);

static bool readSnapshot(SaveReader *lines, const Node *block, const Map *map, const Battle *base,
                         Battle *battle)
{
    startBlock(lines, block);
    return scanSnapshot(lines, map, base, battle) && endBlock(lines);
}

/* If the data has changed since the save, the recorded events may not lead to the saved battle. A
 * snapshot is then appended, so that further recording starts from the true state. */
static bool readRecording(SaveReader *lines, const Node *block, SavedGame *game)
{
    Battle last = {0};
    startBlock(lines, block);
    bool good = scanRecording(lines, &game->scenario->map, &game->recording, &last);
    if (good && game->format == 1) {
        takeReplayedBeliefs(&game->battle, &last);
    }
    if (good && hashBattle(&last) != hashBattle(&game->battle)) {
        recordSnapshot(&game->recording, &game->battle);
    }
    freeBattle(&last);
    return good;
}

static bool readBattleSections(SaveReader *lines, const Sections *sections, SavedGame *game)
{
    const Map *map = &game->scenario->map;
    for (Side side = 0; side < map->sideCount; side++) {
        game->rewinds[side] = side < sections->rewinds.count ? sections->rewinds.items[side] : 0;
        if (game->setup.controllers[side] == CONTROLLER_DEFAULT) {
            game->setup.controllers[side] = CONTROLLER_NORMAL;
        }
    }
    game->ticks = (int64_t)sections->ticks;
    return readSnapshot(lines, sections->battle, map, NULL, &game->battle) &&
           readSnapshot(lines, sections->turnStart ? sections->turnStart : sections->battle, map,
                        &game->battle, &game->turnStart) &&
           (!sections->previousTurn ||
            readSnapshot(lines, sections->previousTurn, map, &game->battle, &game->previousTurn)) &&
           (!sections->recording || readRecording(lines, sections->recording, game));
}

/* Format 1 does not say whether a map had art, but a Tiled map that has gone may have had some. */
static bool mayHaveHadArt(const Sections *sections, const SavedGame *game)
{
    const Setup *setup = &game->setup;
    return sections->ownArt ||
           (game->format == 1 && setup->map && isTiledPath((MapPath){DISK_FILE, setup->map}) &&
            isAbsent(setup->map));
}

static void readArt(Reader *reader, const Content *content, const Sections *sections,
                    SavedGame *game)
{
    if (!restoreArt(content, &game->setup, game->scenario) && mayHaveHadArt(sections, game)) {
        reportWarning(
            reader->diagnostics, (Place){&(Source){sections->map->place.source->path, NULL}, 1, 1},
            "the map '%s' is gone or has changed, so the ground is drawn without its own art",
            game->setup.map ? game->setup.map : "");
    }
}

static bool readSections(Reader *reader, const Content *content, const Node *root, SavedGame *game)
{
    int errorsBefore = reader->diagnostics->errors;
    Sections sections = {0};
    readRecord(reader, &SECTIONS_SCHEMA, root, root->place, &sections);
    SaveReader lines = {.content = content,
                        .diagnostics = reader->diagnostics,
                        .format = game->format,
                        .textArena = reader->arena};
    bool good = reader->diagnostics->errors == errorsBefore &&
                readLabel(reader, sections.label, &game->arena, &game->label) &&
                readSetup(reader, sections.setup, &game->arena, &game->setup) &&
                readVariations(reader, sections.variations, &lines) &&
                readScenario(reader, &lines, sections.map, sections.ground, game->scenario) &&
                readBattleSections(&lines, &sections, game);
    if (good) {
        readArt(reader, content, &sections, game);
    }
    freeArena(&lines.arena);
    return good;
}

static void mentionMods(const char *path, const SaveLabel *label, Diagnostics *diagnostics)
{
    Line mods = {""};
    for (int i = 0; i < label->mods.count; i++) {
        appendText(&mods, i == 0 ? "" : ", ");
        appendText(&mods, label->mods.items[i].path);
    }
    if (label->mods.count > 0) {
        reportFileError(diagnostics, path,
                        "it was saved with mods, which may be missing or changed: %s", mods.text);
    }
}

Stored decodeGame(const Content *content, const char *path, Bytes bytes, SavedGame *game,
                  Diagnostics *diagnostics)
{
    *game = (SavedGame){0};
    Stored stored = checkSaveHeader(path, bytes, diagnostics);
    if (stored != STORED_GOOD) {
        return stored;
    }
    game->format = (int)formatOfSave(bytes);
    /* The scenario keeps its nodes, and they point into the text. */
    game->scenario = allocate(1, sizeof *game->scenario);
    Reader reader = readerFor(content, &game->scenario->arena, diagnostics);
    bytes.data = arenaText(reader.arena, bytes.data, bytes.size);
    int errorsBefore = diagnostics->errors;
    const Node *root = parseYaml(reader.arena, arenaString(reader.arena, path), bytes, diagnostics);
    if (!root || diagnostics->errors > errorsBefore ||
        !readSections(&reader, content, root, game)) {
        mentionMods(path, &game->label, diagnostics);
        freeSavedGame(game);
        return STORED_DAMAGED;
    }
    return STORED_GOOD;
}

void freeSavedGame(SavedGame *game)
{
    freeRecording(&game->recording);
    freeBattle(&game->battle);
    freeBattle(&game->turnStart);
    freeBattle(&game->previousTurn);
    destroyScenario(game->scenario);
    freeArena(&game->arena);
    *game = (SavedGame){0};
}

/* A newer release may allow larger files, which must not be reported as damaged, so this uses a
 * higher limit than decoding does. */
static Stored readBytes(const char *path, Arena *arena, Bytes *bytes, Diagnostics *diagnostics)
{
    if (isAbsent(path)) {
        return STORED_ABSENT;
    }
    return readDiskFile(path, MAX_ASSET_BYTES, arena, bytes, diagnostics) ? STORED_GOOD
                                                                          : STORED_DAMAGED;
}

Stored readGame(const Content *content, const char *path, SavedGame *game, Diagnostics *diagnostics)
{
    *game = (SavedGame){0};
    Arena arena = {0};
    Bytes bytes;
    Stored stored = readBytes(path, &arena, &bytes, diagnostics);
    if (stored == STORED_GOOD) {
        stored = decodeGame(content, path, bytes, game, diagnostics);
    }
    freeArena(&arena);
    return stored;
}

/* The time played is only shown, so one that is wrong counts as none. */
static int64_t readTicks(const Node *node)
{
    uint64_t ticks = 0;
    return node && parseBigNumber(node->text, &ticks) && (double)ticks <= MOST_TICKS
               ? (int64_t)ticks
               : 0;
}

/* What a list shows comes first, so the map and all that follows need not be parsed. */
static bool decodeLabel(Reader *reader, const char *path, Bytes bytes, Arena *arena,
                        SaveLabel *label)
{
    const char *end = strstr(bytes.data, "\nmap:");
    bytes.size = end ? (size_t)(end - bytes.data) : bytes.size;
    const Node *root = parseYaml(reader->arena, path, bytes, reader->diagnostics);
    const Node *node = findValue(root, "label");
    const Node *setup = findValue(root, "setup");
    if (root && !(node && setup)) {
        reportFileError(reader->diagnostics, path, "the file is damaged: it has no label or setup");
    }
    bool good = node && setup && readLabel(reader, node, arena, label) &&
                readSetup(reader, setup, arena, &label->setup);
    label->ticks = readTicks(findValue(root, "ticks"));
    return good;
}

Stored decodeSaveLabel(const char *path, Bytes bytes, Arena *arena, SaveLabel *label,
                       Diagnostics *diagnostics)
{
    *label = (SaveLabel){0};
    Arena scratch = {0};
    Reader reader = {.arena = &scratch, .diagnostics = diagnostics};
    int errorsBefore = diagnostics->errors;
    Stored stored = checkSaveHeader(path, bytes, diagnostics);
    if (stored == STORED_GOOD &&
        (!decodeLabel(&reader, path, bytes, arena, label) || diagnostics->errors > errorsBefore)) {
        *label = (SaveLabel){0};
        stored = STORED_DAMAGED;
    }
    freeArena(&scratch);
    return stored;
}

Stored readSaveLabel(const char *path, Arena *arena, SaveLabel *label, Diagnostics *diagnostics)
{
    *label = (SaveLabel){0};
    Arena scratch = {0};
    Bytes bytes;
    Stored stored = readBytes(path, &scratch, &bytes, diagnostics);
    if (stored == STORED_GOOD) {
        stored = decodeSaveLabel(path, bytes, arena, label, diagnostics);
    }
    freeArena(&scratch);
    return stored;
}
