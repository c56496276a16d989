#include "cli/verify.h"

#include "cli/options.h"
#include "content/replay_check.h"
#include "content/save.h"

static bool verifyGame(const char *path, const SavedGame *game, Diagnostics *diagnostics)
{
    if (game->recording.moments.count == 0) {
        reportFileError(diagnostics, path, "this save has no recording; make one with --record");
        return false;
    }
    Verdict verdict = verifyRecording(&game->recording);
    if (verdict.differs) {
        reportFileError(diagnostics, path, "%s", verdict.difference.text);
    } else {
        printf("%s: %d %s as recorded\n", path, verdict.commands,
               verdict.commands == 1 ? "command plays" : "commands play");
    }
    return !verdict.differs;
}

int runVerify(const char *path, const Content *content, Diagnostics *diagnostics)
{
    SavedGame game;
    Stored stored = readGame(content, path, &game, diagnostics);
    if (stored == STORED_ABSENT) {
        reportFileError(diagnostics, path, "there is no such file");
    }
    bool agrees = stored == STORED_GOOD && verifyGame(path, &game, diagnostics);
    freeSavedGame(&game);
    return agrees ? EXIT_DONE : EXIT_FAILED;
}
