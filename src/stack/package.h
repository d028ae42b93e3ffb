/* An installed distribution, or a file under inspection, and what is known of its build. */
#ifndef GPUWHY_STACK_PACKAGE_H
#define GPUWHY_STACK_PACKAGE_H

#include "base/target.h"
#include "base/vars.h"
#include "stack/library.h"

/* Stands for whatever failed in a log that names no package. */
#define UNNAMED_PACKAGE "the program"

enum flavour { FLAVOUR_UNKNOWN, FLAVOUR_CPU, FLAVOUR_CUDA, FLAVOUR_ROCM };

struct dependency {
    const char *name;
    const char *range;
    const char *extra;
};

typedef LIST(const struct dependency) dependencies;
typedef LIST(struct package) packages;

struct package {
    const char *name; /* normalised as pip does */
    const char *version;
    const char *installer; /* "pip", "uv", "conda", ...; NULL if unknown */
    const char *origin;
    const char *site; /* the entry of sys.path that it is installed in; NULL for conda's other packages */
    const char *conda_name; /* these three are conda's own record of it */
    const char *conda_version;
    const char *conda_build;
    strings aliases; /* other names that a log uses for it */
    dependencies requires;
    const struct package *hidden_by; /* the one of the same name that Python finds first */

    /* The rest is set only for the packages that are examined. */
    bool is_examined;
    const char *profile;        /* the id in knowledge; NULL for a package that gets the generic checks */
    const char *root;           /* the directory that holds its module */
    const struct package *base; /* the framework that its import loads first */
    enum flavour flavour;
    const char *flavour_origin;
    struct quote quote; /* the line of a log that shows its flavour */
    vars build;         /* "cuda", "cudnn", and whatever else its profile reads */
    targets targets;
    const char *targets_origin;
    packages overwritten; /* other distributions that installed the same files */
    bool winner_is_known; /* the files on disk are provably this one's */
    const char *missing_file;
    const char *other_python_file; /* an extension that is there only for another Python */
    strings unusable_parts;
    strings needs_preload; /* paths that load only if the program asks for them first */
    libraries libraries;   /* beyond those of `base` */
    LIST(struct link_fault) link_faults;
    LIST(struct tool_search) tools;
};

const char *flavour_name(enum flavour flavour);
const char *package_cuda(const struct package *package);
const struct dependency *package_dependency(const struct package *package, const char *name);

/* The first loaded library whose name matches, among its own and then its base's. */
const struct library *package_library(const struct package *package, const char *pattern);

/* The library that decides which cuDNN runs. From version 8 on that is a part, not libcudnn itself. */
const struct library *package_cudnn(const struct package *package);
size_t package_count_libraries(const struct package *package, enum library_state state);

#endif
