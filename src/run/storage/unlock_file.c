/* Unlocks only grow, so several copies of the game share the file by each writing the union of it
 * and their own, with the folder locked. */
#include "run/storage/unlock_file.h"

#include <string.h>

#include "content/definitions/run_fields.h"
#include "data/record_writer.h"

#define UNLOCKS_NAME "unlocks.yaml"

enum { UNLOCKS_FORMAT = 1, MOST_IDS = 100000 };

typedef struct UnlockFile {
    int format;
    LIST(const char *) ids[UNLOCK_KIND_COUNT];
    LIST(const OpenTier) tiers;
    bool complete;
} UnlockFile;

static const Field TIER_FIELDS[] = {
    FIELD("run", FIELD_TEXT, OpenTier, run, REQUIRED, "The run's id."),
    FIELD("tier", FIELD_INT, OpenTier, tier, REQUIRED, "The highest that is open.",
          BETWEEN(0, MAX_TIERS)),
};

static const Schema OPEN_TIER_SCHEMA = SCHEMA("open tier", OpenTier, TIER_FIELDS, NULL);

static const Field FILE_FIELDS[] = {
    FIELD("format", FIELD_INT, UnlockFile, format, REQUIRED, "The version of this file's layout.",
          BETWEEN(1, UNLOCKS_FORMAT)),
    FIELD("feats", FIELD_TEXT, UnlockFile, ids[UNLOCK_FEAT], NONE, "Earned.", UP_TO(MOST_IDS)),
    FIELD("tiers", FIELD_RECORD, UnlockFile, tiers, NONE, "By run.", .schema = &OPEN_TIER_SCHEMA,
          UP_TO(MOST_IDS)),
    FIELD("spells", FIELD_TEXT, UnlockFile, ids[UNLOCK_SPELL], NONE, "Met.", UP_TO(MOST_IDS)),
    FIELD("relics", FIELD_TEXT, UnlockFile, ids[UNLOCK_RELIC], NONE, "Met.", UP_TO(MOST_IDS)),
    FIELD("complete", FIELD_BOOL, UnlockFile, complete, REQUIRED,
          "The last line, without which the file has been cut short."),
};

static const Schema FILE_SCHEMA = SCHEMA("unlocks file", UnlockFile, FILE_FIELDS, NULL);

bool hasUnlock(const Unlocks *unlocks, UnlockKind kind, const char *id)
{
    return containsName(unlocks->ids[kind].items, unlocks->ids[kind].count, id);
}

void addUnlock(Unlocks *unlocks, UnlockKind kind, const char *id)
{
    if (!hasUnlock(unlocks, kind, id)) {
        ARRAY_PUSH(&unlocks->ids[kind], arenaString(&unlocks->arena, id));
        unlocks->unsaved = true;
    }
}

static OpenTier *findTier(const Unlocks *unlocks, const char *run)
{
    for (int i = 0; i < unlocks->tiers.count; i++) {
        if (strcmp(unlocks->tiers.items[i].run, run) == 0) {
            return &unlocks->tiers.items[i];
        }
    }
    return NULL;
}

int openTierOf(const Unlocks *unlocks, const char *run)
{
    const OpenTier *open = findTier(unlocks, run);
    return open ? open->tier : 0;
}

void openTier(Unlocks *unlocks, const char *run, int tier)
{
    OpenTier *open = findTier(unlocks, run);
    unlocks->unsaved |= tier > openTierOf(unlocks, run);
    if (open) {
        open->tier = maxInt(open->tier, tier);
    } else if (tier > 0) {
        ARRAY_PUSH(&unlocks->tiers, (OpenTier){arenaString(&unlocks->arena, run), tier});
    }
}

static Stored mergeFile(Unlocks *unlocks, const char *path, Diagnostics *diagnostics)
{
    Arena arena = {0};
    const Node *root = NULL;
    UnlockFile file = {0};
    int errorsBefore = diagnostics->errors;
    Stored stored = readStored(path, UNLOCKS_FORMAT, &arena, &root, diagnostics);
    if (stored == STORED_GOOD) {
        readRecord(&(Reader){.arena = &arena, .diagnostics = diagnostics}, &FILE_SCHEMA, root,
                   root->place, &file);
        stored = diagnostics->errors > errorsBefore ? STORED_DAMAGED : stored;
    }
    for (UnlockKind kind = 0; kind < UNLOCK_KIND_COUNT && stored == STORED_GOOD; kind++) {
        for (int i = 0; i < file.ids[kind].count; i++) {
            addUnlock(unlocks, kind, file.ids[kind].items[i]);
        }
    }
    for (int i = 0; i < file.tiers.count && stored == STORED_GOOD; i++) {
        openTier(unlocks, file.tiers.items[i].run, file.tiers.items[i].tier);
    }
    freeArena(&arena);
    return stored;
}

static const Node *unlocksToNode(const Unlocks *unlocks, Arena *arena)
{
    UnlockFile file = {.format = UNLOCKS_FORMAT,
                       .tiers = {unlocks->tiers.items, unlocks->tiers.count},
                       .complete = true};
    for (UnlockKind kind = 0; kind < UNLOCK_KIND_COUNT; kind++) {
        file.ids[kind].items = unlocks->ids[kind].items;
        file.ids[kind].count = unlocks->ids[kind].count;
    }
    return recordToNode(arena, &FILE_SCHEMA, &file);
}

bool syncUnlocks(Unlocks *unlocks, const char *userFolder, Diagnostics *readProblems,
                 Diagnostics *writeProblems)
{
    Arena arena = {0};
    const char *path = arenaFormat(&arena, "%s/" UNLOCKS_NAME, userFolder);
    bool writes = unlocks->unsaved ||
                  (isAbsent(path) && !isAbsent(arenaFormat(&arena, "%s" BACKUP_ENDING, path)));
    int lock = writes ? lockUserFolder(userFolder) : -1;
    Stored stored = mergeFile(unlocks, path, readProblems);
    const char *backup = backupToUse(path, stored, &arena, readProblems);
    if (backup) {
        mergeFile(unlocks, backup, readProblems);
    }
    unlocks->unsaved =
        writes && stored != STORED_NEWER &&
        !storeTree(unlocksToNode(unlocks, &arena), userFolder, UNLOCKS_NAME, stored, writeProblems);
    unlockFile(lock);
    freeArena(&arena);
    return !unlocks->unsaved;
}

void freeUnlocks(Unlocks *unlocks)
{
    for (UnlockKind kind = 0; kind < UNLOCK_KIND_COUNT; kind++) {
        ARRAY_FREE(&unlocks->ids[kind]);
    }
    ARRAY_FREE(&unlocks->tiers);
    freeArena(&unlocks->arena);
}
