/* The campaign's screens follow one another in this order: map, opening dialogue, battle, results,
 * closing dialogue, upgrade, and then the map again or the credits. After a defeat, the results
 * lead straight back to the map. `app->campaign` says which mission they are about. */
#include "screens/campaign/campaign_flow.h"

#include <assert.h>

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

const Campaign *campaignOf(const Stage *stage, int *chapter)
{
    const Campaign *campaign =
        stage->match.setup.campaign && !isWatching(stage)
            ? findData(stage->engine->content, CATALOGUE_CAMPAIGNS, stage->match.setup.campaign)
            : NULL;
    for (*chapter = 0; campaign && *chapter < campaign->chapters.count; ++*chapter) {
        if (sameIgnoringCase(campaign->chapters.items[*chapter].map, stage->match.setup.map)) {
            return campaign;
        }
    }
    return NULL;
}

void saveProgress(App *app)
{
    syncProgress(&app->progress, app->engine.userFolder, &app->engine.problems);
}

bool isInBestiary(const EntityType *type)
{
    return type->kind == KIND_UNIT;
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
        noteWin(&app->progress, campaign, chapter, earnedMedal(&stage->match.battle));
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

void showCampaign(App *app)
{
    freeMapLoader(&app->mapLoader);
    leaveStage(app);
    returnToUsualMods(app);
    saveProgress(app);
    const Campaign *campaign = viewedCampaign(app);
    app->campaign.chapter = campaign ? nextChapter(&app->progress, campaign) : 0;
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
    app->campaign.id = formatLine("%s", campaign->id);
    showCampaign(app);
    app->campaign.chapter = chapter;
    app->campaign.won = won;
    if (won) {
        pushScreen(app, SCREEN_STORY);
    }
}

void startMission(App *app, const Campaign *campaign)
{
    assert(app->campaign.chapter >= 0 && app->campaign.chapter < campaign->chapters.count);
    Arena arena = {0};
    int chapter = app->campaign.chapter;
    Setup setup = {.map = campaign->chapters.items[chapter].map,
                   .seed = freshSeed(app),
                   .campaign = campaign->id,
                   .upgrades = chosenUpgrades(&app->progress, campaign, chapter, &arena)};
    setControllers(&setup, CONTROLLER_HUMAN, app->progress.difficulty);
    launchBattle(app, &setup);
    freeArena(&arena);
}

void finishChapter(App *app, const Campaign *campaign)
{
    bool last = app->campaign.chapter == campaign->chapters.count - 1;
    showCampaign(app);
    app->fade = 0;
    if (last) {
        pushScreen(app, SCREEN_CREDITS);
    }
}
