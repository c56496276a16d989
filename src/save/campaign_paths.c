#include "save/campaign_paths.h"

#include <string.h>

static void markPlainChapters(CampaignMarks *marks, const Progress *progress)
{
    const Campaign *campaign = marks->story.campaign;
    int reached = nextChapter(progress, campaign);
    for (int i = 0; i < campaign->chapters.count; i++) {
        MarkKind kind = findWin(progress, campaign, i) ? MARK_PLAYED
                        : i == reached                 ? MARK_OPEN
                                                       : MARK_LOCKED;
        marks->chapters[i] = (ChapterMark){kind, i + 1, i - 1, marks->story.state};
    }
}

/* The first of them that has been won, or -1. */
static int firstWon(const Progress *progress, const Campaign *campaign, Chapters chapters)
{
    for (int i = 0; i < campaign->chapters.count; i++) {
        if ((chapters & chapterBit(i)) && findWin(progress, campaign, i)) {
            return i;
        }
    }
    return -1;
}

/* The start, and then up to `length` of the chapters that have been won, with their upgrades. This
 * stands in for states that the progress lacks, as when an update gives a campaign its state. */
static CampaignState stateFromWins(Story story, const Progress *progress, int length)
{
    story.state = startingState(story.campaign, story.arena);
    for (int i = 0; i < length; i++) {
        int chapter = firstWon(progress, story.campaign, openChapters(&story));
        if (chapter < 0) {
            break;
        }
        const char *chosen = findWin(progress, story.campaign, chapter)->upgrade;
        const Upgrade *upgrade =
            chosen ? findData(story.content, CATALOGUE_UPGRADES, chosen) : NULL;
        beginChapter(&story, chapter);
        story.state.stage = CHAPTER_DONE;
        if (upgrade) {
            addUpgradeTo(&story.state, upgrade, story.arena);
        }
    }
    return story.state;
}

/* The state from which the chapter at that place on the present path was begun. A file may be
 * edited so that parents make a loop, which the count of steps guards against. */
static CampaignState stateBefore(const Story *story, const Progress *progress, int place)
{
    const CampaignState *state = &story->state;
    for (int steps = 0; state && steps <= 2 * story->state.path.count; steps++) {
        if (state->path.count == place && state->stage == CHAPTER_DONE) {
            return *state;
        }
        state = findState(progress, state->campaign, state->parent);
    }
    return stateFromWins(*story, progress, place);
}

static void markOpen(CampaignMarks *marks, const CampaignState *state, MarkKind kind)
{
    Story story = marks->story;
    story.state = *state;
    Chapters open = openChapters(&story);
    for (int i = 0; i < story.campaign->chapters.count; i++) {
        if (open & chapterBit(i)) {
            marks->chapters[i] = (ChapterMark){kind, state->path.count + 1,
                                               lastChapterOf(story.campaign, state), *state};
        }
    }
}

static bool branches(const Campaign *campaign)
{
    bool found = false;
    for (int i = 0; i < campaign->chapters.count; i++) {
        const Chapter *chapter = &campaign->chapters.items[i];
        found |= chapter->condition || chapter->next.count > 0 || chapter->ending;
    }
    return found;
}

static void markPath(CampaignMarks *marks, const Progress *progress)
{
    const Story *story = &marks->story;
    const CampaignState *now = &story->state;
    MarkKind unseen = branches(story->campaign) ? MARK_HIDDEN : MARK_LOCKED;
    for (int i = 0; i < story->campaign->chapters.count; i++) {
        marks->chapters[i] = (ChapterMark){unseen, i + 1, .from = i - 1};
    }
    for (int place = 0, from = -1; place < now->path.count; place++) {
        CampaignState before = stateBefore(story, progress, place);
        int chapter = chapterWithId(story->campaign, now->path.items[place]);
        bool isUnread = place == now->path.count - 1 && now->stage != CHAPTER_DONE;
        if (before.path.count == place) {
            markOpen(marks, &before, MARK_PASSED);
        }
        if (chapter >= 0) {
            marks->chapters[chapter] = (ChapterMark){isUnread ? MARK_UNREAD : MARK_PLAYED,
                                                     place + 1, from, isUnread ? *now : before};
            from = chapter;
        }
    }
    markOpen(marks, now, MARK_OPEN);
}

void markChapters(CampaignMarks *marks, const Progress *progress, const Content *content,
                  const Campaign *campaign, Arena *arena)
{
    Story *story = &marks->story;
    *story = (Story){content, campaign, startingState(campaign, arena), arena};
    if (!campaign->hasState) {
        markPlainChapters(marks, progress);
        return;
    }
    const CampaignState *bookmarked = bookmarkedState(progress, campaign->id);
    story->state = bookmarked ? *bookmarked : stateFromWins(*story, progress, MAX_CHAPTERS);
    if (lastChapterOf(campaign, &story->state) < 0) {
        story->state.stage = CHAPTER_DONE; /* an update has removed it, with its dialogue */
    }
    markPath(marks, progress);
}

int chapterToOffer(const CampaignMarks *marks)
{
    int latest = 0;
    int latestNumber = 0;
    for (int i = 0; i < marks->story.campaign->chapters.count; i++) {
        const ChapterMark *mark = &marks->chapters[i];
        if (mark->kind == MARK_OPEN || mark->kind == MARK_UNREAD) {
            return i;
        }
        if (mark->kind == MARK_PLAYED && mark->number > latestNumber) {
            latest = i;
            latestNumber = mark->number;
        }
    }
    return latest;
}

IdList listPaths(const Progress *progress, const char *campaign, Arena *arena)
{
    Table parents = {0};
    for (int i = 0; i < progress->states.count; i++) {
        const char *parent = progress->states.items[i].state.parent;
        if (parent) {
            tableSet(&parents, parent, &parents);
        }
    }
    const CampaignState *bookmarked = bookmarkedState(progress, campaign);
    IdList keys = {arenaAllocate(arena, (size_t)progress->states.count, sizeof *keys.items), 0};
    for (int i = 0; i < progress->states.count; i++) {
        const CampaignState *state = &progress->states.items[i].state;
        if (state == bookmarked ||
            (strcmp(state->campaign, campaign) == 0 && !tableGet(&parents, state->key))) {
            keys.items[keys.count++] = state->key;
        }
    }
    freeTable(&parents);
    return keys;
}
