/* Moves a campaign's state on: through lines of dialogue with their conditions, actions and
 * choices, and from one chapter to those that it leads to. An expression that fails is reported to
 * the fault log, and counts as false or does nothing. */
#pragma once

#include "content/campaign/roster.h"

/* A set of chapters, with a bit for each index. */
typedef uint64_t Chapters;
_Static_assert(MAX_CHAPTERS <= 64, "a bit for each chapter");

static inline Chapters chapterBit(int chapter)
{
    return (Chapters)1 << chapter;
}

/* True for a NULL condition. */
bool holdsInStory(const Story *story, const Script *condition);
/* Does it whatever its `if`. */
void applyStoryAction(Story *story, const StoryAction *action);
/* A bit for each of the line's options that is on offer. */
unsigned offeredOptions(const Story *story, const Speech *line);
/* Runs the actions of the option, unless that is -1, and then those of the line. */
void finishLine(Story *story, const Speech *line, int option);
/* Runs the lines from `index` on until one is to be shown, and returns its index, or else the
 * count. With `skips`, only a question is shown. */
int advanceDialogue(Story *story, Dialogue lines, int index, bool skips);

bool isEnding(const Campaign *campaign, int chapter);
/* Those that the state's last chapter leads to, whatever their `if`, and that are not on its path.
 * With `*isChoice` set the player chooses, and otherwise the first whose `if` holds comes next. */
Chapters followersOf(const Story *story, bool *isChoice);
/* Those that can be played next. None while a chapter is unfinished, and at the end. */
Chapters openChapters(const Story *story);
/* Adds the chapter to the path. */
void beginChapter(Story *story, int chapter);
