/* An aura is not looked up when a stat is read. Instead, each unit in it holds the aura's status as
 * an attachment that is marked FROM_AURA. After any change, the units near it are compared with the
 * sources near them, and the differences are emitted as events.
 *
 * A status that comes from an aura is never itself a source, so one pass is enough. */
#include "rules/resolve/auras.h"

#include "rules/query/aiming.h"
#include "rules/resolve/changes.h"
#include "rules/resolve/selection.h"
#include "rules/resolve/statuses.h"

typedef struct AuraSource {
    EntityId bearer;
    const Aura *aura;
} AuraSource;

typedef ARRAY(AuraSource) AuraSources;
typedef ARRAY(const Status *) Statuses;

static const Changes WHOLE_MAP = {.any = true, .bounds.to = {MAX_MAP_SIZE, MAX_MAP_SIZE}};

static void addSources(AuraSources *sources, EntityId bearer, const Features *features)
{
    for (int i = 0; i < features->auras.count; i++) {
        ARRAY_PUSH(sources, (AuraSource){bearer, &features->auras.items[i]});
    }
}

static void findSources(const Battle *battle, const Changes *changes, AuraSources *sources)
{
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        if (!entity->hasAuras || entity->gone ||
            !isNearChanges(changes, entity, 2 * MAX_RANGE + MAX_UNIT_SIZE)) {
            continue;
        }
        addSources(sources, id, &entity->type->features);
        AttachmentList attachments = attachmentsOf(battle, id);
        for (int i = 0; i < attachments.count; i++) {
            if (attachments.items[i].turns != FROM_AURA) {
                addSources(sources, id, &attachments.items[i].status->features);
            }
        }
    }
}

static bool reaches(const Battle *battle, const AuraSource *source, EntityId id)
{
    const Entity *bearer = entityOf(battle, source->bearer);
    const Entity *unit = entityOf(battle, id);
    Point from = nearestTile(footprintOf(bearer), unit->at);
    Point to = nearestTile(footprintOf(unit), from);
    return withinRange(from, to, source->aura->radius) &&
           (relationTo(battle, source->bearer, bearer->side, id) & source->aura->affects) &&
           hasLineOfSight(battle, from, to);
}

static bool containsStatus(const Statuses *statuses, const Status *status)
{
    for (int i = 0; i < statuses->count; i++) {
        if (statuses->items[i] == status) {
            return true;
        }
    }
    return false;
}

static void addIfTagged(const Battle *battle, EntityId id, const Aura *aura, Statuses *wanted)
{
    if ((!aura->tag || hasTag(battle, id, aura->tag)) && !containsStatus(wanted, aura->status)) {
        ARRAY_PUSH(wanted, aura->status);
    }
}

/* The statuses that the unit should have from auras. */
static void findWanted(const Battle *battle, const AuraSources *sources, EntityId id,
                       Statuses *wanted)
{
    wanted->count = 0;
    for (int i = 0; i < sources->count; i++) {
        if (reaches(battle, &sources->items[i], id)) {
            addIfTagged(battle, id, sources->items[i].aura, wanted);
        }
    }
    FOR_EACH_TILE (tile, footprintOf(entityOf(battle, id))) {
        /* In the AI's local battle, a large unit may stand partly outside. */
        const Terrain *terrain =
            insideMap(battle->map, tile) ? terrainAt(battle, tile) : &UNKNOWN_TERRAIN;
        for (int i = 0; i < terrain->features.auras.count; i++) {
            addIfTagged(battle, id, &terrain->features.auras.items[i], wanted);
        }
    }
}

static bool isFixed(const Resolver *resolver, const Attachment *attachment)
{
    for (int i = 0; i < resolver->fixedAuras.count; i++) {
        const Attachment *fixed = &resolver->fixedAuras.items[i];
        if (fixed->owner == attachment->owner && fixed->status == attachment->status) {
            return true;
        }
    }
    return false;
}

static void matchWanted(Resolver *resolver, EntityId id, const Statuses *wanted)
{
    const Battle *battle = resolver->battle;
    for (int i = attachmentsOf(battle, id).count - 1; i >= 0; i--) {
        const Attachment *held = &attachmentsOf(battle, id).items[i];
        if (held->turns == FROM_AURA && !containsStatus(wanted, held->status) &&
            !isFixed(resolver, held)) {
            removeStatus(resolver, id, held->status, NO_ENTITY);
        }
    }
    for (int i = 0; i < wanted->count; i++) {
        if (!findAttachment(battle, id, wanted->items[i])) {
            giveStatus(resolver, id, wanted->items[i], FROM_AURA, NO_ENTITY);
        }
    }
}

static bool hasAuraStatus(const Battle *battle, EntityId id)
{
    AttachmentList attachments = attachmentsOf(battle, id);
    for (int i = 0; i < attachments.count; i++) {
        if (attachments.items[i].turns == FROM_AURA) {
            return true;
        }
    }
    return false;
}

static void updateAuras(Resolver *resolver, const Changes *changes)
{
    const Battle *battle = resolver->battle;
    AuraSources sources = {0};
    Statuses wanted = {0};
    findSources(battle, changes, &sources);
    EntityIds affected = {0};
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *unit = entityOf(battle, id);
        if (isUnit(unit) && isNearChanges(changes, unit, MAX_RANGE)) {
            findWanted(battle, &sources, id, &wanted);
            if (wanted.count > 0 || hasAuraStatus(battle, id)) {
                ARRAY_PUSH(&affected, id);
            }
        }
    }
    /* Gaining a status can set off triggers, which must run in the same order in any view. */
    sortByDistance(battle, (Point){0, 0}, &affected);
    for (int i = 0; i < affected.count; i++) {
        findWanted(battle, &sources, affected.items[i], &wanted);
        matchWanted(resolver, affected.items[i], &wanted);
    }
    ARRAY_FREE(&affected);
    ARRAY_FREE(&sources);
    ARRAY_FREE(&wanted);
}

void refreshAuras(Resolver *resolver)
{
    Changes changes = findChanges(resolver, resolver->auraEvents, true);
    if (changes.any) {
        updateAuras(resolver, &changes);
    }
    resolver->auraEvents = resolver->events->count;
}

void refreshAllAuras(Resolver *resolver)
{
    updateAuras(resolver, &WHOLE_MAP);
    resolver->auraEvents = resolver->events->count;
}

void findFixedAuras(Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    AuraSources sources = {0};
    Statuses wanted = {0};
    bool hasSources = false;
    for (int i = 0; i < battle->attachments.count; i++) {
        const Attachment *held = &battle->attachments.items[i];
        if (held->turns != FROM_AURA) {
            continue;
        }
        if (!hasSources) {
            findSources(battle, &WHOLE_MAP, &sources);
            hasSources = true;
        }
        findWanted(battle, &sources, held->owner, &wanted);
        if (!containsStatus(&wanted, held->status)) {
            ARRAY_PUSH(&resolver->fixedAuras, *held);
        }
    }
    ARRAY_FREE(&sources);
    ARRAY_FREE(&wanted);
}
