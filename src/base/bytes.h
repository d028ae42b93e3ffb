/* The one way to read binary input: bounds-checked and little-endian. */
#ifndef GPUWHY_BASE_BYTES_H
#define GPUWHY_BASE_BYTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct bytes {
    const unsigned char *data;
    size_t size;
};

static inline bool bytes_hold(struct bytes bytes, uint64_t offset, uint64_t size)
{
    return offset <= bytes.size && size <= bytes.size - offset;
}

/* A read past the end gives 0, which ends every chain and table of the formats that we read. */
static inline uint32_t bytes_u8(struct bytes bytes, uint64_t offset)
{
    return offset < bytes.size ? bytes.data[offset] : 0;
}

static inline uint32_t bytes_u16(struct bytes bytes, uint64_t offset)
{
    return bytes_hold(bytes, offset, 2) ? bytes.data[offset] | (uint32_t)bytes.data[offset + 1] << 8 : 0;
}

static inline uint32_t bytes_u32(struct bytes bytes, uint64_t offset)
{
    if (!bytes_hold(bytes, offset, 4)) {
        return 0;
    }
    const unsigned char *at = bytes.data + offset;
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static inline uint64_t bytes_u64(struct bytes bytes, uint64_t offset)
{
    return bytes_hold(bytes, offset, 8)
               ? bytes_u32(bytes, offset) | (uint64_t)bytes_u32(bytes, offset + 4) << 32
               : 0;
}

/* Empty if the range does not fit. */
struct bytes bytes_slice(struct bytes bytes, uint64_t offset, uint64_t size);

/* NULL unless a terminated string starts there. */
const char *bytes_string(struct bytes bytes, uint64_t offset);

/* The offset of `text`, or bytes.size if it is not there. */
size_t bytes_find(struct bytes bytes, const char *text);

/* Bytes that are too many to hold at once: a file, or a member of an archive. */
struct source {
    uint64_t size;
    /* Both are called only with ranges that fit. A view lasts as long as the arena behind the source. */
    bool (*read)(struct source *source, uint64_t offset, void *into, size_t size);
    const void *(*view)(struct source *source, uint64_t offset, size_t size);
};

/* Both give empty bytes if the range does not fit or cannot be read. */
struct bytes source_read(struct source *source, uint64_t offset, void *into, size_t size);
struct bytes source_view(struct source *source, uint64_t offset, uint64_t size);
bool source_holds(const struct source *source, uint64_t offset, uint64_t size);

#endif
