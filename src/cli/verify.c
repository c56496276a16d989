/* --verify: runs a replay's commands again, and names the first that differs. */
#include "cli/tasks.h"
#include "content/replay_check.h"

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

int runVerify(const Options *options, Library *library, Diagnostics *diagnostics)
{
    SavedGame game;
    bool agrees = stageSavedGame(library, options->verify, &game, diagnostics) == STORED_GOOD &&
                  verifyGame(options->verify, &game, diagnostics);
    freeSavedGame(&game);
    return agrees ? EXIT_DONE : EXIT_FAILED;
}
