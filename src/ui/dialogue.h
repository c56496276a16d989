/* One line of dialogue or a question, with its speaker's portrait, along the bottom of the screen.
 */
#pragma once

#include "rules/state/mission.h"
#include "ui/ui.h"

typedef enum DialogueReply { REPLY_NONE, REPLY_NEXT, REPLY_SKIP } DialogueReply;

/* `ticks` counts from 0 for each line. A long line takes several pages, and REPLY_NEXT comes only
 * from the last. The speaker and the mood may be NULL. */
DialogueReply doDialogue(Ui *ui, const Speaker *speaker, const char *mood, const char *text,
                         int ticks);
/* Shows a `choice` effect: its text, and a button for each option that has a bit in `offered`.
 * Returns the index of the option that is chosen, or -1. `ticks` is as above. */
int doDialogueChoice(Ui *ui, const Effect *choice, unsigned offered, int ticks);
/* Call it after doDialogue() has shown a question, to add the answer that was given. */
void addDialogueAnswer(Ui *ui, const char *text);
/* Advances dialogue without input, as in a demo. Call it after doDialogue(), with the number of
 * ticks for which the line has been shown. It turns each page after enough time to read it, and
 * returns true after the last. */
bool autoAdvanceDialogue(Ui *ui, double ticks);
/* The speaker's portrait in that mood, or else the usual one. Empty if there is neither. */
Line portraitOf(const Engine *engine, const Speaker *speaker, const char *mood);
/* Translates a line from a map or campaign, and replaces each {action} with the key that is
 * bound to it. */
Line fillPrompts(const Engine *engine, const char *text);
