/* Whether device code runs on a GPU, and a CUDA release on a driver. The rules and the planner share these.
 */
#ifndef GPUWHY_DIAGNOSE_FIT_H
#define GPUWHY_DIAGNOSE_FIT_H

#include "knowledge/knowledge.h"
#include "stack/stack.h"

enum code_fit { CODE_NATIVE, CODE_PTX_ONLY, CODE_NONE_GPU_NEWER, CODE_NONE_GPU_OLDER };

struct code_verdict {
    enum code_fit fit;
    int ptx_isa;          /* the lowest among the usable PTX; 0 if unknown */
    bool own_cubins_only; /* the GPU is a Jetson that runs no other chip's cubins */
};

/* `cuda` is the release that the code was built with, or NULL. */
struct code_verdict fit_code(const struct knowledge *knowledge, targets code, int capability,
                             const char *cuda);

/* The oldest driver that runs a release's compiled code; NULL if the tables do not know. */
const char *fit_needed_driver(const struct knowledge *knowledge, const char *cuda, bool windows);
bool fit_driver(const struct knowledge *knowledge, const char *cuda, const char *driver, bool windows);

/* Whether NVIDIA's libraries of a release have compiled code for a capability. */
bool fit_release(const struct cuda_release *release, int capability);

#endif
