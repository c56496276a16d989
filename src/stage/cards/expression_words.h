/* Puts a Lua condition or amount into words, if it has one of a few common forms. Anything else is
 * quoted as it was written. Nothing is run. */
#pragma once

#include "content/definitions/content.h"
#include "stage/cards/phrases.h"

/* What to call the entities that an expression can name. Each is translated already. */
typedef struct Parties {
    const char *self, *other, *target;
    bool inSpell; /* `damage` is then what the spell has dealt so far */
} Parties;

/* A clause that can follow "if": "the attacker is adjacent". */
Line describeCondition(const Strings *strings, const Content *content, const Parties *parties,
                       const char *source);
/* A noun phrase: "half the damage". */
Line describeFormula(const Strings *strings, const Parties *parties, const char *source);
/* False if its words would show the Lua, or the name of a variable. */
bool isPlainCondition(const Strings *strings, const Content *content, const char *source);
bool isPlainFormula(const Strings *strings, const Parties *parties, const char *source);
