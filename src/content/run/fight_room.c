/* The steps, in order: the room, the squad, the props of the objective, the hazard and the room,
 * the ghosts, and then the strikes and waves of each round. The last become triggers of the map, so
 * nothing is left to chance once the battle has begun. */
#include "content/run/fight_room.h"

#include "content/maps/text_map.h"
#include "content/run/fight_mission.h"

enum { PART_COUNT = 2 };

typedef ARRAY(const RunGhost *) GhostPicks;

typedef struct FightBuilder {
    Reader *reader;
    const FightPlan *plan;
    RoomBuilder room;
    PlacedPart parts[PART_COUNT]; /* the objective's and the hazard's */
    GhostPicks picks;             /* so far, waves included */
    int waveThreat;               /* left over from earlier waves; may be negative */
} FightBuilder;

static const FightPart NO_PART = {.threatPercent = 100};

static int timesPicked(const FightBuilder *fight, const RunGhost *ghost)
{
    int count = 0;
    for (int i = 0; i < fight->picks.count; i++) {
        count += fight->picks.items[i] == ghost;
    }
    return count;
}

/* A kind's odds fall to a quarter each time that it is picked. One that would then be more than
 * half of all has the least odds that there are. */
static int oddsOf(const FightBuilder *fight, const RunGhost *ghost)
{
    enum { FINENESS = 8 };
    int count = timesPicked(fight, ghost);
    bool wouldPrevail = count > 0 && 2 * (count + 1) > fight->picks.count + 1;
    return wouldPrevail ? 1 : maxInt(1, (ghost->weight << FINENESS) >> minInt(2 * count, 30));
}

/* A ghost may cost up to twice the threat that is left, so that the total is right on average.
 * Returns NULL if there is none. */
static const RunGhost *pickGhost(FightBuilder *fight, int threat, bool forWave)
{
    const RunGhost *picked = NULL;
    int total = 0;
    for (int i = 0; i < fight->plan->ghosts.count; i++) {
        const RunGhost *ghost = fight->plan->ghosts.items[i];
        bool isAllowed = forWave ? ghost->wave != NULL : timesPicked(fight, ghost) < ghost->most;
        if (isAllowed && (ghost->threat <= 2 * threat || fight->picks.count == 0)) {
            int odds = oddsOf(fight, ghost);
            total += odds;
            picked = randomBelow(&fight->room.random, total) < odds ? ghost : picked;
        }
    }
    if (picked) {
        ARRAY_PUSH(&fight->picks, picked);
    }
    return picked;
}

/* Returns the index of the elite's placement, or -1. */
static int placeGhosts(FightBuilder *fight)
{
    const FightPlan *plan = fight->plan;
    Range distance = plan->room ? plan->room->ghostDistance : (Range){5, 8};
    int elite = -1;
    if (plan->elite && placeGhost(&fight->room, plan->elite->unit, distance)) {
        elite = fight->room.map->placements.count - 1;
        ARRAY_PUSH(&fight->picks, plan->elite);
    }
    int threat = plan->threat;
    for (int i = 0; i < PART_COUNT; i++) {
        threat = threat * fight->parts[i].part->threatPercent / 100;
    }
    const RunGhost *ghost = pickGhost(fight, threat, false);
    while (ghost && placeGhost(&fight->room, ghost->unit, distance)) {
        threat -= ghost->threat;
        ghost = pickGhost(fight, threat, false);
    }
    return elite;
}

/* A prop that fits nowhere is said to be at the start, so that what names it has a tile. */
static void placeProps(FightBuilder *fight)
{
    for (int i = 0; i < PART_COUNT; i++) {
        PlacedPart *placed = &fight->parts[i];
        for (int j = 0; j < placed->part->props.count; j++) {
            Prop prop = fitPropToSquad(placed->part, j, fight->plan->squadSize);
            placeProp(&fight->room, &prop, &placed->tiles[j]);
            if (placed->tiles[j].count == 0) {
                ARRAY_PUSH(&placed->tiles[j], fight->room.start);
            }
        }
    }
    Route tiles = {0};
    for (int i = 0; fight->plan->room && i < fight->plan->room->props.count; i++) {
        placeProp(&fight->room, &fight->plan->room->props.items[i], &tiles);
    }
    ARRAY_FREE(&tiles);
}

/* The casts of one round. */
typedef struct Volley {
    int round;
    Node *actions;
    Route tiles;
} Volley;

static bool isDue(const Strike *strike, int round)
{
    return round >= strike->rounds.low && round <= strike->rounds.high &&
           (round - strike->rounds.low) % strike->every == 0;
}

/* `turn` chooses among the tiles of the strike's prop. */
static void addCast(FightBuilder *fight, Volley *volley, const Ability *ability, const Route *prop,
                    Range distance, int turn)
{
    if (prop) {
        ARRAY_PUSH(&volley->tiles, prop->items[turn % prop->count]);
    } else {
        addTargetTile(&fight->room, distance, &volley->tiles);
    }
    Arena *arena = fight->reader->arena;
    addItem(arena, volley->actions,
            makeCastNode(arena, ability, volley->tiles.items[volley->tiles.count - 1]));
}

static void addStrike(FightBuilder *fight, const PlacedPart *placed, const Strike *strike,
                      Volley *volley)
{
    int earlier = (volley->round - strike->rounds.low) / strike->every * strike->count;
    for (int i = 0; i < strike->count; i++) {
        addCast(fight, volley, strike->ability, tilesOfProp(placed, strike->at), strike->distance,
                earlier + i);
    }
}

static void addWave(FightBuilder *fight, const PlacedPart *placed, const Strike *wave,
                    Volley *volley)
{
    const Route *prop = tilesOfProp(placed, wave->at);
    fight->waveThreat += fight->plan->threat * wave->threatPercent / 100;
    for (int i = 0; i < (prop ? minInt(prop->count, MAX_STRIKE_TILES) : MAX_STRIKE_TILES); i++) {
        const RunGhost *ghost = pickGhost(fight, fight->waveThreat, true);
        if (!ghost) {
            break;
        }
        fight->waveThreat -= ghost->threat;
        addCast(fight, volley, ghost->wave, prop, wave->distance, fight->picks.count);
    }
}

static void addVolley(FightBuilder *fight, const PlacedPart *placed, int round, Node *triggers)
{
    Arena *arena = fight->reader->arena;
    const FightPart *part = placed->part;
    Volley volley = {round, .actions = makeList(arena)};
    for (int i = 0; i < part->strikes.count; i++) {
        if (isDue(&part->strikes.items[i], round)) {
            addStrike(fight, placed, &part->strikes.items[i], &volley);
        }
    }
    for (int i = 0; i < part->waves.count; i++) {
        if (isDue(&part->waves.items[i], round)) {
            addWave(fight, placed, &part->waves.items[i], &volley);
        }
    }
    if (volley.tiles.count > 0) {
        addItem(arena, triggers,
                withPlace(arena, makeRoundTriggerNode(arena, round, volley.actions), part->place));
    }
    ARRAY_FREE(&volley.tiles);
}

/* As a text map would have them. The hazard comes first, so that it lands before a wave rises. */
static const Node *makeKeys(FightBuilder *fight)
{
    const FightPlan *plan = fight->plan;
    Arena *arena = fight->reader->arena;
    Node *objectives = makeList(arena);
    Node *triggers = makeList(arena);
    for (int i = 0; i < PART_COUNT; i++) {
        const PlacedPart *placed = &fight->parts[i];
        addWithTiles(fight->reader, placed, placed->part->objectives, objectives);
        addWithTiles(fight->reader, placed, placed->part->triggers, triggers);
    }
    for (int round = 1; round <= LAST_STRIKE_ROUND; round++) {
        for (int i = PART_COUNT - 1; i >= 0; i--) {
            addVolley(fight, &fight->parts[i], round, triggers);
        }
    }
    Node *keys = makeMap(arena);
    addNamed(arena, keys, "name", makeText(arena, plan->room ? plan->room->name : plan->act->name));
    addNamed(arena, keys, "theme", makeText(arena, plan->act->theme->id));
    addNamed(arena, keys, "fog", makeText(arena, FOG_NAMES[FOG_NONE]));
    addNamed(arena, keys, "deployment", makeAreaNode(arena, &fight->room.deployment));
    addNamed(arena, keys, "objectives", objectives);
    addNamed(arena, keys, "triggers", triggers);
    return keys;
}

static void freeFightBuilder(FightBuilder *fight)
{
    for (int i = 0; i < PART_COUNT; i++) {
        for (int j = 0; j < MAX_PROPS; j++) {
            ARRAY_FREE(&fight->parts[i].tiles[j]);
        }
    }
    ARRAY_FREE(&fight->picks);
    freeRoomBuilder(&fight->room);
}

int generateFight(Reader *reader, const Content *content, const FightPlan *plan, Scenario *scenario)
{
    FightBuilder fight = {.reader = reader,
                          .plan = plan,
                          .parts = {{.part = plan->objective ? &plan->objective->part : &NO_PART},
                                    {.part = plan->hazard ? &plan->hazard->part : &NO_PART}}};
    RoomLayout layout =
        plan->room ? plan->room->layout : (RoomLayout){.size = content->arenas.size};
    startRoom(&fight.room, &scenario->map, &content->generator, layout, plan->seed);
    for (int i = 0; i < plan->squadSize; i++) {
        placeWizard(&fight.room, plan->squad[i].unit);
    }
    placeProps(&fight);
    int elite = placeGhosts(&fight);
    static const Source BARE_ROOM = {.path = "a generated room"};
    scenario->place = plan->room ? plan->room->grid->place : (Place){&BARE_ROOM, 1, 1};
    readMapKeys(reader, content, withPlace(reader->arena, makeKeys(&fight), scenario->place),
                scenario);
    freeFightBuilder(&fight);
    return elite;
}
