/* Visits every trigger and effect of a record, however deeply they are nested, together with what
 * each belongs to and where it is written. */
#pragma once

#include "content/definitions/content.h"

typedef struct Site {
    /* The owner. At most one of these is set; none for an upgrade or a map. */
    const Ability *ability;
    const EntityType *type;
    const Status *status;
    const Terrain *terrain;
    Bearer bearer; /* 0 for an ability */

    /* What is being visited: the effect if there is one, or else the trigger, or else the owner. */
    const Features *features; /* NULL for an ability or a map */
    const Trigger *trigger;   /* NULL in an ability */
    const Effect *effect;
    const Node *node; /* its own; NULL if that is not known */
} Site;

typedef void (*SiteVisitor)(void *context, const Site *site);

/* Each visits the owner, and then what it has. `node` is the owner's, and may be NULL. */
void visitAbility(const Ability *ability, const Node *node, SiteVisitor visit, void *context);
void visitType(const EntityType *type, const Node *node, SiteVisitor visit, void *context);
void visitStatus(const Status *status, const Node *node, SiteVisitor visit, void *context);
void visitTerrain(const Terrain *terrain, const Node *node, SiteVisitor visit, void *context);
void visitMission(const Mission *mission, const Node *node, SiteVisitor visit, void *context);
/* Every record that was loaded without errors. */
void visitContent(const Content *content, SiteVisitor visit, void *context);
