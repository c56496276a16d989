/* Warnings for --check about abilities that can never be used, and about unit phases that form a
 * loop. The content must have loaded without errors. */
#pragma once

#include "content/maps/scenario.h"

/* For every ability, unit and upgrade. */
void checkAbilities(const Content *content, Diagnostics *diagnostics);
/* For the units to which a map gives fields of their own. */
void checkPlacedAbilities(const Content *content, const Scenario *scenario,
                          Diagnostics *diagnostics);

/* The value of a key that the record sets itself, or NULL. */
const Node *ownValue(const Content *content, CatalogueId catalogue, const Record *record,
                     const char *key);
