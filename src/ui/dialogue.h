/* One line of dialogue, with its speaker's portrait, along the bottom of the screen. */
#pragma once

#include "rules/mission.h"
#include "ui/ui.h"

typedef enum Reply { REPLY_NONE, REPLY_NEXT, REPLY_SKIP } Reply;

/* `ticks` counts from 0 for each line. */
Reply doDialogue(Ui *ui, const Speaker *speaker, const char *text, int ticks);
/* Translates a line from a map or campaign, and puts keys in place of actions' names in braces. */
Line fillPrompts(const System *system, const char *text);
/* How long a line stays when nobody is there to press a key. */
int readingTicks(const char *text);
