/* The input is a text map in a mod. */
#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    writeInput("data/maps/input.yaml", data, size);
    Diagnostics diagnostics = {0};
    Scenario *scenario = loadScenario(theHarness()->content, "input", &diagnostics);
    checkErrorsMatchResult(scenario != NULL, &diagnostics);
    destroyScenario(scenario);
    return 0;
}
