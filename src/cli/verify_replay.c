/* --verify: runs a replay's commands again, and names the first that differs. */
#include "cli/tasks.h"
#include "match/verify.h"

static bool verifyGame(const char *path, const SavedGame *game, Diagnostics *diagnostics)
{
    if (game->recording.entries.count == 0) {
        reportFileError(diagnostics, path, "this save has no recording; make one with --record");
        return false;
    }
    bool isOld = game->format == 1;
    ReplayCheck check = isOld ? verifyResults(&game->recording) : verifyRecording(&game->recording);
    if (check.differs) {
        reportFileError(diagnostics, path, "%s", check.difference.text);
    } else {
        printf("%s: %d %s as recorded\n", path, check.commands,
               check.commands == 1 ? "command plays" : "commands play");
    }
    if (check.interventions > 0) {
        printf("%s: %d %s from the console %s taken as recorded, and not checked\n", path,
               check.interventions, check.interventions == 1 ? "change" : "changes",
               check.interventions == 1 ? "was" : "were");
    }
    if (isOld) {
        printf("%s: this file is from release 0.1.0, so each command's results were compared, and "
               "not its events%s\n",
               path,
               check.differs ? "; the spells and units have changed since, so a difference is "
                               "expected, and --replay still shows the battle as it was played"
                             : "");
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
