/* A Schema is a table of the fields of one kind of record. It drives loading, defaults, range
 * checks, "did you mean", writing (data/record_writer.h) and the modding reference. This module
 * knows no particular record; the tables are in content/ and save/. */
#pragma once

#include <stddef.h>

#include "base/table.h"
#include "data/files/files.h"
#include "data/node.h"

/* Each is followed by the C type that it fills. */
typedef enum FieldType {
    FIELD_INT,    /* int */
    FIELD_NUMBER, /* double */
    FIELD_BOOL,   /* bool */
    FIELD_TEXT,   /* const char * */
    FIELD_CHOICE, /* an enum, from `names` */
    FIELD_FLAGS,  /* unsigned: one bit for each of `names` */
    FIELD_COLOUR, /* Colour */
    FIELD_RANGE,  /* two ints, low and high, from "3-7" or "5" */
    FIELD_POINT,  /* Point, from [x, y] */
    FIELD_SPRITE, /* const char *: an id from the reader's sprite catalogue, or a PNG file */
    FIELD_SOUND,  /* const char *: a sound file in the game or a mod */
    FIELD_FILE,   /* const char *: a file in the game or a mod */
    FIELD_REF,    /* a pointer to a record of `catalogue`, from its id */
    FIELD_RECORD, /* a struct that `schema` describes */
    FIELD_NODE,   /* const Node *, for the caller to read */
    FIELD_TYPE_COUNT
} FieldType;

/* A position in the reader's array of catalogues. Whoever makes that array names the values. */
typedef unsigned CatalogueIndex;

typedef struct Schema Schema;
typedef struct Reader Reader;
typedef struct Catalogue Catalogue;

typedef struct Field Field;

/* One value being read. */
typedef struct ValueRead {
    Reader *reader;
    const Field *field;
    const Node *node;
    const char *text; /* without the spaces around it */
    void *member;
} ValueRead;

/* Reads and writes a value that no FieldType describes exactly. The field's own type is then the
 * nearest one, which serves wherever a member here is NULL. */
typedef struct Codec {
    void (*read)(const ValueRead *value); /* reports a wrong value */
    const Node *(*write)(Arena *arena, const Field *field, const void *member);
    const char *noun;       /* what it accepts, for messages and the reference */
    const char *jsonSchema; /* the same, for editors */
} Codec;

struct Field {
    const char *key;
    FieldType type;
    size_t offset;
    const char *fallback; /* the default, as it would be written; "" for none; NULL if required */
    const char *help;
    double min, max;
    bool isList; /* the member is a LIST of the type, of at most `longest` */
    int longest;
    const char *const *names; /* ends with NULL */
    /* For a choice that decides which other keys the record takes: a string for each of `names`,
     * such as "type at!", where '!' marks a needed key. */
    const char *const *keysByChoice;
    const char *const *helpByChoice; /* for the reference; may be NULL */
    bool needsEntries;               /* a list that must not be empty */
    CatalogueIndex catalogue;        /* for FIELD_REF */
    const Schema *schema;
    const Codec *codec; /* may be NULL */
};

struct Schema {
    const char *noun;
    size_t size;
    const Field *fields;
    int fieldCount;
    /* May be NULL. Checks or computes what depends on several fields. The records that this one
     * refers to may still be empty. */
    void (*finish)(Reader *reader, const Node *node, void *record);
    /* May be NULL. Can change what the records of a catalogue get through `extends`. `inherited`
     * has each record's fields merged with its ancestors', or NULL; the records' own nodes are
     * still as written. */
    void (*filterInherited)(Arena *arena, const Catalogue *catalogue, const Node **inherited);
};

/* The last argument is `finish`. Designated members may follow it. */
#define SCHEMA(name, Type, table, ...) \
    { \
        .noun = (name), .size = sizeof(Type), .fields = (table), .fieldCount = COUNT_OF(table), \
        .finish = __VA_ARGS__ \
    }

typedef struct Record {
    const char *id;
    void *data;
    const struct RecordLayer *layers; /* what each has written, from the last down */
    const Node *own;                  /* those merged, with their edits not worked out */
    const Node *node; /* with all that it inherits; NULL if that could not be worked out */
    Place place;      /* of its id */
    bool hasErrors;   /* it has errors, so some fields may be zero */
} Record;

/* Records by id; each starts with `const char *id`. A group has no records or schema of its own,
 * and stands for the catalogues that it lists. */
struct Catalogue {
    const char *noun;                   /* for messages, such as "unit" */
    LIST(const CatalogueIndex) members; /* of a group, in the order they are searched */
    const Schema *schema;
    LIST(Record) records; /* in file order */
    Table byId;
    const Node *builtIn; /* the game's own file, or NULL */
    bool broken;         /* some layer's file could not be read, so ids may be missing */
};

/* The context for reading records. Whatever is read belongs to the arena. */
struct Reader {
    Arena *arena;
    Diagnostics *diagnostics;
    const Files *files;
    const Catalogue *catalogues; /* may be NULL if no field is a reference or a sprite */
    CatalogueIndex spriteCatalogue;
    Names *diskFiles; /* if not NULL, collects paths read from outside the layers */
    void *context;    /* for codecs */
};

/* Fills `record`, which must be all zeroes, and reports every mistake. A field that is wrong is
 * left as zero, so the record must not be used if there were errors. `owner` is where a missing
 * field is reported. */
void readRecord(Reader *reader, const Schema *schema, const Node *node, Place owner, void *record);
/* Changes only the fields that the node names, at any depth, in a record that is already filled. */
void readChanges(Reader *reader, const Schema *schema, const Node *node, void *record);
/* One value, or a list of them, into the member that `field` describes. */
void readField(Reader *reader, const Field *field, const Node *node, void *record);
/* The bytes that one value of the field takes. */
size_t fieldSize(const Field *field);

/* Visits each sprite and sound that the record names, however deep. */
typedef void (*AssetVisitor)(void *context, const Field *field, const char *name);
void visitAssets(const Schema *schema, const void *record, AssetVisitor visit, void *context);

/* Looks in catalogues[which] for the id, in any letter case. NULL if there is none. */
const Record *findRecord(const Catalogue *catalogues, CatalogueIndex which, const char *id);
void suggestRecord(const Catalogue *catalogues, CatalogueIndex which, Suggestion *suggestion);
typedef enum KeyNeed { NEED_ANY, NEED_ABSENT, NEED_OPTIONAL, NEED_REQUIRED } KeyNeed;

/* What one choice of a field with `keysByChoice` asks of another key. NEED_ANY if no choice names
 * that key. */
KeyNeed needFor(const Field *selector, int choice, const char *key);
/* What the record's own choices ask of the key. */
KeyNeed needInRecord(const Schema *schema, const void *record, const char *key);
/* The key's value, unless it is missing, null or an empty list. */
const Node *givenValue(const Node *node, const char *key);
/* Where the key's value is, or else the record itself. */
Place placeOfField(const Node *node, const char *key);
