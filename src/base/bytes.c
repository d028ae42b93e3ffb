#include "base/bytes.h"

#include <string.h>

/* Ten times the largest table seen: the symbol names of TensorFlow. */
enum { LARGEST_VIEW = 1024 * 1024 * 1024 };

struct bytes bytes_slice(struct bytes bytes, uint64_t offset, uint64_t size)
{
    return size && bytes_hold(bytes, offset, size) ? (struct bytes){bytes.data + offset, size}
                                                   : (struct bytes){0};
}

const char *bytes_string(struct bytes bytes, uint64_t offset)
{
    if (offset >= bytes.size) {
        return NULL;
    }
    const unsigned char *start = bytes.data + offset;
    return memchr(start, 0, bytes.size - offset) ? (const char *)start : NULL;
}

size_t bytes_find(struct bytes bytes, const char *text)
{
    size_t length = strlen(text);
    for (size_t offset = 0; bytes.data && bytes_hold(bytes, offset, length); offset++) {
        const unsigned char *first = memchr(bytes.data + offset, text[0], bytes.size - offset - length + 1);
        if (!first) {
            break;
        }
        offset = (size_t)(first - bytes.data);
        if (memcmp(first, text, length) == 0) {
            return offset;
        }
    }
    return bytes.size;
}

bool source_holds(const struct source *source, uint64_t offset, uint64_t size)
{
    return offset <= source->size && size <= source->size - offset;
}

struct bytes source_read(struct source *source, uint64_t offset, void *into, size_t size)
{
    bool read = size && source_holds(source, offset, size) && source->read(source, offset, into, size);
    return read ? (struct bytes){into, size} : (struct bytes){0};
}

struct bytes source_view(struct source *source, uint64_t offset, uint64_t size)
{
    bool fits = size && size <= LARGEST_VIEW && source_holds(source, offset, size);
    const void *data = fits ? source->view(source, offset, size) : NULL;
    return data ? (struct bytes){data, size} : (struct bytes){0};
}
