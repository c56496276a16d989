/* The list of data files, and the Content that holds their records. */
#include "content/definitions/content.h"

#include <stdlib.h>

#include "content/definitions/fields.h"
#include "script/scripts.h"

_Static_assert(sizeof(Range) == sizeof(int[2]) && offsetof(Range, low) == 0,
               "a FIELD_RANGE fills two ints, low and high");

const DataFile CATALOGUE_FILES[CATALOGUE_COUNT] = {
    [CATALOGUE_SPRITES] = {"data/sprites.yaml", &SPRITE_SCHEMA, 0},
    [CATALOGUE_TERRAIN] = {"data/terrain.yaml", &TERRAIN_SCHEMA, 0},
    [CATALOGUE_STATUSES] = {"data/statuses.yaml", &STATUS_SCHEMA, 0},
    [CATALOGUE_ABILITIES] = {"data/abilities.yaml", &ABILITY_SCHEMA, 0},
    [CATALOGUE_TEMPERAMENTS] = {"data/temperaments.yaml", &TEMPERAMENT_SCHEMA, 0},
    [CATALOGUE_UNITS] = {"data/units.yaml", &UNIT_SCHEMA, 0},
    [CATALOGUE_OBJECTS] = {"data/objects.yaml", &OBJECT_SCHEMA, 0},
    [CATALOGUE_THEMES] = {"data/themes.yaml", &THEME_SCHEMA, 0},
    [CATALOGUE_HAUNTINGS] = {"data/hauntings.yaml", &HAUNTING_SCHEMA, 0},
    [CATALOGUE_SPEAKERS] = {"data/speakers.yaml", &SPEAKER_SCHEMA, 0},
    [CATALOGUE_UPGRADES] = {"data/upgrades.yaml", &UPGRADE_SCHEMA, 0},
    [CATALOGUE_CAMPAIGNS] = {"data/campaigns.yaml", &CAMPAIGN_SCHEMA, 0},
    [CATALOGUE_RELICS] = {"data/relics.yaml", &RELIC_SCHEMA, 0},
    [CATALOGUE_SIDES] = {"data/sides.yaml", &SIDE_SCHEMA, 0},
    [CATALOGUE_ARENA_FEATURES] = {"data/arena_features.yaml", &ARENA_FEATURE_SCHEMA, 0},
    [CATALOGUE_DEATH_SCENES] = {"data/death_scenes.yaml", &DEATH_SCENE_SCHEMA, 0},
    [CATALOGUE_DEMO_BATTLES] = {"data/demo.yaml", &DEMO_BATTLE_SCHEMA, 0},
    [CATALOGUE_RUNS] = {"data/run/runs.yaml", &RUN_SCHEMA, 0},
    [CATALOGUE_ACTS] = {"data/run/acts.yaml", &ACT_SCHEMA, 0},
    [CATALOGUE_TIERS] = {"data/run/tiers.yaml", &TIER_SCHEMA, 0},
    [CATALOGUE_WIZARDS] = {"data/run/wizards.yaml", &RUN_WIZARD_SCHEMA, 0},
    [CATALOGUE_SPELLS] = {"data/run/spells.yaml", &RUN_SPELL_SCHEMA, 0},
    [CATALOGUE_GHOSTS] = {"data/run/ghosts.yaml", &RUN_GHOST_SCHEMA, 0},
    [CATALOGUE_BOSSES] = {"data/run/bosses.yaml", &BOSS_SCHEMA, 0},
    [CATALOGUE_ROOMS] = {"data/run/rooms.yaml", &ROOM_SCHEMA, 0},
    [CATALOGUE_OBJECTIVES] = {"data/run/objectives.yaml", &RUN_OBJECTIVE_SCHEMA, 0},
    [CATALOGUE_HAZARDS] = {"data/run/hazards.yaml", &HAZARD_SCHEMA, 0},
    [CATALOGUE_EVENTS] = {"data/run/events.yaml", &RUN_EVENT_SCHEMA, 0},
    [CATALOGUE_FEATS] = {"data/run/feats.yaml", &FEAT_SCHEMA, 0},
};

const DataFile RECORD_FILES[RECORD_FILE_COUNT] = {
    {"data/rules.yaml", &RULES_SCHEMA, offsetof(Content, rules)},
    {"data/generator.yaml", &GENERATOR_SCHEMA, offsetof(Content, generator)},
    {"data/arena.yaml", &ARENA_SCHEMA, offsetof(Content, arenas)},
    {"data/skirmish.yaml", &SKIRMISH_SCHEMA, offsetof(Content, skirmish)},
    {"data/camera.yaml", &CAMERA_SCHEMA, offsetof(Content, camera)},
    {"data/style.yaml", &STYLE_SCHEMA, offsetof(Content, style)},
    {"data/controls.yaml", &BINDINGS_SCHEMA, offsetof(Content, controls)},
    {"fonts/fonts.yaml", &FONTS_SCHEMA, offsetof(Content, fonts)},
};

const char *catalogueNoun(CatalogueId catalogue)
{
    return catalogue == CATALOGUE_ENTITIES ? "unit or object"
                                           : CATALOGUE_FILES[catalogue].schema->noun;
}

static const void *findForScript(const void *content, ScriptIdKind kind, const char *id,
                                 Suggestion *suggestion)
{
    static const CatalogueId CATALOGUES[] = {
        [SCRIPT_ID_STATUS] = CATALOGUE_STATUSES,   [SCRIPT_ID_RELIC] = CATALOGUE_RELICS,
        [SCRIPT_ID_TYPE] = CATALOGUE_ENTITIES,     [SCRIPT_ID_TERRAIN] = CATALOGUE_TERRAIN,
        [SCRIPT_ID_ABILITY] = CATALOGUE_ABILITIES, [SCRIPT_ID_SPEAKER] = CATALOGUE_SPEAKERS};
    _Static_assert(COUNT_OF(CATALOGUES) == SCRIPT_ID_KIND_COUNT, "one for each kind");
    const void *found = findData(content, CATALOGUES[kind], id);
    if (!found && suggestion) {
        suggestRecord(((const Content *)content)->catalogues, CATALOGUES[kind], suggestion);
    }
    return found;
}

Content *createContent(const Files *files)
{
    static const CatalogueIndex entities[] = {CATALOGUE_UNITS, CATALOGUE_OBJECTS};
    Content *content = allocate(1, sizeof *content);
    content->files = files;
    content->rules.faults = newFaultLog();
    content->scripts = newScripts((ScriptHost){findForScript, content, content->rules.faults});
    content->catalogues[CATALOGUE_ENTITIES] = (Catalogue){
        .noun = catalogueNoun(CATALOGUE_ENTITIES), .members = {entities, COUNT_OF(entities)}};
    return content;
}

void destroyContent(Content *content)
{
    if (content) {
        for (int i = 0; i < CATALOGUE_COUNT; i++) {
            freeTable(&content->catalogues[i].byId);
        }
        freeScripts(content->scripts);
        freeFaultLog(content->rules.faults);
        freeArena(&content->arena);
        free(content);
    }
}

const void *findData(const Content *content, CatalogueId catalogue, const char *id)
{
    const Record *record = findRecord(content->catalogues, catalogue, id);
    return record ? record->data : NULL;
}

const void *dataAt(const Content *content, CatalogueId catalogue, int index)
{
    const Catalogue *all = &content->catalogues[catalogue];
    return index < all->records.count ? all->records.items[index].data : NULL;
}

Reader readerFor(const Content *content, Arena *arena, Diagnostics *diagnostics)
{
    return (Reader){.arena = arena,
                    .diagnostics = diagnostics,
                    .files = content->files,
                    .catalogues = content->catalogues,
                    .spriteCatalogue = CATALOGUE_SPRITES,
                    .context = content->scripts};
}
