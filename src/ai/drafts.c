#include "ai/drafts.h"

/* Other things being equal, cast first: the dice may make the move unnecessary. */
enum { CASTING_FIRST = 3 };

static const Command *castIn(const Draft *draft)
{
    for (int i = 0; i < draft->stepCount; i++) {
        if (draft->steps[i].kind == COMMAND_CAST && !isLeap(draft->steps[i].ability)) {
            return &draft->steps[i];
        }
    }
    return NULL;
}

/* The same shot from the next tile along is no real alternative. */
static bool areAlike(const Draft *a, const Draft *b)
{
    const Command *first = castIn(a);
    const Command *second = castIn(b);
    if (!first || !second) {
        return !first && !second && withinRange(a->endsAt, b->endsAt, 2);
    }
    bool sameTarget = first->ability->area > 0 || first->ability->range == 0 ||
                      samePoint(first->target, second->target);
    return first->ability == second->ability && sameTarget &&
           first - a->steps == second - b->steps &&
           a->steps[a->stepCount - 1].kind == b->steps[b->stepCount - 1].kind;
}

static bool isShortlisted(const DraftSearch *search, int score)
{
    return search->draftCount < MAX_DRAFTS || score > search->drafts[MAX_DRAFTS - 1].score.total;
}

static void offerDraft(DraftSearch *search, const Draft *draft)
{
    if (!isShortlisted(search, draft->score.total)) {
        return;
    }
    int slot = 0;
    while (slot < search->draftCount && !areAlike(&search->drafts[slot], draft)) {
        slot++;
    }
    if (slot < search->draftCount && search->drafts[slot].score.total >= draft->score.total) {
        return;
    }
    slot = minInt(slot, MAX_DRAFTS - 1);
    search->draftCount = maxInt(search->draftCount, slot + 1);
    for (; slot > 0 && search->drafts[slot - 1].score.total < draft->score.total; slot--) {
        search->drafts[slot] = search->drafts[slot - 1];
    }
    search->drafts[slot] = *draft;
}

static void addMoves(Draft *draft, const Stance *stance)
{
    for (int i = 0; i < stance->stepCount; i++) {
        draft->steps[draft->stepCount++] = stance->steps[i];
    }
    draft->endsAt = stance->at;
    addScore(&draft->score, &stance->score);
}

static void addCast(Draft *draft, EntityId unit, const Cast *cast)
{
    draft->steps[draft->stepCount++] = (Command){COMMAND_CAST, unit, cast->at, cast->ability};
    draft->endsAt = cast->endsAt;
    draft->displaces |= cast->displaces;
    addScore(&draft->score, &cast->score);
}

static void offerStances(DraftSearch *search, Mind *mind)
{
    const Stances *stances = &search->places.stances;
    for (int i = 0; i < stances->count; i++) {
        const Stance *stance = &stances->items[i];
        if (isShortlisted(search, stance->score.total + stance->best.score.total)) {
            Draft draft = {0};
            addMoves(&draft, stance);
            if (stance->best.ability) {
                addCast(&draft, search->bearing->unit, &stance->best);
            }
            offerDraft(search, &draft);
        }
    }
    mind->work += stances->count;
}

static int actionsAfter(const DraftSearch *search, const Cast *cast)
{
    return cast->ability->endsTurn ? 0 : search->places.stances.items[0].ap - cast->ability->cost;
}

static bool canWalkAfter(const DraftSearch *search, const Cast *cast)
{
    return actionsAfter(search, cast) > 0 &&
           samePoint(cast->endsAt, search->places.stances.items[0].at);
}

static bool isOneWalk(const Stance *stance)
{
    return stance->stepCount == 1 && stance->steps[0].kind == COMMAND_MOVE;
}

/* Each spell from where it stands: by itself, and followed by the best move. */
static void offerOpeners(DraftSearch *search, const Mind *mind)
{
    const Stances *stances = &search->places.stances;
    const Stance *home = &stances->items[0];
    const Stance *refuge = home;
    for (int i = 1; i < stances->count && mind->skill->plansAhead; i++) {
        if (isOneWalk(&stances->items[i]) && stances->items[i].score.total > refuge->score.total) {
            refuge = &stances->items[i];
        }
    }
    for (int i = 0; i < search->casts.openers.count; i++) {
        const Cast *cast = &search->casts.openers.items[i];
        Draft draft = {0};
        addCast(&draft, search->bearing->unit, cast);
        if (canWalkAfter(search, cast)) {
            addMoves(&draft, refuge);
        } else {
            addScore(&draft.score, &home->score);
        }
        adjustScore(&draft.score, CASTING_FIRST);
        if (cast->score.total > 0) {
            offerDraft(search, &draft);
        }
    }
}

/* What a spell makes possible shows only once it is tried, so one that moves somebody gets the
 * benefit of the doubt. Each further try of the same spell gets less. */
static int promiseOf(const DraftSearch *search, const Cast *cast)
{
    enum { DOUBT = 2 * POINTS_PER_HP };
    int promise = cast->score.total + (cast->displaces ? DOUBT : 0);
    for (int i = 0; i < search->openersTried; i++) {
        promise -= search->casts.openers.items[i].ability == cast->ability ? DOUBT : 0;
    }
    return promise;
}

/* Brings the most promising opener that is left to the front. NULL if there is none. */
static const Cast *takeOpener(DraftSearch *search)
{
    Cast *openers = search->casts.openers.items;
    Cast *best = NULL;
    for (int i = search->openersTried; i < search->casts.openers.count; i++) {
        if (actionsAfter(search, &openers[i]) > 0 &&
            (!best || promiseOf(search, &openers[i]) > promiseOf(search, best))) {
            best = &openers[i];
        }
    }
    if (!best || search->openersTried == search->openersToTry) {
        return NULL;
    }
    Cast taken = *best;
    *best = openers[search->openersTried];
    openers[search->openersTried] = taken;
    return &openers[search->openersTried++];
}

static void startSequel(DraftSearch *search, Mind *mind, const Cast *opener)
{
    EntityId id = search->bearing->unit;
    Command command = {COMMAND_CAST, id, opener->at, opener->ability};
    imagineCommand(mind, search->bearing, search->danger.battle, &command, &search->afterOpener);
    const Entity *unit = entityOf(&search->afterOpener, id);
    if (unit->gone) {
        return;
    }
    search->standing.count = 0;
    ARRAY_PUSH(&search->standing,
               (Stance){.at = unit->at, .ap = unit->ap, .favoured = true, .inBlast = true});
    surveyDanger(&search->dangerAfter, mind, &search->afterOpener, id);
    startCasts(&search->sequels, search->bearing, &search->dangerAfter, &search->standing);
    search->phase = PHASE_SEQUEL;
}

static void offerSequel(DraftSearch *search)
{
    const Cast *sequel = &search->standing.items[0].best;
    if (sequel->ability) {
        Draft draft = {.score = search->places.stances.items[0].score};
        EntityId unit = search->bearing->unit;
        addCast(&draft, unit, &search->casts.openers.items[search->openersTried - 1]);
        addCast(&draft, unit, sequel);
        adjustScore(&draft.score, CASTING_FIRST);
        offerDraft(search, &draft);
    }
}

void startDrafts(DraftSearch *search, Mind *mind, const Bearing *bearing, const Battle *battle,
                 int openers)
{
    search->bearing = bearing;
    search->phase = PHASE_STANCES;
    search->draftCount = 0;
    search->openersTried = 0;
    search->openersToTry = openers;
    surveyDanger(&search->danger, mind, battle, bearing->unit);
    startStances(&search->places, mind, bearing, &search->danger);
}

bool advanceDrafts(DraftSearch *search, Mind *mind)
{
    if (search->phase == PHASE_STANCES && !advanceStances(&search->places, mind)) {
        startCasts(&search->casts, search->bearing, &search->danger, &search->places.stances);
        search->phase = PHASE_CASTS;
    } else if (search->phase == PHASE_CASTS && !advanceCasts(&search->casts, mind)) {
        offerStances(search, mind);
        offerOpeners(search, mind);
        search->phase = PHASE_OPENER;
    } else if (search->phase == PHASE_SEQUEL && !advanceCasts(&search->sequels, mind)) {
        offerSequel(search);
        search->phase = PHASE_OPENER;
    } else if (search->phase == PHASE_OPENER) {
        const Cast *opener = takeOpener(search);
        if (!opener) {
            return false;
        }
        startSequel(search, mind, opener);
    }
    return true;
}

int bestScoreAt(const DraftSearch *search, const Stance *stance)
{
    const Cast *opener = &search->places.stances.items[0].best;
    int cast = stance->best.score.total;
    if (opener->ability && search->openersToTry > 0 && isOneWalk(stance) &&
        canWalkAfter(search, opener)) {
        cast = maxInt(cast, opener->score.total + CASTING_FIRST);
    }
    int best = stance->score.total + cast;
    for (int i = 0; i < search->draftCount; i++) {
        if (samePoint(search->drafts[i].endsAt, stance->at)) {
            best = maxInt(best, search->drafts[i].score.total);
        }
    }
    return best;
}

void freeDrafts(DraftSearch *search)
{
    freeStances(&search->places);
    freeCasts(&search->casts);
    freeCasts(&search->sequels);
    freeBattle(&search->afterOpener);
    ARRAY_FREE(&search->standing);
}
