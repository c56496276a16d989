/* Which entities or tiles an effect selects, as rules/state/effect.h describes. Private to
 * src/rules. */
#pragma once

#include "rules/resolve/effects.h"

typedef enum SelectionKind {
    SELECT_NOTHING,
    SELECT_ENTITY, /* just `entity` */
    SELECT_AROUND, /* everything within the effect's radius of `box`, and in line */
    SELECT_SPELL_AREA,
    SELECT_BOXES, /* the effect's `area` */
    SELECT_EVERYTHING
} SelectionKind;

typedef struct Selection {
    SelectionKind kind;
    EntityId entity; /* that `to` names, or self; may be NO_ENTITY */
    Box box;         /* its tiles, or the one tile that is named */
} Selection;

Selection selectionOf(const Action *action);
/* Fills an empty list with the entities, furthest first. Filters are not applied. Not for
 * SELECT_SPELL_AREA, unless the effect has `spread`. */
void selectEntities(const Action *action, const Selection *selection, EntityIds *entities);
/* Fills an empty route with the tiles, which are all inside the map. */
void selectTiles(const Action *action, const Selection *selection, Route *tiles);
/* What is in a spell's area. Furthest first, so that a blast's outer victims are pushed out of the
 * inner ones' way; but a chain's are in the order of its jumps. */
void findVictims(const Battle *battle, const Landing *landing, EntityIds *victims);
/* Puts the furthest first, and equals in reading order, which is the same in any view. */
void sortByDistance(const Battle *battle, Point centre, EntityIds *entities);
/* True if the effect can work on the entity, and its filters allow it. */
bool passesFilters(const Action *action, EntityId id);
