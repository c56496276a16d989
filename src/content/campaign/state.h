/* Where a player stands in a campaign that has state: the path taken, the variables and the
 * roster. A state is a value whose lists never change, so a copy is cheap; a function that changes
 * one puts the new lists in the arena that it is given. It names things by id and never points into
 * the content, so it outlives a reload, and keeps what a missing mod defined. */
#pragma once

#include "content/definitions/campaign_types.h"
#include "content/definitions/content.h"

typedef LIST(const char *) IdList;

typedef enum Presence { PRESENCE_HERE, PRESENCE_AWAY, PRESENCE_DEAD } Presence;

typedef struct RosterUnit {
    const char *unit;
    Presence presence;
    int wounds;
    int spent;     /* the ammunition that it lacks; negative if it has more than it starts with */
    IdList relics; /* apart from those of its type */
} RosterUnit;

/* How far the last chapter of the path has got. */
typedef enum ChapterStage {
    CHAPTER_DONE,  /* or the path is empty */
    CHAPTER_BEGUN, /* its opening dialogue or its battle is under way */
    CHAPTER_WON    /* its closing dialogue is still to come */
} ChapterStage;

typedef struct CampaignState {
    const char *campaign;
    const char *key;    /* NULL unless it is in the player's progress */
    const char *parent; /* the key of the state that it came from; NULL for the start */
    IdList path;        /* of chapters */
    ChapterStage stage;
    NamedValues variables;
    LIST(const RosterUnit) roster;
    IdList squad; /* as last chosen */
    IdList upgrades;
} CampaignState;

extern const Schema CAMPAIGN_STATE_SCHEMA;

CampaignState startingState(const Campaign *campaign, Arena *arena);
/* A copy that borrows nothing from the original. */
CampaignState copyState(const CampaignState *state, Arena *arena);
/* For a Setup, and back. decodeState() returns false for NULL, and for any other text. */
const char *encodeState(const CampaignState *state, Arena *arena);
bool decodeState(const char *text, Arena *arena, CampaignState *state);

/* Ids ignore letter case. */
bool listsId(IdList ids, const char *id);
/* Copies the id. */
IdList withId(IdList ids, const char *id, Arena *arena);
IdList withoutId(IdList ids, const char *id, Arena *arena);

/* NULL if the campaign does not declare it. */
const CampaignVariable *findCampaignVariable(const Campaign *campaign, const char *name);
/* A variable that was declared after the state was saved has its starting value. */
int valueIn(const Campaign *campaign, const CampaignState *state, const char *name);
/* Every variable that the campaign declares. */
NamedValues valuesIn(const Campaign *campaign, const CampaignState *state, Arena *arena);
NamedValues withValue(NamedValues values, const char *name, int value, Arena *arena);
/* Adds each of "NAME=N,NAME=N" to `values`. Returns false if the text is anything else. */
bool parseValues(const char *text, Arena *arena, NamedValues *values);

/* NULL if the unit has never been on the roster. */
const RosterUnit *findRosterUnit(const CampaignState *state, const char *unit);
/* Replaces the entry for that unit, or adds one if there is room. */
void putRosterUnit(CampaignState *state, RosterUnit entry, Arena *arena);
void addUpgradeTo(CampaignState *state, const Upgrade *upgrade, Arena *arena);

/* Each gives the chapter's index, or -1. */
int chapterWithId(const Campaign *campaign, const char *id);
int lastChapterOf(const Campaign *campaign, const CampaignState *state);
