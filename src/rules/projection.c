/* The events are applied again, one by one, to a copy of the true battle, beside the team's view.
 * After each, its `show` function in event_kinds.h decides what the team gets: the event itself,
 * with the view's ids; or what has just come into or gone out of sight; or nothing. Whatever is
 * given out is applied to the view.
 *
 * At the end, that view is compared with a new one from takeView(), and any difference is given out
 * too. So the events always rebuild the view exactly; the `show` functions decide only when the
 * team learns something, and whether it sees it happen. They must never give out more than the team
 * knows. */
#include "rules/projection.h"

#include <string.h>

#include "rules/query/objective_targets.h"
#include "rules/query/side_view.h"
#include "rules/resolve/intent_landing.h"
#include "rules/state/validation.h"

typedef struct Projection {
    Battle *truth; /* with the current event applied */
    Battle *view;  /* without it */
    Team team;
    EventList *seen;
    int *misfits;
} Projection;

/* A damaged replay can have events that fit the true battle but not the view. */
static void giveOut(const Projection *projection, Event event)
{
    if (faultInEvent(projection->view, &event)) {
        (*projection->misfits)++;
        return;
    }
    ARRAY_PUSH(projection->seen, event);
    applyEvent(projection->view, &event);
}

/* Differences */

/* An entity as the team should have it. */
typedef struct WantedEntity {
    Entity entity;
    AttachmentList attachments;
    VariableList variables;
} WantedEntity;

static bool sameLastKnown(const LastKnownPosition *a, const LastKnownPosition *b)
{
    return a->active == b->active && a->heard == b->heard && a->sought == b->sought &&
           samePoint(a->at, b->at) && a->turn == b->turn;
}

#define SAME_POINT(a, b) samePoint(a, b)
#define SAME_INT(a, b) ((a) == (b))
#define SAME_FLAG SAME_INT
#define SAME_SIDE SAME_INT
#define SAME_TYPE SAME_INT
#define AND_SAME(Type, member, kind, ...) &&SAME_##kind(a->member, b->member)

static bool sameEntity(const Entity *a, const Entity *b)
{
    return memcmp(a->readyAt, b->readyAt, sizeof a->readyAt) == 0 &&
           sameLastKnown(&a->lastKnown, &b->lastKnown) ENTITY_MEMBERS(AND_SAME);
}

static bool isUpToDate(const Battle *view, EntityId id, const WantedEntity *wanted)
{
    if (id >= view->entities.count || !sameEntity(entityOf(view, id), &wanted->entity)) {
        return false;
    }
    AttachmentList attachments = attachmentsOf(view, id);
    bool same = attachments.count == wanted->attachments.count &&
                sameVariables(variablesOf(view, id), wanted->variables);
    for (int i = 0; i < attachments.count && same; i++) {
        const Attachment *a = &attachments.items[i];
        const Attachment *b = &wanted->attachments.items[i];
        same = a->status == b->status && a->turns == b->turns &&
               a->endsAtTurnStart == b->endsAtTurnStart && a->absorb == b->absorb;
    }
    return same;
}

static void revealEntity(const Projection *projection, EntityId id, const WantedEntity *wanted)
{
    const Entity *entity = &wanted->entity;
    giveOut(projection, (Event){EVENT_REVEAL, id,
                                .reveal = {entity->type, entity->firstType, entity->at,
                                           entity->side, entity->firstSide, entity->hp, entity->ap,
                                           entity->ammo, entity->extraActions, entity->moves,
                                           entity->watchAt, entity->watchRadius,
                                           entity->interrupted, entity->arrived, entity->gone}});
    for (int i = 0; i < wanted->attachments.count; i++) {
        const Attachment *held = &wanted->attachments.items[i];
        giveOut(projection, (Event){EVENT_REVEAL_STATUS, id,
                                    .status = {held->status, held->turns, held->endsAtTurnStart,
                                               held->absorb}});
    }
    for (int i = 0; i < MAX_ABILITIES; i++) {
        if (entity->readyAt[i] != 0) {
            giveOut(projection,
                    (Event){EVENT_REVEAL_NUMBER, id, .number = {i, entity->readyAt[i]}});
        }
    }
    for (int i = 0; i < wanted->variables.count; i++) {
        Event set = {EVENT_SET, id, .set.value = wanted->variables.items[i].value};
        memcpy(set.set.name, wanted->variables.items[i].name, NAME_SIZE);
        giveOut(projection, set);
    }
}

static void correctEntity(const Projection *projection, EntityId id, const WantedEntity *wanted)
{
    if (isUpToDate(projection->view, id, wanted)) {
        return;
    }
    if (wanted->entity.type) {
        revealEntity(projection, id, wanted);
    } else {
        giveOut(projection,
                (Event){EVENT_HIDE, id, .hide = {wanted->entity.side, wanted->entity.lastKnown}});
    }
}

/* Brings one entity of the true battle up to date in the view. */
static void correctFromTruth(const Projection *projection, EntityId id)
{
    const Battle *truth = projection->truth;
    EntityId viewId = viewIdOf(truth, projection->team, id);
    if (viewId == NO_ENTITY) {
        return;
    }
    WantedEntity wanted = {.entity = entityInView(truth, projection->team, id)};
    if (isUnit(&wanted.entity)) {
        wanted.attachments = attachmentsOf(truth, id);
    }
    if (variablesOf(truth, id).count > 0 && showsVariables(truth, projection->team, id)) {
        wanted.variables = variablesOf(truth, id);
    }
    correctEntity(projection, viewId, &wanted);
}

/* A TileVisitor. */
static void correctTile(void *context, Point tile)
{
    const Projection *projection = context;
    Ground known = groundKnownTo(projection->truth, projection->team, tile);
    if (isExplored(projection->truth, projection->team, tile) &&
        !sameGround(known, groundAt(projection->view, tile))) {
        giveOut(projection, (Event){EVENT_REVEAL_TILE, .terrain = {tile, known}});
    }
}

static void correctCast(const Projection *projection, int index)
{
    if (index >= projection->view->delayedCasts.count) {
        return;
    }
    const DelayedCast *shown = &projection->view->delayedCasts.items[index];
    DelayedCast wanted = castInView(projection->truth, projection->team, index);
    if (shown->caster != wanted.caster || shown->target != wanted.target ||
        !samePoint(shown->from, wanted.from) || !samePoint(shown->at, wanted.at) ||
        shown->hiddenResult != wanted.hiddenResult) {
        giveOut(projection, (Event){EVENT_REVEAL_CAST, NO_ENTITY, .revealCast = {index, wanted}});
    }
}

static void correctEverything(Projection *projection, Battle *wanted)
{
    takeView(wanted, projection->truth, projection->team);
    for (int i = 0; i < projection->truth->changes.count; i++) {
        correctTile(projection, projection->truth->changes.items[i].at);
    }
    for (EntityId id = 0; id < wanted->entities.count; id++) {
        correctEntity(projection, id,
                      &(WantedEntity){*entityOf(wanted, id), attachmentsOf(wanted, id),
                                      variablesOf(wanted, id)});
    }
    for (int i = 0; i < wanted->delayedCasts.count; i++) {
        correctCast(projection, i);
    }
    for (int i = 0; i < VIEW_NUMBER_COUNT; i++) {
        int value = *viewNumber(wanted, i);
        if (*viewNumber(projection->view, i) != value) {
            giveOut(projection, (Event){EVENT_REVEAL_NUMBER, NO_ENTITY, .number = {i, value}});
        }
    }
}

/* What each kind of event shows */

/* The entity's id in the view if the team is watching it, or has seen it die; else NO_ENTITY. */
static EntityId watchedId(const Projection *projection, EntityId id)
{
    EntityId viewId = viewIdOf(projection->truth, projection->team, id);
    if (viewId == NO_ENTITY || viewId >= projection->view->entities.count) {
        return NO_ENTITY;
    }
    const Entity *shown = entityOf(projection->view, viewId);
    bool isWatched = shown->type && (shown->type->kind == KIND_UNIT ||
                                     sideSees(projection->truth, projection->team, shown->at));
    return isWatched ? viewId : NO_ENTITY;
}

static void showToNobody(Projection *projection, Event event)
{
    (void)projection;
    (void)event;
}

static void showToAll(Projection *projection, Event event)
{
    giveOut(projection, event);
}

/* A side that skips its turn is shown to have one, as the team may not know that it has no units.
 */
static void showTurn(Projection *projection, Event event)
{
    while (projection->view->turn < projection->truth->turn) {
        event.turn.side = (projection->view->turn + 1) % projection->view->map->sideCount;
        giveOut(projection, event);
    }
}

static void showWithEntity(Projection *projection, Event event)
{
    EntityId id = event.entity;
    event.entity = watchedId(projection, id);
    if (event.entity != NO_ENTITY) {
        giveOut(projection, event);
    } else if (event.kind == EVENT_SIDE) {
        correctFromTruth(projection, id);
    }
}

static void showDamage(Projection *projection, Event event)
{
    event.damage.source = watchedId(projection, event.damage.source);
    showWithEntity(projection, event);
}

static void showWithItem(Projection *projection, Event event)
{
    event.use.item = watchedId(projection, event.use.item);
    if (event.use.item != NO_ENTITY) {
        showWithEntity(projection, event);
    }
}

static bool isInSightNow(const Projection *projection, EntityId id)
{
    const Entity *unit = entityOf(projection->truth, id);
    return areAllied(projection->truth->map, unit->side, projection->team) ||
           sideSeesBox(projection->truth, projection->team, footprintOf(unit), KIND_UNIT);
}

/* The team is not told where a unit went that it can no longer see. */
static void loseSightOf(const Projection *projection, EntityId id)
{
    EntityId viewId = watchedId(projection, id);
    if (viewId != NO_ENTITY) {
        const Entity *shown = entityOf(projection->view, viewId);
        LastKnownPosition last = {.active = true, .at = shown->at, .turn = projection->view->turn};
        last.sought = isObjectiveTarget(projection->truth, projection->team,
                                        entityOf(projection->truth, id), false);
        giveOut(projection, (Event){EVENT_HIDE, viewId, .hide = {shown->side, last}});
    }
}

static void showMovement(Projection *projection, Event event)
{
    if (isInSightNow(projection, event.entity)) {
        showWithEntity(projection, event);
    } else {
        loseSightOf(projection, event.entity);
    }
}

/* If the team can follow only one half of a swap, it sees a plain teleport. */
static void showTeleport(Projection *projection, Event event)
{
    EntityId partner = event.step.partner;
    if (partner != NO_ENTITY && watchedId(projection, partner) != NO_ENTITY &&
        watchedId(projection, event.entity) != NO_ENTITY && isInSightNow(projection, partner) &&
        isInSightNow(projection, event.entity)) {
        event.step.partner = watchedId(projection, partner);
        showWithEntity(projection, event);
        return;
    }
    event.step.partner = NO_ENTITY;
    showMovement(projection, event);
    if (partner != NO_ENTITY) {
        showMovement(projection,
                     (Event){EVENT_TELEPORT, partner,
                             .step = {event.step.to, event.step.from, NO_ENTITY, false}});
    }
}

/* Where an enemy aims out of sight would tell where a hidden unit stands. */
static bool knowsTarget(const Projection *projection, const Event *event)
{
    const Battle *truth = projection->truth;
    return sideSees(truth, projection->team, event->cast.at) ||
           (event->entity != NO_ENTITY &&
            areAllied(truth->map, entityOf(truth, event->entity)->side, projection->team));
}

static void showCast(Projection *projection, Event event)
{
    if (!knowsTarget(projection, &event)) {
        event.cast.at = event.cast.from;
    }
    showWithEntity(projection, event);
}

static void showLanding(Projection *projection, Event event)
{
    bool isShown = knowsTarget(projection, &event);
    event.entity = watchedId(projection, event.entity);
    if (event.entity == NO_ENTITY) {
        event.cast.from = event.cast.at;
    }
    if (isShown) {
        giveOut(projection, event);
    }
}

/* Every team sees the marked tiles, and so where a line, a cone or a shot starts. */
static void showMark(Projection *projection, Event event)
{
    int index = projection->truth->delayedCasts.count - 1;
    DelayedCast seen = castInView(projection->truth, projection->team, index);
    event.entity = watchedId(projection, event.entity);
    event.cast.target = watchedId(projection, event.cast.target);
    event.cast.at = seen.at;
    if (event.entity == NO_ENTITY) {
        event.cast.from = seen.from;
    }
    giveOut(projection, event);
    correctCast(projection, index);
}

/* Whether it hits anyone is told only as far as the team can see. */
static void showUnmark(Projection *projection, Event event)
{
    const Battle *view = projection->view;
    UnmarkReason reason = event.unmark.reason;
    if ((reason == UNMARK_HITS || reason == UNMARK_MISSES) &&
        event.unmark.index < view->delayedCasts.count) {
        Landing landing = landingOf(view, &view->delayedCasts.items[event.unmark.index]);
        event.unmark.reason = reasonForLanding(view, &landing);
    }
    giveOut(projection, event);
}

static void showSpawn(Projection *projection, Event event)
{
    if (typeKnownBy(projection->truth, projection->team, event.entity)) {
        event.entity = viewIdOf(projection->truth, projection->team, event.entity);
        giveOut(projection, event);
    }
}

static void showTerrain(Projection *projection, Event event)
{
    Point at = event.terrain.at;
    if (isExplored(projection->view, projection->team, at) &&
        sideSees(projection->truth, projection->team, at)) {
        giveOut(projection, event);
    }
}

static void showSpread(Projection *projection, Event event)
{
    if (sideSees(projection->truth, projection->team, event.spread.at)) {
        giveOut(projection, event);
    }
}

/* With no entity, as for the battle's own variables, it is for everyone. */
static void showUnlessCarried(Projection *projection, Event event)
{
    if (event.entity == NO_ENTITY) {
        giveOut(projection, event);
    } else {
        showWithEntity(projection, event);
    }
}

/* A map speaks to the wizards. A terrain speaks to whoever sees it. */
static void showCue(Projection *projection, Event event)
{
    if (event.cue.trigger >= 0 ? projection->team == SIDE_WIZARDS
                               : event.entity != NO_ENTITY ||
                                     sideSees(projection->truth, projection->team, event.cue.at)) {
        showUnlessCarried(projection, event);
    }
}

static void showLook(Projection *projection, Event event)
{
    const Entity *unit = entityOf(projection->truth, event.entity);
    if (areAllied(projection->truth->map, unit->side, projection->team)) {
        visitSurroundings(projection->truth, unit, correctTile, projection);
    }
}

static void showBelief(Projection *projection, Event event)
{
    Side side = event.kind == EVENT_NOTICE ? event.notice.side : event.lastKnown.side;
    if (areAllied(projection->truth->map, side, projection->team)) {
        correctFromTruth(projection, event.entity);
    }
}

static void showAsk(Projection *projection, Event event)
{
    event.choice.self = NO_ENTITY;
    if (areAllied(projection->truth->map, event.choice.side, projection->team)) {
        giveOut(projection, event);
    }
}

static void showToMover(Projection *projection, Event event)
{
    if (areAllied(projection->truth->map, sideToMove(projection->truth), projection->team)) {
        giveOut(projection, event);
    }
}

static void (*const SHOW[EVENT_KIND_COUNT])(Projection *projection, Event event) = {
#define X(kind, apply, fits, show, ...) [kind] = (show),
    EVENT_KINDS(X)
#undef X
};

void projectEvents(Projector *projector, const Battle *before, Side side, const EventList *events,
                   EventList *seen)
{
    copyBattle(&projector->truth, before);
    takeView(&projector->view, before, side);
    Projection projection = {&projector->truth, &projector->view, before->map->teams[side], seen,
                             &projector->misfits};
    for (int i = 0; i < events->count; i++) {
        applyEvent(&projector->truth, &events->items[i]);
        SHOW[events->items[i].kind](&projection, events->items[i]);
    }
    correctEverything(&projection, &projector->wanted);
}

void freeProjector(Projector *projector)
{
    freeBattle(&projector->truth);
    freeBattle(&projector->view);
    freeBattle(&projector->wanted);
}
