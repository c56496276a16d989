#include "content/store.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <yaml.h>

#include "content/yaml.h"

static bool writeWhole(const char *path, Bytes bytes)
{
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
    bool written = fwrite(bytes.data, 1, bytes.size, file) == bytes.size && fflush(file) == 0 &&
                   (fsync(fileno(file)) == 0 || errno == EINVAL); /* a pipe cannot be synced */
    int reason = errno;
    bool closed = fclose(file) == 0;
    errno = written ? errno : reason;
    return written && closed;
}

/* Gives the old file a second name, so that at no moment is there none under the first. FAT has no
 * links, and gets a copy. */
static void keepAs(const char *path, const char *name, Arena *arena)
{
    const char *aside = arenaFormat(arena, "%s.old", name);
    Diagnostics ignored = {0};
    Bytes old;
    remove(aside);
    if (link(path, aside) == 0 ||
        (readOwnFile(path, MAX_ASSET_BYTES, arena, &old, &ignored) && writeWhole(aside, old))) {
        rename(aside, name);
    }
    remove(aside);
    freeDiagnostics(&ignored);
}

bool replaceStored(const char *path, Bytes bytes, Stored old, Diagnostics *diagnostics)
{
    Arena arena = {0};
    struct stat status;
    bool exists = stat(path, &status) == 0;
    bool written = false;
    if (exists && !S_ISREG(status.st_mode)) {
        written = writeWhole(path, bytes); /* such as a pipe, which must not be replaced */
    } else {
        char *linked = realpath(path, NULL); /* a symbolic link stays one */
        const char *target = arenaString(&arena, linked ? linked : path);
        free(linked);
        const char *aside = arenaFormat(&arena, "%s.new", target);
        written = writeWhole(aside, bytes);
        if (written && exists && old != STORED_ABSENT) {
            const char *ending = old == STORED_GOOD ? BACKUP_ENDING : DAMAGED_ENDING;
            keepAs(target, arenaFormat(&arena, "%s%s", path, ending), &arena);
        }
        written = written && rename(aside, target) == 0;
        int reason = errno;
        remove(aside);
        errno = reason;
    }
    if (!written) {
        reportFileError(diagnostics, path, "cannot write the file: %s", strerror(errno));
    }
    freeArena(&arena);
    return written;
}

bool replaceFile(const char *path, Bytes bytes, bool backUp, Diagnostics *diagnostics)
{
    return replaceStored(path, bytes, backUp ? STORED_GOOD : STORED_ABSENT, diagnostics);
}

bool makeFolder(const char *path, Diagnostics *diagnostics)
{
    Arena arena = {0};
    char *partial = arenaFormat(&arena, "%s/", path);
    bool made = true;
    for (char *slash = strchr(partial + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        made = mkdir(partial, 0777) == 0 || errno == EEXIST;
        *slash = '/';
    }
    if (!made) {
        reportFileError(diagnostics, path, "cannot make the folder: %s", strerror(errno));
    }
    freeArena(&arena);
    return made;
}

void listOwnFolder(const char *path, Arena *arena, Names *names)
{
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        if (entries[i]->d_name[0] != '.') {
            ARRAY_PUSH(names, arenaString(arena, entries[i]->d_name));
        }
        free(entries[i]);
    }
    free(entries);
}

typedef ARRAY(char) Buffer;

static int appendOutput(void *context, unsigned char *bytes, size_t size)
{
    Buffer *buffer = context;
    ARRAY_RESERVE(buffer, buffer->count + (int)size);
    memcpy(buffer->items + buffer->count, bytes, size);
    buffer->count += (int)size;
    return 1;
}

/* libyaml takes only UTF-8, and a path need not be; what is not becomes a question mark. */
static int addScalar(yaml_document_t *document, const char *text)
{
    const char *const nulls[] = {"", "~", "null", NULL};
    yaml_scalar_style_t style =
        indexOfName(nulls, text) >= 0 ? YAML_DOUBLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE;
    int node = yaml_document_add_scalar(document, NULL, (const yaml_char_t *)text, -1, style);
    return node ? node : addScalar(document, "?");
}

static int addValue(yaml_document_t *document, const cJSON *value, int depth)
{
    if (cJSON_IsNull(value)) {
        return yaml_document_add_scalar(document, NULL, (const yaml_char_t *)"null", -1,
                                        YAML_PLAIN_SCALAR_STYLE);
    }
    if (!cJSON_IsObject(value) && !cJSON_IsArray(value)) {
        return addScalar(document, cJSON_IsString(value) ? value->valuestring
                                   : cJSON_IsNumber(value)
                                       ? formatLine("%.15g", value->valuedouble).text
                                   : cJSON_IsTrue(value) ? "true"
                                                         : "false");
    }
    /* Deep things and short lists of numbers go on one line. */
    bool flows = depth > 2 || (cJSON_IsArray(value) && cJSON_IsNumber(value->child));
    int node =
        cJSON_IsObject(value)
            ? yaml_document_add_mapping(document, NULL,
                                        flows ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE)
            : yaml_document_add_sequence(
                  document, NULL, flows ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE);
    for (const cJSON *child = value->child; child; child = child->next) {
        if (cJSON_IsObject(value)) {
            int key = addScalar(document, child->string);
            yaml_document_append_mapping_pair(document, node, key,
                                              addValue(document, child, depth + 1));
        } else {
            yaml_document_append_sequence_item(document, node,
                                               addValue(document, child, depth + 2));
        }
    }
    return node;
}

Bytes writeYaml(const cJSON *tree, Arena *arena)
{
    yaml_document_t document;
    yaml_document_initialize(&document, NULL, NULL, NULL, 1, 1);
    addValue(&document, tree, 0);

    Buffer buffer = {0};
    yaml_emitter_t emitter;
    yaml_emitter_initialize(&emitter);
    yaml_emitter_set_output(&emitter, appendOutput, &buffer);
    yaml_emitter_set_unicode(&emitter, 1);
    yaml_emitter_set_width(&emitter, -1);
    yaml_emitter_dump(&emitter, &document);
    yaml_emitter_close(&emitter);
    yaml_emitter_delete(&emitter);

    Bytes bytes = {arenaText(arena, buffer.items, (size_t)buffer.count), (size_t)buffer.count};
    ARRAY_FREE(&buffer);
    return bytes;
}

bool storeTree(cJSON *tree, const char *folder, const char *name, bool *distrusted,
               Diagnostics *diagnostics)
{
    Arena arena = {0};
    const char *path = arenaFormat(&arena, "%s/%s", folder, name);
    bool stored = makeFolder(folder, diagnostics) &&
                  replaceStored(path, writeYaml(tree, &arena),
                                *distrusted ? STORED_DAMAGED : STORED_GOOD, diagnostics);
    *distrusted &= !stored;
    cJSON_Delete(tree);
    freeArena(&arena);
    return stored;
}

Stored readStored(const char *path, int newest, Arena *arena, const Node **root,
                  Diagnostics *diagnostics)
{
    struct stat status;
    if (stat(path, &status) != 0 && (errno == ENOENT || errno == ENOTDIR)) {
        return STORED_ABSENT;
    }
    int errorsBefore = diagnostics->errors;
    *root = parseOwnFile(arena, path, diagnostics);
    const Node *format = findValue(*root, "format");
    long version = format ? strtol(format->text, NULL, 10) : 0;
    if (format && version > newest) {
        reportError(diagnostics, format->place,
                    "this was written by a newer version of the game (format %ld, not %d); it is "
                    "left untouched",
                    version, newest);
        return STORED_NEWER;
    }
    if (*root && version < 1) {
        reportFileError(diagnostics, path, "the file is damaged: it has no 'format' line");
    }
    return diagnostics->errors == errorsBefore ? STORED_GOOD : STORED_DAMAGED;
}
