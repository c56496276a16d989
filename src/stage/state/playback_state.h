/* The last command's events as the viewer sees them, and how far showing them has got. It owns the
 * list. playback/playback.h advances it. */
#pragma once

#include "base/geometry.h"
#include "content/definitions/death_scene.h"
#include "rules/state/event.h"

/* One cast, or the landing of one intent, with all that it sets off. Its numbers are indices of
 * events, or -1 for none. playback/blows.h finds it. */
typedef struct Blow {
    int end;       /* of the first event after it */
    double weight; /* from 0, for a light hit or none, to 1 */
    int lastDeath; /* of a unit */
    int bigDeath;  /* a boss's, or the battle's last */
    int leadIn;    /* where the close-up on that starts */

    /* As far as it has been shown: */
    int kills, holds;
    bool hasHit, hasOrigin;
    Vec2 origin; /* that its victims recoil from */
} Blow;

typedef struct ScenePlayback {
    const DeathScene *script; /* NULL if none is playing */
    Vec2 place;
    int size; /* of the unit */
    double elapsed;
} ScenePlayback;

typedef struct Playback {
    EventList events;
    int next;
    int holdTicks;           /* left to wait before anything more is shown */
    bool framed;             /* the camera has been sent to the next event */
    double elapsed, seconds; /* of the event before `next`, which is being shown */
    bool released;           /* that event's spell has left the caster */
    bool subjectWasShown;    /* that event's entity was on the map before it */
    int firstStep;           /* of the steps that are being shown together; -1 between them */
    double played;           /* seconds of animation since the command began, or its last cue */
    bool showedAny;          /* some event of this command took time */
    bool skipsDialogue;      /* the player has skipped this command's dialogue */
    bool passesScreen;       /* to another person, once these events have been shown */
    bool skipping;           /* events take no time until the AI's turn is over */
    bool skipsWalking;       /* units dash to where they stop, in no time */

    Blow blow;
    ScenePlayback scene;
    double holdLeft, slowLeft; /* seconds of a hit's hold, and of slow motion */
    int closeUpEnd;            /* the first event after the close-up; 0 if there is none */
    bool wantsCloseUp;         /* on this command's last kill, even if the battle goes on */
    bool skipsExtras;          /* the player has skipped these, for this command */

    Event landing; /* a CAST that stands for the last intent to land; no ability before the first */
    bool toldFailure; /* that intent has been shown to be dodged or blocked */

    /* What this command's earlier events were about. Each may be NO_ENTITY. */
    EntityId cause;    /* whose spell or trigger is taking effect */
    EntityId reactor;  /* whose trigger has just run, unless that was overwatch */
    EntityId dragged;  /* whose pull or charge has been announced */
    EntityId sliding;  /* likewise, whose slide */
    EntityId revealed; /* the last enemy to come into sight */
    EntityId found;    /* likewise, a pickup or an object to use */
} Playback;

static inline bool isPlaying(const Playback *playback)
{
    return playback->next < playback->events.count || playback->elapsed < playback->seconds ||
           playback->holdTicks > 0 || playback->scene.script;
}

static inline void clearPlayback(Playback *playback)
{
    *playback =
        (Playback){.events = playback->events, .firstStep = -1, .skipping = playback->skipping};
    playback->events.count = 0;
    playback->cause = playback->reactor = playback->dragged = NO_ENTITY;
    playback->sliding = playback->revealed = playback->found = NO_ENTITY;
}

/* The index of the last event that gives the move to another side, or -1. */
static inline int findLastTurn(const Playback *playback)
{
    int index = playback->events.count - 1;
    while (index >= 0 && playback->events.items[index].kind != EVENT_TURN &&
           playback->events.items[index].kind != EVENT_OPENING) {
        index--;
    }
    return index;
}
