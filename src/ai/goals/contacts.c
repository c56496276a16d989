#include "ai/goals/contacts.h"

#include "rules/state/sight.h"

void listContacts(Contacts *contacts, const Battle *view, const AiContext *ai)
{
    contacts->ai = ai;
    contacts->list.count = 0;
    for (EntityId id = 0; id < view->entities.count; id++) {
        const Entity *entity = entityOf(view, id);
        if (isUnitOf(entity, otherSide(ai->side))) {
            bool required = objectiveRoleOf(&ai->summary, entity).required;
            ARRAY_PUSH(&contacts->list, (GoalTile){entity->at, entity->type, required});
        } else if (entity->lastKnown.active) {
            ARRAY_PUSH(&contacts->list,
                       (GoalTile){entity->lastKnown.at, NULL, entity->lastKnown.sought});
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

bool canBeAlerted(const Entity *unit)
{
    return pursuesEnemies(unit) && !searchesMap(unit) && !modifiersOf(unit).alerts;
}

/* If the wizards only have to survive, ghosts lose by waiting, so they all hunt. */
bool isHunting(const Contacts *contacts, const Entity *unit)
{
    return pursuesEnemies(unit) && (contacts->ai->summary.survivalOnly || !canBeAlerted(unit));
}

int vigilanceOf(const Contacts *contacts, const Entity *unit)
{
    int vigilance = unit->type->temperament->vigilance;
    return vigilance > 0 ? vigilance + contacts->ai->skill->extraVigilance : 0;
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

bool hasReasonToAct(const Battle *view, const Contacts *contacts, const Entity *unit)
{
    return searchesMap(unit) || unit->type->temperament->wander > 0 ||
           (unit->side == SIDE_WIZARDS && contacts->ai->summary.openCount > 0) ||
           (contacts->list.count > 0 && isHunting(contacts, unit)) ||
           noticesAny(view, contacts, unit);
}
