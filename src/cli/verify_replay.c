/* --verify: runs a replay's commands again, and names the first that differs. */
#include "cli/tasks.h"
#include "match/verify.h"

static bool verifyGame(const char *path, const SavedGame *game, Diagnostics *diagnostics)
{
    if (game->recording.entries.count == 0) {
        reportFileError(diagnostics, path, "this save has no recording; make one with --record");
        return false;
    }
    ReplayCheck check = verifyRecording(&game->recording);
    if (check.differs) {
        reportFileError(diagnostics, path, "%s", check.difference.text);
    } else {
        printf("%s: %d %s as recorded\n", path, check.commands,
               check.commands == 1 ? "command plays" : "commands play");
    }
    return !check.differs;
}

int runVerify(const Options *options, ModManager *modManager, Diagnostics *diagnostics)
{
    SavedGame game;
    bool agrees = stageSavedGame(modManager, options->verify, &game, diagnostics) == STORED_GOOD &&
                  verifyGame(options->verify, &game, diagnostics);
    freeSavedGame(&game);
    return agrees ? EXIT_DONE : EXIT_FAILED;
}
