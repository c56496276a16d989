/* The records of data/campaigns.yaml and data/upgrades.yaml, which belong to the Content.
 * campaign_fields.c explains each field. */
#pragma once

#include "rules/state/map.h"

typedef struct Upgrade {
    const char *id, *name, *help, *icon;
    const EntityType *unit;
    int ammo;
    Features features; /* added to the unit's type */
    const Ability *learns, *forgets;
} Upgrade;

/* The one table of what a campaign's story can do: X(kind, name in data files, its own keys with
 * '!' after a required one, function in content/campaign/story.c, help). */
/* clang-format off */
#define STORY_ACTION_KINDS(X) \
    X(STORY_SET, "set", "name! amount!", setValue, "Sets one of the campaign's variables.") \
    X(STORY_RECRUIT, "recruit", "unit!", recruit, \
      "The unit joins the roster, or comes back from the dead.") \
    X(STORY_DISMISS, "dismiss", "unit!", dismiss, \
      "The unit leaves the roster. It has all that it had if it is recruited again.") \
    X(STORY_HEAL, "heal", "unit amount", heal, "Heals `amount` hit points, or all of them.") \
    X(STORY_DAMAGE, "damage", "unit amount!", wound, "Takes hit points, but never the last.") \
    X(STORY_REFILL, "refill", "unit amount", refill, \
      "Gives back `amount` of the ammunition that was spent, or all of it.") \
    X(STORY_GIVE, "give", "unit relic!", giveRelic, "Gives a relic.") \
    X(STORY_DISPEL, "dispel", "unit relic!", takeRelic, "Takes away a relic that was gained.") \
    X(STORY_UPGRADE, "upgrade", "upgrade!", grantUpgrade, "Grants an upgrade.")
/* clang-format on */

typedef enum StoryActionKind {
#define X(kind, ...) kind,
    STORY_ACTION_KINDS(X)
#undef X
        STORY_ACTION_KIND_COUNT
} StoryActionKind;

typedef struct StoryAction {
    StoryActionKind kind;
    const Script *condition; /* may be NULL */
    const char *name;
    const Script *amount;   /* may be NULL */
    const EntityType *unit; /* NULL for the whole roster */
    const Status *relic;
    const Upgrade *upgrade;
} StoryAction;

typedef LIST(const StoryAction) StoryActions;

typedef struct StoryOption {
    const char *text;
    const Script *condition; /* may be NULL */
    StoryActions actions;
} StoryOption;

typedef struct Speech {
    const Speaker *who;
    const char *text, *mood;
    /* Only a campaign's lines have these, and only they may lack `who` or `text`. */
    const Script *condition;
    StoryActions actions;
    LIST(const StoryOption) options;
} Speech;

typedef LIST(const Speech) Dialogue;

typedef LIST(const EntityType *) UnitList;

typedef struct Chapter {
    const char *id;
    const char *map;         /* NULL for a story page */
    const char *name, *help; /* if NULL, the map's */
    Point at, size;
    const Script *condition; /* may be NULL */
    LIST(const char *) next; /* ids; with none, the first later chapter whose condition holds */
    bool ending;
    int squadSize; /* 0 if the player does not choose */
    UnitList required;
    Dialogue before, after;
    LIST(const Upgrade *) upgrades;
    LIST(const char *) credits;
} Chapter;

typedef struct CampaignVariable {
    const char *name;
    const char *text; /* NULL if the player is not shown it */
    int start;
} CampaignVariable;

/* What units keep from one mission to the next. */
typedef enum Carry {
    CARRY_WOUNDS = 1 << 0,
    CARRY_AMMO = 1 << 1,
    CARRY_RELICS = 1 << 2,
    CARRY_DEATHS = 1 << 3
} Carry;

typedef struct Campaign {
    const char *id, *name;
    const char *picture;
    LIST(const Chapter) chapters;
    LIST(const Upgrade *) easyUpgrades;
    LIST(const char *) credits;
    LIST(const CampaignVariable) variables;
    UnitList roster; /* at the start; with none, each map has its own squad */
    unsigned carry;  /* Carry bits */
    /* Worked out by the loader: what happens in one mission can matter to another, beyond the
     * choice of an upgrade. */
    bool hasState;
} Campaign;

enum { MAX_CHAPTERS = 64, MAX_ROSTER = 16, MAX_CAMPAIGN_VARIABLES = 256 };
