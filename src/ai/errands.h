/* The reasons that a unit may have to go somewhere, most pressing first. A new kind of destination
 * is one more row of the table in errands.c. Private to src/tactics. */
#pragma once

#include "ai/contacts.h"

enum { MAX_GOALS = 4, ANY_DISTANCE = MAX_MAP_SIZE * MAX_MAP_SIZE };

/* One unit's look for somewhere to go. */
typedef struct Outing {
    const Battle *view;
    const Contacts *contacts;
    const Brief *brief;
    EntityId unit;

    /* What an errand fills in. With no goals and no area, any unexplored ground will do. */
    Goal goals[MAX_GOALS]; /* nearest first */
    int goalCount;
    const Area *area;
    bool staysOut; /* of the area, to leave it free for the one who must stand there */
    int furthest;  /* tiles */
} Outing;

typedef struct Errand {
    /* Offers goals near `from`, and may limit the walk. False if it is not for this unit now. */
    bool (*find)(Outing *outing, Point from);
    ReasonKind reason;
    bool shared; /* the goal is chosen from where the leader stands, to keep a squad together */
    bool quest;  /* an objective asks for it */
} Errand;

/* NULL past the last. A unit runs the first that it can find a way for. */
const Errand *errandAt(int index);
/* The first of the explorers near the unit, which may be itself. */
EntityId leaderOf(const Outing *outing);
