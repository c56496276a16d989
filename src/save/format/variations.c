/* A type that a map or an upgrade has changed is saved as a recipe: its base type, the map's
 * changes and the upgrades. Its numbers are not saved, so it follows later changes to the base
 * type. */
#include <assert.h>

#include "content/definitions/fields.h"
#include "content/maps/campaign.h"
#include "content/maps/legend.h"
#include "data/yaml_writer.h"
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

/* Oldest first. A map's changes always come before any upgrade. */
static void addSteps(Arena *arena, Node *recipe, Node *upgrades, const Variation *variation)
{
    assert(!variation->changes != !variation->upgrade);
    if (variation->earlier) {
        addSteps(arena, recipe, upgrades, variation->earlier);
    }
    if (variation->changes) {
        addNamed(arena, recipe, "changes", variation->changes);
    } else {
        addItem(arena, upgrades, makeText(arena, variation->upgrade->id));
    }
}

static const Node *recipeToNode(Arena *arena, const EntityType *type)
{
    Node *recipe = makeMap(arena);
    Node *upgrades = makeList(arena);
    addNamed(arena, recipe, "type", makeText(arena, type->id));
    addSteps(arena, recipe, upgrades, type->variation);
    if (upgrades->entries.count > 0) {
        addNamed(arena, recipe, "upgrades", upgrades);
    }
    return recipe;
}

/* Types that were made in the same way share a name. */
static char *nameVariation(SaveWriter *writer, const EntityType *type)
{
    Arena *arena = &writer->arena;
    const Node *recipe = recipeToNode(arena, type);
    const char *printed = writeYaml(recipe, arena).data;
    char *name = tableGet(&writer->nameByRecipe, printed);
    if (!name) {
        name = arenaFormat(arena, "%s#%d", type->id, writer->nameByRecipe.count + 1);
        tableSet(&writer->nameByRecipe, printed, name);
        writer->variations = writer->variations ? writer->variations : makeList(arena);
        addItem(arena, writer->variations, recipe);
    }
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

static const EntityType *followRecipe(Reader *reader, const Content *content, const Recipe *recipe)
{
    const Node *changes = withoutMissingScripts(reader, content, recipe->changes);
    const EntityType *type = changes ? deriveType(reader, recipe->type, changes) : recipe->type;
    if (type->variation) {
        /* The next save keeps them whole, in case the scripts come back. */
        ((Variation *)type->variation)->changes = recipe->changes;
    }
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
        types[i] = followRecipe(reader, lines->content, &recipes.list.items[i]);
    }
    lines->variations.items = types;
    lines->variations.count = recipes.list.count;
    return reader->diagnostics->errors == errorsBefore;
}
