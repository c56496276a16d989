#include "ai/goals/contacts.h"

#include "ai/goals/order_goals.h"
#include "rules/state/sight.h"

enum { ARRIVAL_VIGILANCE = 14 };

void listContacts(Contacts *contacts, const Battle *view, const AiContext *ai)
{
    contacts->ai = ai;
    contacts->list.count = 0;
    for (EntityId id = 0; id < view->entities.count; id++) {
        const Entity *entity = entityOf(view, id);
        if (isEnemyOf(view, entity, ai->side)) {
            bool required = objectiveRoleOf(&ai->summary, entity).required;
            if (required || !isNeutral(&ai->summary, entity)) {
                ARRAY_PUSH(&contacts->list, (GoalTile){entity->at, entity->type, required});
            }
        } else if (entity->lastKnown.active &&
                   (entity->lastKnown.sought || !isNeutral(&ai->summary, entity))) {
            ARRAY_PUSH(&contacts->list,
                       (GoalTile){entity->lastKnown.at, NULL, entity->lastKnown.sought});
        }
    }
}

bool pursuesEnemies(const Entity *unit)
{
    const Temperament *temperament = unit->type->temperament;
    return temperament->pursuit > 0 && !temperament->fetches && !hasTrait(unit, TRAIT_BYSTANDER);
}

bool searchesMap(const ObjectiveSummary *summary, const Entity *unit)
{
    return pursuesEnemies(unit) && (unit->type->temperament->explores || summary->seeksEnemies);
}

bool canBeAlerted(const ObjectiveSummary *summary, const Entity *unit)
{
    return pursuesEnemies(unit) && !searchesMap(summary, unit) && !unit->alerted;
}

/* If an enemy only has to survive, the side loses by waiting, so all of it hunts. A boss never
 * waits either. */
bool isHunting(const Contacts *contacts, const Entity *unit)
{
    const ObjectiveSummary *summary = &contacts->ai->summary;
    return pursuesEnemies(unit) &&
           (summary->enemySurvives || hasTrait(unit, TRAIT_BOSS) || !canBeAlerted(summary, unit));
}

/* A unit that the map did not place was summoned or sent to fight, and so notices more. */
int vigilanceOf(const Battle *view, const Contacts *contacts, const Entity *unit)
{
    bool hasArrived = unit - view->entities.items >= view->map->placements.count;
    int vigilance = unit->type->temperament->vigilance;
    vigilance += vigilance > 0 ? contacts->ai->skill->extraVigilance : 0;
    return hasArrived ? maxInt(vigilance, ARRIVAL_VIGILANCE) : vigilance;
}

bool notices(const Battle *view, const Contacts *contacts, const Entity *unit, Point tile)
{
    return withinRange(unit->at, tile, vigilanceOf(view, contacts, unit)) ||
           canSee(view, unit, tile);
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
    const ObjectiveSummary *summary = &contacts->ai->summary;
    return searchesMap(summary, unit) || unit->type->temperament->wander > 0 ||
           summary->ownCount > 0 || (contacts->list.count > 0 && isHunting(contacts, unit)) ||
           noticesAny(view, contacts, unit) ||
           hasOrdersToMove(view, (EntityId)(unit - view->entities.items));
}
