/* A deflate stream as a source that can be read in any order. */
#ifndef GPUWHY_FORMAT_INFLATE_H
#define GPUWHY_FORMAT_INFLATE_H

#include "base/arena.h"
#include "base/bytes.h"

struct packed_range {
    struct source *source;
    uint64_t offset;
    uint64_t size;
    bool deflated; /* false for bytes stored as they are */
};

struct source *inflate_source(struct arena *arena, struct packed_range packed, uint64_t size);

#endif
