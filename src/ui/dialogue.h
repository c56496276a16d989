/* One line of dialogue, with its speaker's portrait, along the bottom of the screen. */
#pragma once

#include "rules/state/mission.h"
#include "ui/ui.h"

typedef enum Reply { REPLY_NONE, REPLY_NEXT, REPLY_SKIP } Reply;

/* `ticks` counts from 0 for each line. A long line takes several pages, and REPLY_NEXT comes only
 * from the last. */
Reply doDialogue(Ui *ui, const Speaker *speaker, const char *text, int ticks);
/* For when nobody is there to press a key. Call it after doDialogue(), with the ticks that the line
 * has been on show. It turns each page in time, and returns true once the last has been read. */
bool keepUpWithDialogue(Ui *ui, double ticks);
/* Translates a line from a map or campaign, and puts keys in place of actions' names in braces. */
Line fillPrompts(const Engine *engine, const char *text);
