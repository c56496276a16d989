/* Past runs, and the replays of a run's fights. */
#pragma once

#include "screens/app/app.h"
#include "stage/highlight.h"

/* Reads the history from disk again, into `app->run.history`. Call it as its screen opens. */
void refreshRunHistory(App *app);
/* The whole of that entry of the history, for its route and build. NULL if it needs a mod that is
 * off or gone, or is damaged; its label can still be shown. It is cheap to call at every tick, and
 * the result is valid until the next call or tick. */
const Run *pastRun(App *app, int index);

/* As describeMove(). The move must have a unit. */
Line describeNotedMove(const Strings *strings, const NotedMove *move);
/* Call at each tick of a screen that shows that fight's best move behind it, and pass the result to
 * doHighlight(). The fight's replay becomes the stage, and the screens stay. NULL if the fight has
 * no replay that the mods in use can open. */
Highlight *showBestMove(App *app, const FightRecord *fight);
/* Call as that screen closes, unless the title or a battle is shown next. */
void hideBestMove(App *app);

/* Plays the replay of a fight of the open run or of a past one, from its start or from its best
 * move. Returns false, with the reason reported, if it cannot be opened. */
bool watchRunFight(App *app, const FightRecord *fight, bool fromBestMove);
/* True while that replay is shown. The run is not open meanwhile. */
bool isRunReplay(const App *app);
/* Goes back from it to the screens that were open before. */
void leaveRunReplay(App *app);
