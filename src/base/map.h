/* A hash table from strings to pointers. A zeroed map is empty. Keys are borrowed. */
#ifndef GPUWHY_BASE_MAP_H
#define GPUWHY_BASE_MAP_H

#include "base/arena.h"

struct map {
    struct map_slot *slots;
    size_t count;
    size_t capacity;
};

void *map_get(const struct map *map, const char *key);
void map_put(struct arena *arena, struct map *map, const char *key, void *value);

/* A copy that can change without changing the original. */
struct map map_clone(struct arena *arena, struct map map);

#endif
