/* What a command is worth, found by running the real rules for every possible roll and comparing
 * the battle before and after. No spell is known by name. The battle passed in is never changed,
 * and a command that the rules refuse has `allowed` false. So has any command once the decision is
 * out of work (ai_context.h). */
#pragma once

#include "ai/evaluate/pending.h"
#include "ai/evaluate/tile_score.h"

typedef struct CommandValue {
    bool allowed;
    Score gain;           /* the mean over its outcomes */
    int missGain;         /* the part of that which comes from outcomes in which the spell misses */
    int positional;       /* the part of the gain that estimates better lines of fire */
    Point endsAt;         /* where it leaves the unit that acts */
    bool repositions;     /* it moves somebody, or opens or shuts something */
    bool breaksStalemate; /* the battle has stalled, and it may hurt an enemy */
} CommandValue;

/* `field` belongs to the unit that acts. castCost() is not included. If `pending` is not NULL, it
 * is the battle's pending value, and the change in that counts too. */
CommandValue evaluateCommand(AiContext *ai, const GoalField *field, const Battle *battle,
                             const Command *command, const PendingValue *pending);
/* Sets `after` to the outcome whose score is nearest the mean, and returns the command's value
 * less castCost(), without what is pending. If the command is refused, `after` is a plain copy and
 * the value is 0. */
int simulateCommand(AiContext *ai, const GoalField *field, const Battle *battle,
                    const Command *command, Battle *after);
/* What to add to the score of a command that breaks a stalemate, so that even a bad attack is
 * better than none. Better attacks stay better, and one that may well lose the battle gets 0. */
int stalemateBonus(const AiContext *ai, int score);
/* The cost, in points, of a spell's ammunition and cooldown. */
int castCost(const Entity *caster, const Ability *ability);
