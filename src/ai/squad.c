#include "ai/squad.h"

#include "rules/query/side_view.h"

enum {
    HOPELESS = 6 * POINTS_PER_HP, /* a draft this far behind a member's best is not played out */
    SUPPORT_OPENERS = 1
};

static void startMember(Squad *squad, Mind *mind)
{
    Member *member = &squad->members[squad->member];
    startDrafts(&member->search, mind, &member->bearing, &mind->scene.battle, mind->skill->openers);
}

static void listPlays(Squad *squad)
{
    const DraftSearch *search = &squad->members[squad->member].search;
    for (int i = 0; i < search->draftCount; i++) {
        const Draft *draft = &search->drafts[i];
        if (i < BEST_PLANS || draft->score.total > search->drafts[0].score.total - HOPELESS) {
            squad->plays[squad->playCount++] =
                (Play){squad->member, *draft, .worth = draft->score.total};
        }
    }
}

/* Carries out a member's whole turn in the imagined battle, and returns what that gains. */
static int imagineDraft(Squad *squad, Mind *mind, const Bearing *bearing, const Draft *draft)
{
    int worth = 0;
    for (int i = 0; i < draft->stepCount; i++) {
        worth += imagineCommand(mind, bearing, &squad->imagined, &draft->steps[i], &squad->spare);
        Battle before = squad->imagined;
        squad->imagined = squad->spare;
        squad->spare = before;
    }
    squad->imagined.entities.items[bearing->unit].ap = 0;
    return worth;
}

static const Bearing *bearingOf(const Squad *squad, EntityId unit)
{
    for (int i = 0; i < squad->memberCount; i++) {
        if (squad->members[i].bearing.unit == unit) {
            return &squad->members[i].bearing;
        }
    }
    return NULL;
}

/* How well the side stands when the turn is over. A unit's danger is counted on top of the danger
 * to those who have finished, so finishing them one by one counts each enemy's attack once. */
static int judgeFormation(Squad *squad, Mind *mind)
{
    Battle *battle = &squad->imagined;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        battle->entities.items[id].ap = 1;
    }
    int worth = 0;
    for (EntityId id = 0; id < mind->scene.battle.entities.count; id++) {
        Entity *unit = &battle->entities.items[id];
        const Bearing *bearing = bearingOf(squad, id);
        if (isUnitOf(entityOf(&mind->scene.battle, id), mind->side)) {
            /* The fallen are counted where they fell, or dying would look like an escape. */
            Danger danger;
            surveyDanger(&danger, mind, battle, id);
            Footing footing =
                footingAt(mind, bearing ? bearing : &(Bearing){.unit = id}, &danger, unit->at);
            worth = clampInt(worth + footingWorth(&footing), -MOST_POINTS, MOST_POINTS);
            unit->ap = 0;
        }
    }
    return worth;
}

/* Sets the next member who can still act to thinking, or else finishes the play. */
static void callSupport(Squad *squad, Mind *mind)
{
    for (int i = 0; i < squad->memberCount; i++) {
        const Bearing *bearing = &squad->members[i].bearing;
        if (entityOf(&squad->imagined, bearing->unit)->ap > 0) {
            startDrafts(&squad->support, mind, bearing, &squad->imagined, SUPPORT_OPENERS);
            squad->phase = PHASE_SUPPORT;
            return;
        }
    }
    squad->plays[squad->play++].worth += judgeFormation(squad, mind);
    squad->phase = PHASE_PLAY;
}

static void startPlay(Squad *squad, Mind *mind)
{
    Play *play = &squad->plays[squad->play];
    copyBattle(&squad->imagined, &mind->scene.battle);
    play->worth = imagineDraft(squad, mind, &squad->members[play->member].bearing, &play->draft);
    callSupport(squad, mind);
}

static void sortPlays(Squad *squad)
{
    for (int i = 1; i < squad->playCount; i++) {
        Play play = squad->plays[i];
        int slot = i;
        for (; slot > 0 && squad->plays[slot - 1].worth < play.worth; slot--) {
            squad->plays[slot] = squad->plays[slot - 1];
        }
        squad->plays[slot] = play;
    }
}

/* How much more the others gain after a play that moves somebody than after one that does not. */
static int setUpBy(const Squad *squad, const Play *play)
{
    for (const Play *other = squad->plays; other < squad->plays + squad->playCount; other++) {
        if (play->draft.displaces && other->member == play->member && !other->draft.displaces) {
            return play->support - other->support;
        }
    }
    return 0;
}

/* Each draft takes the score of the whole turn that it starts, as a gain over standing still. */
static void settleScores(Squad *squad, Mind *mind)
{
    copyBattle(&squad->imagined, &mind->scene.battle);
    int standingStill = judgeFormation(squad, mind);
    for (Play *play = squad->plays; play < squad->plays + squad->playCount; play++) {
        addTerm(&play->draft.score, (Reason){.kind = REASON_SETS_UP}, setUpBy(squad, play));
        play->draft.score.total = play->worth - standingStill;
    }
    sortPlays(squad);
}

static bool searchesAhead(const Mind *mind)
{
    return mind->skill->squadSize > 1 && seesEnemy(&mind->scene.battle, mind->side);
}

void startSquad(Squad *squad, Mind *mind)
{
    squad->phase = PHASE_DRAFTS;
    squad->member = squad->play = squad->playCount = 0;
    startMember(squad, mind);
}

bool advanceSquad(Squad *squad, Mind *mind)
{
    if (squad->phase == PHASE_DRAFTS) {
        if (advanceDrafts(&squad->members[squad->member].search, mind)) {
            return true;
        }
        listPlays(squad);
        if (++squad->member < squad->starters) {
            startMember(squad, mind);
            return true;
        }
        squad->phase = PHASE_PLAY;
        return searchesAhead(mind);
    }
    if (squad->phase == PHASE_SUPPORT) {
        if (!advanceDrafts(&squad->support, mind)) {
            Play *play = &squad->plays[squad->play];
            int worth =
                imagineDraft(squad, mind, squad->support.bearing, &squad->support.drafts[0]);
            play->worth += worth;
            play->support += worth;
            callSupport(squad, mind);
        }
        return true;
    }
    if (squad->play < squad->playCount) {
        startPlay(squad, mind);
        return true;
    }
    settleScores(squad, mind);
    return false;
}

void freeSquad(Squad *squad)
{
    for (int i = 0; i < MAX_SQUAD; i++) {
        ARRAY_FREE(&squad->members[i].bearing.toGo);
        freeDrafts(&squad->members[i].search);
    }
    freeDrafts(&squad->support);
    freeBattle(&squad->imagined);
    freeBattle(&squad->spare);
}
