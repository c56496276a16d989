#include "content/mods/mod_info.h"

#include <string.h>

#include "content/definitions/fields.h"
#include "data/field_values.h"
#include "data/node_builder.h"
#include "data/yaml_reader.h"

#define DIGITS "0123456789"
#define ID_LETTERS "abcdefghijklmnopqrstuvwxyz_-" DIGITS
#define ID_PATTERN "^\\\\s*[-0-9a-zA-Z_]{1,48}"

enum { LONGEST_ID = 48 };

static bool isId(const char *text)
{
    size_t length = strspn(text, ID_LETTERS);
    return length > 0 && length <= LONGEST_ID && !text[length];
}

static void readId(const ValueRead *value)
{
    const char *id = arenaLowerCase(value->reader->arena, value->text);
    if (expectValue(value, isId(id))) {
        *(const char **)value->member = id;
    }
}

static const Codec ID_CODEC = {
    .read = readId,
    .noun = "a mod's id, of up to 48 letters, digits, _ and -",
    .jsonSchema = "{\"type\": [\"string\", \"integer\"], \"pattern\": \"" ID_PATTERN "\\\\s*$\"}"};

static void readRequirement(const ValueRead *value)
{
    Arena *arena = value->reader->arena;
    size_t length = strcspn(value->text, " >");
    const char *id = arenaLowerCase(arena, arenaText(arena, value->text, length));
    const char *rest = value->text + length + strspn(value->text + length, " ");
    const char *version = startsWith(rest, ">=") ? rest + 2 + strspn(rest + 2, " ") : NULL;
    if (expectValue(value, isId(id) && (version ? strspn(version, DIGITS) > 0 : !*rest))) {
        *(Requirement *)value->member = (Requirement){id, version, value->node->place};
    }
}

static const Node *writeRequirement(Arena *arena, const Field *field, const void *member)
{
    (void)field;
    const Requirement *needed = member;
    return makeText(arena, needed->version
                               ? formatLine("%s >= %s", needed->id, needed->version).text
                               : needed->id);
}

static const Codec REQUIREMENT_CODEC = {
    .read = readRequirement,
    .write = writeRequirement,
    .noun = "a mod's id, with or without its oldest version, as in imps >= 1.2",
    .jsonSchema = "{\"type\": [\"string\", \"integer\"], \"pattern\": \"" ID_PATTERN
                  "( *>= *[0-9].*)?\\\\s*$\"}"};

/* It gives only the size, since the codec reads the value. */
static const Schema REQUIREMENT_SCHEMA = {.noun = "requirement", .size = sizeof(Requirement)};

static const Field MOD_INFO_FIELDS[] = {
    FIELD("id", FIELD_TEXT, ModInfo, id, NONE,
          "What other mods call it. Only one mod with an id can be on at a time.",
          .codec = &ID_CODEC),
    FIELD("name", FIELD_TEXT, ModInfo, name, NONE,
          "What the Mods screen calls it, if not by the name of its folder or zip."),
    FIELD("help", FIELD_TEXT, ModInfo, help, NONE, "A line about what it does."),
    FIELD("author", FIELD_TEXT, ModInfo, author, NONE, "Who made it."),
    FIELD("version", FIELD_TEXT, ModInfo, version, NONE,
          "Any text, such as 1.2. Versions are compared by their numbers."),
    FIELD("picture", FIELD_FILE, ModInfo, picture, NONE,
          "A PNG or JPEG file for the Mods screen, which shows it at 16:9."),
    FIELD("requires", FIELD_RECORD, ModInfo, required, NONE,
          "The mods that it needs. It loads after them.", .schema = &REQUIREMENT_SCHEMA,
          .codec = &REQUIREMENT_CODEC, UP_TO(MAX_NAMED_MODS)),
    FIELD("after", FIELD_TEXT, ModInfo, after, NONE,
          "The mods that it loads after, if they are on.", .codec = &ID_CODEC,
          UP_TO(MAX_NAMED_MODS)),
    FIELD("total_conversion", FIELD_BOOL, ModInfo, isTotalConversion, "false",
          "Leaves out the game's maps, and each of its records that the mod does not use."),
};

const Schema MOD_INFO_SCHEMA = SCHEMA("mod", ModInfo, MOD_INFO_FIELDS, NULL);

static const char *nameFromPath(const char *path, Arena *arena)
{
    size_t end = strlen(path) - (endsWithIgnoringCase(path, ".zip") ? strlen(".zip") : 0);
    while (end > 1 && strchr("/\\", path[end - 1])) {
        end--;
    }
    size_t start = end;
    while (start > 0 && !strchr("/\\", path[start - 1])) {
        start--;
    }
    return start < end ? arenaText(arena, path + start, end - start) : arenaString(arena, path);
}

bool readModInfo(const Files *files, int layer, Arena *arena, ModInfo *info,
                 Diagnostics *diagnostics)
{
    int errorsBefore = diagnostics->errors;
    *info = (ModInfo){0};
    const Node *root = layerHas(files, layer, MOD_INFO_FILE)
                           ? parseLayerFile(arena, files, layer, MOD_INFO_FILE, diagnostics)
                           : NULL;
    if (root) {
        Reader reader = {.arena = arena, .diagnostics = diagnostics, .files = files};
        readRecord(&reader, &MOD_INFO_SCHEMA, root, root->place, info);
        info->node = root;
    }
    if (!info->name || !*info->name) {
        info->name = nameFromPath(files->layers.items[layer].path, arena);
    }
    return diagnostics->errors == errorsBefore;
}

bool loadsAfter(const ModInfo *mod, const ModInfo *other)
{
    bool isNamed = other->id && containsName(mod->after.items, mod->after.count, other->id);
    for (int i = 0; other->id && i < mod->required.count; i++) {
        isNamed |= strcmp(mod->required.items[i].id, other->id) == 0;
    }
    return isNamed;
}

/* The next run of digits, or 0 at the end of the text. */
static double takeNumber(const char **text)
{
    double number = 0;
    for (*text += strcspn(*text, DIGITS); **text >= '0' && **text <= '9'; ++*text) {
        number = 10 * number + (**text - '0');
    }
    return number;
}

bool isOlderVersion(const char *version, const char *than)
{
    version = version ? version : "";
    while (than && *than) {
        double have = takeNumber(&version);
        double wanted = takeNumber(&than);
        if (have != wanted) {
            return have < wanted;
        }
    }
    return false;
}

Line idFromPath(const char *path)
{
    Arena arena = {0};
    const char *name = arenaLowerCase(&arena, nameFromPath(absolutePath(path, &arena), &arena));
    Line id = {""};
    for (name += strcspn(name, ID_LETTERS); *name; name += strcspn(name, ID_LETTERS)) {
        appendText(&id, *id.text ? "_" : "");
        appendBytes(&id, name, strspn(name, ID_LETTERS));
        name += strspn(name, ID_LETTERS);
    }
    freeArena(&arena);
    id.text[LONGEST_ID] = '\0';
    return *id.text ? id : formatLine("my_mod");
}
