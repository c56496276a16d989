/* A breadth-first search over places in the story, each with a state. A battle leaves the state as
 * it was, but makes the variables that it may set *unknown*. A condition that reads one of those,
 * or asks about the roster or the dice, is tried both ways. So a chapter that is never reached
 * cannot be reached in play. A dead end is judged by the values as they stand.
 *
 * Places are merged if they agree on all that a later condition can tell apart. */
#include "content/campaign/story_search.h"

#include <inttypes.h>
#include <string.h>

#include "base/hash.h"
#include "script/scripts.h"

enum { MOST_PLACES = 6000 };

/* Just before a line of a chapter's dialogue, or else between chapters. */
typedef struct StoryPlace {
    CampaignState state;
    IdList unknown;
    int chapter, line;
} StoryPlace;

typedef struct StorySearch {
    Story story;               /* its state is that of the place in hand */
    const IdList *setInBattle; /* NULL if a battle may set any variable */
    ARRAY(StoryPlace) queue;
    Table seen;
    Chapters rejoined; /* those that `next` can lead back to, for which the path matters */
    StoryReport *report;
    int wanted; /* the chapter at whose battle the search stops, or -1 */
    bool found;
} StorySearch;

static bool isUncertain(const Script *script, IdList unknown)
{
    VariableReads reads = script ? variablesReadBy(script) : (VariableReads){0};
    for (int i = 0; i < reads.count; i++) {
        if (listsId(unknown, reads.items[i].name)) {
            return true;
        }
    }
    /* Anything but `vars.NAME` needs a call or an index. */
    return script && (strpbrk(script->source, "{[") || strstr(script->source, "roll") ||
                      strstr(script->source, "tile") || strstr(script->source, "units") ||
                      strstr(script->source, "count("));
}

static bool mayHold(const StorySearch *search, const Script *condition, IdList unknown)
{
    return isUncertain(condition, unknown) || holdsInStory(&search->story, condition);
}

static void enqueuePlace(StorySearch *search, StoryPlace place)
{
    const Campaign *campaign = search->story.campaign;
    uint64_t hash =
        hashNumber(hashNumber((uint64_t)place.chapter, (uint64_t)place.line), place.state.stage);
    for (int i = 0; i < campaign->variables.count; i++) {
        const char *name = campaign->variables.items[i].name;
        hash = hashNumber(hashNumber(hash, listsId(place.unknown, name)),
                          (uint64_t)valueIn(campaign, &place.state, name));
    }
    for (int i = 0; i < campaign->chapters.count; i++) {
        hash = hashNumber(hash, (search->rejoined & chapterBit(i)) &&
                                    listsId(place.state.path, campaign->chapters.items[i].id));
    }
    Line key = formatLine("%" PRIx64, hash);
    if (!tableGet(&search->seen, key.text)) {
        tableSet(&search->seen, arenaString(search->story.arena, key.text), search);
        ARRAY_PUSH(&search->queue, place);
    }
}

static void tryActions(StorySearch *search, StoryActions actions, IdList *unknown)
{
    Arena *arena = search->story.arena;
    for (int i = 0; i < actions.count; i++) {
        const StoryAction *action = &actions.items[i];
        bool happens = holdsInStory(&search->story, action->condition);
        bool isUnsure = isUncertain(action->condition, *unknown) ||
                        (happens && isUncertain(action->amount, *unknown));
        if (happens) {
            applyStoryAction(&search->story, action);
        }
        if (action->kind == STORY_SET && (happens || isUnsure)) {
            *unknown = withoutId(*unknown, action->name, arena);
            *unknown = isUnsure ? withId(*unknown, action->name, arena) : *unknown;
        }
    }
}

/* An option of -1 is none. */
static void tryAnswer(StorySearch *search, StoryPlace place, const Speech *line, int option)
{
    if (option >= 0) {
        tryActions(search, line->options.items[option].actions, &place.unknown);
    }
    tryActions(search, line->actions, &place.unknown);
    CampaignState before = place.state;
    place.state = search->story.state;
    search->story.state = before;
    enqueuePlace(search, place);
}

static void tryLine(StorySearch *search, StoryPlace place, const Speech *line)
{
    place.line++;
    bool holds = holdsInStory(&search->story, line->condition);
    if (!holds) {
        enqueuePlace(search, place);
    }
    if (!mayHold(search, line->condition, place.unknown)) {
        return;
    }
    bool mustAnswer = false;
    for (int i = 0; i < line->options.count; i++) {
        const Script *condition = line->options.items[i].condition;
        if (mayHold(search, condition, place.unknown)) {
            mustAnswer |= !isUncertain(condition, place.unknown);
            tryAnswer(search, place, line, i);
        }
    }
    if (!mustAnswer) {
        tryAnswer(search, place, line, -1);
    }
    if (isUncertain(line->condition, place.unknown)) {
        enqueuePlace(search, place);
    }
}

static void passBattle(StorySearch *search, StoryPlace place)
{
    const Campaign *campaign = search->story.campaign;
    for (int i = 0; i < campaign->variables.count && campaign->chapters.items[place.chapter].map;
         i++) {
        const char *name = campaign->variables.items[i].name;
        if ((!search->setInBattle || listsId(search->setInBattle[place.chapter], name)) &&
            !listsId(place.unknown, name)) {
            place.unknown = withId(place.unknown, name, search->story.arena);
        }
    }
    place.state.stage = CHAPTER_WON;
    place.line = 0;
    enqueuePlace(search, place);
}

static void noteDeadEnd(StorySearch *search, int chapter, Chapters followers)
{
    const Story *story = &search->story;
    StoryReport *report = search->report;
    report->cannotStart |= chapter < 0;
    if (chapter < 0 || (report->deadEnds & chapterBit(chapter))) {
        return;
    }
    report->deadEnds |= chapterBit(chapter);
    IdList named = {0};
    for (int i = 0; i < story->campaign->chapters.count; i++) {
        const Script *condition = story->campaign->chapters.items[i].condition;
        VariableReads reads = condition && (followers & chapterBit(i)) ? variablesReadBy(condition)
                                                                       : (VariableReads){0};
        for (int j = 0; j < reads.count; j++) {
            const char *name = reads.items[j].name;
            if (!listsId(named, name)) {
                appendText(&report->examples[chapter],
                           formatLine("%s%s is %d", named.count > 0 ? " and " : " when ", name,
                                      valueIn(story->campaign, &story->state, name))
                               .text);
                named = withId(named, name, story->arena);
            }
        }
    }
}

static void tryFollowers(StorySearch *search, StoryPlace place)
{
    const Campaign *campaign = search->story.campaign;
    bool isChoice = false;
    Chapters followers = followersOf(&search->story, &isChoice);
    if (!openChapters(&search->story) &&
        (place.chapter < 0 || !isEnding(campaign, place.chapter))) {
        noteDeadEnd(search, place.chapter, followers);
    }
    for (int i = 0; i < campaign->chapters.count; i++) {
        const Script *condition = campaign->chapters.items[i].condition;
        if ((followers & chapterBit(i)) && mayHold(search, condition, place.unknown)) {
            Story next = search->story;
            beginChapter(&next, i);
            search->report->reached |= chapterBit(i);
            enqueuePlace(search, (StoryPlace){next.state, place.unknown, i, 0});
            if (!isChoice && !isUncertain(condition, place.unknown)) {
                return;
            }
        }
    }
}

static void expandPlace(StorySearch *search, StoryPlace place)
{
    search->story.state = place.state;
    if (place.state.stage == CHAPTER_DONE) {
        tryFollowers(search, place);
        return;
    }
    const Chapter *chapter = &search->story.campaign->chapters.items[place.chapter];
    Dialogue lines = place.state.stage == CHAPTER_BEGUN ? chapter->before : chapter->after;
    while (place.line < lines.count && lines.items[place.line].actions.count == 0 &&
           lines.items[place.line].options.count == 0) {
        place.line++;
    }
    if (place.line < lines.count) {
        tryLine(search, place, &lines.items[place.line]);
    } else if (place.state.stage == CHAPTER_BEGUN) {
        search->found = place.chapter == search->wanted;
        passBattle(search, place);
    } else {
        if (chapter->upgrades.count > 0) {
            addUpgradeTo(&place.state, chapter->upgrades.items[0], search->story.arena);
        }
        place.state.stage = CHAPTER_DONE;
        enqueuePlace(search, place);
    }
}

/* Without a `next` that leads up the list, no chapter can come round again. */
static Chapters findRejoined(const Campaign *campaign)
{
    for (int i = 0; i < campaign->chapters.count; i++) {
        for (int j = 0; j < campaign->chapters.items[i].next.count; j++) {
            if (chapterWithId(campaign, campaign->chapters.items[i].next.items[j]) <= i) {
                return ~(Chapters)0;
            }
        }
    }
    return 0;
}

static void runStorySearch(StorySearch *search)
{
    *search->report = (StoryReport){0};
    search->rejoined = findRejoined(search->story.campaign);
    enqueuePlace(search, (StoryPlace){startingState(search->story.campaign, search->story.arena),
                                      .chapter = -1});
    int head = 0;
    for (; head < minInt(search->queue.count, MOST_PLACES) && !search->found; head++) {
        expandPlace(search, search->queue.items[head]);
    }
    search->report->isComplete = head == search->queue.count;
    ARRAY_FREE(&search->queue);
    freeTable(&search->seen);
}

void surveyStory(const Content *content, const Campaign *campaign, const IdList *setInBattle,
                 StoryReport *report)
{
    Arena arena = {0};
    runStorySearch(&(StorySearch){.story = {content, campaign, .arena = &arena},
                                  .setInBattle = setInBattle,
                                  .report = report,
                                  .wanted = -1});
    freeArena(&arena);
}

/* It first looks for a way on which no battle has to change a variable. */
CampaignState typicalState(const Content *content, const Campaign *campaign, int chapter,
                           Arena *arena)
{
    Arena scratch = {0};
    const IdList none[MAX_CHAPTERS] = {0};
    StorySearch search = {0};
    for (int pass = 0; pass < 2 && !search.found; pass++) {
        search = (StorySearch){.story = {content, campaign, .arena = &scratch},
                               .setInBattle = pass == 0 ? none : NULL,
                               .report = arenaAllocate(&scratch, 1, sizeof(StoryReport)),
                               .wanted = chapter};
        runStorySearch(&search);
    }
    Story *story = &search.story;
    if (!search.found) {
        story->state = startingState(campaign, &scratch);
        beginChapter(story, chapter);
    }
    story->state.squad = suggestSquad(story, &campaign->chapters.items[chapter]);
    CampaignState state = copyState(&story->state, arena);
    freeArena(&scratch);
    return state;
}
