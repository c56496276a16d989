#include "stage/core/stage_state.h"

bool isHuman(const Stage *stage, Side side)
{
    return isHumanSide(&stage->match, side);
}

bool isHumanTurn(const Stage *stage)
{
    return isHuman(stage, sideToMove(&stage->shown));
}

bool isWatching(const Stage *stage)
{
    return stage->match.replaying || nextPersonsSide(stage, SIDE_WIZARDS) == SIDE_NONE;
}

Side nextPersonsSide(const Stage *stage, Side first)
{
    int count = stage->scenario->map.sideCount;
    for (int i = 0; i < count; i++) {
        if (stage->match.setup.controllers[(first + i) % count] == CONTROLLER_HUMAN) {
            return (first + i) % count;
        }
    }
    return SIDE_NONE;
}

bool isHotSeat(const Stage *stage)
{
    const Map *map = &stage->scenario->map;
    Side first = nextPersonsSide(stage, SIDE_WIZARDS);
    for (Side side = 0; side < map->sideCount; side++) {
        if (areHostile(map, first, nextPersonsSide(stage, side))) {
            return true;
        }
    }
    return false;
}

bool isFriendly(const Stage *stage, Side side)
{
    return areAllied(stage->shown.map, side, homeSide(stage));
}

EntityId activeUnit(const Stage *stage)
{
    EntityId id = isHumanTurn(stage) ? stage->player.selected : stage->ai.actor;
    return shownAs(stage, id) ? id : NO_ENTITY;
}

Side homeSide(const Stage *stage)
{
    Side viewer =
        stage->fogLifted ? nextPersonsSide(stage, sideToMove(&stage->shown)) : stage->match.viewer;
    return viewer == SIDE_NONE ? SIDE_WIZARDS : viewer;
}

bool isDecisionVisible(const Stage *stage)
{
    return stage->ai.decision && stage->ai.decision->planCount > 0 &&
           !areHostile(stage->shown.map, stage->match.viewer, sideToMove(&stage->shown));
}

View minimapView(const Stage *stage)
{
    StageView view = viewOf(stage);
    return fitMinimap(&view);
}

StageView viewOf(const Stage *stage)
{
    bool showsDecision = stage->hud.showThinking && isDecisionVisible(stage);
    return (StageView){.engine = stage->engine,
                       .style = styleOf(stage),
                       .scenario = stage->scenario,
                       .shown = &stage->shown,
                       .intents = &stage->intents,
                       .camera = &stage->camera,
                       .actors = &stage->actors,
                       .fog = &stage->fog,
                       .decals = &stage->decals,
                       .particles = &stage->particles,
                       .player = &stage->player,
                       .hud = &stage->hud,
                       .decision = showsDecision ? stage->ai.decision : NULL,
                       .viewer = stage->match.viewer,
                       .homeSide = homeSide(stage),
                       .isRunFight = stage->match.setup.run != NULL,
                       .activeUnit = activeUnit(stage),
                       .revision = stage->revision,
                       .ticks = stage->ticks,
                       .awaitsHuman = isHumanTurn(stage) && !isPlaying(&stage->playback),
                       .backdrop = stage->backdrop};
}
