#include "save/output_file.h"

#include "save/save.h"

static bool startsLikePicture(const char *start)
{
    return startsWith(start, "\x89PNG\r\n\x1a\n");
}

static bool startsLikeTrace(const char *start)
{
    return startsWith(start, "tick,x,y,zoom,");
}

static bool startsLikeReport(const char *start)
{
    return startsWith(start, REPORT_HEADER);
}

/* Saves and replays have one format, so only their endings tell them apart. */
static const struct {
    const char *noun;
    bool (*recognise)(const char *start);
    const char *wrongEnding;
} KINDS[] = {
    [OUTPUT_SAVE] = {"a save", startsLikeSave, REPLAY_ENDING},
    [OUTPUT_REPLAY] = {"a replay", startsLikeSave, SAVE_ENDING},
    [OUTPUT_PICTURE] = {"a PNG picture", startsLikePicture, NULL},
    [OUTPUT_TRACE] = {"a camera trace", startsLikeTrace, NULL},
    [OUTPUT_REPORT] = {"a report of --simulate", startsLikeReport, NULL},
};

static bool isOfKind(const char *path, OutputKind kind)
{
    FILE *file = openToRead(path);
    if (!file) {
        return false;
    }
    char start[64] = "";
    bool empty = fread(start, 1, sizeof start - 1, file) == 0 && !ferror(file);
    fclose(file);
    Arena arena = {0};
    const char *wrongEnding = KINDS[kind].wrongEnding;
    bool misnamed = wrongEnding && endsWithIgnoringCase(absolutePath(path, &arena), wrongEnding);
    freeArena(&arena);
    return empty || (KINDS[kind].recognise(start) && !misnamed);
}

bool checkOutputFile(const char *path, OutputKind kind, Diagnostics *diagnostics)
{
    bool safe = !isRegularFile(path) || isOfKind(path, kind);
    if (!safe) {
        reportFileError(diagnostics, path,
                        "this file is not %s, so it is not written over; name another, or delete "
                        "it first",
                        KINDS[kind].noun);
    }
    return safe;
}

bool wouldReplace(const char *path, const char *other)
{
    Arena arena = {0};
    bool isDevice = !isAbsent(path) && !isRegularFile(path);
    bool replaces = !isDevice && (isSameFile(path, other) ||
                                  isSameFile(arenaFormat(&arena, "%s" BACKUP_ENDING, path), other));
    freeArena(&arena);
    return replaces;
}
