/* Which program a pyenv shim would run, as libexec/pyenv-version-name and pyenv-which decide. */
#include "base/version.h"
#include "gather/environment/environment.h"

enum { LARGEST_VERSION_FILE = 4096 };

static const char *selected_versions(const struct host *host, const char *root)
{
    const char *selected = host_variable(host, "PYENV_VERSION");
    const char *directory = host->fs->working_directory;
    for (const char *last = NULL; !selected && !str_equal(directory, last);) {
        selected = fs_read_text(host->fs, host->arena, path_join(host->arena, directory, ".python-version"),
                                LARGEST_VERSION_FILE);
        last = directory;
        directory = path_parent(host->arena, directory);
    }
    return selected ? selected
                    : fs_read_text(host->fs, host->arena, path_join(host->arena, root, "version"),
                                   LARGEST_VERSION_FILE);
}

/* "3.11" stands for the newest 3.11.x that is installed. */
static const char *installed_version(const struct host *host, const char *versions, const char *wanted)
{
    const char *newest = NULL;
    strings names = fs_list(host->fs, versions);
    EACH (const char, name, names) {
        if (str_equal(name, wanted)) {
            return name;
        }
        if (version_is_plain(wanted) && version_is_plain(name) && version_agrees(name, wanted) &&
            version_compare(name, newest) > 0) {
            newest = name;
        }
    }
    return newest;
}

static const char *next_on_path(const struct host *host, const char *shims, const char *program)
{
    strings directories = str_words(host->arena, host_variable(host, "PATH"), ":");
    EACH (const char, directory, directories) {
        const char *path = path_join(host->arena, directory, program);
        if (!host_same_file(host, directory, shims) && fs_is_file(host->fs, path)) {
            return path;
        }
    }
    return NULL;
}

const char *pyenv_resolve(const struct host *host, const char *path)
{
    struct arena *arena = host->arena;
    const char *shims = path ? path_parent(arena, path) : "";
    const char *root = path_parent(arena, shims);
    const char *versions = path_join(arena, root, "versions");
    if (!path || !str_equal(path_name(shims), "shims") || !fs_is_directory(host->fs, versions)) {
        return path;
    }
    strings selected = str_words(arena, selected_versions(host, root), ": \t\r\n");
    EACH (const char, wanted, selected) {
        const char *version = installed_version(host, versions, wanted);
        const char *program =
            version ? str_format(arena, "%s/%s/bin/%s", versions, version, path_name(path)) : NULL;
        if (fs_is_file(host->fs, program)) {
            return program;
        }
    }
    return next_on_path(host, shims, path_name(path));
}
