#include "format/fatbin.h"

#define CONTAINER_MAGIC 0xBA55ED50U

enum { CONTAINER_HEADER = 16, ENTRY_HEADER = 48, KIND_PTX = 1, KIND_CUBIN = 2 };
enum { FLAG_ONE_CHIP = 0x100000, FLAG_FAMILY = 0x200000, MOST_TARGETS = 256, LONGEST_PADDING = 4096 };

/* In how many containers a target was seen. */
struct tally {
    struct target *target;
    size_t containers;
    size_t last_container;
};

struct walk {
    struct arena *arena;
    struct source *source;
    targets found;
    struct tally tallies[MOST_TARGETS];
    size_t containers; /* those that hold code */
};

static struct target target_of(struct bytes entry)
{
    struct target target = {.capability = (int)(bytes_u32(entry, 28) % 1000),
                            .is_ptx = bytes_u16(entry, 0) == KIND_PTX};
    if (bytes_u64(entry, 40) & FLAG_ONE_CHIP) {
        target.suffix = 'a';
    } else if (bytes_u64(entry, 40) & FLAG_FAMILY) {
        target.suffix = 'f';
    }
    target.ptx_isa = target.is_ptx ? (int)(bytes_u16(entry, 26) * 10 + bytes_u16(entry, 24)) : 0;
    return target;
}

static bool count_entry(struct walk *walk, struct bytes entry)
{
    struct target seen = target_of(entry);
    struct target *target = targets_include(walk->arena, &walk->found, seen);
    if (walk->found.count > MOST_TARGETS) {
        return false;
    }
    target->entries++;
    target->ptx_isa = seen.ptx_isa > target->ptx_isa ? seen.ptx_isa : target->ptx_isa;
    struct tally *tally = walk->tallies;
    while (tally->target && tally->target != target) {
        tally++;
    }
    tally->target = target;
    tally->containers += tally->last_container != walk->containers;
    tally->last_container = walk->containers;
    return true;
}

static bool read_entries(struct walk *walk, uint64_t offset, uint64_t end)
{
    bool holds_code = false;
    while (offset < end) {
        unsigned char buffer[ENTRY_HEADER];
        struct bytes entry = source_read(walk->source, offset, buffer, sizeof buffer);
        uint64_t header = bytes_u32(entry, 4);
        uint64_t payload = bytes_u64(entry, 8);
        if (header < ENTRY_HEADER || header > end - offset || payload > end - offset - header) {
            return false;
        }
        if (bytes_u16(entry, 0) == KIND_PTX || bytes_u16(entry, 0) == KIND_CUBIN) {
            walk->containers += !holds_code;
            holds_code = true;
            if (!count_entry(walk, entry)) {
                return false;
            }
        }
        offset += header + payload;
    }
    return true;
}

targets fatbin_targets(struct arena *arena, struct source *source, uint64_t offset, uint64_t size,
                       size_t most_containers)
{
    struct walk walk = {.arena = arena, .source = source};
    uint64_t end = offset + size;
    for (size_t padding = 0; offset + CONTAINER_HEADER <= end && walk.containers < most_containers;) {
        unsigned char buffer[CONTAINER_HEADER];
        struct bytes header = source_read(source, offset, buffer, sizeof buffer);
        if (header.size && !bytes_u64(header, 0) && padding < LONGEST_PADDING) {
            offset += 8;
            padding += 8;
            continue;
        }
        uint64_t start = offset + CONTAINER_HEADER;
        uint64_t length = bytes_u64(header, 8);
        if (bytes_u32(header, 0) != CONTAINER_MAGIC || length > end - start ||
            !read_entries(&walk, start, start + length)) {
            return (targets){0};
        }
        offset = start + length;
        padding = 0;
    }
    for (size_t i = 0; i < walk.found.count; i++) {
        walk.tallies[i].target->is_partial = walk.tallies[i].containers * 2 < walk.containers;
    }
    return walk.found;
}
