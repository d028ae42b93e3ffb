#include "base/list.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 4 };

/* The capacity follows from the count: the least power of two that holds the items and their NULL. */
static size_t capacity_for(size_t count)
{
    size_t capacity = FIRST_CAPACITY;
    while (capacity <= count) {
        capacity *= 2;
    }
    return capacity;
}

static void *copy_items(struct arena *arena, const void *items, size_t count, size_t capacity)
{
    void *copy = arena_alloc(arena, capacity * sizeof(void *));
    if (items) {
        memcpy(copy, items, count * sizeof(void *));
    }
    return copy;
}

void *list_reserve(struct arena *arena, void *items, size_t count)
{
    size_t capacity = capacity_for(count + 1);
    return items && capacity == capacity_for(count) ? items : copy_items(arena, items, count, capacity);
}

void *list_clone(struct arena *arena, const void *items, size_t count)
{
    return copy_items(arena, items, count, capacity_for(count));
}

bool strings_contain(strings list, const char *text)
{
    EACH (const char, item, list) {
        if (text && strcmp(item, text) == 0) {
            return true;
        }
    }
    return false;
}

void strings_add(struct arena *arena, strings *list, const char *text)
{
    if (text && !strings_contain(*list, text)) {
        PUSH(arena, list, text);
    }
}

void strings_add_all(struct arena *arena, strings *list, strings more)
{
    EACH (const char, text, more) {
        strings_add(arena, list, text);
    }
}

static int compare_strings(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

void strings_sort(strings list)
{
    if (list.count > 1) {
        qsort((void *)list.items, list.count, sizeof(const char *), compare_strings);
    }
}
