/* The pictures of the help screen's rules: a few tiles with figures, areas and arrows on them. */
#pragma once

#include "base/allocation.h"
#include "rules/state/definitions.h"

enum { HELP_PICTURE_COLUMNS = 5, HELP_PICTURE_ROWS = 2 };

typedef enum HelpMarkKind {
    HELP_MARK_AREA,  /* of an attack */
    HELP_MARK_RANGE, /* of a move */
    HELP_MARK_AIMED,
    HELP_MARK_LOCKED,
    HELP_MARK_WALK,
    HELP_MARK_SPELL
} HelpMarkKind;

typedef struct HelpMark {
    HelpMarkKind kind;
    Point from, to;
} HelpMark;

typedef struct HelpFigure {
    const char *sprite;
    Point at;
    int hp, loss, order; /* each is 0 to leave it out */
    bool faint;
} HelpFigure;

typedef struct HelpPicture {
    const char *rule;
    LIST(const HelpMark) marks;
    LIST(const HelpFigure) figures;
} HelpPicture;
