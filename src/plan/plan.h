/* From what a finding says is needed to versions and commands. Nothing here reads a file or prints. */
#ifndef GPUWHY_PLAN_PLAN_H
#define GPUWHY_PLAN_PLAN_H

#include "knowledge/knowledge.h"
#include "stack/report.h"

/* Words each fix for the user's installer and shell, and drops those for which no version fits. */
void plan_fixes(struct report *report, const struct knowledge *knowledge);

struct replacement {
    const char *description; /* "torch 2.7.0 for CUDA 12.8" */
    strings arguments;       /* for pip install */
};

/* The vendor's build nearest to the installed one that fits the GPUs, the driver and the Python. */
bool plan_replacement(const struct stack *stack, const struct knowledge *knowledge,
                      const struct package *package, struct replacement *out);

enum shell { SHELL_POSIX, SHELL_POWERSHELL };

/* One word of a command line, whatever the text holds. */
const char *shell_quote(struct arena *arena, enum shell shell, const char *text);

#endif
