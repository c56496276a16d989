/* Open addressing with linear probing. The capacity is a power of two and the table is at most
 * half full, so every search ends at an empty slot. Entries are never removed. */
#include "base/table.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/allocation.h"
#include "base/hash.h"

typedef struct TableSlot {
    const char *key;
    void *value;
} TableSlot;

/* The key's slot, or the empty one where it would go. */
static TableSlot *findSlot(const Table *table, const char *key)
{
    assert(table->count < table->capacity && (table->capacity & (table->capacity - 1)) == 0);
    size_t mask = (size_t)table->capacity - 1;
    size_t index = (size_t)hashText(0, key) & mask;
    while (table->slots[index].key && strcmp(table->slots[index].key, key) != 0) {
        index = (index + 1) & mask;
    }
    return &table->slots[index];
}

static void growTable(Table *table)
{
    Table grown = {.capacity = table->capacity ? table->capacity * 2 : 16, .count = table->count};
    grown.slots = allocate((size_t)grown.capacity, sizeof *grown.slots);
    for (int i = 0; i < table->capacity; i++) {
        if (table->slots[i].key) {
            *findSlot(&grown, table->slots[i].key) = table->slots[i];
        }
    }
    free(table->slots);
    *table = grown;
}

void *tableGet(const Table *table, const char *key)
{
    return table->capacity ? findSlot(table, key)->value : NULL;
}

void tableSet(Table *table, const char *key, void *value)
{
    if (table->count * 2 >= table->capacity) {
        growTable(table);
    }
    TableSlot *slot = findSlot(table, key);
    if (!slot->key) {
        slot->key = key;
        table->count++;
    }
    slot->value = value;
}

void freeTable(Table *table)
{
    free(table->slots);
    *table = (Table){0};
}
