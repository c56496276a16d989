/* What the battle tells the player in words: log lines, notices, and the banners for a turn and
 * the outcome. The text is copied into the Hud, and hud/message_panels.c shows it. */
#pragma once

#include "stage/core/stage_state.h"

/* A line that repeats the last one on the same tick is dropped. */
void addToLog(Hud *hud, const char *text, Colour colour);
void addToLogAt(Hud *hud, const char *text, Colour colour, LogPlace place);
/* A line above the buttons, for a few seconds. */
void showNotice(Hud *hud, const char *text);
/* False for a side of which the viewer sees no unit, and while units travel over several
 * turns. */
bool isWorthAnnouncing(const Stage *stage, Side side);
void announceTurn(Stage *stage);
/* As the squad starts to explore, or has to stop. */
void announceExploring(Stage *stage, bool starts);
void announceOutcome(Stage *stage);
/* "Victory", "Defeat" or the winning side, depending on who is playing. Sets `won` if it is
 * shown as a win. */
Line describeOutcome(const Stage *stage, bool *won);
/* The line about that side from a group of texts: `turn`, `opening`, `outcome` or `viewpoint`. */
Line describeSide(const Stage *stage, const char *group, Side side);
Line describeTurn(const Stage *stage);
/* For the top of the screen: whose turn it is and the round, or that the squad is exploring. */
Line describeHeading(const Stage *stage);
Colour turnColour(const Stage *stage);
