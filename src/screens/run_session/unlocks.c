#include "screens/run_session/unlocks.h"

#include "run/feats/feats.h"
#include "screens/session/run_saving.h"

bool isEarned(const App *app, const Feat *feat)
{
    return !feat || hasUnlock(&app->run.unlocks, UNLOCK_FEAT, feat->id) ||
           isFeatMetByMedals(feat, &app->progress);
}

int highestOpenTier(const App *app, const RunDefinition *definition)
{
    return minInt(openTierOf(&app->run.unlocks, definition->id), definition->tiers.count);
}

bool hasMetSpell(const App *app, const RunSpell *spell)
{
    return hasUnlock(&app->run.unlocks, UNLOCK_SPELL, spell->id);
}

bool hasMetRelic(const App *app, const Relic *relic)
{
    return hasUnlock(&app->run.unlocks, UNLOCK_RELIC, relic->status.id);
}

const Feat *freshFeat(const App *app, int index)
{
    const RunNotes *notes = &app->run.notes;
    for (int i = notes->feats.count - notes->freshFeats; i < notes->feats.count; i++) {
        const Feat *feat = findData(app->engine.content, CATALOGUE_FEATS, notes->feats.items[i]);
        if (feat && index-- == 0) {
            return feat;
        }
    }
    return NULL;
}

void noteMedalFeats(App *app)
{
    bool retrying = app->run.unlocks.unsaved;
    FOR_EACH_RECORD (Feat, feat, app->engine.content, CATALOGUE_FEATS) {
        if (isFeatMetByMedals(feat, &app->progress)) {
            addUnlock(&app->run.unlocks, UNLOCK_FEAT, feat->id);
        }
    }
    if (!retrying) {
        saveUnlocks(app, &app->engine.problems);
    }
}

static void meetRelics(Unlocks *unlocks, RelicList relics)
{
    for (int i = 0; i < relics.count; i++) {
        addUnlock(unlocks, UNLOCK_RELIC, relics.items[i]->status.id);
    }
}

static void meetBuild(App *app, const Run *run)
{
    Unlocks *unlocks = &app->run.unlocks;
    meetRelics(unlocks, run->relics);
    meetRelics(unlocks, run->lent);
    meetRelics(unlocks, run->fight.modifiers);
    for (int i = 0; i < tierCount(run); i++) {
        meetRelics(unlocks, run->setup.definition->tiers.items[i]->relics);
        meetRelics(unlocks, run->setup.definition->tiers.items[i]->bossRelics);
    }
    for (int i = 0; i < run->squad.count; i++) {
        const Member *member = &run->squad.items[i];
        markUnitMet(&app->progress, member->wizard->unit->id);
        meetRelics(unlocks, member->scars);
        for (int j = 0; j < member->spells.count; j++) {
            addUnlock(unlocks, UNLOCK_SPELL, member->spells.items[j].spell->id);
        }
    }
}

static void meetOffers(Unlocks *unlocks, const Run *run)
{
    for (int i = 0; i < run->offers.count; i++) {
        const Offer *offer = &run->offers.items[i];
        if (offer->spell) {
            addUnlock(unlocks, UNLOCK_SPELL, offer->spell->id);
        }
        if (offer->relic) {
            addUnlock(unlocks, UNLOCK_RELIC, offer->relic->status.id);
        }
    }
}

/* Enemies are met as they are seen, by updateProgress(). */
static void meetHelpers(Progress *progress, const Recording *recording)
{
    for (int i = 0; i < recording->events.count; i++) {
        const Event *event = &recording->events.items[i];
        if (event->kind == EVENT_SPAWN && event->spawn.side == SIDE_WIZARDS) {
            markUnitMet(progress, event->spawn.type->id);
        }
    }
}

static void earnFeats(App *app, const Recording *recording)
{
    Run *run = &app->run.open;
    RunNotes *notes = &app->run.notes;
    FOR_EACH_RECORD (Feat, feat, run->content, CATALOGUE_FEATS) {
        if (!isEarned(app, feat) && isFeatMetInRun(feat, run, recording)) {
            addUnlock(&app->run.unlocks, UNLOCK_FEAT, feat->id);
            APPEND(notes->feats, &run->arena, const char *, arenaString(&run->arena, feat->id));
            notes->freshFeats++;
        }
    }
    const RunDefinition *definition = run->setup.definition;
    int next = minInt(tierCount(run) + 1, definition->tiers.count);
    if (run->phase == PHASE_WON && next > highestOpenTier(app, definition)) {
        openTier(&app->run.unlocks, definition->id, next);
        notes->openedTier = next;
    }
}

void noteRunProgress(App *app, const Recording *recording)
{
    if (isWatchedRun(app)) {
        return;
    }
    meetBuild(app, &app->run.open);
    meetOffers(&app->run.unlocks, &app->run.open);
    if (recording) {
        meetHelpers(&app->progress, recording);
    }
    app->run.notes.freshFeats = 0;
    if (!app->run.notes.practice) {
        earnFeats(app, recording);
    }
    saveUnlocks(app, &app->engine.problems);
    if (app->progress.unsaved) {
        syncProgress(&app->progress, app->engine.userFolder, &app->engine.problems);
    }
}
