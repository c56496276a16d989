/* --export-data and --import-data. */
#include "cli/tasks.h"
#include "run/storage/data_zip.h"

static int exportTo(const char *path, const char *userFolder, Diagnostics *diagnostics)
{
    if (!isAbsent(path) && !isDataZip(path)) {
        reportFileError(diagnostics, path,
                        "this is not a zip of the game's data, so it is not replaced");
        return EXIT_FAILED;
    }
    return exportData(userFolder, path, diagnostics) ? EXIT_DONE : EXIT_FAILED;
}

int runDataTransfer(const Options *options, const char *userFolder, Diagnostics *diagnostics)
{
    if (options->task == TASK_EXPORT_DATA) {
        return exportTo(options->dataZip, userFolder, diagnostics);
    }
    int errorsBefore = diagnostics->errors;
    int added = importData(userFolder, options->dataZip, diagnostics);
    if (added >= 0) {
        printf("Files added or updated in %s: %d\n", userFolder, added);
    }
    return diagnostics->errors == errorsBefore ? EXIT_DONE : EXIT_FAILED;
}
