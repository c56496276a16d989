/* Finds each place where a map's keys name a tile: in objectives, triggers, the camera, orders and
 * the legend's changes. It goes by the field tables, so a new field is found with no further code.
 */
#pragma once

#include "base/point.h"
#include "data/edit/yaml_path.h"

typedef struct NamedTile {
    YamlPath path; /* of its [x, y]; an area has one for each corner of each box */
    Point tile;
} NamedTile;

typedef ARRAY(NamedTile) NamedTiles;

/* Adds them in the order of the file. One that is not two whole numbers is left out. */
void listNamedTiles(const Node *mapRoot, NamedTiles *tiles);
