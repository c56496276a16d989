/* Maps drawn as rows of letters, with a legend. */
#pragma once

#include "content/maps/scenario.h"

extern const Schema TEXT_MAP_SCHEMA;
/* In the order of FogRule. Ends with NULL. */
extern const char *const FOG_NAMES[];

/* Fills an empty scenario, whose arena the reader must use. Reports every mistake. */
void readTextMap(Reader *reader, const Content *content, const Node *root, Scenario *scenario);
/* For a map whose ground came from elsewhere: reads every key but the grid and the legend. */
void readMapKeys(Reader *reader, const Content *content, const Node *keys, Scenario *scenario);
