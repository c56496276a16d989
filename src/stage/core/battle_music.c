#include "stage/core/battle_music.h"

#include "rules/query/side_view.h"
#include "rules/state/delayed_casts.h"

/* True for an enemy that has been seen, has gone out of sight, and is not yet forgotten. */
static bool isLurking(const Stage *stage, EntityId id)
{
    const Entity *entity = entityOf(&stage->shown, id);
    return !entity->type && entity->lastKnown.active && !entity->lastKnown.heard &&
           !entity->lastKnown.sought && areHostile(stage->shown.map, entity->side, homeSide(stage));
}

static bool isFighting(const Stage *stage)
{
    const Battle *shown = &stage->shown;
    bool fighting = seesEnemy(shown, homeSide(stage)) || isUnderFire(shown, homeSide(stage));
    for (EntityId id = 0; id < shown->entities.count && !fighting; id++) {
        fighting = !shown->exploring && isLurking(stage, id);
    }
    return fighting;
}

/* The first unit in sight that has music, or NO_ENTITY. A spectator sees every unit, but hears
 * only those that the home side has met. */
static EntityId findBoss(const Stage *stage)
{
    for (EntityId id = 0; id < stage->shown.entities.count; id++) {
        const EntityType *type = shownAs(stage, id);
        if (type && type->music && sightedBy(&stage->shown, homeSide(stage), type) != NO_ENTITY) {
            return id;
        }
    }
    return NO_ENTITY;
}

/* True if the last boss has only gone out of sight. */
static bool keepsBoss(const Stage *stage)
{
    EntityId id = stage->music.boss;
    return stage->music.choice.name && id != NO_ENTITY && id < stage->shown.entities.count &&
           (isLurking(stage, id) || (shownAs(stage, id) && shownAs(stage, id)->music));
}

MusicChoice chooseMusic(Stage *stage)
{
    MusicChoice *choice = &stage->music.choice;
    const char *themes = stage->scenario->theme->music;
    if (stage->shown.outcome != OUTCOME_OPEN) {
        return (MusicChoice){NULL, choice->fighting};
    }
    if (stage->hud.curtain) {
        /* The last player is still listening, and `shown` is already the next one's view. */
        return choice->name ? *choice : (MusicChoice){.name = themes};
    }
    choice->fighting = isFighting(stage);
    EntityId boss = choice->fighting ? findBoss(stage) : NO_ENTITY;
    if (boss != NO_ENTITY || !choice->fighting || !keepsBoss(stage)) {
        stage->music.boss = boss;
        choice->name = boss != NO_ENTITY ? shownAs(stage, boss)->music : themes;
    }
    return *choice;
}
