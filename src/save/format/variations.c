/* A type that a map or an upgrade has changed is saved as the recipe that made it, and not as its
 * numbers, so that it follows later changes to the usual type. */
#include "content/definitions/fields.h"
#include "content/maps/campaign.h"
#include "content/maps/legend.h"
#include "save/format/sections.h"

typedef struct Recipe {
    const EntityType *type;
    const Node *changes;
    LIST(const Upgrade *) upgrades;
} Recipe;

typedef struct Recipes {
    LIST(const Recipe) list;
} Recipes;

static const Field RECIPE_FIELDS[] = {
    FIELD("type", FIELD_REF, Recipe, type, REQUIRED, "The usual type.",
          .catalogue = CATALOGUE_ENTITIES),
    FIELD("changes", FIELD_NODE, Recipe, changes, NONE, "The fields that the map sets."),
    FIELD("upgrades", FIELD_REF, Recipe, upgrades, NONE, "Applied afterwards, in order.",
          .catalogue = CATALOGUE_UPGRADES, UP_TO(MAX_CHAPTERS)),
};

static const Schema RECIPE_SCHEMA = SCHEMA("variation", Recipe, RECIPE_FIELDS, NULL);
static const Field RECIPES_FIELD = FIELD("variations", FIELD_RECORD, Recipes, list, NONE, "",
                                         .schema = &RECIPE_SCHEMA, UP_TO(MAX_ENTITIES));

cJSON *nodeToJson(const Node *node)
{
    if (node->kind == NODE_NULL || node->kind == NODE_TEXT) {
        return node->kind == NODE_TEXT ? cJSON_CreateString(node->text) : cJSON_CreateNull();
    }
    cJSON *json = node->kind == NODE_MAP ? cJSON_CreateObject() : cJSON_CreateArray();
    for (int i = 0; i < node->entries.count; i++) {
        const Entry *entry = &node->entries.items[i];
        if (node->kind == NODE_MAP) {
            cJSON_AddItemToObject(json, entry->key->text, nodeToJson(entry->value));
        } else {
            cJSON_AddItemToArray(json, nodeToJson(entry->value));
        }
    }
    return json;
}

static void addSteps(cJSON *recipe, const Variation *variation)
{
    if (variation->earlier) {
        addSteps(recipe, variation->earlier);
    }
    if (variation->changes) {
        cJSON_AddItemToObject(recipe, "changes", nodeToJson(variation->changes));
        return;
    }
    cJSON *upgrades = cJSON_GetObjectItem(recipe, "upgrades");
    cJSON_AddItemToArray(upgrades ? upgrades : cJSON_AddArrayToObject(recipe, "upgrades"),
                         cJSON_CreateString(variation->upgrade->id));
}

/* Types that were made in the same way share a name. */
static char *nameVariation(SaveWriter *writer, const EntityType *type)
{
    cJSON *recipe = cJSON_CreateObject();
    cJSON_AddStringToObject(recipe, "type", type->id);
    addSteps(recipe, type->variation);
    char *printed = cJSON_PrintUnformatted(recipe);
    char *name = tableGet(&writer->nameByRecipe, printed);
    if (name) {
        cJSON_Delete(recipe);
    } else {
        name = arenaFormat(&writer->arena, "%s#%d", type->id, writer->nameByRecipe.count + 1);
        tableSet(&writer->nameByRecipe, arenaString(&writer->arena, printed), name);
        writer->variations = writer->variations ? writer->variations : cJSON_CreateArray();
        cJSON_AddItemToArray(writer->variations, recipe);
    }
    cJSON_free(printed);
    return name;
}

const char *nameOfType(SaveWriter *writer, const EntityType *type)
{
    if (!type->variation) {
        return type->id;
    }
    Line address = formatLine("%p", (const void *)type);
    char *name = tableGet(&writer->nameByAddress, address.text);
    if (!name) {
        name = nameVariation(writer, type);
        tableSet(&writer->nameByAddress, arenaString(&writer->arena, address.text), name);
    }
    return name;
}

static const EntityType *followRecipe(Reader *reader, const Recipe *recipe)
{
    const EntityType *type =
        recipe->changes ? deriveType(reader, recipe->type, recipe->changes) : recipe->type;
    for (int i = 0; i < recipe->upgrades.count && type->kind == KIND_UNIT; i++) {
        type = upgradeType(type, recipe->upgrades.items[i], reader->arena);
    }
    return type;
}

bool readVariations(Reader *reader, const Node *list, SaveReader *lines)
{
    int errorsBefore = reader->diagnostics->errors;
    Recipes recipes = {0};
    if (list) {
        readField(reader, &RECIPES_FIELD, list, &recipes);
    }
    const EntityType **types =
        arenaAllocate(reader->arena, (size_t)recipes.list.count, sizeof *types);
    for (int i = 0; i < recipes.list.count && reader->diagnostics->errors == errorsBefore; i++) {
        types[i] = followRecipe(reader, &recipes.list.items[i]);
    }
    lines->variations.items = types;
    lines->variations.count = recipes.list.count;
    return reader->diagnostics->errors == errorsBefore;
}
