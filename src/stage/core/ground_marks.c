/* A mark's variant, angle and offset come from a hash of its tile and turn, so that it looks the
 * same each time that it is made. Projecting a whole recording is too slow for each step of a seek,
 * so the marks of its entries are kept in the stage's MarkLog, for one viewer. */
#include "stage/core/ground_marks.h"

#include "base/hash.h"
#include "match/standing_entries.h"
#include "rules/query/shapes.h"
#include "rules/query/side_view.h"

/* In tiles. */
#define SMALL_MARK 1.1
#define LARGEST_MARK 4.0
#define LARGEST_OFFSET 0.14

/* Any stronger, and a spell's marks could be taken for ice or for obstacles. */
#define IMPACT_OPACITY 0.45

enum { MAX_MARKED_TILES = 24 };

typedef struct Marker {
    const Battle *shown; /* before the event */
    Side viewer;
    const MarkLooks *looks;
    Decals found;
} Marker;

static void addMark(Marker *marker, const char *sprite, Vec2 at, double size, Colour colour)
{
    Point tile = tileAt(at);
    if (!sprite || !insideMap(marker->shown->map, tile) ||
        !isTileSeenBy(marker->shown, marker->viewer, tile)) {
        return;
    }
    const Terrain *ground = terrainAt(marker->shown, tile);
    if (ground->style == STYLE_WALL || ground->swallows) {
        return;
    }
    uint64_t seed = hashText(
        hashNumber((uint64_t)tileIndex(marker->shown->map, tile), (uint64_t)marker->shown->turn),
        sprite);
    Random random = seedRandom(seed, STREAM_COSMETIC);
    Decal mark = {sprite, (unsigned)nextRandom(&random), .size = size, .colour = colour};
    mark.angle = 360 * randomFraction(&random);
    mark.at = addVec(
        at, scaleVec(unitVec(mark.angle), LARGEST_OFFSET * TILE_SIZE * randomFraction(&random)));
    ARRAY_PUSH(&marker->found, mark);
}

static const char *markOfElement(const MarkLooks *looks, const char *element)
{
    for (int i = 0; i < looks->elements.count && element; i++) {
        if (strcmp(looks->elements.items[i].element, element) == 0) {
            return looks->elements.items[i].sprite;
        }
    }
    return NULL;
}

static const char *markOfAbility(const MarkLooks *looks, const Ability *ability)
{
    const Effect *damage = findDamage(ability);
    return ability->mark ? ability->mark : markOfElement(looks, damage ? damage->element : NULL);
}

static void markImpact(Marker *marker, const Event *impact)
{
    const CastEvent *cast = &impact->cast;
    const char *sprite = markOfAbility(marker->looks, cast->ability);
    Colour faint = fadeColour(WHITE, IMPACT_OPACITY);
    if (cast->ability->shape == SHAPE_CIRCLE) {
        addMark(marker, sprite, tileCentre(cast->at),
                fmin(SMALL_MARK + 1.7 * cast->ability->area, LARGEST_MARK), faint);
    } else if (sprite) {
        Route tiles = {0};
        findArea(marker->shown,
                 &(Landing){cast->ability, cast->from, cast->at, impact->entity, cast->side},
                 &tiles);
        for (int i = 0; i < tiles.count; i += tiles.count / (MAX_MARKED_TILES + 1) + 1) {
            addMark(marker, sprite, tileCentre(tiles.items[i]), SMALL_MARK, faint);
        }
        ARRAY_FREE(&tiles);
    }
}

/* Unlike the others, it lies exactly as it was drawn. */
static Decal sceneMark(const DeathScene *scene, Vec2 place)
{
    return (Decal){scene->mark, .at = place, .size = scene->markSize, .colour = WHITE};
}

static void markDeath(Marker *marker, const Entity *victim)
{
    const EntityType *type = victim->type;
    Vec2 place = entityCentre(victim);
    if (type->deathScene) {
        if (type->deathScene->mark) {
            ARRAY_PUSH(&marker->found, sceneMark(type->deathScene, place));
        }
    } else if (isUnit(victim)) {
        addMark(marker, marker->looks->stain, place, victim->size,
                type->light.a > 0 ? opaque(type->light) : WHITE);
    } else if (leavesRubble(type)) {
        addMark(marker, marker->looks->rubble, place, SMALL_MARK, WHITE);
    }
}

static void markBump(Marker *marker, const StepEvent *step)
{
    if (!insideMap(marker->shown->map, step->to) ||
        terrainAt(marker->shown, step->to)->blocksMove) {
        addMark(marker, marker->looks->rubble,
                lerpVec(tileCentre(step->from), tileCentre(step->to), 0.25), 0.7, WHITE);
    }
}

static void findMarks(Marker *marker, const Event *event)
{
    if (event->kind == EVENT_IMPACT) {
        markImpact(marker, event);
    } else if (event->kind == EVENT_DEATH && shownTypeOf(marker->shown, event->entity)) {
        markDeath(marker, entityOf(marker->shown, event->entity));
    } else if (event->kind == EVENT_BUMP) {
        markBump(marker, &event->step);
    } else if (event->kind == EVENT_SPREAD) {
        addMark(marker, markOfElement(marker->looks, event->spread.element),
                tileCentre(event->spread.at), 1.3 * SMALL_MARK, WHITE);
    }
}

/* The same mark many times over would turn the floor black. */
static void addUnlessRepeated(Decals *decals, Decal mark)
{
    for (int i = 0; i < decals->count; i++) {
        const Decal *old = &decals->items[i];
        if (old->size >= mark.size && samePoint(tileAt(old->at), tileAt(mark.at)) &&
            strcmp(old->sprite, mark.sprite) == 0) {
            return;
        }
    }
    addDecal(decals, mark);
}

void leaveMarks(Stage *stage, const Event *event)
{
    if (stage->playback.scene.script) {
        return;
    }
    Marker marker = {&stage->shown, stage->match.viewer, .looks = &styleOf(stage)->marks};
    findMarks(&marker, event);
    for (int i = 0; i < marker.found.count; i++) {
        addUnlessRepeated(&stage->decals, marker.found.items[i]);
    }
    ARRAY_FREE(&marker.found);
}

void leaveSceneMark(Stage *stage, const DeathScene *scene, Vec2 place)
{
    if (scene->mark) {
        addUnlessRepeated(&stage->decals, sceneMark(scene, place));
    }
}

static bool mayLeaveMarks(const MarkLooks *looks, const EventList *events)
{
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (event->kind == EVENT_DEATH || event->kind == EVENT_BUMP ||
            event->kind == EVENT_SPREAD ||
            (event->kind == EVENT_IMPACT && markOfAbility(looks, event->cast.ability))) {
            return true;
        }
    }
    return false;
}

static void logMarksOf(MarkLog *log, const MarkLooks *looks, const Battle *before,
                       const EventList *events)
{
    Battle shown = {0};
    Projector projector = {0};
    EventList seen = {0};
    if (log->viewer == SIDE_NONE) {
        copyBattle(&shown, before);
    } else {
        takeView(&shown, before, log->viewer);
        projectEvents(&projector, before, log->viewer, events, &seen);
        events = &seen;
    }
    Marker marker = {&shown, log->viewer, .looks = looks};
    for (int i = 0; i < events->count; i++) {
        findMarks(&marker, &events->items[i]);
        applyEvent(&shown, &events->items[i]);
    }
    for (int i = 0; i < marker.found.count; i++) {
        ARRAY_PUSH(&log->marks, (LoggedMark){marker.found.items[i], log->entries});
    }
    ARRAY_FREE(&marker.found);
    ARRAY_FREE(&seen);
    freeProjector(&projector);
    freeBattle(&shown);
}

static void extendLog(MarkLog *log, const MarkLooks *looks, const Recording *recording, int entries)
{
    Battle battle = {0};
    seekRecording(recording, log->entries, &battle);
    for (; log->entries < entries; log->entries++) {
        const ReplayEntry *entry = &recording->entries.items[log->entries];
        EventList events = eventsOfEntry(recording, entry);
        if (entry->snapshot) {
            copyBattle(&battle, entry->snapshot);
        } else if (mayLeaveMarks(looks, &events)) {
            logMarksOf(log, looks, &battle, &events);
        }
        for (int i = 0; i < events.count; i++) {
            applyEvent(&battle, &events.items[i]);
        }
        log->hash = entry->hash;
    }
    freeBattle(&battle);
}

/* Taking over a replay cuts the recording short. */
static bool isLogOf(const MarkLog *log, const Match *match)
{
    const Recording *recording = &match->recording;
    return log->viewer == match->viewer && log->entries > 0 &&
           log->entries <= recording->entries.count &&
           log->hash == recording->entries.items[log->entries - 1].hash;
}

void restoreMarks(Stage *stage, int entries)
{
    const Recording *recording = &stage->match.recording;
    MarkLog *log = &stage->markLog;
    if (!isLogOf(log, &stage->match)) {
        log->marks.count = 0;
        log->entries = 1;
        log->viewer = stage->match.viewer;
    }
    if (log->entries < entries) {
        extendLog(log, &styleOf(stage)->marks, recording, entries);
    }
    stage->decals.count = 0;
    bool *stands = findStandingEntries(recording, entries);
    for (int i = 0; i < log->marks.count && log->marks.items[i].entry < entries; i++) {
        if (stands[log->marks.items[i].entry]) {
            addUnlessRepeated(&stage->decals, log->marks.items[i].decal);
        }
    }
    free(stands);
}
