/* The records that a run is made from: data/run, and the relics. They belong to the Content. The
 * tables in content/run explain each field. Those of fights are in content/run/fight_types.h. */
#pragma once

#include "content/definitions/campaign_types.h"
#include "content/definitions/looks.h"

typedef struct Act Act;
typedef struct Feat Feat;
typedef struct Relic Relic;
typedef struct RunDefinition RunDefinition;

enum {
    MAX_SQUAD = 6,
    MAX_CARRIED_SPELLS = 6,
    MAX_ACTS = 12,
    MAX_FLOORS = 15,
    MAX_STOPS_ON_FLOOR = 4,
    MAX_TIERS = 30,
    MAX_OFFERED = 5,
    MAX_FAMILIES = 8,
    MAX_RUN_EFFECTS = 8,
    MAX_EVENT_OPTIONS = 5,
    MAX_COINS = 999999
};

/* Words that group wizards, spells and relics which work well together. */
typedef LIST(const char *) Families;
/* The runs or acts that a record belongs to. With none, it is shared by all that allow that. */
typedef LIST(const RunDefinition *) RunList;
typedef LIST(const Act *) ActList;
typedef LIST(const Relic *) RelicList;

/* A stop is one place on an act's map. */
typedef enum StopKind {
    STOP_FIGHT,
    STOP_ELITE,
    STOP_EVENT,
    STOP_SHOP,
    STOP_REST,
    STOP_BOSS,
    STOP_KIND_COUNT
} StopKind;

/* The first three can be a reward. */
typedef enum OfferKind {
    OFFER_SPELL,
    OFFER_IMPROVEMENT,
    OFFER_RELIC,
    OFFER_HEALING,
    OFFER_CURE,
    OFFER_KIND_COUNT
} OfferKind;

typedef LIST(const OfferKind) RewardList;

/* The one table of what can happen to a run between fights: X(kind, name in data files, its keys
 * with
 * '!' after a required one, function that does it, help). */
/* clang-format off */
#define RUN_EFFECT_KINDS(X) \
    X(RUN_COINS, "coins", "amount!", giveCoins, "Gives coins, or takes them if the amount is negative.") \
    X(RUN_HEAL, "heal", "amount! who", healMembers, "Heals wounds.") \
    X(RUN_HURT, "hurt", "amount! who", hurtMembers, "Wounds, but leaves at least one hit point.") \
    X(RUN_RELIC, "relic", "relic family", giveRelic, "Gives that relic, or else a random reward, of that family if one is left.") \
    X(RUN_LOSE_RELIC, "lose_relic", "relic", takeRelic, "Takes that relic, or else a random one.") \
    X(RUN_LEARN, "learn", "who family", learnSpells, "Teaches a random spell, if there is a free slot.") \
    X(RUN_FORGET, "forget", "who", forgetSpells, "Takes a random spell.") \
    X(RUN_IMPROVE, "improve", "who", improveSpells, "Improves a random spell.") \
    X(RUN_SCAR, "scar", "who relic", scarMembers, "Gives that relic, or else a random scar, to the wizard alone.") \
    X(RUN_CURE, "cure", "who", cureMembers, "Removes the oldest scar.") \
    X(RUN_REWARD, "reward", "reward!", queueReward, "Offers a choice of rewards of that kind.") \
    X(RUN_NEXT_FIGHT, "next_fight", "relic!", lendRelic, "The squad has that relic for the next fight only.") \
    X(RUN_AMBUSH, "fight", "elite", queueFight, "Starts a fight, with the usual rewards.")
/* clang-format on */

typedef enum RunEffectKind {
#define X(kind, ...) kind,
    RUN_EFFECT_KINDS(X)
#undef X
        RUN_EFFECT_KIND_COUNT
} RunEffectKind;

typedef enum Who { WHO_ALL, WHO_CHOSEN, WHO_RANDOM, WHO_WEAKEST } Who;

typedef struct RunEffect {
    RunEffectKind kind;
    int amount;
    Who who;
    const Relic *relic;
    const char *family;
    OfferKind reward;
    bool elite;
} RunEffect;

typedef LIST(const RunEffect) RunEffects;

typedef enum RelicSource { RELIC_NOT_FOUND, RELIC_REWARD, RELIC_SCAR, RELIC_ELITE } RelicSource;
typedef enum RelicHolder { HELD_BY_WIZARDS, HELD_BY_SIDE, HELD_BY_GHOSTS } RelicHolder;

/* A record of data/relics.yaml. The rules know only its status. */
struct Relic {
    Status status;
    const char *sound;
    RelicSource source;
    RelicHolder holder;
    Families families, needs;
    RunEffects onGain, afterFight;
    RunList runs;
    const Feat *unlock;
    int aiPick;
};

/* NULL for a plain status. */
static inline const Relic *relicOf(const Status *status)
{
    return status->isRelic ? (const Relic *)status : NULL;
}

typedef struct RunWizard {
    const char *id;
    const EntityType *unit;
    const char *portrait;
    Families families;
    RunList runs;
    const Feat *unlock;
} RunWizard;

typedef struct RunSpell {
    const char *id;
    const RunWizard *wizard;
    const Ability *ability, *improved, *replaces;
    bool starting;
    Families families;
    RunList runs;
    int aiPick;
} RunSpell;

/* One rule of difficulty. A run at tier N has the first N. */
typedef struct Tier {
    const char *id, *name, *help, *icon;
    RelicList relics, bossRelics;
    int eliteModifiers, offers, rewinds;
    int threatPercent, pricePercent, healingPercent;
    RunEffects onStart;
} Tier;

typedef struct FloorPlan {
    LIST(const StopKind) stops;
    int threat;
} FloorPlan;

struct Act {
    const char *id, *name, *help, *picture;
    const Theme *theme;
    LIST(const FloorPlan) floors; /* without the boss's */
    int eliteThreatPercent, eliteModifiers;
    Range coins;
    Dialogue intro;
};

typedef struct Prices {
    int spell, improvement, relic, healing, cure;
} Prices;

struct RunDefinition {
    const char *id, *name, *help;
    ActList acts;
    LIST(const Tier *) tiers;
    bool shares;
    int squadSize, spellSlots, offers, coins, rewinds;
    int restPercent, shopHealingPercent, actPercent, revivalPercent;
    Prices prices;
    RewardList startRewards, fightRewards, eliteRewards, bossRewards;
    Dialogue victory, defeat;
};

typedef struct EventOutcome {
    int weight;
    const char *text;
    Dialogue dialogue;
    RunEffects effects;
} EventOutcome;

typedef struct EventOption {
    const char *text;
    int price;
    const RunWizard *wizard;
    const char *family;
    LIST(const EventOutcome) outcomes;
} EventOption;

typedef struct RunEvent {
    const char *id, *name, *text, *picture;
    Dialogue dialogue;
    ActList acts;
    LIST(const EventOption) options;
} RunEvent;
