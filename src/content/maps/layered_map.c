#include "content/maps/layered_map.h"

#include <string.h>

#include "content/maps/text_map.h"

static bool isComplete(const Node *root)
{
    return (findValue(root, "grid") && findValue(root, "legend")) || findValue(root, "generator");
}

/* A complete map was not written to be merged with the objectives and triggers of another mod's, or
 * of one whose name is spelt differently, such as Cellar.yaml over cellar.yaml. */
static bool isSeparateMap(const Node *root, const char *path, const RecordLayer *below,
                          const char *pathBelow)
{
    const char *name = baseName(path);
    size_t length = (size_t)(strrchr(name, '.') - name) + 1;
    while (below->below) {
        below = below->below;
    }
    return isComplete(root) &&
           (below->layer > 0 || strncmp(name, baseName(pathBelow), length) != 0);
}

const Node *readLayeredMap(Reader *reader, const char *path, Conflicts *conflicts)
{
    return readLayeredFile(reader, &(LayeredFile){.name = path,
                                                  .schema = &TEXT_MAP_SCHEMA,
                                                  .conflicts = conflicts,
                                                  .replacesLower = isSeparateMap,
                                                  .firstLayer = reader->files->hidesGameMaps});
}
