/* Which entities an objective is about. */
#pragma once

#include "rules/state/battle.h"

/* True if the entity is one that the objective is about. In a view, hidden ones are not. */
bool appliesTo(const Objective *objective, const Entity *entity);
/* True if an open objective makes the wizards aware of the entity, wherever it is. */
bool isObjectiveTarget(const Battle *battle, const Entity *entity, bool evenOptional);
