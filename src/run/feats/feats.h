/* Judges feats. Each goal is met within one run or one of its fights, or by the campaign's medals.
 * Nothing here changes anything. */
#pragma once

#include "content/run/feat_types.h"
#include "rules/state/recording.h"
#include "run/state/run.h"
#include "save/progress.h"

/* `recording` is that of a fight which the run has just finished, or NULL. */
bool isFeatMetInRun(const Feat *feat, const Run *run, const Recording *recording);
bool isFeatMetByMedals(const Feat *feat, const Progress *progress);
