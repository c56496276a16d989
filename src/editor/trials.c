/* The battles that the editor starts: the open map, or a plain room in which to try a unit or a
 * spell. */
#include "editor/editor_frame.h"

enum { TRIAL_ROOM_WIDTH = 14, TRIAL_ROOM_HEIGHT = 10, TRIAL_OPPONENTS = 3 };

static void placeForTrial(Map *map, const EntityType *type, Point at, Side side)
{
    if (type) {
        ARRAY_PUSH(&map->placements, (Placement){.type = type, .at = at, .side = side});
    }
}

static const EntityType *plainOpponent(const Content *content)
{
    FOR_EACH_RECORD (EntityType, unit, content, CATALOGUE_UNITS) {
        if (hasFaction(unit, GHOSTS_ID) && sizeOf(unit) == 1) {
            return unit;
        }
    }
    return NULL;
}

/* A copy of the wizard who has the spell after his first, and all the ammunition he can hold. */
static const EntityType *casterOf(const EntityType *wizard, const Ability *spell, Arena *arena)
{
    EntityType *caster = arenaCopy(arena, wizard, 1, sizeof *wizard);
    const Ability **abilities = arenaAllocate(arena, 2, sizeof(const Ability *));
    int count = 0;
    if (wizard->abilities.count > 0 && wizard->abilities.items[0] != spell) {
        abilities[count++] = wizard->abilities.items[0];
    }
    abilities[count++] = spell;
    caster->abilities.items = abilities;
    caster->abilities.count = count;
    caster->ammo = maxInt(caster->ammo, caster->maxAmmo);
    return caster;
}

static Scenario *makeTrialRoom(const Content *content, const EntityType *unit, const Ability *spell)
{
    Scenario *room = allocate(1, sizeof *room);
    Map *map = &room->map;
    room->theme = content->skirmish.themes.items[0];
    initMap(map, TRIAL_ROOM_WIDTH, TRIAL_ROOM_HEIGHT, content->generator.wall);
    map->fog = FOG_NONE;
    Box floor = {{1, 1}, {TRIAL_ROOM_WIDTH - 2, TRIAL_ROOM_HEIGHT - 2}};
    FOR_EACH_TILE (tile, floor) {
        map->tiles[tileIndex(map, tile)] = content->generator.floor;
    }
    const EntityType *first = content->generator.squad.items[0];
    const EntityType *second = content->generator.squad.items[content->generator.squad.count - 1];
    bool isOpponent = unit && !hasFaction(unit, WIZARDS_ID);
    first = spell ? casterOf(first, spell, &room->arena) : unit && !isOpponent ? unit : first;
    placeForTrial(map, first, (Point){3, 2}, SIDE_WIZARDS);
    placeForTrial(map, second, (Point){3, 6}, SIDE_WIZARDS);
    for (int i = 0; i < (isOpponent ? 1 : TRIAL_OPPONENTS); i++) {
        placeForTrial(map, isOpponent ? unit : plainOpponent(content), (Point){9 + i % 2, 3 + i},
                      SIDE_GHOSTS);
    }
    return room;
}

static Scenario *makeTrialScenario(Editor *editor, TrialBattle *battle)
{
    const Trial *trial = &editor->frame->trial;
    const Draft *draft = editor->draft;
    if (trial->kind == TRIAL_PLAY || trial->kind == TRIAL_WATCH) {
        Diagnostics ignored = {0}; /* the list of problems has them */
        battle->content = draft->playable;
        battle->setup.map = draft->mapName;
        battle->view = &editor->mapEditor->camera;
        Scenario *scenario = draft->playable && draft->mapName
                                 ? makeScenario(draft->playable, &battle->setup, NULL, &ignored)
                                 : NULL;
        freeDiagnostics(&ignored);
        return scenario;
    }
    bool isUnit = trial->kind == TRIAL_UNIT;
    const void *record =
        findData(draft->content, isUnit ? CATALOGUE_UNITS : CATALOGUE_ABILITIES, trial->id.text);
    battle->content = draft->content;
    battle->setup.map = ARENA_MAP;
    return record && !draft->written->hasErrors
               ? makeTrialRoom(draft->content, isUnit ? record : NULL, isUnit ? NULL : record)
               : NULL;
}

Scenario *takeTrialBattle(Editor *editor, TrialBattle *battle)
{
    EditorFrame *frame = editor->frame;
    *battle = (TrialBattle){
        .setup = {.seed = (uint64_t)randomBetween(&frame->seeds, 1, INT16_MAX), .console = true}};
    setControllers(&battle->setup, CONTROLLER_HUMAN, CONTROLLER_NORMAL);
    Scenario *scenario = makeTrialScenario(editor, battle);
    if (!scenario) {
        showStatus(editor, editorPhrase(editor, "editor.cannot_play"));
        editor->isStatusBad = frame->showsProblems = true;
    } else if (frame->trial.kind == TRIAL_WATCH) {
        giveSidesToAi(&battle->setup, &scenario->map, LEVEL_NORMAL);
    }
    return scenario;
}
