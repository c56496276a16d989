/* The table `act`, with which a script's function lists effects, and assignment to `vars`. Both the
 * functions and their parameters come from EFFECT_KINDS. */
#pragma once

#include "script/binding.h"

/* One of an effect's own keys. */
typedef struct Parameter {
    char key[16];
    bool isRequired;
    bool isId; /* of a definition of `idKind` */
    ScriptIdKind idKind;
} Parameter;

enum { MAX_PARAMETERS = 8 };

typedef struct Signature {
    bool hasTarget;                       /* an entity or a tile comes before the parameters */
    Parameter parameters[MAX_PARAMETERS]; /* the required ones first */
    int count, requiredCount;
} Signature;

Signature signatureOf(EffectKind kind);

/* Each row's `detail` is its EffectKind. */
BindingList actionBindings(void);
bool isAction(const Binding *binding);
/* The __newindex of handles. */
int assignToHandle(lua_State *lua);
/* The variable's value, after whatever the run under way has set it to. */
int readVariable(lua_State *lua, EntityId owner, const char *name);
