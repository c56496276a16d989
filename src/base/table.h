/* A hash table from text to pointers. It owns neither keys nor values. All zeroes is empty. */
#pragma once

typedef struct Table {
    struct TableSlot *slots;
    int capacity;
    int count;
} Table;

/* NULL if the key is absent. */
void *tableGet(const Table *table, const char *key);
void tableSet(Table *table, const char *key, void *value);
void freeTable(Table *table);
