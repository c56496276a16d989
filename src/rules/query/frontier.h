/* The priority queue of a path search: the tiles that are reached but not yet settled, cheapest
 * first, and among equals the newest first.
 *
 * It is a bucket queue. Costs are whole numbers that rise in small steps, so there is one doubly
 * linked list for each cost modulo FRONTIER_SPAN, and a bitmap finds the next list in use. Every
 * queued cost must be at least that of the last item taken, and less than FRONTIER_SPAN above
 * it.
 *
 * A search spends most of its time here, so these are inline and avoid unpredictable branches. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "base/allocation.h"

/* A waiting item must cost less than this much more than the last one taken. */
enum { FRONTIER_SPAN = 2048 };

/* Indices into `links`. Link 0 stands for none, and may be written to like any other. Then come the
 * heads of the lists, and then the items. */
typedef struct FrontierLink {
    unsigned previous, next;
} FrontierLink;

enum { FRONTIER_HEADS = 1, FRONTIER_ITEMS = FRONTIER_HEADS + FRONTIER_SPAN };
enum { FRONTIER_WORDS = FRONTIER_SPAN / 64 };

/* All zeroes is ready to be reset. */
typedef struct Frontier {
    ARRAY(FrontierLink) links;
    uint64_t used[FRONTIER_WORDS]; /* a bit for each list that may not be empty */
    unsigned list;                 /* that the last item came from */
} Frontier;

/* The bits must not all be 0. */
static inline unsigned lowestBit(uint64_t bits)
{
    return (unsigned)__builtin_ctzll(bits);
}

/* Empties it, for items from 0 to `items` - 1. Each must be prepared before it is offered. */
static inline void resetFrontier(Frontier *frontier, int items, int lowestCost)
{
    bool fresh = !frontier->links.items;
    ARRAY_RESERVE(&frontier->links, FRONTIER_ITEMS + items);
    FrontierLink *heads = frontier->links.items + FRONTIER_HEADS;
    if (fresh) {
        memset(heads, 0, FRONTIER_SPAN * sizeof *heads);
    }
    for (unsigned word = 0; word < FRONTIER_WORDS; word++) {
        for (uint64_t *bits = &frontier->used[word]; *bits; *bits &= *bits - 1) {
            heads[64 * word + lowestBit(*bits)].next = 0;
        }
    }
    frontier->list = (unsigned)lowestCost % FRONTIER_SPAN;
}

static inline void prepareItems(Frontier *frontier, int first, size_t count)
{
    memset(frontier->links.items + FRONTIER_ITEMS + first, 0, count * sizeof(FrontierLink));
}

/* Adds the item, or moves it if it is waiting already. It must not have been taken. */
static inline void offerItem(Frontier *frontier, int item, int cost)
{
    FrontierLink *links = frontier->links.items;
    unsigned link = FRONTIER_ITEMS + (unsigned)item;
    unsigned list = (unsigned)cost % FRONTIER_SPAN;
    unsigned head = FRONTIER_HEADS + list;
    FrontierLink old = links[link];
    links[old.previous].next = old.next;
    links[old.next].previous = old.previous;

    unsigned second = links[head].next;
    links[link].previous = head;
    links[second].previous = link;
    links[link].next = second;
    links[head].next = link;
    frontier->used[list / 64] |= UINT64_C(1) << list % 64;
}

/* Moves on from an empty list to the next that is marked as used. False if there is none. */
static inline bool advanceToNextList(Frontier *frontier)
{
    unsigned list = frontier->list;
    frontier->used[list / 64] &= ~(UINT64_C(1) << list % 64);
    for (int i = 0; i <= FRONTIER_WORDS; i++) {
        uint64_t ahead = frontier->used[list / 64] >> list % 64;
        if (ahead) {
            frontier->list = list + lowestBit(ahead);
            return true;
        }
        list = (list / 64 + 1) % FRONTIER_WORDS * 64;
    }
    return false;
}

/* False if none is waiting. */
static inline bool takeItem(Frontier *frontier, int *item)
{
    FrontierLink *links = frontier->links.items;
    while (!links[FRONTIER_HEADS + frontier->list].next) {
        if (!advanceToNextList(frontier)) {
            return false;
        }
    }
    unsigned head = FRONTIER_HEADS + frontier->list;
    unsigned link = links[head].next;
    unsigned second = links[link].next;
    links[head].next = second;
    links[second].previous = head;
    *item = (int)link - FRONTIER_ITEMS;
    return true;
}
