/* The sources of facts. Each adds to the stack, which may already hold what the user stated. */
#ifndef GPUWHY_GATHER_GATHER_H
#define GPUWHY_GATHER_GATHER_H

#include "knowledge/knowledge.h"
#include "os/fs.h"
#include "stack/stack.h"

struct check_request {
    const char *environment; /* NULL for the active one */
    bool all_extensions;
};

/* The machine and a Python environment. Fails only if the environment that was named cannot be found. */
bool gather_system(struct stack *stack, const struct knowledge *knowledge, const struct fs *fs,
                   struct check_request request, struct error *error);

/* One library, program or wheel. */
bool gather_file(struct stack *stack, const struct knowledge *knowledge, const struct fs *fs,
                 const char *path, struct error *error);

struct text_input {
    const char *name;
    char *text; /* it is cut into lines in place */
};

typedef LIST(const struct text_input) text_inputs;

/* Logs and bug reports, all about one machine. */
void gather_text(struct stack *stack, const struct knowledge *knowledge, text_inputs inputs);

/* Adds a GPU by its name. Its capability stays unknown if the name is. */
struct gpu *gather_gpu(struct stack *stack, const struct knowledge *knowledge, const char *name,
                       const char *origin);

#endif
