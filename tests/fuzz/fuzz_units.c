/* The input is a mod's data/units.yaml. */
#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    writeInput("data/units.yaml", data, size);
    Diagnostics diagnostics = {0};
    Content *content = loadContent(&theHarness()->files, &diagnostics);
    checkVerdict(content != NULL, &diagnostics);
    destroyContent(content);
    return 0;
}
