/* A unit's plan and the reasons for it, as the AI shows them to a spectator. These are plain
 * values whose pointers borrow from the loaded content. Code outside the AI includes
 * ai/planner.h. */
#pragma once

#include "rules/command.h"

/* Each reason for a plan, with its name. The string table has a line "why.<name>" for each. */
#define REASON_KINDS(X) \
    X(REASON_WAITS, "waits") \
    X(REASON_KILLS, "kills") \
    X(REASON_HURTS, "hurts") \
    X(REASON_FLANKS, "flanks") \
    X(REASON_FOCUSES, "focuses") \
    X(REASON_HINDERS, "hinders") \
    X(REASON_MARKS, "marks") \
    X(REASON_THREATENS, "threatens") \
    X(REASON_CORNERS, "corners") \
    X(REASON_REDIRECTS, "redirects") \
    X(REASON_CANCELS, "cancels") \
    X(REASON_SAVES, "saves") \
    X(REASON_BLOCKS, "blocks") \
    X(REASON_SHIFTS, "shifts") \
    X(REASON_SETS_UP, "sets_up") \
    X(REASON_HEALS, "heals") \
    X(REASON_STRENGTHENS, "strengthens") \
    X(REASON_WATCHES, "watches") \
    X(REASON_ROUSES, "rouses") \
    X(REASON_SUMMONS, "summons") \
    X(REASON_OBSTRUCTS, "obstructs") \
    X(REASON_CLEARS, "clears") \
    X(REASON_SCREENS, "screens") \
    X(REASON_PICKS_UP, "picks_up") \
    X(REASON_COVERS, "covers") \
    X(REASON_HIDES, "hides") \
    X(REASON_DODGES, "dodges") \
    X(REASON_FALLS_BACK, "falls_back") \
    X(REASON_REGROUPS, "regroups") \
    X(REASON_WANDERS, "wanders") \
    X(REASON_APPROACHES, "approaches") \
    X(REASON_TRACKS, "tracks") \
    X(REASON_SEEKS, "seeks") \
    X(REASON_FETCHES, "fetches") \
    X(REASON_EXPLORES, "explores") \
    X(REASON_LEAVES, "leaves") \
    X(REASON_ESCORTS, "escorts") \
    X(REASON_BARS, "bars") \
    X(REASON_PATROLS, "patrols") \
    X(REASON_GUARDS, "guards") \
    X(REASON_USES, "uses") \
    X(REASON_TRANSFORMS, "transforms") \
    X(REASON_CHARMS, "charms") \
    X(REASON_RESHAPES, "reshapes") \
    X(REASON_AURA, "aura") \
    X(REASON_ADVANCES, "advances") \
    X(REASON_WINS, "wins")

#define REASON_ENUMERATOR(kind, name) kind,
typedef enum ReasonKind { REASON_KINDS(REASON_ENUMERATOR) REASON_COUNT } ReasonKind;
#undef REASON_ENUMERATOR

extern const char *const REASON_NAMES[REASON_COUNT];

typedef struct Reason {
    ReasonKind kind;
    const EntityType *subject; /* fills {name}; may be NULL */
    const Ability *ability;    /* fills {spell}; may be NULL */
} Reason;

enum { MAX_PLAN_STEPS = 3, MAX_REASONS = 3, MAX_SHOWN_PLANS = 3 };

/* What one unit means to do with the rest of its turn. */
typedef struct Plan {
    Command steps[MAX_PLAN_STEPS];
    int stepCount;
    int score;
    Reason reasons[MAX_REASONS]; /* the terms that count for most in the score, largest first */
    int reasonCount;
} Plan;
