/* Several copies of the game may run at once. So each marks its own changes as unsaved, and
 * syncProgress() locks the folder, reads the file again, applies those changes to it and writes it
 * back. */
#include "save/progress.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "base/hash.h"
#include "content/definitions/fields.h"
#include "data/record_writer.h"

/* Format 2 adds the states of campaigns. A file that has none is written as format 1, which older
 * releases can read. */
enum { PROGRESS_FORMAT = 2, MOST_RECORDS = 100000 };

typedef struct ProgressFile {
    int format;
    Controller difficulty;
    LIST(const MissionRecord) won;
    LIST(const char *) met;
    LIST(const CampaignState) states;
    LIST(const Bookmark) bookmarks;
    bool complete;
} ProgressFile;

static const Field RECORD_FIELDS[] = {
    FIELD("campaign", FIELD_TEXT, MissionRecord, campaign, REQUIRED, "The campaign's id."),
    FIELD("map", FIELD_TEXT, MissionRecord, map, REQUIRED, "The mission's map."),
    FIELD("medal", FIELD_BOOL, MissionRecord, medal, "false", "Its optional goals were met."),
    FIELD("upgrade", FIELD_TEXT, MissionRecord, upgrade, NONE, "The upgrade chosen after it."),
};

static const Schema RECORD_SCHEMA = SCHEMA("mission", MissionRecord, RECORD_FIELDS, NULL);

static const Field BOOKMARK_FIELDS[] = {
    FIELD("campaign", FIELD_TEXT, Bookmark, campaign, REQUIRED, "The campaign's id."),
    FIELD("key", FIELD_TEXT, Bookmark, key, REQUIRED, "Of one of its states."),
};

static const Schema BOOKMARK_SCHEMA = SCHEMA("bookmark", Bookmark, BOOKMARK_FIELDS, NULL);

static const char *const DIFFICULTY_NAMES[] = {
    [CONTROLLER_EASY] = "easy",
    [CONTROLLER_NORMAL] = "normal",
    [CONTROLLER_HARD] = "hard",
    NULL,
};
_Static_assert(COUNT_OF(DIFFICULTY_NAMES) == CONTROLLER_HARD + 1 + 1,
               "one name for each value, and NULL");

static const Field PROGRESS_FIELDS[] = {
    FIELD("format", FIELD_INT, ProgressFile, format, REQUIRED, "The version of this file's layout.",
          BETWEEN(1, PROGRESS_FORMAT)),
    FIELD("difficulty", FIELD_CHOICE, ProgressFile, difficulty, "normal", "The ghosts' level.",
          .names = DIFFICULTY_NAMES),
    FIELD("won", FIELD_RECORD, ProgressFile, won, NONE, "Missions won.", .schema = &RECORD_SCHEMA,
          UP_TO(MOST_RECORDS)),
    FIELD("met", FIELD_TEXT, ProgressFile, met, NONE, "Units in the bestiary.",
          UP_TO(MOST_RECORDS)),
    FIELD("states", FIELD_RECORD, ProgressFile, states, NONE, "Those reached in campaigns.",
          .schema = &CAMPAIGN_STATE_SCHEMA, UP_TO(MOST_RECORDS)),
    FIELD("bookmarks", FIELD_RECORD, ProgressFile, bookmarks, NONE,
          "Where each of those campaigns goes on from.", .schema = &BOOKMARK_SCHEMA,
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
    for (int i = 0; i < file.states.count; i++) {
        if (file.states.items[i].key) {
            ARRAY_PUSH(&progress->states, (StoryRecord){.state = file.states.items[i]});
        }
    }
    for (int i = 0; i < file.bookmarks.count; i++) {
        ARRAY_PUSH(&progress->bookmarks, file.bookmarks.items[i]);
    }
    return STORED_GOOD;
}

void loadProgress(Progress *progress, const char *userFolder, Diagnostics *diagnostics)
{
    *progress = (Progress){.difficulty = CONTROLLER_NORMAL};
    const char *path = arenaFormat(&progress->arena, "%s/progress.yaml", userFolder);
    progress->stored = readProgress(progress, path, diagnostics);
    const char *backup = backupToUse(path, progress->stored, &progress->arena, diagnostics);
    bool restored = backup && readProgress(progress, backup, diagnostics) == STORED_GOOD;
    progress->unsaved = restored && progress->stored == STORED_ABSENT;
}

void freeProgress(Progress *progress)
{
    ARRAY_FREE(&progress->won);
    ARRAY_FREE(&progress->states);
    ARRAY_FREE(&progress->bookmarks);
    ARRAY_FREE(&progress->met);
    ARRAY_FREE(&progress->resetCampaigns);
    freeArena(&progress->arena);
}

static MissionRecord *findRecordOf(const Progress *progress, const char *campaign, const char *map)
{
    for (int i = 0; i < progress->won.count; i++) {
        MissionRecord *record = &progress->won.items[i];
        if (strcmp(record->campaign, campaign) == 0 && sameIgnoringCase(record->map, map)) {
            return record;
        }
    }
    return NULL;
}

/* Adds what `win` has that the progress lacks. The last record is always of the campaign that was
 * last played. */
static void addWin(Progress *progress, MissionRecord win)
{
    bool isNew = !findRecordOf(progress, win.campaign, win.map);
    if (isNew) {
        ARRAY_PUSH(&progress->won,
                   (MissionRecord){.campaign = arenaString(&progress->arena, win.campaign),
                                   .map = arenaString(&progress->arena, win.map)});
    }
    MissionRecord *record = findRecordOf(progress, win.campaign, win.map);
    if (isNew || (win.medal && !record->medal) || win.upgrade) {
        record->medal |= win.medal;
        record->upgrade =
            win.upgrade ? arenaString(&progress->arena, win.upgrade) : record->upgrade;
        record->unsaved = progress->unsaved = true;
    }
    if (strcmp(progress->won.items[progress->won.count - 1].campaign, record->campaign) != 0) {
        MissionRecord latest = *record;
        int index = (int)(record - progress->won.items);
        latest.unsaved = progress->unsaved = true;
        ARRAY_REMOVE(&progress->won, index, 1);
        ARRAY_PUSH(&progress->won, latest);
    }
}

/* The state must have its key. */
static void addState(Progress *progress, const CampaignState *state)
{
    if (!findState(progress, state->campaign, state->key)) {
        StoryRecord record = {copyState(state, &progress->arena), true};
        ARRAY_PUSH(&progress->states, record);
        progress->unsaved = true;
    }
}

static void applyUnsavedChanges(Progress *progress, const Progress *changed)
{
    for (int i = 0; i < changed->resetCampaigns.count; i++) {
        resetCampaign(progress, changed->resetCampaigns.items[i]);
    }
    for (int i = 0; i < changed->won.count; i++) {
        if (changed->won.items[i].unsaved) {
            addWin(progress, changed->won.items[i]);
        }
    }
    for (int i = 0; i < changed->states.count; i++) {
        if (changed->states.items[i].unsaved) {
            addState(progress, &changed->states.items[i].state);
        }
    }
    for (int i = 0; i < changed->bookmarks.count; i++) {
        const Bookmark *bookmark = &changed->bookmarks.items[i];
        if (bookmark->unsaved) {
            setBookmark(progress, bookmark->campaign, bookmark->key);
        }
    }
    for (int i = 0; i < changed->met.count; i++) {
        markUnitMet(progress, changed->met.items[i]);
    }
    if (changed->difficultyUnsaved) {
        setDifficulty(progress, changed->difficulty);
    }
}

void mergeProgress(Progress *progress, const Progress *other)
{
    for (int i = 0; i < other->won.count; i++) {
        MissionRecord win = other->won.items[i];
        const MissionRecord *own = findRecordOf(progress, win.campaign, win.map);
        win.upgrade = own && own->upgrade ? NULL : win.upgrade;
        addWin(progress, win);
    }
    for (int i = 0; i < other->bookmarks.count; i++) {
        const Bookmark *bookmark = &other->bookmarks.items[i];
        if (!bookmarkedState(progress, bookmark->campaign)) {
            setBookmark(progress, bookmark->campaign, bookmark->key);
        }
    }
    for (int i = 0; i < other->states.count; i++) {
        addState(progress, &other->states.items[i].state);
    }
    for (int i = 0; i < other->met.count; i++) {
        markUnitMet(progress, other->met.items[i]);
    }
}

static const Node *progressToNode(const Progress *progress, Arena *arena)
{
    int count = progress->states.count;
    CampaignState *states = arenaAllocate(arena, (size_t)count, sizeof *states);
    for (int i = 0; i < count; i++) {
        states[i] = progress->states.items[i].state;
    }
    ProgressFile file = {count > 0 ? PROGRESS_FORMAT : 1,
                         progress->difficulty,
                         {progress->won.items, progress->won.count},
                         {progress->met.items, progress->met.count},
                         {states, count},
                         {progress->bookmarks.items, progress->bookmarks.count},
                         true};
    const Node *root = recordToNode(arena, &PROGRESS_SCHEMA, &file);
    return count > 0 ? root : withoutKey(arena, withoutKey(arena, root, "states"), "bookmarks");
}

static bool writeProgress(Progress *progress, const char *userFolder, Diagnostics *diagnostics)
{
    Arena arena = {0};
    bool failed = progress->stored != STORED_NEWER &&
                  !storeTree(progressToNode(progress, &arena), userFolder, "progress.yaml",
                             progress->stored, diagnostics);
    freeArena(&arena);
    if (failed) {
        return false;
    }
    progress->unsaved = progress->difficultyUnsaved = false;
    progress->resetCampaigns.count = 0;
    for (int i = 0; i < progress->won.count; i++) {
        progress->won.items[i].unsaved = false;
    }
    for (int i = 0; i < progress->states.count; i++) {
        progress->states.items[i].unsaved = false;
    }
    for (int i = 0; i < progress->bookmarks.count; i++) {
        progress->bookmarks.items[i].unsaved = false;
    }
    return true;
}

bool syncProgress(Progress *progress, const char *userFolder, Diagnostics *diagnostics)
{
    int lock = progress->unsaved ? lockUserFolder(userFolder) : -1;
    Diagnostics ignored = {0}; /* reported when the game started */
    Progress onDisk;
    loadProgress(&onDisk, userFolder, &ignored);
    freeDiagnostics(&ignored);
    progress->stored = onDisk.stored;
    /* Without a good file, the progress in memory is newer than any backup. */
    if (onDisk.stored == STORED_GOOD) {
        applyUnsavedChanges(&onDisk, progress);
        freeProgress(progress);
        *progress = onDisk;
    } else {
        freeProgress(&onDisk);
    }
    bool saved = !progress->unsaved || writeProgress(progress, userFolder, diagnostics);
    unlockFile(lock);
    return saved;
}

void setDifficulty(Progress *progress, Controller difficulty)
{
    assert(difficulty <= CONTROLLER_HARD);
    progress->difficulty = difficulty;
    progress->difficultyUnsaved = progress->unsaved = true;
}

void resetCampaign(Progress *progress, const char *id)
{
    int kept = 0;
    for (int i = 0; i < progress->won.count; i++) {
        if (strcmp(progress->won.items[i].campaign, id) != 0) {
            progress->won.items[kept++] = progress->won.items[i];
        }
    }
    progress->won.count = kept;
    for (int i = progress->states.count - 1; i >= 0; i--) {
        if (strcmp(progress->states.items[i].state.campaign, id) == 0) {
            ARRAY_REMOVE(&progress->states, i, 1);
        }
    }
    for (int i = progress->bookmarks.count - 1; i >= 0; i--) {
        if (strcmp(progress->bookmarks.items[i].campaign, id) == 0) {
            ARRAY_REMOVE(&progress->bookmarks, i, 1);
        }
    }
    ARRAY_PUSH(&progress->resetCampaigns, arenaString(&progress->arena, id));
    progress->unsaved = true;
}

bool hasAnyWin(const Progress *progress, const char *campaignId)
{
    for (int i = 0; i < progress->won.count; i++) {
        if (strcmp(progress->won.items[i].campaign, campaignId) == 0) {
            return true;
        }
    }
    return bookmarkedState(progress, campaignId) != NULL;
}

const MissionRecord *findWin(const Progress *progress, const Campaign *campaign, int chapter)
{
    assert(chapter >= 0 && chapter < campaign->chapters.count);
    return findRecordOf(progress, campaign->id, campaign->chapters.items[chapter].id);
}

void noteWin(Progress *progress, const Campaign *campaign, int chapter, bool medal)
{
    addWin(progress, (MissionRecord){.campaign = campaign->id,
                                     .map = campaign->chapters.items[chapter].id,
                                     .medal = medal});
}

void noteUpgrade(Progress *progress, const Campaign *campaign, int chapter, const char *upgrade)
{
    addWin(progress, (MissionRecord){.campaign = campaign->id,
                                     .map = campaign->chapters.items[chapter].id,
                                     .upgrade = upgrade});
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

/* The key is a hash of all the rest, so two copies of the game give one state the same key. */
Line noteState(Progress *progress, const CampaignState *state)
{
    Arena arena = {0};
    CampaignState keyed = *state;
    keyed.key = NULL;
    Line key = formatLine("s%016" PRIx64, hashText(0, encodeState(&keyed, &arena)));
    keyed.key = key.text;
    addState(progress, &keyed);
    setBookmark(progress, keyed.campaign, key.text);
    freeArena(&arena);
    return key;
}

static Bookmark *findBookmark(const Progress *progress, const char *campaign)
{
    for (int i = 0; i < progress->bookmarks.count; i++) {
        if (strcmp(progress->bookmarks.items[i].campaign, campaign) == 0) {
            return &progress->bookmarks.items[i];
        }
    }
    return NULL;
}

void setBookmark(Progress *progress, const char *campaign, const char *key)
{
    if (!findBookmark(progress, campaign)) {
        ARRAY_PUSH(&progress->bookmarks,
                   (Bookmark){arenaString(&progress->arena, campaign), .key = ""});
    }
    Bookmark *bookmark = findBookmark(progress, campaign);
    if (strcmp(bookmark->key, key) != 0) {
        bookmark->key = arenaString(&progress->arena, key);
        bookmark->unsaved = progress->unsaved = true;
    }
}

const CampaignState *findState(const Progress *progress, const char *campaign, const char *key)
{
    for (int i = 0; key && i < progress->states.count; i++) {
        const CampaignState *state = &progress->states.items[i].state;
        if (strcmp(state->key, key) == 0 && strcmp(state->campaign, campaign) == 0) {
            return state;
        }
    }
    return NULL;
}

/* Another copy of the game may have reset the campaign under the bookmark. The newest state then
 * stands in for it. */
const CampaignState *bookmarkedState(const Progress *progress, const char *campaign)
{
    const Bookmark *bookmark = findBookmark(progress, campaign);
    const CampaignState *state = bookmark ? findState(progress, campaign, bookmark->key) : NULL;
    for (int i = progress->states.count - 1; i >= 0 && !state; i--) {
        const CampaignState *other = &progress->states.items[i].state;
        state = strcmp(other->campaign, campaign) == 0 ? other : NULL;
    }
    return state;
}

bool hasMet(const Progress *progress, const char *id)
{
    return containsName(progress->met.items, progress->met.count, id);
}

void markUnitMet(Progress *progress, const char *id)
{
    if (!hasMet(progress, id)) {
        ARRAY_PUSH(&progress->met, arenaString(&progress->arena, id));
        progress->unsaved = true;
    }
}
