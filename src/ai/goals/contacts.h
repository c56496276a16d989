/* The enemies that a side knows of, and which of its units react to them. Positions are in the
 * side's view. The caller owns the list of contacts and frees it. */
#pragma once

#include "ai/context/ai_context.h"

/* A place worth going to, in the view. */
typedef struct GoalTile {
    Point at;
    const EntityType *type; /* may be NULL */
    bool required;          /* a required objective depends on it */
} GoalTile;

/* The enemies that a side sees (with a type), and the last known positions of others (without).
 * Neutrals are left out, unless an objective is about them. */
typedef struct Contacts {
    ARRAY(GoalTile) list;
    const AiContext *ai;
} Contacts;

void listContacts(Contacts *contacts, const Battle *view, const AiContext *ai);

bool pursuesEnemies(const Entity *unit);
/* True if the unit goes looking for enemies. Somebody has to, or a battle might never end. */
bool searchesMap(const ObjectiveSummary *summary, const Entity *unit);
/* True if the unit goes for a contact at any distance. */
bool isHunting(const Contacts *contacts, const Entity *unit);
/* True if the unit would join a fight on an alarm, and has not been alerted yet. */
bool canBeAlerted(const ObjectiveSummary *summary, const Entity *unit);

/* For these, the unit must be one of the view's own entities. */
int vigilanceOf(const Battle *view, const Contacts *contacts, const Entity *unit);
bool notices(const Battle *view, const Contacts *contacts, const Entity *unit, Point tile);
bool noticesAny(const Battle *view, const Contacts *contacts, const Entity *unit);
/* False for a unit that has nothing to explore, chase or do for an objective or an order. */
bool hasReasonToAct(const Battle *view, const Contacts *contacts, const Entity *unit);
