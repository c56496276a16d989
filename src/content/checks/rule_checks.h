/* Warnings for --check about effects, triggers, auras and stats that load but can do nothing, or
 * would never stop. The content must have loaded without errors. What is wrong whatever the other
 * records hold is an error instead, which the field tables report. */
#pragma once

#include "content/maps/scenario.h"

void checkContentRules(const Content *content, Diagnostics *diagnostics);
/* For the map's triggers and sides, and the fields that it gives to units and objects. */
void checkMapRules(const Content *content, const Scenario *scenario, Diagnostics *diagnostics);
