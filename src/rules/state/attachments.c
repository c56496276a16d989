/* Attachments and variables are kept sorted by owner, so each entity's are one run of the array,
 * which a binary search finds. */
#include "rules/state/attachments.h"

#include <assert.h>
#include <string.h>

#include "base/text.h"
#include "rules/state/ground.h"

/* Resistances beyond this would overflow nothing, but would mean nothing either. */
enum { MIN_RESISTANCE = -1000 };
enum { COUNTER_BASE = 1000 }; /* more than any trigger's `times` */

/* The index of the first attachment whose owner is `id` or later. */
static int firstAttachmentFrom(const Battle *battle, EntityId id)
{
    int low = 0;
    for (int high = battle->attachments.count; low < high;) {
        int middle = (low + high) / 2;
        if (battle->attachments.items[middle].owner < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

AttachmentList attachmentsOf(const Battle *battle, EntityId id)
{
    int count = entityOf(battle, id)->attachmentCount;
    return (AttachmentList){
        count ? &battle->attachments.items[firstAttachmentFrom(battle, id)] : NULL, count};
}

const Attachment *findAttachment(const Battle *battle, EntityId id, const Status *status)
{
    AttachmentList list = attachmentsOf(battle, id);
    for (int i = 0; i < list.count; i++) {
        if (list.items[i].status == status) {
            return &list.items[i];
        }
    }
    return NULL;
}

int absorbOf(const Battle *battle, EntityId id)
{
    AttachmentList list = attachmentsOf(battle, id);
    int absorb = 0;
    for (int i = 0; i < list.count; i++) {
        absorb += list.items[i].absorb;
    }
    return absorb;
}

bool hasTag(const Battle *battle, EntityId id, const char *tag)
{
    AttachmentList list = attachmentsOf(battle, id);
    for (int i = 0; i < list.count; i++) {
        if (featuresHaveTag(&list.items[i].status->features, list.items[i].status->id, tag)) {
            return true;
        }
    }
    const EntityType *type = entityOf(battle, id)->type;
    return featuresHaveTag(&type->features, type->id, tag);
}

bool hasTagUnderfoot(const Battle *battle, Box box, const char *tag)
{
    FOR_EACH_TILE (tile, box) {
        EntityId object = objectAt(battle, tile);
        if (groundHasTag(battle, tile, tag) ||
            (object != NO_ENTITY && hasTag(battle, object, tag))) {
            return true;
        }
    }
    return false;
}

/* The features of the entity's type for index -1, and otherwise those of that attachment. */
static const Features *featuresAt(const Entity *entity, AttachmentList list, int index)
{
    return index < 0 ? &entity->type->features : &list.items[index].status->features;
}

int resistanceOf(const Battle *battle, EntityId id, const char *element)
{
    AttachmentList list = attachmentsOf(battle, id);
    int percent = 0;
    for (int i = -1; i < list.count && element; i++) {
        const Features *features = featuresAt(entityOf(battle, id), list, i);
        for (int j = 0; j < features->resists.count; j++) {
            const Resistance *resistance = &features->resists.items[j];
            percent += sameIgnoringCase(resistance->element, element) ? resistance->percent : 0;
        }
    }
    return clampInt(percent, MIN_RESISTANCE, 100);
}

bool isImmuneTo(const Battle *battle, EntityId id, const Status *status)
{
    AttachmentList list = attachmentsOf(battle, id);
    for (int i = -1; i < list.count; i++) {
        const Features *features = featuresAt(entityOf(battle, id), list, i);
        for (int j = 0; j < features->immune.count; j++) {
            if (featuresHaveTag(&status->features, status->id, features->immune.items[j])) {
                return true;
            }
        }
    }
    return false;
}

void refreshEntity(Battle *battle, EntityId id)
{
    Entity *entity = &battle->entities.items[id];
    resetFeatures(entity);
    for (int i = firstAttachmentFrom(battle, id);
         i < battle->attachments.count && battle->attachments.items[i].owner == id; i++) {
        const Status *status = battle->attachments.items[i].status;
        addFeatures(entity, &status->features);
        entity->triggerKinds |= status->reacts ? 1U << WHEN_ENEMY_MOVE : 0;
        entity->alerted |= status->alerts;
        entity->attachmentCount++;
    }
    clampStats(entity);
}

void putAttachment(Battle *battle, const Attachment *attachment)
{
    int end = firstAttachmentFrom(battle, attachment->owner + 1);
    int index = firstAttachmentFrom(battle, attachment->owner);
    while (index < end && battle->attachments.items[index].status != attachment->status) {
        index++;
    }
    Attachment copy = *attachment;
    if (index == end) {
        ARRAY_INSERT(&battle->attachments, index, copy);
    } else {
        battle->attachments.items[index] = copy;
    }
    refreshEntity(battle, copy.owner);
}

void removeAttachment(Battle *battle, EntityId id, const Status *status)
{
    const Attachment *attachment = findAttachment(battle, id, status);
    assert(attachment);
    ARRAY_REMOVE(&battle->attachments, (int)(attachment - battle->attachments.items), 1);
    refreshEntity(battle, id);
}

/* The index of the first variable that is not before this owner and name. */
static int firstVariableFrom(const Battle *battle, EntityId owner, const char *name)
{
    int low = 0;
    for (int high = battle->variables.count; low < high;) {
        int middle = (low + high) / 2;
        const Variable *variable = &battle->variables.items[middle];
        if (variable->owner != owner ? variable->owner < owner : strcmp(variable->name, name) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static bool isVariable(const Battle *battle, int index, EntityId owner, const char *name)
{
    return index < battle->variables.count && battle->variables.items[index].owner == owner &&
           strcmp(battle->variables.items[index].name, name) == 0;
}

int variableOf(const Battle *battle, EntityId owner, const char *name)
{
    int index = firstVariableFrom(battle, owner, name);
    return isVariable(battle, index, owner, name) ? battle->variables.items[index].value : 0;
}

/* A count for each turn also holds the turn's number, in its thousands, so it needs no reset. */
int counterFor(const Battle *battle, const Trigger *trigger, int runs)
{
    return runs + (trigger->per == PER_TURN ? battle->turn % COUNTER_BASE * COUNTER_BASE : 0);
}

int runsOf(const Battle *battle, EntityId bearer, const Trigger *trigger)
{
    int runs = variableOf(battle, bearer, trigger->counter) - counterFor(battle, trigger, 0);
    return runs > 0 && runs < COUNTER_BASE ? runs : 0;
}

VariableList variablesOf(const Battle *battle, EntityId owner)
{
    int first = firstVariableFrom(battle, owner, "");
    int count = firstVariableFrom(battle, owner + 1, "") - first;
    return (VariableList){count ? &battle->variables.items[first] : NULL, count};
}

bool sameVariables(VariableList a, VariableList b)
{
    bool same = a.count == b.count;
    for (int i = 0; i < a.count && same; i++) {
        same =
            a.items[i].value == b.items[i].value && strcmp(a.items[i].name, b.items[i].name) == 0;
    }
    return same;
}

void putVariable(Battle *battle, EntityId owner, const char *name, int value)
{
    assert(strlen(name) < NAME_SIZE);
    Variable variable = {.owner = owner, .value = value};
    memcpy(variable.name, name, strlen(name) + 1);
    int index = firstVariableFrom(battle, owner, name);
    if (isVariable(battle, index, owner, name)) {
        ARRAY_REMOVE(&battle->variables, index, 1);
    }
    if (value != 0) {
        ARRAY_INSERT(&battle->variables, index, variable);
    }
}

void clearEntity(Battle *battle, EntityId id)
{
    int first = firstAttachmentFrom(battle, id);
    ARRAY_REMOVE(&battle->attachments, first, firstAttachmentFrom(battle, id + 1) - first);
    ARRAY_REMOVE(&battle->variables, firstVariableFrom(battle, id, ""),
                 variablesOf(battle, id).count);
    if (entityOf(battle, id)->type) {
        refreshEntity(battle, id);
    }
}
