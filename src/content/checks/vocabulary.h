/* The free-form words that data uses: tags, elements and the names of variables. Nothing declares
 * these, so the only way to find a misspelt one is to see that nothing else uses it. The words are
 * collected when they are first asked for. */
#pragma once

#include "content/maps/scenario.h"

typedef enum WordKind {
    WORD_ENTITY_TAG, /* of a unit or object, or of anything that it may carry */
    WORD_STATUS_TAG,
    WORD_TERRAIN_TAG,
    WORD_ELEMENT,         /* that something deals */
    WORD_SET_VARIABLE,    /* that something sets */
    WORD_READ_VARIABLE,   /* that something reads */
    WORD_GIVEN_STATUS,    /* the id of a status that an effect gives */
    WORD_AURA_STATUS,     /* the id of a status that an aura gives */
    WORD_MADE_TYPE,       /* the id of a type that something spawns, leaves or becomes */
    WORD_CAST_ABILITY,    /* the id of an ability that an effect casts */
    WORD_LANDING_ABILITY, /* the id of a type's `on_death` or `on_pickup` */
    WORD_CARRIED_KIND,    /* the name of a kind of trigger that a unit may carry */
    WORD_SPAWN_STATUS,    /* the id of a status that a spawned unit starts with */
    WORD_SIDE,            /* the id of a side of the content or of a map */
    WORD_TYPE_ON_SIDE,    /* "TYPE SIDE", for a side that the type may start on */
    WORD_EFFECT_KIND,     /* the name of a kind of effect that something has */
    WORD_KIND_COUNT
} WordKind;

/* Set the first three members and leave the rest zero. Release it with freeVocabulary(). */
typedef struct Vocabulary {
    const Content *content;
    const Scenario *scenario; /* if NULL, the words of every map count */
    bool omitsCampaigns;      /* otherwise each variable of a campaign counts as set and read */

    bool hasContent, hasMaps;
    bool readsAnyVariable; /* a `set` trigger has no name */
    Table words[WORD_KIND_COUNT];
    Names lists[WORD_KIND_COUNT];
    Table inScripts;
    Arena arena;
} Vocabulary;

/* A word that a script contains anywhere counts as one of every kind but a side. */
bool hasWord(Vocabulary *vocabulary, WordKind kind, const char *word);
/* "; did you mean 'x'?", or nothing. Call hasWord() first. */
Line suggestWord(const Vocabulary *vocabulary, WordKind kind, const char *word);
void freeVocabulary(Vocabulary *vocabulary);
