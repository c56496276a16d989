/* The rules land the pending attacks on a copy of the battle from before the command, and on one
 * from after it. Each gives a list of who would hit whom. A hit that is only in the second list was
 * caused by the command, and one that is only in the first was prevented. */
#include "stage/director/deeds.h"

#include "rules/forecast.h"

typedef struct Hit {
    EntityId attacker, target;
} Hit;

typedef ARRAY(Hit) Hits;

typedef struct Study {
    const Battle *before;
    const EventList *events;
    EntityId unit;
    Side side;
    Hits was, will;
} Study;

/* False for one that the command itself brings onto the map. */
static bool isKnownUnit(const Battle *battle, EntityId id)
{
    return id >= 0 && id < battle->entities.count && isUnit(entityOf(battle, id));
}

static bool isEnemy(const Study *study, EntityId id)
{
    return isKnownUnit(study->before, id) &&
           isEnemyOf(study->before, entityOf(study->before, id), study->side);
}

static bool isFriend(const Study *study, EntityId id)
{
    return isKnownUnit(study->before, id) &&
           isAllyOf(study->before, entityOf(study->before, id), study->side);
}

/* Leaves out what an attack only sets off, such as a ghost that bursts. */
static bool isAnnouncedHit(const Battle *battle, const Event *event)
{
    if (event->kind != EVENT_DAMAGE || event->damage.source == event->entity ||
        !isKnownUnit(battle, event->entity) || !isKnownUnit(battle, event->damage.source)) {
        return false;
    }
    for (int i = 0; i < battle->delayedCasts.count; i++) {
        const DelayedCast *cast = &battle->delayedCasts.items[i];
        if (cast->caster == event->damage.source && cast->ability == event->damage.ability) {
            return true;
        }
    }
    return false;
}

static void forecastHits(const Battle *battle, Hits *hits)
{
    if (battle->delayedCasts.count == 0 || battle->outcome != OUTCOME_OPEN) {
        return;
    }
    Battle copy = {0};
    EventList events = {0};
    copyBattle(&copy, battle);
    landPendingCasts(&copy, &events);
    for (int i = 0; i < events.count; i++) {
        if (isAnnouncedHit(battle, &events.items[i])) {
            ARRAY_PUSH(hits, (Hit){events.items[i].damage.source, events.items[i].entity});
        }
    }
    ARRAY_FREE(&events);
    freeBattle(&copy);
}

static bool hasHit(const Hits *hits, Hit hit)
{
    for (int i = 0; i < hits->count; i++) {
        if (hits->items[i].attacker == hit.attacker && hits->items[i].target == hit.target) {
            return true;
        }
    }
    return false;
}

static bool isMoved(const Study *study, EntityId id)
{
    for (int i = 0; i < study->events->count; i++) {
        if (isMovement(&study->events->items[i]) && study->events->items[i].entity == id) {
            return true;
        }
    }
    return false;
}

static bool wasThreat(const Study *study, EntityId id)
{
    for (int i = 0; i < study->was.count; i++) {
        if (study->was.items[i].attacker == id && isFriend(study, study->was.items[i].target)) {
            return true;
        }
    }
    return false;
}

static bool losesAttack(const Study *study, const Battle *after, EntityId id)
{
    bool loses = isKnownUnit(after, id) && wasThreat(study, id);
    for (int i = 0; i < after->delayedCasts.count; i++) {
        loses &= after->delayedCasts.items[i].caster != id;
    }
    return loses;
}

/* The kinds are in order of interest. */
static void offer(Deed *best, DeedKind kind, Hit hit)
{
    if (best->kind == DEED_NONE || kind < best->kind) {
        best->kind = kind;
        best->attacker = hit.attacker;
        best->target = hit.target;
    }
}

static void offerHarm(const Study *study, Deed *best)
{
    for (int i = 0; i < study->events->count; i++) {
        const Event *event = &study->events->items[i];
        Hit hit = {NO_ENTITY, event->entity};
        if (event->kind == EVENT_DEATH && isEnemy(study, hit.target)) {
            DeedKind kind = wasThreat(study, hit.target) ? DEED_FORESTALLS : DEED_KILLS;
            offer(best, ++best->kills > 1 ? DEED_ROUTS : kind, hit);
        } else if (event->kind == EVENT_DAMAGE && isEnemy(study, hit.target)) {
            offer(best, DEED_HITS, hit);
        }
    }
}

static DeedKind howTurned(const Study *study, Hit hit, bool casts)
{
    if (casts && isMoved(study, hit.attacker)) {
        return DEED_DEFLECTS;
    }
    if (casts && isMoved(study, hit.target)) {
        return DEED_EXPOSES;
    }
    bool wasInTheWay = hasHit(&study->was, (Hit){hit.attacker, study->unit});
    return wasInTheWay && isMoved(study, study->unit) ? DEED_SIDESTEPS : DEED_REDIRECTS;
}

static void offerNewHits(const Study *study, bool casts, Deed *best)
{
    for (int i = 0; i < study->will.count; i++) {
        Hit hit = study->will.items[i];
        if (hasHit(&study->was, hit) || !isEnemy(study, hit.target)) {
            continue;
        }
        if (isEnemy(study, hit.attacker)) {
            offer(best, howTurned(study, hit, casts), hit);
        } else if (hit.attacker == study->unit && casts) {
            offer(best, DEED_AIMS, hit);
        }
    }
}

static void offerPreventedHits(const Study *study, const Battle *after, bool casts, Deed *best)
{
    for (int i = 0; i < study->was.count; i++) {
        Hit hit = study->was.items[i];
        if (hasHit(&study->will, hit) || !isEnemy(study, hit.attacker) ||
            !isFriend(study, hit.target) || !isKnownUnit(after, hit.target) ||
            !isKnownUnit(after, hit.attacker)) {
            continue;
        }
        if (casts && losesAttack(study, after, hit.attacker)) {
            offer(best, DEED_CANCELS, hit);
        } else if (hit.target != study->unit) {
            offer(best, DEED_SHIELDS, hit);
        } else if (casts || isMoved(study, study->unit)) {
            offer(best, isMoved(study, study->unit) ? DEED_DODGES : DEED_SPOILS, hit);
        }
    }
}

/* As a turn ends: the first attack that kills an enemy, or else the first that hits a friend. */
static Deed findLanding(const Battle *before, const EventList *events)
{
    Deed deed = {.unit = NO_ENTITY, .attacker = NO_ENTITY, .target = NO_ENTITY};
    for (int i = 0; i < events->count && deed.kind != DEED_FELLS; i++) {
        const Event *event = &events->items[i];
        if (!isAnnouncedHit(before, event)) {
            continue;
        }
        const Entity *attacker = entityOf(before, event->damage.source);
        const Entity *target = entityOf(before, event->entity);
        bool backfires = isAllyOf(before, target, attacker->side);
        bool kills = false;
        for (int j = i + 1; j < events->count && events->items[j].kind != EVENT_UNMARK; j++) {
            kills |=
                events->items[j].kind == EVENT_DEATH && events->items[j].entity == event->entity;
        }
        if (backfires ? deed.kind == DEED_NONE : kills) {
            deed = (Deed){backfires ? DEED_BACKFIRES : DEED_FELLS,
                          event->damage.source,
                          NO_ENTITY,
                          event->entity,
                          kills,
                          i,
                          target->at,
                          attacker->at};
        }
    }
    return deed;
}

Deed findDeed(const Battle *before, const Command *command, const EventList *events)
{
    if (command->kind == COMMAND_END_TURN) {
        return findLanding(before, events);
    }
    Deed deed = {.unit = command->unit, .attacker = NO_ENTITY, .target = NO_ENTITY};
    if (!commandHas(command, NEEDS_UNIT) || !isKnownUnit(before, command->unit)) {
        return deed;
    }
    Study study = {before, events, command->unit, .side = entityOf(before, command->unit)->side};
    Battle after = {0};
    copyBattle(&after, before);
    for (int i = 0; i < events->count; i++) {
        applyEvent(&after, &events->items[i]);
    }
    forecastHits(before, &study.was);
    forecastHits(&after, &study.will);
    bool casts = command->kind == COMMAND_CAST;
    if (casts) {
        offerHarm(&study, &deed);
    }
    offerNewHits(&study, casts, &deed);
    offerPreventedHits(&study, &after, casts, &deed);
    if (deed.kind != DEED_NONE) {
        deed.at = entityOf(&after, deed.target)->at;
        deed.from = entityOf(&after, deed.attacker == NO_ENTITY ? deed.unit : deed.attacker)->at;
    }
    ARRAY_FREE(&study.was);
    ARRAY_FREE(&study.will);
    freeBattle(&after);
    return deed;
}
