/* Writes and reads the `label` and `setup` sections of a save. They need no content, so that a list
 * of saves can be shown without loading their mods. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "content/definitions/fields.h"
#include "data/byte_escape.h"
#include "data/files/windows_names.h"
#include "save/format/sections.h"

enum { MOST_MODS = 4096 };

/* The start of the year 10000, past which dates cannot be shown. */
#define LATEST_DATE 253402300800.0

/* Text is taken as nodes, since a schema would trim the spaces that a path can end with. */
typedef struct WrittenLabel {
    const Node *name, *place, *winner, *history;
    int round, part;
    Outcome outcome;
    double savedAt;
    const Node *mods;
} WrittenLabel;

typedef struct WrittenMod {
    const Node *path, *name, *fingerprint;
    bool cosmetic;
} WrittenMod;

typedef struct WrittenSetup {
    Setup setup;
    const Node *map, *seed, *haunting, *campaign, *upgrades, *story, *run;
    LIST(const Controller) others;
    const Node *squad;
} WrittenSetup;

static const Field LABEL_FIELDS[] = {
    FIELD("name", FIELD_NODE, WrittenLabel, name, NONE, "The player's name for it."),
    FIELD("place", FIELD_NODE, WrittenLabel, place, NONE, "The map's name."),
    FIELD("round", FIELD_INT, WrittenLabel, round, REQUIRED, "The round being played.",
          BETWEEN(1, LARGEST_COUNT)),
    FIELD("outcome", FIELD_CHOICE, WrittenLabel, outcome, REQUIRED, "Who has won.",
          .names = OUTCOME_NAMES),
    FIELD("winner", FIELD_NODE, WrittenLabel, winner, NONE, "The name of a third side that won."),
    FIELD("saved_at", FIELD_NUMBER, WrittenLabel, savedAt, REQUIRED, "Seconds since 1970.",
          BETWEEN(-LATEST_DATE, LATEST_DATE)),
    FIELD("part", FIELD_INT, WrittenLabel, part, "1", "Of a recording that is in several files.",
          BETWEEN(1, LARGEST_COUNT)),
    FIELD("history", FIELD_NODE, WrittenLabel, history, NONE, "A hash of the battle so far."),
    FIELD("mods", FIELD_NODE, WrittenLabel, mods, NONE, "In order."),
};

typedef LIST(const Node *) NodeList;

static const Field MODS_FIELD = {.key = "mods", .type = FIELD_NODE, UP_TO(MOST_MODS)};

static const Field MOD_FIELDS[] = {
    FIELD("path", FIELD_NODE, WrittenMod, path, REQUIRED, "Absolute, or a name in mods/."),
    FIELD("name", FIELD_NODE, WrittenMod, name, NONE, "From its mod.yaml."),
    FIELD("fingerprint", FIELD_NODE, WrittenMod, fingerprint, NONE, "A hash of its files."),
    FIELD("cosmetic", FIELD_BOOL, WrittenMod, cosmetic, "false", "It cannot change a battle."),
};

static const Field SETUP_FIELDS[] = {
    FIELD("map", FIELD_NODE, WrittenSetup, map, NONE, "A name or a path."),
    FIELD("seed", FIELD_NODE, WrittenSetup, seed, REQUIRED, "Of the map and the dice."),
    FIELD("size", FIELD_POINT, WrittenSetup, setup.size, NONE, "Of a generated map.",
          BETWEEN(MIN_MAZE_SIZE, MAX_MAP_SIZE)),
    FIELD("squad", FIELD_NODE, WrittenSetup, squad, NONE, "Ids of wizards, with commas between."),
    FIELD("haunting", FIELD_NODE, WrittenSetup, haunting, NONE, "Of a generated map."),
    FIELD("campaign", FIELD_NODE, WrittenSetup, campaign, NONE, "What a win counts towards."),
    FIELD("upgrades", FIELD_NODE, WrittenSetup, upgrades, NONE, "Ids, with spaces between."),
    FIELD("story", FIELD_NODE, WrittenSetup, story, NONE, "The campaign's state at its start."),
    FIELD("run", FIELD_NODE, WrittenSetup, run, NONE, "The key of the run whose fight it is."),
    FIELD("fight", FIELD_INT, WrittenSetup, setup.fight, "0", "Its number in that run.",
          BETWEEN(0, LARGEST_COUNT)),
    FIELD("console", FIELD_BOOL, WrittenSetup, setup.console, "false",
          "It has the console, and earns no progress."),
    FIELD("wizards", FIELD_CHOICE, WrittenSetup, setup.controllers[SIDE_WIZARDS], REQUIRED,
          "Who plays them.", .names = CONTROLLER_NAMES),
    FIELD("ghosts", FIELD_CHOICE, WrittenSetup, setup.controllers[SIDE_GHOSTS], REQUIRED,
          "Who plays them.", .names = CONTROLLER_NAMES),
    FIELD("others", FIELD_CHOICE, WrittenSetup, others, NONE, "Who plays each further side.",
          .names = CONTROLLER_NAMES, UP_TO(MAX_SIDES - 2)),
};

static const Schema LABEL_SCHEMA = SCHEMA("label", WrittenLabel, LABEL_FIELDS, NULL);
static const Schema MOD_SCHEMA = SCHEMA("mod", WrittenMod, MOD_FIELDS, NULL);
static const Schema SETUP_SCHEMA = SCHEMA("setup", WrittenSetup, SETUP_FIELDS, NULL);

/* Leaves the key out if the text is NULL. */
static void addText(Arena *arena, Node *map, const char *key, const char *text)
{
    if (text) {
        addNamed(arena, map, key, makeText(arena, escapeBytes(arena, text)));
    }
}

static void addHash(Arena *arena, Node *map, const char *key, uint64_t hash)
{
    addText(arena, map, key, hash != 0 ? formatLine("%" PRIu64, hash).text : NULL);
}

static const Node *modToNode(Arena *arena, const SavedMod *mod)
{
    Node *node = makeMap(arena);
    addText(arena, node, "path", mod->path);
    addText(arena, node, "name", mod->name);
    addHash(arena, node, "fingerprint", mod->fingerprint);
    if (mod->cosmetic) {
        addNamed(arena, node, "cosmetic", makeBool(arena, true));
    }
    return node;
}

const Node *modsToNode(Arena *arena, SavedMods mods)
{
    Node *list = makeList(arena);
    for (int i = 0; i < mods.count; i++) {
        addItem(arena, list, modToNode(arena, &mods.items[i]));
    }
    return list;
}

const Node *labelToNode(Arena *arena, const SavedGame *game)
{
    Node *label = makeMap(arena);
    addText(arena, label, "name", game->label.name);
    const char *map =
        game->setup.map && !isSkirmish(game->setup.map) ? baseName(game->setup.map) : NULL;
    addText(arena, label, "place", game->scenario->name ? game->scenario->name : map);
    addNamed(arena, label, "round", makeNumber(arena, roundOf(&game->battle)));
    addText(arena, label, "outcome", OUTCOME_NAMES[game->battle.outcome]);
    if (game->battle.outcome == OUTCOME_OTHERS && game->battle.winner != SIDE_NONE) {
        const Faction *winner = &game->battle.map->sides[game->battle.winner];
        addText(arena, label, "winner", winner->name ? winner->name : winner->id);
    }
    addNamed(arena, label, "saved_at", makeNumber(arena, (double)game->label.savedAt));
    if (game->label.earlierParts > 0) {
        addNamed(arena, label, "part", makeNumber(arena, game->label.earlierParts + 1));
    }
    addHash(arena, label, "history", game->label.history);
    addNamed(arena, label, "mods", modsToNode(arena, game->label.mods));
    return label;
}

/* A match has resolved its controllers, so a file has no use for CONTROLLER_DEFAULT. */
static const Node *controllerToNode(Arena *arena, Controller controller)
{
    return makeText(
        arena, CONTROLLER_NAMES[controller == CONTROLLER_DEFAULT ? CONTROLLER_NORMAL : controller]);
}

const Node *setupToNode(Arena *arena, const Setup *setup, int sideCount)
{
    Node *node = makeMap(arena);
    addText(arena, node, "map", setup->map);
    addText(arena, node, "seed", formatLine("%" PRIu64, setup->seed).text);
    if (setup->size.x > 0) {
        addNamed(arena, node, "size", makePair(arena, setup->size.x, setup->size.y));
    }
    addText(arena, node, "squad", setup->squad);
    addText(arena, node, "haunting", setup->haunting);
    addText(arena, node, "campaign", setup->campaign);
    addText(arena, node, "upgrades", setup->upgrades);
    addText(arena, node, "story", setup->story);
    if (setup->run) {
        addText(arena, node, "run", setup->run);
        addNamed(arena, node, "fight", makeNumber(arena, setup->fight));
    }
    if (setup->console) {
        addNamed(arena, node, "console", makeBool(arena, true));
    }
    addNamed(arena, node, WIZARDS_ID, controllerToNode(arena, setup->controllers[SIDE_WIZARDS]));
    addNamed(arena, node, GHOSTS_ID, controllerToNode(arena, setup->controllers[SIDE_GHOSTS]));
    Node *others = makeList(arena);
    for (Side side = SIDE_GHOSTS + 1; side < sideCount; side++) {
        addItem(arena, others, controllerToNode(arena, setup->controllers[side]));
    }
    if (others->entries.count > 0) {
        addNamed(arena, node, "others", others);
    }
    return node;
}

static const char *copyText(Arena *arena, const Node *node)
{
    return node ? unescapeBytes(arena, node->text) : NULL;
}

/* A hash only helps to find things, so one that is wrong counts as unknown. */
static uint64_t readHash(const Node *node)
{
    uint64_t hash = 0;
    return node && parseBigNumber(node->text, &hash) ? hash : 0;
}

/* Format 1 has only the path. */
static SavedMod readMod(Reader *reader, const Node *node, Arena *arena)
{
    WrittenMod written = {0};
    if (node && node->kind == NODE_MAP) {
        readRecord(reader, &MOD_SCHEMA, node, node->place, &written);
    } else {
        written.path = node;
    }
    return (SavedMod){written.path ? withoutServer(copyText(arena, written.path)) : "",
                      copyText(arena, written.name), readHash(written.fingerprint),
                      written.cosmetic};
}

SavedMods readMods(Reader *reader, const Node *list, Arena *arena)
{
    NodeList nodes = {0};
    if (list && list->kind != NODE_NULL) {
        readField(reader, &MODS_FIELD, list, &nodes);
    }
    SavedMod *mods = arenaAllocate(arena, (size_t)nodes.count, sizeof *mods);
    for (int i = 0; i < nodes.count; i++) {
        mods[i] = readMod(reader, nodes.items[i], arena);
    }
    return (SavedMods){mods, nodes.count};
}

bool readLabel(Reader *reader, const Node *node, Arena *arena, SaveLabel *label)
{
    int errorsBefore = reader->diagnostics->errors;
    WrittenLabel written = {0};
    readRecord(reader, &LABEL_SCHEMA, node, node->place, &written);
    *label = (SaveLabel){.name = copyText(arena, written.name),
                         .place = copyText(arena, written.place),
                         .round = written.round,
                         .outcome = written.outcome,
                         .winner = copyText(arena, written.winner),
                         .savedAt = (int64_t)written.savedAt,
                         .earlierParts = written.part - 1,
                         .history = readHash(written.history),
                         .mods = readMods(reader, written.mods, arena)};
    return reader->diagnostics->errors == errorsBefore;
}

bool parseBigNumber(const char *text, uint64_t *number)
{
    errno = 0;
    *number = strtoull(text, NULL, 10);
    return *text && !text[strspn(text, "0123456789")] && errno == 0;
}

bool readSetup(Reader *reader, const Node *node, Arena *arena, Setup *setup)
{
    int errorsBefore = reader->diagnostics->errors;
    WrittenSetup written = {0};
    readRecord(reader, &SETUP_SCHEMA, node, node->place, &written);
    *setup = written.setup;
    for (int i = 0; i < MAX_SIDES - 2; i++) {
        setup->controllers[i + 2] =
            i < written.others.count ? written.others.items[i] : CONTROLLER_DEFAULT;
    }
    setup->map = written.map ? withoutServer(copyText(arena, written.map)) : NULL;
    setup->squad = copyText(arena, written.squad);
    setup->haunting = copyText(arena, written.haunting);
    setup->campaign = copyText(arena, written.campaign);
    setup->upgrades = copyText(arena, written.upgrades);
    setup->story = copyText(arena, written.story);
    setup->run = copyText(arena, written.run);
    if (written.seed && !parseBigNumber(written.seed->text, &setup->seed)) {
        reportError(reader->diagnostics, written.seed->place,
                    "'seed' must be a whole number from 0 to %" PRIu64, UINT64_MAX);
    }
    return reader->diagnostics->errors == errorsBefore;
}
