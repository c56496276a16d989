#include "engine/image_budget.h"

bool chargeImage(ImageBudget *budget, Point size, const char *path, Diagnostics *diagnostics)
{
    int64_t bytes = budget->bytes + 4 * (int64_t)size.x * size.y;
    if (bytes > (int64_t)IMAGE_BUDGET_MB << 20) {
        reportWarning(diagnostics, (Place){&(Source){.path = path}, 1, 1},
                      "%dx%d pixels are not drawn: decoded images would pass the limit of %d MB",
                      size.x, size.y, IMAGE_BUDGET_MB);
        return false;
    }
    budget->bytes = bytes;
    return true;
}

bool chargeGameImage(ImageBudget *budget, Point size, const char *path, Diagnostics *diagnostics)
{
    if (tableGet(&budget->gameFiles, path)) {
        return chargeImage(budget, size, path, diagnostics);
    }
    tableSet(&budget->gameFiles, arenaString(&budget->arena, path), budget);
    return true;
}

void freeImageBudget(ImageBudget *budget)
{
    freeTable(&budget->gameFiles);
    freeArena(&budget->arena);
    budget->bytes = 0;
}
