/* cmocka, and an arena for each test. */
#ifndef GPUWHY_TESTS_UNIT_H
#define GPUWHY_TESTS_UNIT_H

#include "base/arena.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>

#include <cmocka.h>

static inline int arena_set_up(void **state)
{
    *state = arena_create();
    return 0;
}

static inline int arena_tear_down(void **state)
{
    arena_destroy(*state);
    return 0;
}

#define TEST(function) cmocka_unit_test_setup_teardown(function, arena_set_up, arena_tear_down)

/* xorshift32: the same numbers in every run. */
static inline uint32_t next_random(uint32_t *seed)
{
    *seed ^= *seed << 13;
    *seed ^= *seed >> 17;
    *seed ^= *seed << 5;
    return *seed;
}

#endif
