/* Everything in the data files, loaded and checked by content/load_content.h. It never changes
 * afterwards, so any thread may read it. It borrows the Files, and owns all the rest. */
#pragma once

#include "camera/camera_settings.h"
#include "content/definitions/actions.h"
#include "content/definitions/catalogues.h"
#include "content/definitions/looks.h"
#include "data/schema.h"
#include "mapgen/arena.h"

/* What the skirmish screen offers. */
typedef struct Skirmish {
    Point size;
    LIST(const Point) sizes;
    const Haunting *haunting;
    LIST(const Theme *) themes;
    int rewinds[3]; /* by the opponent's level */
} Skirmish;

/* One of the battles that the demo goes through. */
typedef struct DemoBattle {
    const char *id, *map;
    Point size;               /* 0 for the default */
    const Haunting *haunting; /* may be NULL */
    LIST(const struct RunWizard *) squad;
    LIST(const struct Upgrade *) upgrades;
    int rounds;
} DemoBattle;

typedef struct Content {
    const Files *files;
    Catalogue catalogues[CATALOGUE_COUNT + 1]; /* the last is CATALOGUE_ENTITIES */
    Rules rules;
    Generator generator;
    ArenaSettings arenas;
    Skirmish skirmish;
    CameraSettings camera;
    Style style;
    FontFiles fonts;
    Bindings controls;
    struct Scripts *scripts; /* data/scripts; their errors in play go to rules.faults */
    struct LoadedMods *mods; /* content/mods/loaded_mods.h */
    bool hasErrors;          /* only ever true of the result of loadDraftContent() */
    Arena arena;
} Content;

/* A data file and its schema. */
typedef struct DataFile {
    const char *name;
    const Schema *schema;
    size_t offset; /* in Content, for a file that is one record */
} DataFile;

enum { RECORD_FILE_COUNT = 8 };

extern const DataFile CATALOGUE_FILES[CATALOGUE_COUNT];
extern const DataFile RECORD_FILES[RECORD_FILE_COUNT];

/* An empty Content, for content/load_content.h to fill. */
Content *createContent(const Files *files);
void destroyContent(Content *content);

/* The record with that id, or NULL. */
const void *findData(const Content *content, CatalogueId catalogue, const char *id);
/* The data of the catalogue's record at that index, or NULL past the last. */
const void *dataAt(const Content *content, CatalogueId catalogue, int index);

/* Runs the statement that follows for each record of a catalogue. Do not `break` out of it. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a declaration */
#define FOR_EACH_RECORD(Type, name, content, catalogue) \
    for (int name##Index = 0; dataAt(content, catalogue, name##Index); name##Index++) \
        for (const Type *name = dataAt(content, catalogue, name##Index); name; name = NULL)
/* NOLINTEND(bugprone-macro-parentheses) */

/* A reader for further data, such as a map, that refers to this content's records. */
Reader readerFor(const Content *content, Arena *arena, Diagnostics *diagnostics);
