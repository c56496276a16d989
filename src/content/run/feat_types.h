/* The record of data/run/feats.yaml, which belongs to the Content. feat_fields.c explains each
 * field, and run/feats/feats.h judges them. */
#pragma once

#include "content/run/fight_types.h"

/* X(kind, name in data files, its keys with '!' after a required one, help) */
/* clang-format off */
#define FEAT_GOAL_KINDS(X) \
    X(FEAT_ACTS, "reach_acts", "count act", "Reach that many acts of a run, or that act.") \
    X(FEAT_FIGHTS, "win_fights", "count stop boss nobody_falls", "Win such fights in one run.") \
    X(FEAT_WIN, "win_run", "tier run", "Win a run.") \
    X(FEAT_RELICS, "hold_relics", "count family", "Hold that many relics at once.") \
    X(FEAT_MEDALS, "medals", "count campaign", "Have that many medals from missions.") \
    X(FEAT_COLLISIONS, "collisions", "count within", "Enemies are knocked into something.") \
    X(FEAT_STATUSES, "statuses", "count within status!", "That many different enemies get the status.") \
    X(FEAT_REACTIONS, "reaction_hits", "count within status!", "The status makes one of the squad hurt an enemy, as overwatch does.") \
    X(FEAT_SPAWNS, "spawns", "count within type tag", "The squad brings in units or objects.") \
    X(FEAT_KILLS, "kills", "count within type tag", "Enemies die.")
/* clang-format on */

/* Those from FEAT_COLLISIONS on are counted in a battle. */
typedef enum FeatGoalKind {
#define X(kind, ...) kind,
    FEAT_GOAL_KINDS(X)
#undef X
} FeatGoalKind;

typedef enum FeatSpan { WITHIN_FIGHT, WITHIN_ROUND } FeatSpan;

typedef struct FeatGoal {
    FeatGoalKind kind;
    int count, tier;
    FeatSpan within;
    unsigned stops; /* a bit for each StopKind; 0 for any */
    bool nobodyFalls;
    const Act *act;
    const Boss *boss;
    const RunDefinition *run;
    const Campaign *campaign;
    const Status *status;
    const EntityType *type;
    const char *family, *tag;
} FeatGoal;

struct Feat {
    const char *id, *name, *help;
    LIST(const FeatGoal) goals;
};
