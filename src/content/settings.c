#include "content/settings.h"

#include "content/fields.h"
#include "content/json.h"
#include "content/store.h"
#include "content/yaml.h"
#include "content/yaml_writer.h"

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

static Stored readSettings(Settings *settings, const char *path, const Content *content,
                           Diagnostics *diagnostics)
{
    Reader reader = {.arena = &settings->arena, .diagnostics = diagnostics};
    setDefaults(settings, &reader, content);
    const Node *root = NULL;
    Stored stored = readStored(path, SETTINGS_FORMAT, &settings->arena, &root, diagnostics);
    int errorsBefore = diagnostics->errors;
    if (stored == STORED_GOOD) {
        readChanges(&reader, &SETTINGS_SCHEMA, root, settings);
    }
    /* A mistake in one line costs that line, and the rest is kept. */
    settings->distrusted = diagnostics->errors > errorsBefore;
    return stored;
}

void loadSettings(Settings *settings, const char *userFolder, const Content *content,
                  Diagnostics *diagnostics)
{
    *settings = (Settings){0};
    const char *path = arenaFormat(&settings->arena, "%s/settings.yaml", userFolder);
    Stored stored = readSettings(settings, path, content, diagnostics);
    if (stored == STORED_DAMAGED) {
        readSettings(settings, arenaFormat(&settings->arena, "%s" BACKUP_ENDING, path), content,
                     diagnostics);
        settings->distrusted = true;
    }
    settings->untouchable = stored == STORED_NEWER;
}

static void dropUnchanged(cJSON *json, const cJSON *defaults)
{
    for (cJSON *item = json->child, *next = NULL; item; item = next) {
        next = item->next;
        const cJSON *usual = cJSON_GetObjectItemCaseSensitive(defaults, item->string);
        if (cJSON_Compare(item, usual, true)) {
            cJSON_Delete(cJSON_DetachItemViaPointer(json, item));
        } else if (cJSON_IsObject(item)) {
            dropUnchanged(item, usual);
        }
    }
}

static cJSON *changesIn(const Settings *settings, const Content *content)
{
    Diagnostics none = {0};
    Settings usual = {0};
    setDefaults(&usual, &(Reader){.arena = &usual.arena, .diagnostics = &none}, content);
    usual.format = 0; /* so that the real one is always written */
    cJSON *defaults = recordToJson(&SETTINGS_SCHEMA, &usual);
    cJSON *json = recordToJson(&SETTINGS_SCHEMA, settings);
    dropUnchanged(json, defaults);
    cJSON_Delete(defaults);
    freeSettings(&usual);
    freeDiagnostics(&none);
    return json;
}

bool saveSettings(Settings *settings, const char *userFolder, const Content *content,
                  Diagnostics *diagnostics)
{
    return settings->untouchable || storeTree(changesIn(settings, content), userFolder,
                                              "settings.yaml", &settings->distrusted, diagnostics);
}

void rebaseSettings(Settings *settings, const Content *from, const Content *to)
{
    Diagnostics none = {0};
    Settings rebased = {0};
    Reader reader = {.arena = &rebased.arena, .diagnostics = &none};
    cJSON *changes = changesIn(settings, from);
    const Node *root = parseYaml(reader.arena, "settings", writeYaml(changes, reader.arena), &none);
    setDefaults(&rebased, &reader, to);
    if (root) {
        readChanges(&reader, &SETTINGS_SCHEMA, root, &rebased);
    }
    rebased.untouchable = settings->untouchable;
    rebased.distrusted = settings->distrusted;
    cJSON_Delete(changes);
    freeDiagnostics(&none);
    freeSettings(settings);
    *settings = rebased;
}

void freeSettings(Settings *settings)
{
    freeArena(&settings->arena);
}
