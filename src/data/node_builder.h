/* Builds trees of nodes: for parsers, and for everything that the game writes as YAML or JSON. The
 * nodes belong to the arena. Nothing here can fail. */
#pragma once

#include "data/node.h"

/* For parsers, whose nodes have a place in a file. The text is borrowed. */
Node *newNode(Arena *arena, NodeKind kind, Place place);
Node *newText(Arena *arena, const char *text, Place place);

/* For data that is to be written. */
Node *makeMap(Arena *arena);
Node *makeList(Arena *arena);
/* Copies the text. NULL gives a null. */
const Node *makeText(Arena *arena, const char *text);
const Node *makeNumber(Arena *arena, double number);
const Node *makeBool(Arena *arena, bool value);
/* [x, y] */
const Node *makePair(Arena *arena, int x, int y);

/* These append to a map or list that was made by this module, and do not copy the key or the value.
 * `key` is NULL in a list. */
void addNode(Arena *arena, Node *parent, const Node *key, const Node *value);
void addNamed(Arena *arena, Node *map, const char *key, const Node *value);
void addItem(Arena *arena, Node *list, const Node *value);

/* A deep copy, which shares only its places with the original. NULL gives NULL. */
const Node *copyTree(Arena *arena, const Node *node);
