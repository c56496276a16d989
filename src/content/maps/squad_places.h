/* Lets a written map be played by another squad than the wizards that it names. */
#pragma once

#include "content/maps/scenario.h"

/* True for a unit whose place one of the squad takes. */
bool isSquadPlace(const Placement *placement);
/* Removes places, or adds some, so that the map has one for each of the squad. */
void fitPlacesToSquad(Scenario *scenario, int squadSize);
/* The same, with another test of which placements are places. */
typedef bool (*PlaceTest)(const void *context, const Placement *placement);
void fitPlacesBy(PlaceTest isPlace, const void *context, Scenario *scenario, int squadSize);
/* As fitPlacesToSquad(), and puts the units in them, in order. */
void replaceSquad(Scenario *scenario, const EntityType *const *units, int count);
