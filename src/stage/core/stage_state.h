/* The Stage structure, and questions about it. It is apart from stage/stage.h so that the
 * folders which change a stage need not depend on the files that run it. */
#pragma once

#include "match/match.h"
#include "stage/draw/draw_context.h"
#include "stage/state/playback_state.h"
#include "stage/state/stage_view.h"

typedef struct Stage Stage;

struct Stage {
    Engine *engine;

    Scenario *scenario;          /* the map, which is fixed for the battle */
    Match match;                 /* the true battle, and who plays it */
    Battle shown;                /* what the player has been shown so far */
    int revision;                /* counts changes to `shown` */
    Side viewer;                 /* whose knowledge is on screen; SIDE_NONE for everything */
    bool viewerLocked;           /* in the replay of a battle that a person could still continue */
    KnownEntities knownEntities; /* follows `shown` */

    Playback playback;
    Camera camera;
    Hud hud;
    Player player;
    Ai ai;

    Actors actors;
    Particles particles;
    Fog fog;
    DrawCache drawCache;

    bool backdrop;         /* behind the title: no HUD and no sound effects */
    bool paused;           /* by a spectator */
    bool stepping;         /* while paused, until one more action has been shown */
    bool finished;         /* the battle has ended, and so has the pause after it */
    double baseSpeed;      /* the command line's, or a spectator's */
    double speed;          /* baseSpeed with the options applied, on this tick */
    int refusedAiCommands; /* each is a bug in the AI */
    int64_t ticks;         /* all of them */
    int64_t logicTicks;    /* those on which the camera was not scrolling */
    int64_t battleTicks;   /* those of unpaused play, for the time on the results screen */
};

/* What drawing and the cards may read. */
StageView viewOf(const Stage *stage);

bool isHuman(const Stage *stage, Side side);
bool isHumanTurn(const Stage *stage);
/* True if no person plays either side. */
bool isWatching(const Stage *stage);

/* True if the viewer may see what the AI has decided, and why. */
bool isDecisionVisible(const Stage *stage);
/* The unit whose turn it is: the player's selection, or the AI's actor. May be NO_ENTITY. */
EntityId activeUnit(const Stage *stage);
/* The side that the HUD treats as friendly: the viewer's, or the wizards' for a spectator. */
Side homeSide(const Stage *stage);

View minimapView(const Stage *stage);

/* The questions of state/visibility.h, asked of the shown battle and its viewer. */

static inline const EntityType *shownAs(const Stage *stage, EntityId id)
{
    return typeKnownTo(&stage->shown, stage->viewer, id);
}

static inline EntityId shownAt(const Stage *stage, Point tile)
{
    return entityKnownAt(&stage->shown, stage->viewer, tile);
}

static inline bool isEntityInSight(const Stage *stage, EntityId id)
{
    return isEntitySeenBy(&stage->shown, stage->viewer, id);
}

static inline bool isInSight(const Stage *stage, Point tile)
{
    return isTileSeenBy(&stage->shown, stage->viewer, tile);
}

/* The middle of its tile, in the world. */
static inline Vec2 placeOf(const Stage *stage, EntityId id)
{
    return tileCentre(entityOf(&stage->shown, id)->at);
}

static inline const Style *styleOf(const Stage *stage)
{
    return &stage->engine->content->style;
}
