/* A wheel is not installed, so its libraries are not resolved: each need is either in the wheel or left to
 * others. */
#include "format/fatbin.h"
#include "format/zip.h"
#include "gather/environment/environment.h"
#include "gather/file/file.h"
#include "gather/packages/packages.h"

enum { LARGEST_METADATA = 1 << 20 };

struct reading {
    const struct host *host;
    struct package *package;
    struct zip *zip;
    struct map bundled;
    uint64_t largest_code;
};

static void read_metadata(const struct reading *reading, const struct zip_member *member)
{
    struct arena *arena = reading->host->arena;
    struct package *package = reading->package;
    struct source *source = zip_open_member(arena, reading->zip, member);
    struct bytes bytes =
        source ? source_view(source, 0, member->size < LARGEST_METADATA ? member->size : LARGEST_METADATA)
               : (struct bytes){0};
    const char *text = bytes.size ? str_slice(arena, (const char *)bytes.data, bytes.size) : NULL;
    const char *name = metadata_value(arena, text, "Name");
    package->name = name ? metadata_normalize(arena, name) : package->name;
    package->version = metadata_value(arena, text, "Version");
    package->requires = dependencies_parse(arena, metadata_values(arena, text, "Requires-Dist"), NULL);
    build_from_tags(arena, package);
}

static const struct dependency *declared_wheel(const struct reading *reading, const char *name)
{
    const struct dependency *plain = package_dependency(reading->package, name);
    return plain || !name
               ? plain
               : package_dependency(reading->package, str_format(reading->host->arena, "%s-cu*", name));
}

static const char *supplier_of(const struct reading *reading, const char *name)
{
    const struct host *host = reading->host;
    const struct component *component = knowledge_component(host->arena, host->knowledge, name);
    const struct profile *framework = knowledge_profile_providing(host->knowledge, name);
    const struct dependency *wheel = component ? declared_wheel(reading, component->wheel) : NULL;
    if (map_get(&reading->bundled, name)) {
        return "this wheel";
    }
    if (wheel) {
        return str_format(host->arena, "%s%s", wheel->name, wheel->range);
    }
    if (framework) {
        return str_format(host->arena, "import %s", framework->id);
    }
    return component && component->kind == COMPONENT_DRIVER ? "the driver" : "outside the wheel";
}

static void add_needs(const struct reading *reading, const struct library *parent, const struct elf *elf)
{
    struct arena *arena = reading->host->arena;
    EACH (const char, needed, elf->needed) {
        struct library *library = NEW(arena, struct library);
        const char *name = str_copy(arena, needed);
        *library = (struct library){.name = name,
                                    .state = LIBRARY_ASSUMED,
                                    .via = supplier_of(reading, name),
                                    .needed_by = parent->path,
                                    .parent = parent};
        host_classify(reading->host, library);
        PUSH(arena, &reading->package->libraries, library);
        build_from_library(arena, reading->host->knowledge, reading->package, name, parent->path);
    }
}

/* The library with the most device code speaks for the wheel. */
static void read_code(struct reading *reading, const struct elf *elf, const char *name)
{
    struct elf_range code = elf_section(elf, ".nv_fatbin");
    if (code.size > reading->largest_code) {
        reading->largest_code = code.size;
        reading->package->targets =
            fatbin_targets(reading->host->arena, elf->source, code.offset, code.size, SIZE_MAX);
        reading->package->targets_origin = name;
    }
}

static void read_library(struct reading *reading, const struct zip_member *member)
{
    struct arena *arena = reading->host->arena;
    struct arena *scratch = arena_create();
    struct source *source = zip_open_member(scratch, reading->zip, member);
    struct elf elf;
    if (source && elf_read(scratch, source, &elf) == ELF_SOUND) {
        struct library *library = NEW(arena, struct library);
        *library = (struct library){.name = path_name(member->name),
                                    .path = member->name,
                                    .via = "this wheel",
                                    .glibc = elf_newest_version(arena, &elf, "GLIBC_", true)};
        PUSH(arena, &reading->package->libraries, library);
        vars_offer(arena, &reading->package->build, "binary", member->name, member->name);
        vars_offer(arena, &reading->package->build, "processor", elf_machine_name(elf.machine), member->name);
        build_from_library(arena, reading->host->knowledge, reading->package, library->name, member->name);
        add_needs(reading, library, &elf);
        read_code(reading, &elf, member->name);
    } else {
        host_skip(reading->host, member->name, "it is no sound 64-bit ELF file");
    }
    arena_destroy(scratch);
}

bool wheel_inspect(const struct host *host, struct source *source, struct package *package,
                   struct error *error)
{
    struct reading reading = {host, package, zip_open(host->arena, source, error), {0}, 0};
    if (!reading.zip) {
        return false;
    }
    vars_set(host->arena, &package->build, "kind", "wheel");
    EACH (const struct zip_member, member, reading.zip->members) {
        if (str_ends(str_before(host->arena, member->name, "/"), ".dist-info") &&
            str_equal(path_name(member->name), "METADATA")) {
            read_metadata(&reading, member);
        } else if (is_shared_library_name(member->name)) {
            map_put(host->arena, &reading.bundled, path_name(member->name), package);
        } else if (str_ends(member->name, ".dll") || str_ends(member->name, ".pyd")) {
            host_skip(host, package->origin, "its Windows binaries, since this version reads only ELF");
        }
    }
    EACH (const struct zip_member, member, reading.zip->members) {
        if (is_shared_library_name(member->name)) {
            read_library(&reading, member);
        }
    }
    return true;
}
