/* The enemies that a side knows of, and who stirs for them. Private to src/tactics. */
#pragma once

#include "ai/mind.h"

/* A place worth going to, in the view. */
typedef struct Goal {
    Point at;
    const EntityType *what; /* may be NULL */
    bool wanted;            /* the battle turns on it */
} Goal;

/* The enemies that a side sees (with a type) or has a lead on (without). */
typedef struct Contacts {
    ARRAY(Goal) list;
    const Mind *mind;
} Contacts;

void listContacts(Contacts *contacts, const Battle *view, const Mind *mind);

bool pursuesEnemies(const Entity *unit);
/* True if the unit goes looking for enemies. Somebody has to, or a battle might never end. */
bool searchesMap(const Entity *unit);
/* True if the unit goes for a contact at any distance. */
bool isHunting(const Contacts *contacts, const Entity *unit);
/* True if the unit would join a fight that it heard of, and has not heard yet. */
bool canBeRoused(const Entity *unit);

int vigilanceOf(const Contacts *contacts, const Entity *unit);
bool notices(const Battle *view, const Contacts *contacts, const Entity *unit, Point tile);
bool noticesAny(const Battle *view, const Contacts *contacts, const Entity *unit);
/* False for a unit that knows of nothing to get up for. */
bool isAwake(const Battle *view, const Contacts *contacts, const Entity *unit);
