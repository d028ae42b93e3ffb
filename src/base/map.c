#include "base/map.h"

#include <stdint.h>
#include <string.h>

struct map_slot {
    const char *key;
    void *value;
};

static struct map_slot *find_slot(const struct map *map, const char *key)
{
    uint32_t hash = 2166136261U; /* FNV-1a */
    for (const char *c = key; *c; c++) {
        hash = (hash ^ (unsigned char)*c) * 16777619U;
    }
    size_t index = hash & (map->capacity - 1);
    while (map->slots[index].key && strcmp(map->slots[index].key, key) != 0) {
        index = (index + 1) & (map->capacity - 1);
    }
    return &map->slots[index];
}

void *map_get(const struct map *map, const char *key)
{
    return map->count && key ? find_slot(map, key)->value : NULL;
}

static void grow(struct arena *arena, struct map *map)
{
    struct map old = *map;
    map->capacity = old.capacity ? old.capacity * 2 : 16;
    map->slots = arena_alloc(arena, map->capacity * sizeof(struct map_slot));
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].key) {
            *find_slot(map, old.slots[i].key) = old.slots[i];
        }
    }
}

void map_put(struct arena *arena, struct map *map, const char *key, void *value)
{
    if (map->count * 2 >= map->capacity) {
        grow(arena, map);
    }
    struct map_slot *slot = find_slot(map, key);
    map->count += slot->key == NULL;
    *slot = (struct map_slot){key, value};
}

struct map map_clone(struct arena *arena, struct map map)
{
    if (map.capacity) {
        size_t size = map.capacity * sizeof(struct map_slot);
        map.slots = memcpy(arena_alloc(arena, size), map.slots, size);
    }
    return map;
}
