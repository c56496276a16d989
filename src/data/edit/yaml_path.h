/* The way from the top of a YAML file to one value: keys and list positions. A path is a plain
 * value that owns its text. Keys are compared as foldKey() says, so 'a' and 'A' differ. */
#pragma once

#include "data/node.h"

enum { MAX_PATH_STEPS = 32, PATH_KEY_BYTES = 400 };

typedef struct YamlPath {
    int count;
    bool isTooLong;            /* a step did not fit; it leads nowhere, and edits refuse it */
    int steps[MAX_PATH_STEPS]; /* a list position, or -1 minus an offset into `keys` */
    int keyBytes;
    char keys[PATH_KEY_BYTES];
} YamlPath;

#define ROOT_PATH ((YamlPath){0})

/* One step further. The key may be any text. */
YamlPath keyPath(YamlPath parent, const char *key);
YamlPath itemPath(YamlPath parent, int index);
/* From text such as "triggers.0.actions", in which a number is a list position. It is for paths
 * that are written in the code; a user's text goes through keyPath(). */
YamlPath pathOf(const char *dotted);
/* Its first `count` steps. */
YamlPath shortenPath(YamlPath path, int count);
YamlPath parentPath(YamlPath path);
/* The steps of `rest`, from its step `first` on, after those of `start`. */
YamlPath extendPath(YamlPath start, const YamlPath *rest, int first);

/* NULL if that step is a list position. */
const char *keyOfStep(const YamlPath *path, int step);
/* -1 if that step is a key. */
int indexOfStep(const YamlPath *path, int step);
bool sameKey(const char *a, const char *b);
bool samePath(const YamlPath *a, const YamlPath *b);
bool pathStartsWith(const YamlPath *path, const YamlPath *start);
/* As pathOf() reads it. */
Line describePath(const YamlPath *path);

/* The position of the key in a map, or -1. */
int indexOfKey(const Node *map, const char *key);
/* The value at one step below `node`, which may be NULL; or NULL. A value that is not a list counts
 * as a list of one, as it does when it is loaded. */
const Node *nodeAtStep(const Node *node, const YamlPath *path, int step);
const Node *nodeAtPath(const Node *root, YamlPath path);
/* The path of the innermost key or value that starts at or before that line and column. */
YamlPath pathAtPlace(const Node *root, int line, int column);
