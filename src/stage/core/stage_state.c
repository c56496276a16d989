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
    return !isHuman(stage, SIDE_WIZARDS) && !isHuman(stage, SIDE_GHOSTS);
}

EntityId activeUnit(const Stage *stage)
{
    EntityId id = isHumanTurn(stage) ? stage->player.selected : stage->ai.actor;
    /* Just after a rewind, the selection may be a unit that does not exist yet. */
    return id != NO_ENTITY && id < stage->shown.entities.count && shownAs(stage, id) ? id
                                                                                     : NO_ENTITY;
}

Side homeSide(const Stage *stage)
{
    return stage->viewer == SIDE_NONE ? SIDE_WIZARDS : stage->viewer;
}

bool isDecisionVisible(const Stage *stage)
{
    return stage->ai.decision && stage->ai.decision->planCount > 0 &&
           (stage->viewer == SIDE_NONE || stage->viewer == sideToMove(&stage->shown));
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
                       .knownEntities = &stage->knownEntities,
                       .camera = &stage->camera,
                       .actors = &stage->actors,
                       .fog = &stage->fog,
                       .particles = &stage->particles,
                       .player = &stage->player,
                       .hud = &stage->hud,
                       .decision = showsDecision ? stage->ai.decision : NULL,
                       .viewer = stage->viewer,
                       .homeSide = homeSide(stage),
                       .activeUnit = activeUnit(stage),
                       .revision = stage->revision,
                       .ticks = stage->ticks,
                       .awaitsHuman = isHumanTurn(stage) && !isPlaying(&stage->playback),
                       .backdrop = stage->backdrop};
}
