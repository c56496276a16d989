/* A dump is a header and then one function. A function is its code, constants, upvalues, nested
 * functions and debug information, each as a count and that many items. Lua's own interface shows
 * none of these, but the format is the same in every release of 5.4. */
#include "script/bytecode.h"

#include <assert.h>
#include <stdint.h>
#include <string.h>

enum {
    /* A signature, two versions, six check bytes, three sizes, two sample numbers, and a count. */
    HEADER_SIZE = 4 + 2 + 6 + 3 + sizeof(lua_Integer) + sizeof(lua_Number) + 1,
    TAG_INTEGER = LUA_TNUMBER,
    TAG_FLOAT = LUA_TNUMBER | 16,
    JUMP_BIAS = (1 << 24) - 1,
    ABSOLUTE_LINE = 0x80 /* in place of a difference: the line is in the list that follows */
};

typedef ARRAY(unsigned char) Dump;

typedef struct DumpReader {
    const unsigned char *next;
    Arena *arena;
} DumpReader;

static int appendToDump(lua_State *lua, const void *bytes, size_t size, void *context)
{
    (void)lua;
    Dump *dump = context;
    ARRAY_RESERVE(dump, dump->count + (int)size);
    memcpy(dump->items + dump->count, bytes, size);
    dump->count += (int)size;
    return 0;
}

/* Seven bits to a byte, highest first. The top bit marks the last byte. */
static int readCount(DumpReader *reader)
{
    int count = 0;
    unsigned char byte;
    do {
        byte = *reader->next++;
        count = count << 7 | (byte & 0x7f);
    } while (!(byte & 0x80));
    return count;
}

static Constant readString(DumpReader *reader)
{
    int size = readCount(reader);
    size_t length = size > 0 ? (size_t)size - 1 : 0;
    Constant string = {arenaText(reader->arena, (const char *)reader->next, length), length};
    reader->next += length;
    return string;
}

#define READ_LIST_SIZE(reader, list) \
    ((list).count = readCount(reader), \
     (list).items = arenaAllocate((reader)->arena, (size_t)(list).count, sizeof *(list).items))

static void readCode(DumpReader *reader, Prototype *function)
{
    READ_LIST_SIZE(reader, function->code);
    for (int pc = 0; pc < function->code.count; pc++) {
        uint32_t word;
        memcpy(&word, reader->next, sizeof word);
        reader->next += sizeof word;
        function->code.items[pc] = (Instruction){.op = (int)(word & 0x7f),
                                                 .a = (int)(word >> 7 & 0xff),
                                                 .k = word >> 15 & 1,
                                                 .b = (int)(word >> 16 & 0xff),
                                                 .c = (int)(word >> 24),
                                                 .bx = (int)(word >> 15),
                                                 .jump = (int)(word >> 7) - JUMP_BIAS};
    }
}

static void readConstants(DumpReader *reader, Prototype *function)
{
    READ_LIST_SIZE(reader, function->constants);
    for (int i = 0; i < function->constants.count; i++) {
        int tag = *reader->next++;
        if ((tag & 0xf) == LUA_TSTRING) {
            function->constants.items[i] = readString(reader);
        } else if (tag == TAG_INTEGER) {
            reader->next += sizeof(lua_Integer);
        } else if (tag == TAG_FLOAT) {
            reader->next += sizeof(lua_Number);
        }
    }
}

static void readLines(DumpReader *reader, Prototype *function)
{
    int count = readCount(reader);
    assert(count == function->code.count);
    const unsigned char *differences = reader->next;
    reader->next += count;
    readCount(reader); /* of absolute lines */
    int line = function->line;
    for (int pc = 0; pc < count; pc++) {
        if (differences[pc] == ABSOLUTE_LINE) {
            readCount(reader); /* its pc */
            line = readCount(reader);
        } else {
            line += differences[pc] < 0x80 ? differences[pc] : differences[pc] - 0x100;
        }
        function->code.items[pc].line = line;
    }
}

static void readNames(DumpReader *reader, Prototype *function)
{
    for (int locals = readCount(reader); locals > 0; locals--) {
        readString(reader);
        readCount(reader); /* where its scope starts and ends */
        readCount(reader);
    }
    int count = readCount(reader);
    assert(count == function->upvalues.count);
    for (int i = 0; i < count; i++) {
        function->upvalues.items[i].name = readString(reader).text;
    }
}

static void readFunction(DumpReader *reader, Prototype *function)
{
    readString(reader); /* the chunk's name */
    function->line = readCount(reader);
    readCount(reader); /* its last line */
    reader->next += 3; /* its parameters, whether it takes more, and its registers */
    readCode(reader, function);
    readConstants(reader, function);
    READ_LIST_SIZE(reader, function->upvalues);
    for (int i = 0; i < function->upvalues.count; i++, reader->next += 3) {
        function->upvalues.items[i] =
            (Upvalue){.isParentsLocal = reader->next[0], .index = reader->next[1]};
    }
    READ_LIST_SIZE(reader, function->children);
    for (int i = 0; i < function->children.count; i++) {
        readFunction(reader, &function->children.items[i]);
    }
    readLines(reader, function);
    readNames(reader, function);
}

const Prototype *readPrototype(lua_State *lua, Arena *arena)
{
    Dump dump = {0};
    lua_dump(lua, appendToDump, &dump, false);
    assert(dump.count > HEADER_SIZE);
    DumpReader reader = {dump.items + HEADER_SIZE, arena};
    Prototype *function = arenaAllocate(arena, 1, sizeof *function);
    readFunction(&reader, function);
    assert(reader.next == dump.items + dump.count);
    ARRAY_FREE(&dump);
    return function;
}
