/* Parses Tiled's XML or JSON into one form of node tree, and reads typed attributes from that tree.
 * A layer's tiles stay one piece of text, since a node for each would take a hundred times the
 * memory. */
#pragma once

#include "content/maps/tiled/tiled_file.h"
#include "data/node_builder.h"

/* The limit on any length, in pixels or in tiles. It keeps sums of lengths within an int. */
enum { MAX_TILED_LENGTH = 1 << 22 };

/* Each returns a map node, or NULL having reported why. */
const Node *parseTiledXml(TiledLoader *loader, const Source *source, Bytes bytes);
const Node *parseTiledJson(TiledLoader *loader, const Source *source, Bytes bytes);

/* Attributes. The node may be NULL. One that is wrong is reported, and read as the fallback. */
const Node *textNode(const Node *node, const char *key); /* NULL if absent or empty */
const char *textOf(const Node *node, const char *key);   /* "" if absent */
bool hasText(const Node *node, const char *key, const char *text);
bool boolOf(const Node *node, const char *key, bool fallback);
double numberOf(TiledLoader *loader, const Node *node, const char *key, double fallback, double low,
                double high);
int integerOf(TiledLoader *loader, const Node *node, const char *key, int fallback, int low,
              int high);
/* A pair of lengths, which are 0 if absent. */
Vec2 vectorOf(TiledLoader *loader, const Node *node, const char *keyX, const char *keyY);
Colour colourOf(TiledLoader *loader, const Node *node, const char *key, Colour fallback);
/* An empty list if absent. */
const Node *listOf(const Node *node, const char *key);
/* Tiled 1.9 wrote `class` for an object's or a tile's `type`. NULL if it has none. */
const Node *classOf(const Node *node);
