/* Questions about a stage: who plays, and what the viewer knows. */
#include <string.h>

#include "rules/query/side_view.h"
#include "stage/stage.h"

bool isHuman(const Stage *stage, Side side)
{
    return isHumanSide(&stage->match, side);
}

bool isHumanTurn(const Stage *stage)
{
    return isHuman(stage, sideToMove(&stage->shown));
}

bool isWatching(const Stage *stage)
{
    return !isHuman(stage, SIDE_WIZARDS) && !isHuman(stage, SIDE_GHOSTS);
}

const EntityType *shownAs(const Stage *stage, EntityId id)
{
    const Entity *entity = entityOf(&stage->shown, id);
    if (stage->viewer == SIDE_NONE) {
        return entity->gone ? NULL : entity->type;
    }
    return entity->knownAs[stage->viewer];
}

bool isInSight(const Stage *stage, Point tile)
{
    return stage->viewer == SIDE_NONE || sideSees(&stage->shown, stage->viewer, tile);
}

bool isKnownGround(const Stage *stage, Point tile)
{
    return stage->viewer == SIDE_NONE ? insideMap(stage->shown.map, tile)
                                      : isExplored(&stage->shown, stage->viewer, tile);
}

bool isEntityInSight(const Stage *stage, EntityId id)
{
    const EntityType *type = shownAs(stage, id);
    return type && (type->kind == KIND_UNIT || isInSight(stage, entityOf(&stage->shown, id)->at));
}

/* For the ghosts it stays, since its going would tell them where the wizards are. */
bool showsExit(const Stage *stage, int objective)
{
    ObjectiveState state = stage->shown.objectives[objective];
    return state == OBJECTIVE_OPEN || (stage->viewer == SIDE_GHOSTS && state != OBJECTIVE_HIDDEN);
}

EntityId shownAt(const Stage *stage, Point tile)
{
    EntityId found = NO_ENTITY;
    for (EntityId id = 0; id < stage->shown.entities.count; id++) {
        const EntityType *type =
            samePoint(entityOf(&stage->shown, id)->at, tile) ? shownAs(stage, id) : NULL;
        if (type && (found == NO_ENTITY || type->kind == KIND_UNIT)) {
            found = id;
        }
    }
    return found;
}

const char *themedSprite(const Theme *theme, const char *sprite)
{
    for (int i = 0; i < theme->substitutes.count; i++) {
        if (strcmp(theme->substitutes.items[i].usual, sprite) == 0) {
            return theme->substitutes.items[i].instead;
        }
    }
    return sprite;
}

EntityId spotlitUnit(const Stage *stage)
{
    EntityId id = isHumanTurn(stage) ? stage->player.selected : stage->ai.actor;
    return id != NO_ENTITY && shownAs(stage, id) ? id : NO_ENTITY;
}

Side homeSide(const Stage *stage)
{
    return stage->viewer == SIDE_NONE ? SIDE_WIZARDS : stage->viewer;
}
