#include "content/campaign/state.h"

#include <stdlib.h>
#include <string.h>

#include "content/definitions/feature_fields.h"
#include "data/record_writer.h"
#include "data/yaml_reader.h"
#include "data/yaml_writer.h"
#include "rules/state/validation.h"

/* Lists may be longer than a campaign's own limits, as they keep what it no longer has. */
enum { MOST_IDS = 4096 };
/* A save holds up to MAX_CHAPTERS upgrades for a unit, and 16 may be for an easy game. */
enum { MOST_UPGRADES = MAX_CHAPTERS - 16 };

static const Field VALUE_FIELDS[] = {
    FIELD("name", FIELD_TEXT, NamedValue, name, REQUIRED, "The variable.",
          .codec = &VARIABLE_CODEC),
    FIELD("value", FIELD_INT, NamedValue, value, "0", "Its value.",
          BETWEEN(-LARGEST_AMOUNT, LARGEST_AMOUNT)),
};

static const Schema VALUE_SCHEMA = SCHEMA("variable", NamedValue, VALUE_FIELDS, NULL);

static const char *const PRESENCE_NAMES[] = {
    [PRESENCE_HERE] = "here", [PRESENCE_AWAY] = "away", [PRESENCE_DEAD] = "dead", NULL};

static const Field ROSTER_FIELDS[] = {
    FIELD("unit", FIELD_TEXT, RosterUnit, unit, REQUIRED, "Its id."),
    FIELD("is", FIELD_CHOICE, RosterUnit, presence, "here", "Whether it can go on a mission.",
          .names = PRESENCE_NAMES),
    FIELD("wounds", FIELD_INT, RosterUnit, wounds, "0", "The hit points that it lacks.",
          BETWEEN(0, LARGEST_AMOUNT)),
    FIELD("spent", FIELD_INT, RosterUnit, spent, "0", "The ammunition that it lacks.",
          BETWEEN(-LARGEST_AMOUNT, LARGEST_AMOUNT)),
    FIELD("relics", FIELD_TEXT, RosterUnit, relics, NONE, "Those that it has gained.",
          UP_TO(MOST_IDS)),
};

static const Schema ROSTER_SCHEMA = SCHEMA("unit", RosterUnit, ROSTER_FIELDS, NULL);

static const char *const STAGE_NAMES[] = {
    [CHAPTER_DONE] = "done", [CHAPTER_BEGUN] = "begun", [CHAPTER_WON] = "won", NULL};

static const Field STATE_FIELDS[] = {
    FIELD("campaign", FIELD_TEXT, CampaignState, campaign, REQUIRED, "The campaign's id."),
    FIELD("key", FIELD_TEXT, CampaignState, key, NONE, "Its name in the progress."),
    FIELD("parent", FIELD_TEXT, CampaignState, parent, NONE, "The key of the state before it."),
    FIELD("path", FIELD_TEXT, CampaignState, path, NONE, "The missions so far.", UP_TO(MOST_IDS)),
    FIELD("stage", FIELD_CHOICE, CampaignState, stage, "done", "How far the last has got.",
          .names = STAGE_NAMES),
    FIELD("variables", FIELD_RECORD, CampaignState, variables, NONE, "Their values.",
          .schema = &VALUE_SCHEMA, UP_TO(MOST_IDS)),
    FIELD("roster", FIELD_RECORD, CampaignState, roster, NONE, "The player's units.",
          .schema = &ROSTER_SCHEMA, UP_TO(MAX_ROSTER)),
    FIELD("squad", FIELD_TEXT, CampaignState, squad, NONE, "As last chosen.", UP_TO(MOST_IDS)),
    FIELD("upgrades", FIELD_TEXT, CampaignState, upgrades, NONE, "In the order gained.",
          UP_TO(MOST_UPGRADES)),
};

const Schema CAMPAIGN_STATE_SCHEMA = SCHEMA("campaign state", CampaignState, STATE_FIELDS, NULL);

CampaignState startingState(const Campaign *campaign, Arena *arena)
{
    CampaignState state = {.campaign = arenaString(arena, campaign->id)};
    for (int i = 0; i < campaign->roster.count; i++) {
        putRosterUnit(&state, (RosterUnit){.unit = campaign->roster.items[i]->id}, arena);
    }
    return state;
}

static bool readState(const Node *node, Arena *arena, CampaignState *state)
{
    Diagnostics problems = {0};
    *state = (CampaignState){0};
    readRecord(&(Reader){.arena = arena, .diagnostics = &problems}, &CAMPAIGN_STATE_SCHEMA, node,
               node->place, state);
    bool isValid = problems.errors == 0;
    freeDiagnostics(&problems);
    return isValid;
}

static const char *copyId(const char *id, Arena *arena)
{
    return id ? arenaString(arena, id) : NULL;
}

static IdList copyIds(IdList ids, Arena *arena)
{
    const char **items = arenaAllocate(arena, (size_t)ids.count, sizeof *items);
    for (int i = 0; i < ids.count; i++) {
        items[i] = copyId(ids.items[i], arena);
    }
    return (IdList){items, ids.count};
}

CampaignState copyState(const CampaignState *state, Arena *arena)
{
    NamedValue *values =
        arenaCopy(arena, state->variables.items, (size_t)state->variables.count, sizeof *values);
    for (int i = 0; i < state->variables.count; i++) {
        values[i].name = copyId(values[i].name, arena);
    }
    RosterUnit *roster =
        arenaCopy(arena, state->roster.items, (size_t)state->roster.count, sizeof *roster);
    for (int i = 0; i < state->roster.count; i++) {
        roster[i].unit = copyId(roster[i].unit, arena);
        roster[i].relics = copyIds(roster[i].relics, arena);
    }
    return (CampaignState){.campaign = copyId(state->campaign, arena),
                           .key = copyId(state->key, arena),
                           .parent = copyId(state->parent, arena),
                           .path = copyIds(state->path, arena),
                           .stage = state->stage,
                           .variables = {values, state->variables.count},
                           .roster = {roster, state->roster.count},
                           .squad = copyIds(state->squad, arena),
                           .upgrades = copyIds(state->upgrades, arena)};
}

const char *encodeState(const CampaignState *state, Arena *arena)
{
    return writeYaml(recordToNode(arena, &CAMPAIGN_STATE_SCHEMA, state), arena).data;
}

bool decodeState(const char *text, Arena *arena, CampaignState *state)
{
    if (!text) {
        return false;
    }
    Diagnostics ignored = {0};
    Bytes bytes = {arenaString(arena, text), strlen(text)};
    const Node *root = parseYaml(arena, "story", bytes, &ignored);
    freeDiagnostics(&ignored);
    return root && root->kind == NODE_MAP && readState(root, arena, state);
}

/* A copy of the items, with room for one more. */
static void *withRoom(const void *items, int count, size_t size, Arena *arena)
{
    void *longer = arenaAllocate(arena, (size_t)count + 1, size);
    return count > 0 ? memcpy(longer, items, (size_t)count * size) : longer;
}

bool listsId(IdList ids, const char *id)
{
    for (int i = 0; i < ids.count; i++) {
        if (sameIgnoringCase(ids.items[i], id)) {
            return true;
        }
    }
    return false;
}

IdList withId(IdList ids, const char *id, Arena *arena)
{
    const char **items = withRoom((const void *)ids.items, ids.count, sizeof *items, arena);
    items[ids.count] = arenaString(arena, id);
    return (IdList){items, ids.count + 1};
}

IdList withoutId(IdList ids, const char *id, Arena *arena)
{
    IdList rest = {arenaAllocate(arena, (size_t)ids.count, sizeof *ids.items), 0};
    for (int i = 0; i < ids.count; i++) {
        if (!sameIgnoringCase(ids.items[i], id)) {
            rest.items[rest.count++] = ids.items[i];
        }
    }
    return rest;
}

const CampaignVariable *findCampaignVariable(const Campaign *campaign, const char *name)
{
    for (int i = 0; i < campaign->variables.count; i++) {
        if (strcmp(campaign->variables.items[i].name, name) == 0) {
            return &campaign->variables.items[i];
        }
    }
    return NULL;
}

/* The count of the values if none has that name. */
static int indexOfValue(NamedValues values, const char *name)
{
    int index = 0;
    while (index < values.count && strcmp(values.items[index].name, name) != 0) {
        index++;
    }
    return index;
}

int valueIn(const Campaign *campaign, const CampaignState *state, const char *name)
{
    int index = indexOfValue(state->variables, name);
    if (index < state->variables.count) {
        return state->variables.items[index].value;
    }
    const CampaignVariable *declared = findCampaignVariable(campaign, name);
    return declared ? declared->start : 0;
}

NamedValues valuesIn(const Campaign *campaign, const CampaignState *state, Arena *arena)
{
    NamedValue *values = arenaAllocate(arena, (size_t)campaign->variables.count, sizeof *values);
    for (int i = 0; i < campaign->variables.count; i++) {
        const char *name = campaign->variables.items[i].name;
        values[i] = (NamedValue){name, valueIn(campaign, state, name)};
    }
    return (NamedValues){values, campaign->variables.count};
}

NamedValues withValue(NamedValues values, const char *name, int value, Arena *arena)
{
    int index = indexOfValue(values, name);
    NamedValue *items = withRoom(values.items, values.count, sizeof *items, arena);
    items[index] =
        (NamedValue){arenaString(arena, name), clampInt(value, -LARGEST_AMOUNT, LARGEST_AMOUNT)};
    return (NamedValues){items, maxInt(values.count, index + 1)};
}

bool parseValues(const char *text, Arena *arena, NamedValues *values)
{
    static const char NAME_LETTERS[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    for (int count = 0; count < MAX_CAMPAIGN_VARIABLES; count++) {
        text += strspn(text, " ");
        size_t length = strspn(text, NAME_LETTERS);
        if (length == 0 || length >= NAME_SIZE || text[length] != '=') {
            return false;
        }
        char *end = NULL;
        long long value = strtoll(text + length + 1, &end, 10);
        if (end == text + length + 1 || value < -LARGEST_AMOUNT || value > LARGEST_AMOUNT) {
            return false;
        }
        *values = withValue(*values, arenaText(arena, text, length), (int)value, arena);
        if (*end != ',') {
            return !*end;
        }
        text = end + 1;
    }
    return false;
}

const RosterUnit *findRosterUnit(const CampaignState *state, const char *unit)
{
    for (int i = 0; i < state->roster.count; i++) {
        if (sameIgnoringCase(state->roster.items[i].unit, unit)) {
            return &state->roster.items[i];
        }
    }
    return NULL;
}

void putRosterUnit(CampaignState *state, RosterUnit entry, Arena *arena)
{
    const RosterUnit *old = findRosterUnit(state, entry.unit);
    int index = old ? (int)(old - state->roster.items) : state->roster.count;
    if (index < MAX_ROSTER) {
        RosterUnit *items = withRoom(state->roster.items, state->roster.count, sizeof entry, arena);
        entry.unit = arenaString(arena, entry.unit);
        items[index] = entry;
        state->roster.items = items;
        state->roster.count += !old;
    }
}

void addUpgradeTo(CampaignState *state, const Upgrade *upgrade, Arena *arena)
{
    if (state->upgrades.count < MOST_UPGRADES) {
        state->upgrades = withId(state->upgrades, upgrade->id, arena);
    }
}

int chapterWithId(const Campaign *campaign, const char *id)
{
    for (int i = 0; i < campaign->chapters.count; i++) {
        if (sameIgnoringCase(campaign->chapters.items[i].id, id)) {
            return i;
        }
    }
    return -1;
}

int lastChapterOf(const Campaign *campaign, const CampaignState *state)
{
    return state->path.count > 0 ? chapterWithId(campaign, state->path.items[state->path.count - 1])
                                 : -1;
}
