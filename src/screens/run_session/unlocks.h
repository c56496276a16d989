/* What the player has unlocked and met in runs. A failed write is reported to the engine's
 * problems, and retried by retryWrites(). */
#pragma once

#include "content/run/feat_types.h"
#include "screens/app/app.h"

/* For the `unlock` of a wizard or a relic. True for NULL. */
bool isEarned(const App *app, const Feat *feat);
/* The highest tier that may be chosen. */
int highestOpenTier(const App *app, const RunDefinition *definition);
/* True if it has been carried or offered in a run, or borne by an elite or through a tier. Figures
 * are in the progress: see hasMet(). */
bool hasMetSpell(const App *app, const RunSpell *spell);
bool hasMetRelic(const App *app, const Relic *relic);

/* The feats that the open run's last choice or fight has earned, from index 0; then NULL. */
const Feat *freshFeat(const App *app, int index);

/* Records the feats that the campaign's medals have earned, so that they outlast its reset. */
void noteMedalFeats(App *app);
/* Call after each change to a person's run. `recording` is that of the fight which has just ended,
 * or NULL. Records what the run has met and earned, in the unlocks and in its notes. */
void noteRunProgress(App *app, const Recording *recording);
