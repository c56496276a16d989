#include "data/files/file_watch.h"

#include <dirent.h>
#include <string.h>

#include "base/hash.h"
#include "base/platform.h"
#include "base/text.h"

/* Links can form a cycle, and a folder that was named by mistake can be huge. */
enum { DEEPEST_FOLDER = 8, MOST_FILES = 20000 };

static uint64_t statusSignature(uint64_t signature, const char *path, const struct stat *status)
{
    signature = hashNumber(signature, (uint64_t)status->st_mtime);
    signature = hashNumber(signature, (uint64_t)modifiedNanoseconds(path, status));
    return hashNumber(signature, (uint64_t)status->st_size);
}

uint64_t fileSignature(uint64_t signature, const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? statusSignature(signature, path, &status)
                                    : hashNumber(signature, 0);
}

static bool isGameFile(const char *path)
{
    static const char *const ENDINGS[] = {"yaml", "yml", "json", "tmx", "tmj",  "tsx", "tsj",
                                          "tx",   "tj",  "png",  "jpg", "jpeg", "ogg", "wav",
                                          "ttf",  "otf", "zip",  "lua", NULL};
    const char *dot = strrchr(path, '.');
    return dot && indexOfName(ENDINGS, dot + 1) >= 0;
}

/* A folder's own time is left out: an editor's hidden files would change it at every keystroke. */
static uint64_t branchSignature(const char *path, int depth, int *budget, Arena *arena)
{
    struct stat status;
    if (--*budget < 0 || stat(path, &status) != 0) {
        return 0;
    }
    if (!S_ISDIR(status.st_mode)) {
        return isGameFile(path) ? statusSignature(hashText(0, path), path, &status) : 0;
    }
    uint64_t sum = 0; /* so that the order of the listing does not matter */
    DIR *folder = depth < DEEPEST_FOLDER ? opendir(path) : NULL;
    if (!folder) {
        return 0;
    }
    for (const struct dirent *entry; *budget > 0 && (entry = readdir(folder));) {
        /* Most of the cost is in stat(), so hidden files and SVG sources are skipped by name. */
        if (entry->d_name[0] != '.' && !endsWithIgnoringCase(entry->d_name, ".svg")) {
            sum += branchSignature(arenaFormat(arena, "%s/%s", path, entry->d_name), depth + 1,
                                   budget, arena);
        }
    }
    closedir(folder);
    return sum;
}

uint64_t treeSignature(uint64_t signature, const char *path)
{
    Arena arena = {0};
    int budget = MOST_FILES;
    signature = hashNumber(signature, branchSignature(path, 0, &budget, &arena));
    freeArena(&arena);
    return signature;
}
