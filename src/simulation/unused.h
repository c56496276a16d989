/* The spells and triggers that never went off in a simulation: those that were in play, and those
 * of a mod's own records that never came into play. Nothing here can fail. */
#pragma once

#include "simulation/simulation_stats.h"

typedef enum UnusedKind { UNUSED_SPELLS, UNUSED_TRIGGERS, UNUSED_KIND_COUNT } UnusedKind;

typedef struct UnusedKindInfo {
    const char *key, *heading;
} UnusedKindInfo;

extern const UnusedKindInfo UNUSED_KINDS[UNUSED_KIND_COUNT];

/* It borrows from the statistics and their content. */
typedef struct Unused {
    const char *id;
    const char *reason; /* "not_in_play", "not_used", "not_set_off", or the word of a Verdict */
    const char *key;    /* of the filter that failed, or NULL */
} Unused;

typedef ARRAY(Unused) UnusedList;

/* The caller frees the array. */
UnusedList listUnused(const SimulationStats *stats, UnusedKind kind);
/* The reason, as a phrase. */
Line explainUnused(const Unused *unused);
