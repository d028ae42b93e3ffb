/* Region allocation: everything that a run builds lives until its arena is destroyed. */
#ifndef GPUWHY_BASE_ARENA_H
#define GPUWHY_BASE_ARENA_H

#include <stddef.h>

struct arena;

struct arena *arena_create(void);
void arena_destroy(struct arena *arena);

/* Zeroed memory. Never NULL: running out of memory ends the program, with status 2. */
void *arena_alloc(struct arena *arena, size_t size);

/* Calls release(resource) when the arena is destroyed, latest first. */
void arena_defer(struct arena *arena, void (*release)(void *), void *resource);

/* Passes through what another allocator returned, and ends the program if that is NULL. */
void *arena_require(void *memory);

#define NEW(arena, type) ((type *)arena_alloc((arena), sizeof(type)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
