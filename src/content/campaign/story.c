#include "content/campaign/story.h"

#include <string.h>

#include "base/hash.h"
#include "rules/state/script.h"
#include "rules/state/validation.h"

/* ---- Expressions ---- */

static int rollForStory(void *dice, Range range)
{
    return randomBetween(dice, range.low, range.high);
}

/* The dice depend only on the expression and the state, so a condition gives the same answer each
 * time that a screen asks. */
static bool evaluateInStory(const Story *story, const Script *script, int *result)
{
    Lineup lineup;
    makeLineup(&lineup, story, presentUnits(story));
    Random dice = seedRandom(hashText(hashBattle(&lineup.battle), script->source), STREAM_RUN);
    dice = forkRandom(dice, (uint64_t)story->state.path.count);
    ScriptCall call = {
        .battle = &lineup.battle,
        .context = &(ActionContext){.self = NO_ENTITY, .other = NO_ENTITY, .side = SIDE_WIZARDS},
        .target = NO_ENTITY,
        .roll = rollForStory,
        .dice = &dice};
    bool succeeded = script->run(script, &call, result);
    freeLineup(&lineup);
    return succeeded;
}

bool holdsInStory(const Story *story, const Script *condition)
{
    int holds = 0;
    return !condition || (evaluateInStory(story, condition, &holds) && holds);
}

/* ---- Actions ---- */

/* An action, for one unit of the roster if it works on those. */
typedef struct StoryChange {
    Story *story;
    const StoryAction *action;
    int amount;
    RosterUnit *unit;
} StoryChange;

static void setValue(const StoryChange *change)
{
    CampaignState *state = &change->story->state;
    state->variables =
        withValue(state->variables, change->action->name, change->amount, change->story->arena);
}

static void grantUpgrade(const StoryChange *change)
{
    addUpgradeTo(&change->story->state, change->action->upgrade, change->story->arena);
}

static void recruit(const StoryChange *change)
{
    change->unit->presence = PRESENCE_HERE;
}

static void dismiss(const StoryChange *change)
{
    if (change->unit->presence == PRESENCE_HERE) {
        change->unit->presence = PRESENCE_AWAY;
    }
}

static void heal(const StoryChange *change)
{
    change->unit->wounds = maxInt(change->unit->wounds - maxInt(change->amount, 0), 0);
}

static void wound(const StoryChange *change)
{
    Lineup lineup;
    makeLineup(&lineup, change->story, (IdList){&change->unit->unit, 1});
    if (lineup.battle.entities.count > 0) {
        int most = statOf(entityOf(&lineup.battle, 0), STAT_HP) - 1;
        change->unit->wounds = minInt(change->unit->wounds + maxInt(change->amount, 0), most);
    }
    freeLineup(&lineup);
}

static void refill(const StoryChange *change)
{
    int *spent = &change->unit->spent;
    *spent -= clampInt(change->amount, 0, maxInt(*spent, 0));
}

static void takeRelic(const StoryChange *change)
{
    change->unit->relics =
        withoutId(change->unit->relics, change->action->relic->id, change->story->arena);
}

static void giveRelic(const StoryChange *change)
{
    takeRelic(change);
    change->unit->relics =
        withId(change->unit->relics, change->action->relic->id, change->story->arena);
}

#define X(kind, name, keys, function, help) [kind] = (function),
static void (*const STORY_ACTIONS[])(const StoryChange *change) = {STORY_ACTION_KINDS(X)};
#undef X

/* A unit that the roster lacks gets an entry, which counts once it has joined. */
static void applyToUnit(StoryChange change, const char *id)
{
    Story *story = change.story;
    const RosterUnit *known = findRosterUnit(&story->state, id);
    RosterUnit entry = {id, .presence =
                                story->campaign->roster.count > 0 ? PRESENCE_AWAY : PRESENCE_HERE};
    entry = known ? *known : entry;
    change.unit = &entry;
    STORY_ACTIONS[change.action->kind](&change);
    putRosterUnit(&story->state, entry, story->arena);
}

void applyStoryAction(Story *story, const StoryAction *action)
{
    StoryChange change = {story, action, .amount = LARGEST_AMOUNT};
    if (action->amount && !evaluateInStory(story, action->amount, &change.amount)) {
        return;
    }
    if (action->kind == STORY_SET || action->kind == STORY_UPGRADE) {
        STORY_ACTIONS[action->kind](&change);
    } else if (action->unit) {
        applyToUnit(change, action->unit->id);
    } else {
        IdList units = presentUnits(story);
        for (int i = 0; i < units.count; i++) {
            applyToUnit(change, units.items[i]);
        }
    }
}

static void runStoryActions(Story *story, StoryActions actions)
{
    for (int i = 0; i < actions.count; i++) {
        if (holdsInStory(story, actions.items[i].condition)) {
            applyStoryAction(story, &actions.items[i]);
        }
    }
}

/* ---- Dialogue ---- */

unsigned offeredOptions(const Story *story, const Speech *line)
{
    unsigned offered = 0;
    for (int i = 0; i < line->options.count; i++) {
        offered |= (unsigned)holdsInStory(story, line->options.items[i].condition) << i;
    }
    return offered;
}

void finishLine(Story *story, const Speech *line, int option)
{
    if (option >= 0) {
        runStoryActions(story, line->options.items[option].actions);
    }
    runStoryActions(story, line->actions);
}

int advanceDialogue(Story *story, Dialogue lines, int index, bool skips)
{
    for (; index < lines.count; index++) {
        const Speech *line = &lines.items[index];
        if (!holdsInStory(story, line->condition)) {
            continue;
        }
        if (line->text && (!skips || offeredOptions(story, line))) {
            return index;
        }
        finishLine(story, line, -1);
    }
    return lines.count;
}

/* ---- Chapters ---- */

bool isEnding(const Campaign *campaign, int chapter)
{
    const Chapter *own = &campaign->chapters.items[chapter];
    return own->ending || (chapter == campaign->chapters.count - 1 && own->next.count == 0);
}

/* If a mod's update has removed the last chapter of the path, the one before it leads on. */
static int lastKnownChapter(const Story *story)
{
    int chapter = -1;
    for (int i = story->state.path.count - 1; i >= 0 && chapter < 0; i--) {
        chapter = chapterWithId(story->campaign, story->state.path.items[i]);
    }
    return chapter;
}

Chapters followersOf(const Story *story, bool *isChoice)
{
    const Campaign *campaign = story->campaign;
    int last = lastKnownChapter(story);
    Chapter from = last >= 0 ? campaign->chapters.items[last] : (Chapter){0};
    *isChoice = from.next.count > 0;
    Chapters followers = 0;
    for (int i = 0; i < campaign->chapters.count && !from.ending; i++) {
        const char *id = campaign->chapters.items[i].id;
        bool follows =
            *isChoice ? listsId((IdList){from.next.items, from.next.count}, id) : i > last;
        followers |= follows && !listsId(story->state.path, id) ? chapterBit(i) : 0;
    }
    return followers;
}

Chapters openChapters(const Story *story)
{
    bool isChoice = false;
    Chapters followers = story->state.stage == CHAPTER_DONE ? followersOf(story, &isChoice) : 0;
    Chapters open = 0;
    for (int i = 0; i < story->campaign->chapters.count && (isChoice || !open); i++) {
        if ((followers & chapterBit(i)) &&
            holdsInStory(story, story->campaign->chapters.items[i].condition)) {
            open |= chapterBit(i);
        }
    }
    return open;
}

/* So that a later change to a variable's `start` does not affect a campaign in progress. */
static void storeUntouchedVariables(Story *story)
{
    NamedValues *stored = &story->state.variables;
    for (int i = 0; i < story->campaign->variables.count; i++) {
        const CampaignVariable *variable = &story->campaign->variables.items[i];
        bool isStored = false;
        for (int j = 0; j < stored->count && !isStored; j++) {
            isStored = strcmp(stored->items[j].name, variable->name) == 0;
        }
        if (!isStored) {
            *stored = withValue(*stored, variable->name, variable->start, story->arena);
        }
    }
}

void beginChapter(Story *story, int chapter)
{
    CampaignState *state = &story->state;
    storeUntouchedVariables(story);
    state->parent = state->key;
    state->key = NULL;
    state->path = withId(state->path, story->campaign->chapters.items[chapter].id, story->arena);
    state->stage = CHAPTER_BEGUN;
}
