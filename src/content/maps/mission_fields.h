/* The schema of a map's objectives, and the checks on its objectives and triggers that need the
 * whole map. */
#pragma once

#include "content/definitions/fields.h"
#include "rules/state/map.h"

extern const Schema OBJECTIVE_SCHEMA, ORDERS_SCHEMA;
extern const char *const GOAL_NAMES[];

/* Reports wrong ids, tiles and areas. The mission must have been read from `root` without
 * errors. */
void checkMission(Reader *reader, const Map *map, const Node *root);
