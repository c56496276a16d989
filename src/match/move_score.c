/* The pending attacks are landed on a copy of the mover's view from before the command, and on one
 * from after it. The difference is what the move averted, or turned on its enemies. */
#include "match/move_score.h"

#include <stdlib.h>

#include "match/standing_entries.h"
#include "rules/forecast.h"
#include "rules/projection.h"
#include "rules/query/side_view.h"
#include "rules/state/delayed_casts.h"

enum {
    KILL_VALUE = 10,
    BOSS_VALUE = 25,
    CHAIN_VALUE = 5,   /* for each kill after the first */
    TURNED_VALUE = 10, /* for turning any attack on an enemy */
    SAVE_VALUE = 6,
    LOSS_COST = 25
};

static void countHarmToEnemy(Toll *toll, const Battle *battle, const Event *event, Side side)
{
    const Entity *victim = entityOf(battle, event->entity);
    bool isBoss = hasTrait(victim, TRAIT_BOSS);
    if (event->kind == EVENT_DEATH) {
        toll->victim = isBoss || toll->kills == 0 ? victim->type : toll->victim;
        toll->kills++;
        toll->bossKills += isBoss;
    } else {
        toll->victim = toll->victim ? toll->victim : victim->type;
        toll->damage += clampInt(event->damage.amount, 0, maxInt(victim->hp, 0));
    }
    EntityId source = event->damage.source;
    if (!toll->attacker && source != NO_ENTITY && source != event->entity &&
        isEnemyOf(battle, entityOf(battle, source), side)) {
        toll->attacker = entityOf(battle, source)->type;
    }
}

/* Applies the events to the battle as it counts. */
static Toll countToll(Battle *battle, const EventList *events, Side side)
{
    Toll toll = {0};
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        bool harms = event->kind == EVENT_DAMAGE || event->kind == EVENT_DEATH;
        const Entity *unit = harms ? entityOf(battle, event->entity) : NULL;
        if (unit && isUnit(unit) && isEnemyOf(battle, unit, side)) {
            countHarmToEnemy(&toll, battle, event, side);
        } else if (unit && isUnit(unit) && isAllyOf(battle, unit, side)) {
            bool dies = event->kind == EVENT_DEATH;
            toll.losses += dies;
            toll.wounds += dies ? 0 : clampInt(event->damage.amount, 0, maxInt(unit->hp, 0));
        }
        applyEvent(battle, event);
    }
    return toll;
}

static Toll pendingToll(const Battle *view, Side side)
{
    if (view->delayedCasts.count == 0 || view->outcome != OUTCOME_OPEN) {
        return (Toll){0};
    }
    Battle copy = {0};
    EventList events = {0};
    copyBattle(&copy, view);
    landPendingCasts(&copy, &events);
    copyBattle(&copy, view);
    Toll toll = countToll(&copy, &events, side);
    ARRAY_FREE(&events);
    freeBattle(&copy);
    return toll;
}

/* Leaves `view` as that side's view after the events. */
static Toll countSeenToll(Battle *view, const Battle *before, const EventList *events, Side side)
{
    Projector projector = {0};
    EventList seen = {0};
    projectEvents(&projector, before, side, events, &seen);
    Toll toll = countToll(view, &seen, side);
    ARRAY_FREE(&seen);
    freeProjector(&projector);
    return toll;
}

static bool hasEvent(const EventList *events, EventKind kind)
{
    for (int i = 0; i < events->count; i++) {
        if (events->items[i].kind == kind) {
            return true;
        }
    }
    return false;
}

MoveScore scoreMove(const Battle *before, const Command *command, const EventList *events)
{
    Side side = sideToMove(before);
    MoveScore score = {.side = side};
    if (!commandHas(command, NEEDS_UNIT) || command->unit < 0 ||
        command->unit >= before->entities.count) {
        return score;
    }
    score.unit = entityOf(before, command->unit)->type;
    score.ability = command->kind == COMMAND_CAST ? command->ability : NULL;
    bool underFire = isUnderFire(before, side);
    if (!underFire && !hasEvent(events, EVENT_DAMAGE) && !hasEvent(events, EVENT_DEATH)) {
        return score;
    }
    Battle view = {0};
    takeView(&view, before, side);
    Toll was = pendingToll(&view, side);
    score.now = countSeenToll(&view, before, events, side);
    if (underFire) {
        Toll will = pendingToll(&view, side);
        score.averted = maxInt(0, was.wounds - will.wounds - score.now.wounds);
        score.saved = maxInt(0, was.losses - will.losses - score.now.losses);
        if (will.attacker && (will.damage > was.damage || will.kills > was.kills)) {
            score.turned =
                (Toll){maxInt(0, will.kills - was.kills), maxInt(0, will.damage - was.damage),
                       maxInt(0, will.bossKills - was.bossKills), .victim = will.victim,
                       .attacker = will.attacker};
        }
    }
    freeBattle(&view);
    return score;
}

int valueOfMove(const MoveScore *score)
{
    const Toll *now = &score->now;
    const Toll *turned = &score->turned;
    int kills = now->kills + turned->kills;
    return KILL_VALUE * kills + CHAIN_VALUE * maxInt(0, kills - 1) +
           BOSS_VALUE * (now->bossKills + turned->bossKills) + now->damage + turned->damage +
           (turned->attacker ? TURNED_VALUE : 0) + score->averted + SAVE_VALUE * score->saved -
           now->wounds - LOSS_COST * now->losses;
}

typedef struct Search {
    ARRAY(BestMove) turn; /* the moves of the turn under way */
    BestMove best;
    int bestValue;
    bool isFirstRound, wasHinted;
} Search;

/* The first round is often laid out for one big move, which is then less to the player's credit. If
 * a hint has pointed it out, any later kill beats it. */
static int creditFor(const Search *search, const MoveScore *score)
{
    int value = valueOfMove(score);
    return !search->isFirstRound ? value
           : search->wasHinted   ? minInt(value, KILL_VALUE)
                                 : (value + 1) / 2;
}

/* `landed` is what the end of the turn, which is that entry, did. */
static void judgeTurn(Search *search, Toll landed, int entry)
{
    for (int i = 0; i < search->turn.count; i++) {
        BestMove move = search->turn.items[i];
        Toll *turned = &move.score.turned;
        if (turned->attacker && landed.attacker) {
            turned->kills = minInt(turned->kills, landed.kills);
            turned->damage = minInt(turned->damage, landed.damage);
            turned->bossKills = minInt(turned->bossKills, landed.bossKills);
            move.landing = entry;
        } else {
            *turned = (Toll){0};
        }
        bool isCredited = creditFor(search, &move.score) > search->bestValue;
        bool isEqual = search->best.entry > 0 &&
                       creditFor(search, &move.score) == search->bestValue &&
                       valueOfMove(&move.score) >= valueOfMove(&search->best.score);
        if (isCredited || isEqual) {
            search->best = move;
            search->bestValue = creditFor(search, &move.score);
        }
    }
    search->turn.count = 0;
}

static void searchEntry(Search *search, const Battle *before, const ReplayEntry *entry, int index,
                        const EventList *events)
{
    search->isFirstRound = roundOf(before) == 1;
    if (entry->command.kind != COMMAND_END_TURN) {
        ARRAY_PUSH(&search->turn, (BestMove){index, 0, scoreMove(before, &entry->command, events)});
        return;
    }
    Toll landed = {0};
    if (hasEvent(events, EVENT_UNMARK)) {
        Battle view = {0};
        takeView(&view, before, sideToMove(before));
        landed = countSeenToll(&view, before, events, sideToMove(before));
        freeBattle(&view);
    }
    judgeTurn(search, landed, index);
}

BestMove findBestMove(const Recording *recording, Side side)
{
    Search search = {0};
    Battle battle = {0};
    if (recording->entries.count == 0) {
        return search.best;
    }
    seekRecording(recording, 1, &battle);
    bool *stands = findStandingEntries(recording, recording->entries.count);
    for (int i = 1; i < recording->entries.count; i++) {
        const ReplayEntry *entry = &recording->entries.items[i];
        if (entry->snapshot) {
            copyBattle(&battle, entry->snapshot);
        } else if (stands[i]) {
            EventList events = eventsOfEntry(recording, entry);
            if (side == SIDE_NONE || areAllied(battle.map, sideToMove(&battle), side)) {
                searchEntry(&search, &battle, entry, i, &events);
            }
            for (int n = 0; n < events.count; n++) {
                const Event *event = &events.items[n];
                search.wasHinted |=
                    event->kind == EVENT_CUE && event->cue.kind == CUE_HINT && event->cue.text;
                applyEvent(&battle, event);
            }
        }
    }
    judgeTurn(&search, (Toll){0}, 0);
    free(stands);
    freeBattle(&battle);
    ARRAY_FREE(&search.turn);
    return search.best;
}
