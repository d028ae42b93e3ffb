/* Where else a library is installed. This is sought only after a failure. */
#include "base/version.h"
#include "format/metadata.h"
#include "gather/loader/internal.h"

struct hunt {
    struct loader *loader;
    const struct library *library;
    const struct link_fault *fault;
    const char *stem;
    const struct image *loaded;
    strings visited;
    copies found;
};

static strings other_directories(struct loader *loader)
{
    const struct host *host = loader->host;
    if (!loader->knows_other_directories) {
        strings roots = host_find(host, host->places, NULL, knowledge_places(host->knowledge, "toolkits"));
        EACH (const char, root, roots) {
            strings folders =
                host_find(host, host->places, root, knowledge_places(host->knowledge, "toolkit-libraries"));
            strings_add_all(host->arena, &loader->other_directories, folders);
        }
        strings others =
            host_find(host, host->places, NULL, knowledge_places(host->knowledge, "other-libraries"));
        strings_add_all(host->arena, &loader->other_directories, others);
        loader->knows_other_directories = true;
    }
    return loader->other_directories;
}

static bool cures(const struct link_fault *fault, const struct elf *elf)
{
    struct elf_query query = elf_query(str_or(fault->symbol, ""), fault->version);
    return (!fault->version || elf_serves_version(elf, fault->version)) &&
           (!fault->symbol || elf_lookup(elf, &query));
}

static enum copy_kind kind_of(const struct hunt *hunt, const char *name, const struct elf *elf)
{
    bool has_soname = str_equal(elf->soname, hunt->library->name);
    /* A name without a version, as Paddle asks for, is served by any soname. */
    bool any_will_do = !library_suffix(hunt->library->name) || !elf->soname;
    if (str_equal(name, hunt->library->name) && (has_soname || any_will_do)) {
        return COPY_EXACT;
    }
    return has_soname || !library_suffix(hunt->library->name) ? COPY_UNLINKED : COPY_OTHER_VERSION;
}

static void consider(struct hunt *hunt, const char *directory, const char *name, bool on_search_path)
{
    struct loader *loader = hunt->loader;
    const char *path = path_join(loader->arena, directory, name);
    const struct image *image = loader_image(loader, path);
    if (!image_is_sound(image) || image == hunt->loaded || image->elf.machine != loader->machine) {
        return;
    }
    enum copy_kind kind = kind_of(hunt, name, &image->elf);
    if (hunt->fault ? kind == COPY_EXACT && cures(hunt->fault, &image->elf)
                    : kind != COPY_OTHER_VERSION || library_suffix(name)) {
        struct copy *copy = NEW(loader->arena, struct copy);
        *copy = (struct copy){kind, path, str_or(library_version_at(loader, path), library_suffix(name)),
                              stack_in_environment(loader->host->stack, path), on_search_path};
        PUSH(loader->arena, &hunt->found, copy);
    }
}

static void search_directories(struct hunt *hunt, strings directories, bool on_search_path)
{
    const struct fs *fs = hunt->loader->host->fs;
    struct arena *arena = hunt->loader->arena;
    EACH (const char, directory, directories) {
        const char *real = fs_is_directory(fs, directory) ? fs_real_path(fs, directory) : NULL;
        if (!real || strings_contain(hunt->visited, real) || str_ends(real, "/stubs")) {
            continue;
        }
        PUSH(arena, &hunt->visited, real);
        directory = fs_tidy_path(fs, directory);
        consider(hunt, directory, hunt->library->name, on_search_path);
        strings names = hunt->loaded ? (strings){0} : fs_list(fs, directory);
        EACH (const char, name, names) {
            if (str_starts(str_after(name, hunt->stem), ".so") && is_shared_library_name(name) &&
                !str_equal(name, hunt->library->name)) {
                consider(hunt, directory, name, on_search_path);
            }
        }
    }
}

copies loader_find_copies(const struct process *process, const struct object *requester,
                          const struct library *library, const struct link_fault *fault)
{
    struct loader *loader = process->loader;
    struct hunt hunt = {loader, library, fault, library_stem(loader->arena, library->name), NULL, {0}, {0}};
    hunt.loaded = library->state == LIBRARY_LOADED ? loader_image(loader, library->path) : NULL;
    search_directories(&hunt, loader_directories(process, requester, library->name), true);
    search_directories(&hunt, other_directories(loader), false);
    return hunt.found;
}
