/* A run: a squad's climb through the acts of a RunDefinition. Only run/choices.h and run/fights.h
 * change it.
 *
 * A run has no random state. Every roll depends on the seed, the stop and its purpose alone, so
 * quitting changes nothing, and two players with one seed meet the same house.
 *
 * A Run borrows its Content, and its arena owns its lists and text. Release it with freeRun(). */
#pragma once

#include "content/run/fight_types.h"
#include "content/setup.h"

/* The choices that start a run. The same setup and the same choices always give the same run. */
typedef struct RunSetup {
    const RunDefinition *definition;
    uint64_t seed;
    int tier;
    LIST(const RunWizard *) squad;
    LIST(const char *) locked; /* the ids of the feats whose relics are left out */
    RelicList granted;         /* the squad starts with these, for measuring them */
    const char *daily;         /* the date of a daily run, as 2030-01-31; otherwise NULL */
    Controller wizards, ghosts;
} RunSetup;

typedef struct Stop {
    StopKind kind;
    int exits; /* a bit for each stop of the next floor that it leads to */

    /* For a fight, an elite or a boss. Any pointer may be NULL. */
    const Room *room;
    const RunObjective *objective;
    const Hazard *hazard;
    const Boss *boss;
    const RunGhost *elite;
    RelicList modifiers; /* the elite's */
    RewardList rewards;
    int coins;
} Stop;

typedef struct Floor {
    const Act *act;
    int threat;
    LIST(const Stop) stops;
} Floor;

typedef struct CarriedSpell {
    const RunSpell *spell;
    bool improved;
} CarriedSpell;

typedef struct Member {
    const RunWizard *wizard;
    int wounds; /* the hit points that it lacks; always fewer than it has in full */
    LIST(CarriedSpell) spells;
    RelicList scars;
} Member;

/* Something to take at a reward, a rest or a shop. */
typedef struct Offer {
    OfferKind kind;
    int member;            /* for a spell, an improvement or a cure */
    const RunSpell *spell; /* to learn or to improve */
    const Relic *relic;    /* to gain, or the scar to cure */
    int percent;           /* of each wizard's full health, for healing */
    int price;
    bool taken;
} Offer;

typedef enum ChangeKind {
    CHANGE_COINS,
    CHANGE_HEALTH,
    CHANGE_GAINED_RELIC,
    CHANGE_LOST_RELIC,
    CHANGE_LENT_RELIC,
    CHANGE_LEARNT,
    CHANGE_FORGOT,
    CHANGE_IMPROVED,
    CHANGE_SCARRED,
    CHANGE_CURED,
    CHANGE_FELL, /* and came back with `amount` hit points */
    CHANGE_KIND_COUNT
} ChangeKind;

/* One thing that the last choice or fight did, to show to the player. */
typedef struct RunChange {
    ChangeKind kind;
    int member;
    int amount; /* negative for a loss */
    const RunSpell *spell;
    const Relic *relic;
} RunChange;

/* A fight that is over. */
typedef struct FightRecord {
    int floor;
    StopKind kind;
    bool won;
    int rounds;
    int fallen;         /* wizards */
    const char *replay; /* the name of its replay file, or NULL */
    int bestMove;       /* valueOfMove() of the squad's best move; 0 if it was not recorded */
} FightRecord;

/* What the run waits for. */
typedef enum RunPhase {
    PHASE_ROUTE,   /* the choice of the next stop */
    PHASE_FIGHT,   /* the result of `fight` */
    PHASE_REWARD,  /* one of `offers`, or none */
    PHASE_REST,    /* the same */
    PHASE_SHOP,    /* any of `offers`, and then leaving */
    PHASE_EVENT,   /* one of the event's options */
    PHASE_OUTCOME, /* leaving, once the option's outcome has been read */
    PHASE_WON,
    PHASE_LOST,
    PHASE_COUNT
} RunPhase;

typedef struct Run {
    const Content *content;
    const char *key; /* tells this run from any other on the disk; may be NULL */
    RunSetup setup;
    LIST(const Floor) floors; /* of all the acts, in order */
    LIST(const int) route;    /* the stop that was chosen on each floor so far */

    LIST(Member) squad;
    RelicList relics;
    RelicList lent; /* for the next fight only */
    int coins;

    RunPhase phase;
    Stop fight; /* in PHASE_FIGHT, or while `hasFight` */
    bool hasFight;
    RewardList rewards; /* still to be offered at this stop */
    int rewardsOffered; /* at this stop */
    LIST(Offer) offers;
    LIST(const RunEvent *) events; /* all that were met; the last is the current one */
    int option, outcome;           /* in PHASE_OUTCOME */
    LIST(const RunChange) changes;
    LIST(const FightRecord) fights;

    Arena arena;
} Run;

/* The sum of the rules of its tiers. */
typedef struct RunRules {
    int eliteModifiers, offers, rewinds;
    int threatPercent, pricePercent, healingPercent;
} RunRules;

/* Makes `list` a longer copy of itself, in the arena. */
#define APPEND(list, arena, Type, ...) \
    do { \
        Type *longer_ = growList((list).items, (list).count, sizeof *longer_, \
                                 arena); /* NOLINT(bugprone-macro-parentheses): a type */ \
        longer_[(list).count] = __VA_ARGS__; \
        (list).items = longer_; \
        (list).count++; \
    } while (0)
/* Likewise, a copy without one item. */
#define REMOVE(list, arena, index) \
    ((list).items = shrinkList((list).items, (list).count, sizeof *(list).items, index, arena), \
     (list).count--)

/* Used by the macros above. */
void *growList(const void *items, int count, size_t size, Arena *arena);
void *shrinkList(const void *items, int count, size_t size, int index, Arena *arena);

void freeRun(Run *run);

RunRules rulesOfRun(const Run *run);
/* How many of the definition's tiers apply. */
int tierCount(const Run *run);
/* The floor of the last stop that was chosen, or the first floor before any is. */
const Floor *currentFloor(const Run *run);
/* The act whose map is shown: that of the next floor in PHASE_ROUTE, and otherwise the current one.
 */
const Act *currentAct(const Run *run);
/* True if the squad may go to that stop of the next floor. */
bool leadsTo(const Run *run, int stop);
/* NULL unless the phase is PHASE_EVENT or PHASE_OUTCOME. */
const RunEvent *currentEvent(const Run *run);
/* NULL unless the phase is PHASE_OUTCOME, and the event still has that outcome. */
const EventOutcome *currentOutcome(const Run *run);

static inline bool isRunOver(const Run *run)
{
    return run->phase == PHASE_WON || run->phase == PHASE_LOST;
}

static inline bool isFightStop(StopKind kind)
{
    return kind == STOP_FIGHT || kind == STOP_ELITE || kind == STOP_BOSS;
}
