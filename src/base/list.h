/* Growable lists of non-NULL pointers. A zeroed list is empty, and a NULL follows the last item. */
#ifndef GPUWHY_BASE_LIST_H
#define GPUWHY_BASE_LIST_H

#include "base/arena.h"

#include <stdbool.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): these arguments are types and names. */
#define LIST(type)                                                                                           \
    struct {                                                                                                 \
        type **items;                                                                                        \
        size_t count;                                                                                        \
    }

/* Sees the items that were there when it began. Use an index to walk a list that grows meanwhile. */
#define EACH(type, item, list)                                                                               \
    for (type *const *item##_at = (type *const *)(list).items, *item; item##_at && (item = *item##_at);      \
         item##_at++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* `list` is evaluated more than once. Copies of a list share storage: push to only one, or CLONE first. */
#define PUSH(arena, list, item)                                                                              \
    do {                                                                                                     \
        (list)->items = list_reserve((arena), (list)->items, (list)->count);                                 \
        (list)->items[(list)->count] = (item);                                                               \
        (list)->count++;                                                                                     \
    } while (0)

#define CLONE(arena, list) ((list)->items = list_clone((arena), (list)->items, (list)->count))
#define FIRST(list) ((list).count ? (list).items[0] : NULL)
#define LAST(list) ((list).count ? (list).items[(list).count - 1] : NULL)

void *list_reserve(struct arena *arena, void *items, size_t count);
void *list_clone(struct arena *arena, const void *items, size_t count);

typedef LIST(const char) strings;

bool strings_contain(strings list, const char *text);

/* Appends text unless it is NULL or already there. */
void strings_add(struct arena *arena, strings *list, const char *text);
void strings_add_all(struct arena *arena, strings *list, strings more);
void strings_sort(strings list);

#endif
