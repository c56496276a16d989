/* Edits YAML text by path, and changes as little of it as it can. Comments, blank lines, order,
 * quotes, anchors, line ends and a byte order mark stay as they are.
 *
 * An edit of an anchored value, or inside one, shows wherever the anchor is used, as it would if it
 * were made by hand. An edit through an alias or a merge key gives that one place a value of its
 * own. An anchor that is removed while it is still used moves to its first use.
 *
 * Every result is parsed and compared with the tree that was meant, and refused if they differ. */
#pragma once

#include "data/edit/yaml_path.h"
#include "data/files/disk.h"

typedef enum YamlEditKind {
    YAML_SET,    /* makes any parents that are missing; the position after a list's end appends */
    YAML_REMOVE, /* does nothing if there is no such value */
    YAML_INSERT, /* the path ends with the position that the value is to have; makes the list */
    YAML_MOVE,   /* an item or a key, within its list or map */
    YAML_RENAME  /* a key */
} YamlEditKind;

typedef struct YamlEdit {
    YamlEditKind kind;
    YamlPath path;
    const Node *value; /* to set or insert: from data/node_builder.h, or from any parsed file */
    int to;            /* the position after a move */
    const char *key;   /* the new name */
} YamlEdit;

/* `name` is for messages. The result belongs to the arena. Reports why, and returns false, if the
 * text is not valid YAML or the edit cannot be made. */
bool editYaml(const char *name, Bytes text, const YamlEdit *edit, Arena *arena, Bytes *result,
              Diagnostics *diagnostics);
/* The tree with the edit made at that one place, or NULL if it makes no sense for this tree. */
const Node *editTree(Arena *arena, const Node *root, const YamlEdit *edit);
/* Whether two trees hold the same values. The order of a map's keys does not count. */
bool sameValues(const Node *a, const Node *b);

/* A whole file, written as a person would: short records on one line, and long ones as blocks. */
Bytes formatYaml(Arena *arena, const Node *root);
/* A value on one line, such as "{type: andy, hp: 5}". parseYaml() reads it back. */
const char *formatYamlLine(Arena *arena, const Node *value);
