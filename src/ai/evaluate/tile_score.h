/* Scores a tile of the local battle as a place for a unit to end its turn. Scores are plain
 * values. */
#pragma once

#include "ai/evaluate/danger.h"
#include "ai/goals/goal_field.h"

/* The parts of a tile's score, in points. Only differences between tiles mean anything. */
typedef struct TileScore {
    int progress, spacing, cohesion, noise, safety, escort, interception;
    int ground;                      /* from terrain and zones */
    const EntityType *escortPartner; /* the unit that `escort` is about, if any */
    int cover;                       /* the part of `safety` that comes from cover */
    int duty;                        /* to its post */
} TileScore;

TileScore scoreTile(AiContext *ai, const GoalField *field, const Danger *danger, Point tile);
int tileScoreTotal(const TileScore *score);
/* Adds the gains and losses of moving between two tiles, each with its reason. */
void addTileScoreChange(Score *score, const GoalField *field, const TileScore *from,
                        const TileScore *to);
