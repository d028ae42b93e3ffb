#include "gather/file/file.h"

#include "format/zip.h"
#include "gather/gather.h"
#include "gather/machine/machine.h"
#include "gather/packages/packages.h"

static const char *why_not_loadable(const struct image *image, struct source *source)
{
    unsigned char head[4];
    if (image->is_foreign) {
        return "it is a 32-bit or big-endian ELF file, and CUDA needs a 64-bit one";
    }
    if (image->damage == DAMAGE_EMPTY) {
        return "it is empty";
    }
    if (image->damage == DAMAGE_TRUNCATED) {
        return "it is an ELF file that was cut short";
    }
    if (image->elf.machine) {
        return "it is a damaged ELF file, or one that is not yet linked";
    }
    if (bytes_u16(source_read(source, 0, head, 2), 0) == ('M' | 'Z' << 8)) {
        return "it is a Windows binary, and this version reads only ELF";
    }
    return "it is no ELF library, program or wheel; `gpuwhy explain` reads logs";
}

/* A library may leave symbols to the program that loads it, unless it names the library that has them. */
static void excuse_host_symbols(const struct host *host, struct package *package)
{
    size_t kept = 0;
    EACH (struct link_fault, fault, package->link_faults) {
        if (fault->provider) {
            package->link_faults.items[kept++] = fault;
        } else {
            const char *what =
                str_format(host->arena, "%s, which the program that loads it must define", fault->symbol);
            host_skip(host, fault->requester->name, what);
        }
    }
    while (package->link_faults.count > kept) {
        package->link_faults.items[--package->link_faults.count] = NULL;
    }
}

static void inspect_elf(struct host *host, struct loader *loader, const struct image *image,
                        struct package *package)
{
    bool is_program = !image->elf.is_shared || (image->elf.interpreter && !image->elf.soname);
    loader_aim(loader, image->elf.machine);
    struct process *process = process_start(loader, is_program ? package->origin : NULL);
    if (is_program) {
        process_link_program(process);
    } else {
        process->assumes_a_host = true;
        process_open(process, (struct open_request){.name = package->origin});
    }
    process_open_parts(process);
    process_report(process, package);
    if (!is_program) {
        excuse_host_symbols(host, package);
    }
    package->targets = image_targets(host->arena, image, SIZE_MAX);
    package->targets_origin = package->origin;
    build_from_library(host->arena, host->knowledge, package, str_or(image->elf.soname, ""), package->origin);
    build_from_image(host, package, image, package->origin);
    EACH (const struct library, library, package->libraries) {
        package->version = str_equal(library->path, package->origin) ? library->version : package->version;
    }
    vars_set(host->arena, &package->build, "kind", is_program ? "program" : "library");
    vars_set(host->arena, &package->build, "processor", elf_machine_name(image->elf.machine));
}

bool gather_file(struct stack *stack, const struct knowledge *knowledge, const struct fs *fs,
                 const char *path, struct error *error)
{
    struct host host = {stack->arena, fs, knowledge, stack, {0}, {0}};
    struct source *source = fs_open(fs, path);
    if (!source) {
        bool is_directory = fs_is_directory(fs, path);
        return error_set(error, "cannot read %s: %s%s", path, fs_why_unreadable(fs, path),
                         is_directory ? "; `gpuwhy check` reads environments" : "");
    }
    machine_read(&host);
    struct package *package = stack_add_package(stack, path_name(path), NULL, fs_tidy_path(fs, path));
    package->is_examined = true;
    struct error problem;
    if (zip_is_archive(source)) {
        if (!wheel_inspect(&host, source, package, &problem)) {
            return error_set(error, "cannot read %s: %s", path, problem.message);
        }
    } else {
        struct loader *loader = loader_create(&host);
        const struct image *image = loader_image(loader, path);
        if (!image || !image_is_sound(image)) {
            return error_set(error, "cannot read %s: %s", path,
                             image ? why_not_loadable(image, source) : "it has gone");
        }
        inspect_elf(&host, loader, image, package);
    }
    build_from_targets(stack->arena, knowledge, package);
    build_settle_flavour(package);
    return true;
}
