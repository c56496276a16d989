#include "content/progress.h"

#include <string.h>

#include "content/fields.h"
#include "content/json.h"
#include "content/store.h"

enum { PROGRESS_FORMAT = 1, MOST_RECORDS = 100000 };

typedef struct ProgressFile {
    int format;
    Controller difficulty;
    LIST(const MissionRecord) won;
    LIST(const char *) met;
    bool complete;
} ProgressFile;

static const Field RECORD_FIELDS[] = {
    FIELD("campaign", FIELD_TEXT, MissionRecord, campaign, REQUIRED, "The campaign's id."),
    FIELD("map", FIELD_TEXT, MissionRecord, map, REQUIRED, "The mission's map."),
    FIELD("medal", FIELD_BOOL, MissionRecord, medal, "false", "Its optional goals were met."),
    FIELD("upgrade", FIELD_TEXT, MissionRecord, upgrade, NONE, "The upgrade chosen after it."),
};

static const Schema RECORD_SCHEMA = SCHEMA("mission", MissionRecord, RECORD_FIELDS, NULL);

static const char *const DIFFICULTY_NAMES[] = {"easy", "normal", "hard", NULL};

static const Field PROGRESS_FIELDS[] = {
    FIELD("format", FIELD_INT, ProgressFile, format, REQUIRED, "The version of this file's layout.",
          BETWEEN(1, PROGRESS_FORMAT)),
    FIELD("difficulty", FIELD_CHOICE, ProgressFile, difficulty, "normal", "The ghosts' level.",
          .names = DIFFICULTY_NAMES),
    FIELD("won", FIELD_RECORD, ProgressFile, won, NONE, "Missions won.", .schema = &RECORD_SCHEMA,
          UP_TO(MOST_RECORDS)),
    FIELD("met", FIELD_TEXT, ProgressFile, met, NONE, "Units in the bestiary.",
          UP_TO(MOST_RECORDS)),
    FIELD("complete", FIELD_BOOL, ProgressFile, complete, REQUIRED,
          "The last line, without which the file has been cut short."),
};

static const Schema PROGRESS_SCHEMA = SCHEMA("progress file", ProgressFile, PROGRESS_FIELDS, NULL);

static Stored readProgress(Progress *progress, const char *path, Diagnostics *diagnostics)
{
    const Node *root = NULL;
    Stored stored = readStored(path, PROGRESS_FORMAT, &progress->arena, &root, diagnostics);
    if (stored != STORED_GOOD) {
        return stored;
    }
    ProgressFile file = {0};
    int errorsBefore = diagnostics->errors;
    readRecord(&(Reader){.arena = &progress->arena, .diagnostics = diagnostics}, &PROGRESS_SCHEMA,
               root, root->place, &file);
    if (diagnostics->errors > errorsBefore) {
        return STORED_DAMAGED;
    }
    progress->difficulty = file.difficulty;
    for (int i = 0; i < file.won.count; i++) {
        ARRAY_PUSH(&progress->won, file.won.items[i]);
    }
    for (int i = 0; i < file.met.count; i++) {
        ARRAY_PUSH(&progress->met, file.met.items[i]);
    }
    return STORED_GOOD;
}

void loadProgress(Progress *progress, const char *userFolder, Diagnostics *diagnostics)
{
    *progress = (Progress){.difficulty = CONTROLLER_NORMAL};
    const char *path = arenaFormat(&progress->arena, "%s/progress.yaml", userFolder);
    Stored stored = readProgress(progress, path, diagnostics);
    if (stored == STORED_DAMAGED) {
        readProgress(progress, arenaFormat(&progress->arena, "%s" BACKUP_ENDING, path),
                     diagnostics);
    }
    progress->distrusted = stored == STORED_DAMAGED;
    progress->untouchable = stored == STORED_NEWER;
}

bool saveProgress(Progress *progress, const char *userFolder, Diagnostics *diagnostics)
{
    if (progress->untouchable) {
        return true;
    }
    ProgressFile file = {PROGRESS_FORMAT,
                         progress->difficulty,
                         {progress->won.items, progress->won.count},
                         {progress->met.items, progress->met.count},
                         true};
    return storeTree(recordToJson(&PROGRESS_SCHEMA, &file), userFolder, "progress.yaml",
                     &progress->distrusted, diagnostics);
}

void freeProgress(Progress *progress)
{
    ARRAY_FREE(&progress->won);
    ARRAY_FREE(&progress->met);
    freeArena(&progress->arena);
}

MissionRecord *findWin(const Progress *progress, const Campaign *campaign, int chapter)
{
    for (int i = 0; i < progress->won.count; i++) {
        MissionRecord *record = &progress->won.items[i];
        if (strcmp(record->campaign, campaign->id) == 0 &&
            sameIgnoringCase(record->map, campaign->chapters.items[chapter].map)) {
            return record;
        }
    }
    return NULL;
}

MissionRecord *noteWin(Progress *progress, const Campaign *campaign, int chapter, bool medal)
{
    if (!findWin(progress, campaign, chapter)) {
        ARRAY_PUSH(&progress->won,
                   (MissionRecord){.campaign = arenaString(&progress->arena, campaign->id),
                                   .map = arenaString(&progress->arena,
                                                      campaign->chapters.items[chapter].map)});
    }
    MissionRecord *record = findWin(progress, campaign, chapter);
    record->medal |= medal;
    return record;
}

int nextChapter(const Progress *progress, const Campaign *campaign)
{
    int chapter = 0;
    while (chapter < campaign->chapters.count && findWin(progress, campaign, chapter)) {
        chapter++;
    }
    return chapter;
}

const char *chosenUpgrades(const Progress *progress, const Campaign *campaign, int chapter,
                           Arena *arena)
{
    const char *ids = "";
    for (int i = 0; i < chapter; i++) {
        const MissionRecord *record = findWin(progress, campaign, i);
        if (record && record->upgrade) {
            ids = arenaFormat(arena, "%s%s%s", ids, *ids ? " " : "", record->upgrade);
        }
    }
    return ids;
}

bool hasMet(const Progress *progress, const char *id)
{
    for (int i = 0; i < progress->met.count; i++) {
        if (strcmp(progress->met.items[i], id) == 0) {
            return true;
        }
    }
    return false;
}

bool noteMeeting(Progress *progress, const char *id)
{
    bool isNew = !hasMet(progress, id);
    if (isNew) {
        ARRAY_PUSH(&progress->met, arenaString(&progress->arena, id));
    }
    return isNew;
}
