/* What entities carry beside their own members: statuses, relics and variables. The battle keeps
 * each kind in one sorted array, so an entity may have any number. */
#pragma once

#include "rules/state/battle.h"

typedef LIST(const Attachment) AttachmentList;

/* Oldest first. These pointers are good until the next event is applied. */
AttachmentList attachmentsOf(const Battle *battle, EntityId id);
/* NULL if the entity does not have it. */
const Attachment *findAttachment(const Battle *battle, EntityId id, const Status *status);

/* Each of these sums the entity's type and attachments. */
int absorbOf(const Battle *battle, EntityId id);
bool hasTag(const Battle *battle, EntityId id, const char *tag);
/* In percent, and at most 100. A NULL element gives 0. */
int resistanceOf(const Battle *battle, EntityId id, const char *element);
bool isImmuneTo(const Battle *battle, EntityId id, const Status *status);

/* 0 if it is not set. The owner is NO_ENTITY for the battle. Names are compared exactly. */
int variableOf(const Battle *battle, EntityId owner, const char *name);
typedef LIST(const Variable) VariableList;
VariableList variablesOf(const Battle *battle, EntityId owner);
/* By name and value, whoever owns them. */
bool sameVariables(VariableList a, VariableList b);

/* The rest is for applyEvent(), loaders and the AI's local battles. */

/* Adds or replaces an attachment, or removes one. Each calls refreshEntity(). */
void putAttachment(Battle *battle, const Attachment *attachment);
void removeAttachment(Battle *battle, EntityId id, const Status *status);
void putVariable(Battle *battle, EntityId owner, const char *name, int value);
/* Removes all of the entity's attachments and variables. */
void clearEntity(Battle *battle, EntityId id);
/* Works out the entity's derived members from its type and attachments. */
void refreshEntity(Battle *battle, EntityId id);

/* True if the terrain or an object on any tile of the box has that tag. */
bool hasTagUnderfoot(const Battle *battle, Box box, const char *tag);
/* How often a carried trigger with `times` has run for that bearer, in its period. */
int runsOf(const Battle *battle, EntityId bearer, const Trigger *trigger);
/* The value of the trigger's counter that stands for that many runs. */
int counterFor(const Battle *battle, const Trigger *trigger, int runs);
