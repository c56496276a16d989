/* Settings are the defaults with a tree of changes applied. Changes are found by turning two
 * Settings into nodes and comparing them. To save, the file is read again under a lock and only
 * this process's changes are applied to it, so that several copies of the game can run at once. */
#include "save/settings.h"

#include "content/definitions/fields.h"
#include "data/byte_escape.h"
#include "data/record_writer.h"

enum { SETTINGS_FORMAT = 1 };

static const Field SETTINGS_FIELDS[] = {
    FIELD("format", FIELD_INT, Settings, format, "1", "The version of this file's layout.",
          BETWEEN(1, SETTINGS_FORMAT)),
    FIELD("music_volume", FIELD_INT, Settings, musicVolume, "40", "In percent.", BETWEEN(0, 100)),
    FIELD("effects_volume", FIELD_INT, Settings, effectsVolume, "80", "In percent.",
          BETWEEN(0, 100)),
    FIELD("fullscreen", FIELD_BOOL, Settings, fullscreen, "false", "Fill the screen."),
    FIELD("vsync", FIELD_BOOL, Settings, vsync, "true", "Wait for the display."),
    FIELD("interface_scale", FIELD_INT, Settings, interfaceScale, "100", "In percent.",
          BETWEEN(50, 200)),
    FIELD("animation_speed", FIELD_NUMBER, Settings, animationSpeed, "1", "On a person's turn.",
          BETWEEN(0.25, 8)),
    FIELD("ai_speed", FIELD_NUMBER, Settings, aiSpeed, "1", "On the AI's turn.", BETWEEN(0.25, 8)),
    FIELD("colour_blind", FIELD_BOOL, Settings, colourBlind, "false", "Use the safe palette."),
    FIELD("confirm_end_turn", FIELD_BOOL, Settings, confirmEndTurn, "true",
          "Ask if actions are left."),
    FIELD("language", FIELD_TEXT, Settings, language, NONE,
          "A folder in data/text. Without it, the system's language."),
    FIELD("camera", FIELD_RECORD, Settings, camera, NONE, "Over the options in camera.yaml.",
          .schema = &CAMERA_OPTIONS_SCHEMA),
    FIELD("controls", FIELD_RECORD, Settings, controls, NONE, "Over controls.yaml.",
          .schema = &BINDINGS_SCHEMA),
    FIELD("mod_order", FIELD_TEXT, Settings, modOrder, NONE, "Names in mods/; later ones win.",
          UP_TO(1000)),
    FIELD("mods_off", FIELD_TEXT, Settings, modsOff, NONE, "Names in mods/ that are not loaded.",
          UP_TO(1000)),
};

static const Schema SETTINGS_SCHEMA = SCHEMA("settings", Settings, SETTINGS_FIELDS, NULL);

static void setDefaults(Settings *settings, Reader *reader, const Content *content)
{
    const Source source = {.path = "defaults"};
    const Node empty = {.kind = NODE_MAP, .place = {&source, 1, 1}, .text = ""};
    *settings = (Settings){.arena = settings->arena};
    readRecord(reader, &SETTINGS_SCHEMA, &empty, empty.place, settings);
    if (content) {
        settings->camera = content->camera.options;
        settings->controls = content->controls;
    }
}

typedef const char *(*TextConverter)(Arena *arena, const char *text);

static const char *copyName(Arena *arena, const char *name)
{
    return arenaString(arena, name);
}

static const char **convertNames(Arena *arena, const char **names, int count, TextConverter convert)
{
    const char **converted = arenaAllocate(arena, (size_t)count + 1, sizeof *converted);
    for (int i = 0; i < count; i++) {
        converted[i] = convert(arena, names[i]);
    }
    return converted;
}

static void convertModNames(Settings *settings, Arena *arena, TextConverter convert)
{
    settings->modOrder.items =
        convertNames(arena, settings->modOrder.items, settings->modOrder.count, convert);
    settings->modsOff.items =
        convertNames(arena, settings->modsOff.items, settings->modsOff.count, convert);
}

/* `changes` may be NULL. */
static void applyChanges(Settings *settings, const Node *changes, Diagnostics *diagnostics)
{
    if (changes) {
        Reader reader = {.arena = &settings->arena, .diagnostics = diagnostics};
        readChanges(&reader, &SETTINGS_SCHEMA, changes, settings);
        convertModNames(settings, &settings->arena, unescapeBytes);
    }
}

/* The defaults, with changes that have been read before and so need no checking. */
static Settings settingsWith(const Node *changes, const Content *content)
{
    Diagnostics ignored = {0};
    Settings settings = {0};
    setDefaults(&settings, &(Reader){.arena = &settings.arena, .diagnostics = &ignored}, content);
    applyChanges(&settings, changes, &ignored);
    freeDiagnostics(&ignored);
    return settings;
}

void loadSettings(Settings *settings, const char *userFolder, const Content *content,
                  Diagnostics *diagnostics)
{
    *settings = settingsWith(NULL, content);
    Arena *arena = &settings->arena;
    const char *path = arenaFormat(arena, "%s/settings.yaml", userFolder);
    const Node *root = NULL;
    Stored stored = readStored(path, SETTINGS_FORMAT, arena, &root, diagnostics);
    const char *backup = backupToUse(path, stored, arena, diagnostics);
    Stored used = backup ? readStored(backup, SETTINGS_FORMAT, arena, &root, diagnostics) : stored;
    int errorsBefore = diagnostics->errors;
    settings->saved = used == STORED_GOOD ? root : NULL;
    applyChanges(settings, settings->saved, diagnostics);
    /* A mistake in one line costs only that line, but the file must not become the backup. */
    bool hasMistakes = stored == STORED_GOOD && diagnostics->errors > errorsBefore;
    settings->stored = hasMistakes ? STORED_DAMAGED : stored;
    settings->unsaved = stored == STORED_ABSENT && used == STORED_GOOD;
}

/* The entries of the map `now` that differ from those of `before`, at any depth. */
static const Node *changedEntries(Arena *arena, const Node *now, const Node *before)
{
    Node *changes = makeMap(arena);
    for (int i = 0; i < now->entries.count; i++) {
        Entry entry = now->entries.items[i];
        const Node *old = findValue(before, entry.key->text);
        if (!sameNode(entry.value, old)) {
            addNode(arena, changes, entry.key,
                    entry.value->kind == NODE_MAP ? changedEntries(arena, entry.value, old)
                                                  : entry.value);
        }
    }
    return changes;
}

static const Node *settingsToNode(Arena *arena, Settings settings)
{
    convertModNames(&settings, arena, escapeBytes);
    return recordToNode(arena, &SETTINGS_SCHEMA, &settings);
}

/* How the settings differ from the defaults with `earlier` applied. `earlier` may be NULL. */
static const Node *changesSince(const Settings *settings, const Node *earlier,
                                const Content *content, Arena *arena)
{
    Settings before = settingsWith(earlier, content);
    before.format = 0; /* so that the real format is always written */
    Arena scratch = {0};
    const Node *changes =
        copyTree(arena, changedEntries(&scratch, settingsToNode(&scratch, *settings),
                                       settingsToNode(&scratch, before)));
    freeArena(&scratch);
    freeSettings(&before);
    return changes;
}

/* What has changed since the last load or save. If the file has been lost since then, everything
 * that differs from the defaults. */
static const Node *changesToWrite(Settings *settings, const Settings *onDisk,
                                  const Content *content)
{
    const Node *since = onDisk->stored == STORED_GOOD ? settings->saved : NULL;
    return changesSince(settings, since, content, &settings->arena);
}

bool saveSettings(Settings *settings, const char *userFolder, const Content *content,
                  Diagnostics *diagnostics)
{
    int lock = lockUserFolder(userFolder);
    Diagnostics ignored = {0}; /* reported when the game started */
    Settings merged;
    loadSettings(&merged, userFolder, content, &ignored);
    applyChanges(&merged, changesToWrite(settings, &merged, content), &ignored);
    settings->unsaved = merged.stored != STORED_NEWER &&
                        !storeTree(changesSince(&merged, NULL, content, &merged.arena), userFolder,
                                   "settings.yaml", merged.stored, diagnostics);
    unlockFile(lock);
    if (!settings->unsaved) {
        settings->modOrder = merged.modOrder;
        settings->modsOff = merged.modsOff;
        convertModNames(settings, &settings->arena, copyName);
        settings->saved = changesSince(settings, NULL, content, &settings->arena);
    }
    freeSettings(&merged);
    freeDiagnostics(&ignored);
    return !settings->unsaved;
}

void mergeSettings(const char *userFolder, const char *otherFolder, Diagnostics *diagnostics)
{
    int lock = lockUserFolder(userFolder);
    Settings own;
    Settings other;
    loadSettings(&own, userFolder, NULL, diagnostics);
    loadSettings(&other, otherFolder, NULL, diagnostics);
    if (own.stored != STORED_NEWER && other.stored == STORED_GOOD) {
        storeTree(overlayNodes(&own.arena, other.saved, own.saved), userFolder, "settings.yaml",
                  own.stored, diagnostics);
    }
    unlockFile(lock);
    freeSettings(&other);
    freeSettings(&own);
}

void rebaseSettings(Settings *settings, const Content *from, const Content *to)
{
    Arena arena = {0};
    Settings saved = settingsWith(settings->saved, from);
    Settings rebased = settingsWith(changesSince(settings, NULL, from, &arena), to);
    rebased.saved = changesSince(&saved, NULL, from, &arena);
    rebased.stored = settings->stored;
    rebased.unsaved = settings->unsaved;
    moveArena(&rebased.arena, &arena);
    freeSettings(&saved);
    freeSettings(settings);
    *settings = rebased;
}

void freeSettings(Settings *settings)
{
    freeArena(&settings->arena);
}
