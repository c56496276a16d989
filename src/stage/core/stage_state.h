/* The Stage structure, and questions about it. It is apart from stage/stage.h so that the
 * folders which change a stage need not depend on the files that run it. */
#pragma once

#include "camera/close_up.h"
#include "match/match.h"
#include "stage/draw/draw_context.h"
#include "stage/state/director_state.h"
#include "stage/state/playback_state.h"
#include "stage/state/replay_stops.h"
#include "stage/state/stage_view.h"

typedef struct Highlight Highlight;
typedef struct Stage Stage;

struct Stage {
    Engine *engine;

    Scenario *scenario; /* the map, which is fixed for the battle */
    /* The true battle, who plays it, and whose view is on screen. Nothing that is seen or heard may
     * depend on its `battle` or `events`. */
    Match match;
    Battle shown;            /* the viewer's view, as far as it has been shown; or else the truth */
    int revision;            /* counts changes to `shown` */
    ShownIntents intents;    /* of `shown` */
    bool viewerLocked;       /* in the replay of a battle that a person could still continue */
    bool fogLifted;          /* by the console: a person plays on the truth */
    bool holdsAi;            /* while the console is open */
    TriggerNotes notes;      /* the match's, in a battle with the console, which empties them */
    ReplayStops replayStops; /* empty until the timeline needs them */

    Playback playback;
    Camera camera;
    CloseUp closeUp;
    Hud hud;
    Player player;
    Ai ai;
    Director director;

    Actors actors;
    Particles particles;
    Fog fog;
    Decals decals;
    MarkLog markLog;
    DrawCache drawCache;
    Highlight *highlight; /* owned; NULL until the results screen shows one */
    struct {
        MusicChoice choice;
        EntityId boss; /* in `shown`, if the choice is a unit's music; otherwise NO_ENTITY */
    } music;           /* what chooseMusic() last chose, if the choice has a name */

    bool backdrop;         /* behind the title: no HUD and no sound effects */
    bool isHighlight;      /* behind the results: a backdrop that does have sound effects */
    bool paused;           /* by a spectator */
    bool stepping;         /* while paused, until one more action has been shown */
    bool finished;         /* the battle has ended, and so has the pause after it */
    double baseSpeed;      /* the command line's, or a spectator's */
    double speed;          /* baseSpeed with the options and slow motion applied, on this tick */
    int refusedAiCommands; /* each is a bug in the AI */
    int64_t ticks;         /* all of them */
    int64_t logicTicks;    /* those on which the camera was not scrolling */
    int64_t battleTicks;   /* those of unpaused play, for the time on the results screen */
};

/* What drawing and the cards may read. */
StageView viewOf(const Stage *stage);

bool isHuman(const Stage *stage, Side side);
bool isHumanTurn(const Stage *stage);
/* True if no person plays any side. */
bool isWatching(const Stage *stage);
/* The first side that the setup gives to a person, going round from `first`; or SIDE_NONE. These
 * two hold in a replay too. */
Side nextPersonsSide(const Stage *stage, Side first);
/* True if people play in more than one team, and so must not see each other's views. */
bool isHotSeat(const Stage *stage);
/* True if the side is in the team that the HUD treats as friendly. */
bool isFriendly(const Stage *stage, Side side);

/* True if the viewer may see what the AI has decided, and why. */
bool isDecisionVisible(const Stage *stage);
/* The unit whose turn it is: the player's selection, or the AI's actor. May be NO_ENTITY. */
EntityId activeUnit(const Stage *stage);
/* The side that the HUD treats as friendly: the viewer's, or the wizards' for a spectator. */
Side homeSide(const Stage *stage);

View minimapView(const Stage *stage);

/* Two questions of state/visibility.h, asked of the shown battle. */

static inline const EntityType *shownAs(const Stage *stage, EntityId id)
{
    return shownTypeOf(&stage->shown, id);
}

static inline EntityId shownAt(const Stage *stage, Point tile)
{
    return shownEntityAt(&stage->shown, tile);
}

static inline bool hasConsole(const Stage *stage)
{
    return stage->match.setup.console && !stage->match.replaying;
}

/* The middle of its tiles, in the world. */
static inline Vec2 placeOf(const Stage *stage, EntityId id)
{
    return entityCentre(entityOf(&stage->shown, id));
}

static inline const Style *styleOf(const Stage *stage)
{
    return &stage->engine->content->style;
}
