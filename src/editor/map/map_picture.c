#include "editor/map/map_picture.h"

/* Past this many changed tiles, making the flat picture again is quicker than mending it. */
enum { MOST_MENDED_TEXELS = 256 };

typedef struct KindLook {
    const Terrain *terrain; /* NULL until it is looked up */
    const EntityType *type;
    Side side;
} KindLook;

const Terrain *terrainOfContents(const Content *content, TileContents contents)
{
    return contents.terrain ? findData(content, CATALOGUE_TERRAIN, contents.terrain) : NULL;
}

const EntityType *typeOfContents(const Content *content, TileContents contents)
{
    if (!contents.type) {
        return NULL;
    }
    const EntityType *unit = findData(content, CATALOGUE_UNITS, contents.type);
    return unit ? unit : findData(content, CATALOGUE_OBJECTS, contents.type);
}

static KindLook lookOfTile(MapPicture *picture, Point tile)
{
    int kind = gridKind(picture->grid, tile);
    while (picture->looks.count <= kind) {
        ARRAY_PUSH(&picture->looks, (KindLook){0});
    }
    KindLook *look = &picture->looks.items[kind];
    if (!look->terrain) {
        const Content *content = picture->draft->content;
        TileContents contents = gridTile(picture->grid, tile);
        const Terrain *terrain = terrainOfContents(content, contents);
        const Node *side = findValue(contents.changes, "side");
        *look = (KindLook){terrain ? terrain : content->generator.floor,
                           typeOfContents(content, contents), SIDE_NONE};
        if (look->type && look->type->kind == KIND_UNIT) {
            look->side = findSideOr(&picture->scenario.map, side ? side->text : look->type->faction,
                                    SIDE_GHOSTS);
        }
    }
    return *look;
}

static void putFigure(MapPicture *picture, EntityId id, const EntityType *type, Point tile,
                      Side side)
{
    Entity *entity = &picture->battle.entities.items[id];
    *entity = newEntity(type, tile, side);
    if (side != SIDE_NONE) {
        entity->firstSide = findSideOr(&picture->scenario.map, type->faction, side);
    }
    picture->actors.items[id] = newActor(entity, 1);
}

/* NO_ENTITY once there are as many as a map may have. */
static EntityId takeFigureId(MapPicture *picture)
{
    if (picture->unusedIds.count > 0) {
        return picture->unusedIds.items[--picture->unusedIds.count];
    }
    if (picture->actors.count == MAX_ENTITIES) {
        return NO_ENTITY;
    }
    ARRAY_PUSH(&picture->battle.entities, (Entity){0});
    ARRAY_PUSH(&picture->actors, (Actor){0});
    return picture->actors.count - 1;
}

static void showTile(MapPicture *picture, Point tile)
{
    Map *map = &picture->scenario.map;
    int index = tileIndex(map, tile);
    KindLook look = lookOfTile(picture, tile);
    map->tiles[index] = look.terrain;
    bool blocksSight = look.terrain->blocksSight || (look.type && look.type->blocksSight);
    picture->battle.tiles.items[index] = TILE_EXPLORED_BY_ALL | (blocksSight ? TILE_OPAQUE : 0);
    EntityId *id = &picture->entityOnTile.items[index];
    if (*id != NO_ENTITY) {
        picture->battle.entities.items[*id].gone = true;
        picture->actors.items[*id].opacity = 0;
        ARRAY_PUSH(&picture->unusedIds, *id);
    }
    *id = look.type ? takeFigureId(picture) : NO_ENTITY;
    if (*id != NO_ENTITY) {
        putFigure(picture, *id, look.type, tile, look.side);
    }
}

/* The legend may change how a type looks, which only the loaded map knows. */
static void showVariations(MapPicture *picture, const Map *loaded)
{
    const Map *map = &picture->scenario.map;
    for (int i = 0; i < loaded->placements.count; i++) {
        const Placement *placement = &loaded->placements.items[i];
        EntityId id = placement->type->variation && insideMap(map, placement->at)
                          ? picture->entityOnTile.items[tileIndex(map, placement->at)]
                          : NO_ENTITY;
        const Entity *entity = id == NO_ENTITY ? NULL : entityOf(&picture->battle, id);
        if (entity && strcmp(entity->type->id, placement->type->id) == 0) {
            putFigure(picture, id, placement->type, placement->at, entity->side);
        }
    }
}

/* A wall may be less than a pixel wide, so it needs more contrast than on the minimap. */
static Uint32 flatTexelOf(const Terrain *terrain)
{
    return packColour(mixColours(terrain->colour, terrain->blocksSight ? BLACK : WHITE, 0.4));
}

/* The stage draws this texture as its own, since the picture's battle has no changes of terrain. */
static void makeFlatPicture(MapPicture *picture, SDL_Renderer *renderer)
{
    const Map *map = &picture->scenario.map;
    Uint32 *texels = allocate((size_t)tileCount(map), sizeof *texels);
    for (int i = 0; i < tileCount(map); i++) {
        texels[i] = flatTexelOf(map->tiles[i]);
    }
    picture->cache.minimap.texture = createTexture(renderer, map->width, map->height, true);
    SDL_UpdateTexture(picture->cache.minimap.texture, NULL, texels,
                      map->width * (int)sizeof *texels);
    free(texels);
}

static void dropFlatPicture(MapPicture *picture)
{
    if (picture->cache.minimap.texture) {
        SDL_DestroyTexture(picture->cache.minimap.texture);
        picture->cache.minimap.texture = NULL;
    }
}

static void rebuildPicture(MapPicture *picture)
{
    const Content *content = picture->draft->content;
    const Scenario *loaded = picture->draft->scenario;
    Map *map = &picture->scenario.map;
    Point size = gridSize(picture->grid);
    initMap(map, size.x, size.y, content->generator.floor);
    map->fog = FOG_NONE;
    for (Side side = 0; loaded && side < loaded->map.sideCount; side++) {
        setSide(map, &loaded->map.sides[side]);
    }
    picture->battle.map = map;
    picture->battle.rules = &content->rules;
    picture->battle.entities.count = picture->actors.count = 0;
    picture->unusedIds.count = picture->looks.count = 0;
    ARRAY_RESERVE(&picture->battle.tiles, tileCount(map));
    ARRAY_RESERVE(&picture->entityOnTile, tileCount(map));
    picture->battle.tiles.count = picture->entityOnTile.count = tileCount(map);
    for (int i = 0; i < tileCount(map); i++) {
        picture->entityOnTile.items[i] = NO_ENTITY;
        showTile(picture, tileAtIndex(map, i));
    }
    if (loaded) {
        showVariations(picture, &loaded->map);
    }
}

static void restartPicture(MapPicture *picture, const MapGrid *grid, Draft *draft)
{
    retainDraft(draft);
    releaseDraft(picture->draft);
    picture->draft = draft;
    picture->grid = grid;
    freeMap(&picture->scenario.map);
    const Theme *theme = draft->scenario ? draft->scenario->theme : NULL;
    picture->scenario =
        (Scenario){.theme = theme ? theme : draft->content->skirmish.themes.items[0]};
    dropFlatPicture(picture);
    freeLightLayer(&picture->cache.light);
    freeLightMap(&picture->cache.lightMap);
    if (grid) {
        rebuildPicture(picture);
    }
}

void updateMapPicture(MapPicture *picture, MapGrid *grid, Draft *draft)
{
    GridChanges changes = grid ? takeGridChanges(grid) : (GridChanges){0};
    if (changes.all || grid != picture->grid || draft != picture->draft) {
        restartPicture(picture, grid, draft);
        picture->revision++;
        return;
    }
    if (changes.tiles.count > MOST_MENDED_TEXELS) {
        dropFlatPicture(picture);
    }
    for (int i = 0; i < changes.tiles.count; i++) {
        Point tile = changes.tiles.items[i];
        showTile(picture, tile);
        if (picture->cache.minimap.texture) {
            Uint32 texel = flatTexelOf(startingTerrainAt(&picture->scenario.map, tile));
            SDL_UpdateTexture(picture->cache.minimap.texture, &(SDL_Rect){tile.x, tile.y, 1, 1},
                              &texel, sizeof texel);
        }
    }
    picture->revision += changes.tiles.count > 0;
}

DrawContext pictureContext(MapPicture *picture, Engine *engine, const Camera *camera, int64_t ticks)
{
    if (picture->grid && !picture->cache.minimap.texture) {
        makeFlatPicture(picture, engine->canvas.renderer);
    }
    return (DrawContext){{.engine = engine,
                          .style = &picture->draft->content->style,
                          .scenario = &picture->scenario,
                          .shown = &picture->battle,
                          .camera = camera,
                          .actors = &picture->actors,
                          .viewer = SIDE_NONE,
                          .activeUnit = NO_ENTITY,
                          .revision = picture->revision,
                          .ticks = ticks},
                         engine,
                         &picture->cache};
}

void freeMapPicture(MapPicture *picture)
{
    freeDrawCache(&picture->cache);
    freeMap(&picture->scenario.map);
    freeBattle(&picture->battle);
    ARRAY_FREE(&picture->actors);
    ARRAY_FREE(&picture->entityOnTile);
    ARRAY_FREE(&picture->unusedIds);
    ARRAY_FREE(&picture->looks);
    releaseDraft(picture->draft);
    *picture = (MapPicture){0};
}
