#include "ai/context/plan.h"

#define REASON_NAME(kind, name) [kind] = (name),
const char *const REASON_NAMES[REASON_COUNT] = {REASON_KINDS(REASON_NAME)};
