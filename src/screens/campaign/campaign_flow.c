/* The campaign's screens follow one another in this order: map, opening dialogue, squad, battle,
 * results, closing dialogue, upgrade, and then the map again or the credits. After a defeat, the
 * results lead straight back to the map. `app->campaign` says which mission they are about. */
#include "screens/campaign/campaign_flow.h"

#include <assert.h>

#include "content/campaign/story_search.h"
#include "rules/mission/objectives.h"
#include "screens/run_session/unlocks.h"
#include "screens/session/autosave.h"
#include "screens/session/launch.h"
#include "screens/session/reload.h"

const Campaign *viewedCampaign(App *app)
{
    const Campaign *campaign =
        findData(app->engine.content, CATALOGUE_CAMPAIGNS, app->campaign.id.text);
    const Catalogue *all = &app->engine.content->catalogues[CATALOGUE_CAMPAIGNS];
    if (!campaign && all->records.count > 0) {
        campaign = all->records.items[0].data;
    }
    if (campaign) {
        app->campaign.chapter = minInt(app->campaign.chapter, campaign->chapters.count - 1);
    }
    return campaign;
}

/* A battle that was begun before its campaign had state is given a typical one. */
static CampaignState stateAtStartOf(const Stage *stage, const Campaign *campaign, int chapter,
                                    Arena *arena)
{
    CampaignState state;
    return decodeState(stage->match.setup.story, arena, &state)
               ? state
               : typicalState(stage->engine->content, campaign, chapter, arena);
}

/* The state that the won battle leads to. */
static CampaignState stateAfter(const Stage *stage, const Campaign *campaign, int chapter,
                                Arena *arena)
{
    Story story = {stage->engine->content, campaign,
                   stateAtStartOf(stage, campaign, chapter, arena), arena};
    takeResults(&story, &stage->match.battle);
    return story.state;
}

const Campaign *campaignOf(const Stage *stage, int *chapter)
{
    const Campaign *campaign =
        stage->match.setup.campaign && !isWatching(stage) && !stage->match.setup.console
            ? findData(stage->engine->content, CATALOGUE_CAMPAIGNS, stage->match.setup.campaign)
            : NULL;
    Arena arena = {0};
    CampaignState state;
    *chapter = -1;
    if (campaign) {
        *chapter = decodeState(stage->match.setup.story, &arena, &state)
                       ? lastChapterOf(campaign, &state)
                       : chapterWithId(campaign, stage->match.setup.map);
    }
    freeArena(&arena);
    return *chapter >= 0 ? campaign : NULL;
}

void saveProgress(App *app)
{
    syncProgress(&app->progress, app->engine.userFolder, &app->engine.problems);
}

bool isInBestiary(const EntityType *type)
{
    return type->kind == KIND_UNIT;
}

/* Returns the key of the state that it leads to, or "" in a campaign that has none. */
static Line noteVictory(App *app, const Campaign *campaign, int chapter)
{
    Arena arena = {0};
    Line key = {""};
    if (campaign->hasState) {
        CampaignState state = stateAfter(app->stage, campaign, chapter, &arena);
        key = noteState(&app->progress, &state);
    }
    noteWin(&app->progress, campaign, chapter, earnedMedal(&app->stage->match.battle));
    freeArena(&arena);
    return key;
}

void updateProgress(App *app)
{
    const Stage *stage = app->stage;
    bool retrying = app->progress.unsaved;
    if (isHuman(stage, SIDE_WIZARDS) && stage->match.viewer == SIDE_WIZARDS &&
        stage->revision != app->bestiaryRevision) {
        app->bestiaryRevision = stage->revision;
        for (EntityId id = 0; id < stage->shown.entities.count; id++) {
            const EntityType *type = entityOf(&stage->shown, id)->type;
            if (type && isInBestiary(type)) {
                markUnitMet(&app->progress, type->id);
            }
        }
    }
    /* Record a win as soon as it happens, since the player may quit before the results appear. */
    int chapter = 0;
    const Campaign *campaign =
        stage->match.battle.outcome == OUTCOME_WIZARDS ? campaignOf(stage, &chapter) : NULL;
    if (campaign) {
        noteVictory(app, campaign, chapter);
        noteMedalFeats(app);
    }
    if (app->progress.unsaved && !retrying) {
        saveProgress(app);
    }
}

/* A resumed mission may have loaded the mods named in its save. Go back to the usual mods, unless
 * the campaign does not exist under them. */
static void returnToUsualMods(App *app)
{
    if (app->modManager->current.pinned) {
        const Content *usual = stageMods(app->modManager, MODS_USUAL, &app->engine.problems);
        if (usual && findData(usual, CATALOGUE_CAMPAIGNS, app->campaign.id.text)) {
            applyStagedMods(app);
        }
        abandonStagedMods(app->modManager);
    }
}

void selectNextChapter(App *app, const Campaign *campaign)
{
    Arena arena = {0};
    CampaignMarks marks;
    markChapters(&marks, &app->progress, app->engine.content, campaign, &arena);
    app->campaign.chapter = chapterToOffer(&marks);
    freeArena(&arena);
}

/* Of the campaigns that exist, the one with the latest win, or else the latest state; or "". */
static Line lastPlayedCampaign(const App *app)
{
    const Progress *progress = &app->progress;
    for (int i = progress->states.count + progress->won.count - 1; i >= 0; i--) {
        const char *id = i < progress->states.count
                             ? progress->states.items[i].state.campaign
                             : progress->won.items[i - progress->states.count].campaign;
        if (findData(app->engine.content, CATALOGUE_CAMPAIGNS, id)) {
            return formatLine("%s", id);
        }
    }
    return (Line){""};
}

void showCampaign(App *app)
{
    freeMapLoader(&app->mapLoader);
    leaveStage(app);
    returnToUsualMods(app);
    saveProgress(app);
    if (!*app->campaign.id.text) {
        app->campaign.id = lastPlayedCampaign(app);
    }
    const Campaign *campaign = viewedCampaign(app);
    if (campaign) {
        selectNextChapter(app, campaign);
    }
    app->fade = app->deterministic ? 0 : 1;
    refreshAutosaves(app);
    resetScreens(app, SCREEN_CAMPAIGN);
}

void returnToCampaign(App *app)
{
    int chapter = 0;
    const Campaign *campaign = campaignOf(app->stage, &chapter);
    assert(campaign);
    bool won = app->stage->match.battle.outcome == OUTCOME_WIZARDS;
    Line key = won ? noteVictory(app, campaign, chapter) : (Line){""};
    Line id = formatLine("%s", campaign->chapters.items[chapter].id);
    app->campaign.id = formatLine("%s", campaign->id);
    showCampaign(app);
    campaign = viewedCampaign(app); /* going back to the usual mods may have replaced it */
    if (!campaign || chapterWithId(campaign, id.text) < 0) {
        return;
    }
    app->campaign.chapter = chapterWithId(campaign, id.text);
    const CampaignState *state = findState(&app->progress, campaign->id, key.text);
    if (won && (state || !campaign->hasState)) {
        openStory(app, campaign, state ? state : &(CampaignState){0}, true);
    }
}

Story storyOnShow(App *app, const Campaign *campaign)
{
    return (Story){app->engine.content, campaign, app->campaign.state, &app->campaign.arena};
}

void openStory(App *app, const Campaign *campaign, const CampaignState *state, bool won)
{
    CampaignView *view = &app->campaign;
    Arena arena = {0};
    view->state = copyState(state, &arena);
    freeArena(&view->arena);
    view->arena = arena;
    view->won = won;
    Story story = storyOnShow(app, campaign);
    if (won) {
        story.state.parent = story.state.key;
        story.state.key = NULL;
    } else {
        beginChapter(&story, view->chapter);
    }
    const Chapter *chapter = &campaign->chapters.items[view->chapter];
    pushScreen(app, SCREEN_STORY);
    topScreen(app)->page =
        advanceDialogue(&story, won ? chapter->after : chapter->before, 0, false);
    view->state = story.state;
}

void startMission(App *app, const Campaign *campaign)
{
    assert(app->campaign.chapter >= 0 && app->campaign.chapter < campaign->chapters.count);
    Arena arena = {0};
    const Chapter *chapter = &campaign->chapters.items[app->campaign.chapter];
    Setup setup = {.map = chapter->map,
                   .seed = freshSeed(app),
                   .size = chapter->size,
                   .campaign = campaign->id};
    if (campaign->hasState) {
        setup.story = encodeState(&app->campaign.state, &arena);
    } else {
        setup.upgrades = chosenUpgrades(&app->progress, campaign, app->campaign.chapter, &arena);
    }
    setControllers(&setup, CONTROLLER_HUMAN, app->progress.difficulty);
    launchBattle(app, &setup);
    freeArena(&arena);
}

/* A dead end is an ending too, so that the player is not left with nothing to do. */
void finishChapter(App *app, const Campaign *campaign)
{
    int chapter = app->campaign.chapter;
    bool ends = isEnding(campaign, chapter);
    if (campaign->hasState) {
        app->campaign.state.stage = CHAPTER_DONE;
        noteState(&app->progress, &app->campaign.state);
        Story story = storyOnShow(app, campaign);
        ends = !openChapters(&story);
    }
    showCampaign(app);
    app->fade = 0;
    if (ends) {
        app->campaign.chapter = chapter;
        pushScreen(app, SCREEN_CREDITS);
    }
}
