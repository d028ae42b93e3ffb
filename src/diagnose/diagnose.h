/* From facts to ranked findings. Nothing here reads a file or prints. */
#ifndef GPUWHY_DIAGNOSE_DIAGNOSE_H
#define GPUWHY_DIAGNOSE_DIAGNOSE_H

#include "knowledge/knowledge.h"
#include "stack/report.h"

/* The fixes have steps, but no commands until plan/ words them. */
struct report *diagnose(const struct stack *stack, const struct knowledge *knowledge);

#endif
