/* Picks out the most telling thing that a command does, for a caption. It reads only the shown
 * battle and the viewer's events, so it tells nothing that the viewer may not know. */
#pragma once

#include "rules/command.h"

/* Each kind with its name. The string table has a line "caption.<name>" for each. */
#define DEED_KINDS(X) \
    X(DEED_NONE, "") \
    X(DEED_ROUTS, "routs")           /* kills several */ \
    X(DEED_DEFLECTS, "deflects")     /* moves an attacker, which will now hit its friend */ \
    X(DEED_EXPOSES, "exposes")       /* moves an enemy into its friend's attack */ \
    X(DEED_SIDESTEPS, "sidesteps")   /* gets out of an attack, which will now hit an enemy */ \
    X(DEED_REDIRECTS, "redirects")   /* turns an attack on an enemy in some other way */ \
    X(DEED_FORESTALLS, "forestalls") /* kills an enemy that was about to hurt its team */ \
    X(DEED_KILLS, "kills") \
    X(DEED_CANCELS, "cancels") \
    X(DEED_DODGES, "dodges") \
    X(DEED_SPOILS, "spoils")   /* keeps an attack off itself, with a spell */ \
    X(DEED_SHIELDS, "shields") /* keeps one off a friend */ \
    X(DEED_HITS, "hits") \
    X(DEED_AIMS, "aims") \
    X(DEED_BACKFIRES, "backfires") /* an attack lands on its caster's friend */ \
    X(DEED_FELLS, "fells")         /* one lands, and kills an enemy */

#define DEED_ENUMERATOR(kind, name) kind,
typedef enum DeedKind { DEED_KINDS(DEED_ENUMERATOR) DEED_COUNT } DeedKind;
#undef DEED_ENUMERATOR

/* Its ids are of the shown battle, and may be NO_ENTITY. */
typedef struct Deed {
    DeedKind kind;
    EntityId unit;     /* who does it */
    EntityId attacker; /* whose pending attack it is about */
    EntityId target;
    int kills;
    int event;  /* the index of the event that shows it */
    Point at;   /* where the target stands afterwards */
    Point from; /* likewise the attacker, or else the unit */
} Deed;

/* `before` is the shown battle, to which none of the command's events has been applied. */
Deed findDeed(const Battle *before, const Command *command, const EventList *events);

static inline bool turnsAttack(DeedKind kind)
{
    return kind >= DEED_DEFLECTS && kind <= DEED_REDIRECTS;
}
