/* What the player's progress says of one campaign: which of its chapters are played, open or not
 * to be shown, and the state that each starts from.
 *
 * In a campaign with state, the states that the player has reached make a tree. A *path* is the way
 * from the start to one of them. Playing an earlier mission again, or one that was passed by,
 * starts another path and leaves the old one as it is. */
#pragma once

#include "content/campaign/story.h"
#include "save/progress.h"

typedef enum MarkKind {
    MARK_HIDDEN, /* showing it would give the story away */
    MARK_LOCKED,
    MARK_OPEN,
    MARK_UNREAD, /* its battle is won, and its closing dialogue is still to come */
    MARK_PLAYED,
    MARK_PASSED /* it was open, and the player went another way */
} MarkKind;

typedef struct ChapterMark {
    MarkKind kind;
    int number;          /* its place on the path, from 1 */
    int from;            /* the chapter that led to it, or -1 */
    CampaignState start; /* to play it from; for MARK_UNREAD, to go on from */
} ChapterMark;

typedef struct CampaignMarks {
    Story story; /* at the end of the present path */
    ChapterMark chapters[MAX_CHAPTERS];
} CampaignMarks;

/* The result borrows from the arena and the progress, and is good until that changes. */
void markChapters(CampaignMarks *marks, const Progress *progress, const Content *content,
                  const Campaign *campaign, Arena *arena);
/* The first that is unread or open, or else the last that was played. */
int chapterToOffer(const CampaignMarks *marks);
/* The keys of the states at which paths end, oldest first, and always that of the bookmark. */
IdList listPaths(const Progress *progress, const char *campaign, Arena *arena);
