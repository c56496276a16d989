/* Flat objects that are drawn together with their neighbours of the same type, as part of the
 * ground: as one puddle if their sprite is `joined`, or as one large picture if it has a `block`.
 * An object that has no such neighbours is left to be drawn by itself. All zeroes is an empty list.
 */
#pragma once

#include "stage/state/stage_view.h"

typedef enum JoinedRole {
    JOINED_NOT,
    JOINED_PATCH,
    JOINED_BLOCK_CORNER, /* the top left one, which draws the block */
    JOINED_BLOCK_PART
} JoinedRole;

typedef struct JoinedObject {
    Point tile;
    const EntityType *type;
    const Sheet *sheet; /* its own, until it has a role; then the one that it is drawn with */
    Colour tint;
    JoinedRole role;
} JoinedObject;

/* In order of row, column and type. */
typedef ARRAY(JoinedObject) JoinedObjects;

void findJoinedObjects(JoinedObjects *objects, const StageView *stage, Art *art);
void drawJoinedObjects(const JoinedObjects *objects, Canvas *canvas, const View *view);
/* True if drawJoinedObjects() draws it. */
bool isJoined(const JoinedObjects *objects, const Entity *entity);
