#include "content/definitions/rule_sites.h"

#include "content/definitions/campaign_types.h"

static const Node *entryOf(const Node *owner, const char *key, int index)
{
    const Node *list = givenValue(owner, key);
    return list ? itemOf(list, index) : NULL;
}

/* The effects are the list `key` of the site's node. */
static void visitEffects(Site site, EffectList effects, const char *key, SiteVisitor visit,
                         void *context)
{
    const Node *owner = site.node;
    for (int i = 0; i < effects.count; i++) {
        site.effect = &effects.items[i];
        site.node = entryOf(owner, key, i);
        visit(context, &site);
        for (int j = 0; j < site.effect->options.count; j++) {
            Site option = site;
            option.node = entryOf(site.node, "options", j);
            visitEffects(option, site.effect->options.items[j].actions, "actions", visit, context);
        }
    }
}

static void visitTriggers(Site site, const Trigger *triggers, int count, SiteVisitor visit,
                          void *context)
{
    const Node *owner = site.node;
    visit(context, &site);
    for (int i = 0; i < count; i++) {
        site.trigger = &triggers[i];
        site.node = entryOf(owner, "triggers", i);
        visit(context, &site);
        visitEffects(site, triggers[i].actions, "actions", visit, context);
    }
}

static void visitFeatures(Site site, SiteVisitor visit, void *context)
{
    visitTriggers(site, site.features->triggers.items, site.features->triggers.count, visit,
                  context);
}

void visitAbility(const Ability *ability, const Node *node, SiteVisitor visit, void *context)
{
    Site site = {.ability = ability, .node = node};
    visit(context, &site);
    visitEffects(site, ability->effects, "effects", visit, context);
}

void visitType(const EntityType *type, const Node *node, SiteVisitor visit, void *context)
{
    Bearer bearer = type->kind == KIND_UNIT ? BY_UNIT : BY_OBJECT;
    visitFeatures((Site){.type = type, .bearer = bearer, .features = &type->features, .node = node},
                  visit, context);
}

void visitStatus(const Status *status, const Node *node, SiteVisitor visit, void *context)
{
    visitFeatures(
        (Site){.status = status, .bearer = BY_UNIT, .features = &status->features, .node = node},
        visit, context);
}

void visitTerrain(const Terrain *terrain, const Node *node, SiteVisitor visit, void *context)
{
    visitFeatures(
        (Site){
            .terrain = terrain, .bearer = BY_TERRAIN, .features = &terrain->features, .node = node},
        visit, context);
}

void visitMission(const Mission *mission, const Node *node, SiteVisitor visit, void *context)
{
    visitTriggers((Site){.bearer = BY_MAP, .node = node}, mission->triggers.items,
                  mission->triggers.count, visit, context);
}

static void visitRecord(CatalogueId catalogue, const Record *record, SiteVisitor visit,
                        void *context)
{
    if (catalogue == CATALOGUE_ABILITIES) {
        visitAbility(record->data, record->node, visit, context);
    } else if (catalogue == CATALOGUE_UNITS || catalogue == CATALOGUE_OBJECTS) {
        visitType(record->data, record->node, visit, context);
    } else if (catalogue == CATALOGUE_STATUSES || catalogue == CATALOGUE_RELICS) {
        visitStatus(record->data, record->node, visit, context);
    } else if (catalogue == CATALOGUE_TERRAIN) {
        visitTerrain(record->data, record->node, visit, context);
    } else if (catalogue == CATALOGUE_UPGRADES) {
        const Upgrade *upgrade = record->data;
        visitFeatures(
            (Site){.bearer = BY_UNIT, .features = &upgrade->features, .node = record->node}, visit,
            context);
    }
}

void visitContent(const Content *content, SiteVisitor visit, void *context)
{
    for (int i = 0; i < CATALOGUE_COUNT; i++) {
        for (int j = 0; j < content->catalogues[i].records.count; j++) {
            const Record *record = &content->catalogues[i].records.items[j];
            if (!record->hasErrors) {
                visitRecord((CatalogueId)i, record, visit, context);
            }
        }
    }
}
