#include "ai/contacts.h"

#include "rules/state/sight.h"

void listContacts(Contacts *contacts, const Battle *view, const Mind *mind)
{
    contacts->mind = mind;
    contacts->list.count = 0;
    for (EntityId id = 0; id < view->entities.count; id++) {
        const Entity *entity = entityOf(view, id);
        if (isUnitOf(entity, otherSide(mind->side))) {
            bool wanted = stakeIn(&mind->brief, entity).needed;
            ARRAY_PUSH(&contacts->list, (Goal){entity->at, entity->type, wanted});
        } else if (entity->lastKnown.active) {
            ARRAY_PUSH(&contacts->list,
                       (Goal){entity->lastKnown.at, NULL, entity->lastKnown.sought});
        }
    }
}

bool pursuesEnemies(const Entity *unit)
{
    const Temperament *temperament = unit->type->temperament;
    return temperament->pursuit > 0 && !temperament->fetches &&
           !(unit->type->traits & TRAIT_BYSTANDER);
}

bool searchesMap(const Entity *unit)
{
    return pursuesEnemies(unit) &&
           (unit->type->temperament->explores || unit->side == SIDE_WIZARDS);
}

bool canBeRoused(const Entity *unit)
{
    return pursuesEnemies(unit) && !searchesMap(unit) && !modifiersOf(unit).alerts;
}

/* Ghosts who wait while the wizards hold out lose by it. */
bool isHunting(const Contacts *contacts, const Entity *unit)
{
    return pursuesEnemies(unit) && (contacts->mind->brief.holdsOut || !canBeRoused(unit));
}

int vigilanceOf(const Contacts *contacts, const Entity *unit)
{
    int vigilance = unit->type->temperament->vigilance;
    return vigilance > 0 ? vigilance + contacts->mind->skill->earshot : 0;
}

bool notices(const Battle *view, const Contacts *contacts, const Entity *unit, Point tile)
{
    return withinRange(unit->at, tile, vigilanceOf(contacts, unit)) || canSee(view, unit, tile);
}

bool noticesAny(const Battle *view, const Contacts *contacts, const Entity *unit)
{
    for (int i = 0; i < contacts->list.count; i++) {
        if (notices(view, contacts, unit, contacts->list.items[i].at)) {
            return true;
        }
    }
    return false;
}

bool isAwake(const Battle *view, const Contacts *contacts, const Entity *unit)
{
    return searchesMap(unit) || unit->type->temperament->wander > 0 ||
           (unit->side == SIDE_WIZARDS && contacts->mind->brief.openCount > 0) ||
           (contacts->list.count > 0 && isHunting(contacts, unit)) ||
           noticesAny(view, contacts, unit);
}
