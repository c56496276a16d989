/* The input is a run's file, or else a seed code. If it loads, it must save and load again, and the
 * AI makes its choices up to the next fight. */
#include <stdlib.h>
#include <string.h>

#include "harness.h"
#include "run/ai/run_planner.h"
#include "run/feats/feats.h"
#include "run/fights.h"
#include "run/storage/run_file.h"
#include "run/storage/seed_code.h"
#include "save/format/sections.h"

static void playAndSaveRun(Run *run, const RunNotes *notes)
{
    Diagnostics diagnostics = {0};
    while (!isRunOver(run) && run->phase != PHASE_FIGHT) {
        if (makeRunChoice(run, planRunChoice(run, (Level)(run->coins % LEVEL_COUNT))) !=
            RUN_ALLOWED) {
            abort();
        }
    }
    FOR_EACH_RECORD (Feat, feat, run->content, CATALOGUE_FEATS) {
        isFeatMetInRun(feat, run, NULL);
    }
    Run again;
    Bytes bytes = encodeRun(run, notes, (SavedMods){0}, 0, &diagnostics.arena);
    if (decodeRun(run->content, "again", bytes, &again, &(RunNotes){0}, &diagnostics) !=
        STORED_GOOD) {
        printDiagnostics(&diagnostics, stderr);
        abort();
    }
    if (again.phase == PHASE_FIGHT) {
        destroyScenario(makeRunScenario(&again, &diagnostics));
    }
    freeRun(&again);
    freeDiagnostics(&diagnostics);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Content *content = theHarness()->content;
    Arena arena = {0};
    const char *text = arenaText(&arena, (const char *)data, size);
    const char *body = strstr(text, "label:");
    Run run = {0};
    RunNotes notes = {0};
    RunSetup setup = {0};
    if (body) {
        Diagnostics diagnostics = {0};
        Bytes bytes = addSaveHeader((Bytes){body, size - (size_t)(body - text)}, &arena);
        Stored stored = decodeRunLabel("input", bytes, &arena, &(RunLabel){0}, &diagnostics);
        checkErrorsMatchResult(stored == STORED_GOOD, &diagnostics);
        stored = decodeRun(content, "input", bytes, &run, &notes, &diagnostics);
        checkErrorsMatchResult(stored == STORED_GOOD, &diagnostics);
    } else if (readSeedCode(content, text, &setup, &arena) == CODE_GOOD) {
        startRun(&run, content, &setup);
    }
    if (run.content) {
        playAndSaveRun(&run, &notes);
    }
    freeRun(&run);
    freeArena(&arena);
    return 0;
}
