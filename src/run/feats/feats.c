#include "run/feats/feats.h"

#include <string.h>

#include "run/feats/battle_goals.h"
#include "run/state/squad.h"

/* An act is reached once its map is shown. */
static int countActs(const FeatGoal *goal, const Run *run)
{
    int reached = run->route.count + (run->phase == PHASE_ROUTE);
    int count = 0;
    for (int i = 0; i < reached; i++) {
        const Act *act = run->floors.items[i].act;
        count +=
            (i == 0 || act != run->floors.items[i - 1].act) && (!goal->act || act == goal->act);
    }
    return count;
}

static const Boss *bossOf(const Run *run, const FightRecord *fight)
{
    return fight->kind == STOP_BOSS && fight->floor < run->route.count
               ? run->floors.items[fight->floor].stops.items[run->route.items[fight->floor]].boss
               : NULL;
}

static int countFights(const FeatGoal *goal, const Run *run)
{
    int count = 0;
    for (int i = 0; i < run->fights.count; i++) {
        const FightRecord *fight = &run->fights.items[i];
        count += fight->won && (!goal->stops || goal->stops & (1U << fight->kind)) &&
                 (!goal->boss || goal->boss == bossOf(run, fight)) &&
                 (!goal->nobodyFalls || fight->fallen == 0);
    }
    return count;
}

static int countRelics(const FeatGoal *goal, const Run *run)
{
    int count = 0;
    for (int i = 0; i < run->relics.count; i++) {
        count += !goal->family || hasFamily(run->relics.items[i]->families, goal->family);
    }
    return count;
}

static int countInRun(const FeatGoal *goal, const Run *run, const Recording *recording)
{
    switch (goal->kind) {
    case FEAT_ACTS:
        return countActs(goal, run);
    case FEAT_FIGHTS:
        return countFights(goal, run);
    case FEAT_WIN:
        return run->phase == PHASE_WON && tierCount(run) >= goal->tier &&
               (!goal->run || goal->run == run->setup.definition);
    case FEAT_RELICS:
        return countRelics(goal, run);
    case FEAT_MEDALS:
        return 0;
    default:
        return recording ? countInBattle(goal, recording) : 0;
    }
}

bool isFeatMetInRun(const Feat *feat, const Run *run, const Recording *recording)
{
    for (int i = 0; i < feat->goals.count; i++) {
        if (countInRun(&feat->goals.items[i], run, recording) >= feat->goals.items[i].count) {
            return true;
        }
    }
    return false;
}

static int countMedals(const FeatGoal *goal, const Progress *progress)
{
    int count = 0;
    for (int i = 0; i < progress->won.count; i++) {
        const MissionRecord *win = &progress->won.items[i];
        count += win->medal && (!goal->campaign || strcmp(goal->campaign->id, win->campaign) == 0);
    }
    return count;
}

bool isFeatMetByMedals(const Feat *feat, const Progress *progress)
{
    for (int i = 0; i < feat->goals.count; i++) {
        const FeatGoal *goal = &feat->goals.items[i];
        if (goal->kind == FEAT_MEDALS && countMedals(goal, progress) >= goal->count) {
            return true;
        }
    }
    return false;
}
