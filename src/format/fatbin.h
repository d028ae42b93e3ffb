/* The device code in a binary's .nv_fatbin section. Only headers are read; docs/loader.md has the layout. */
#ifndef GPUWHY_FORMAT_FATBIN_H
#define GPUWHY_FORMAT_FATBIN_H

#include "base/bytes.h"
#include "base/target.h"

/* The targets of the first `most_containers` containers in the range. A damaged section gives none,
 * since part of the list would look like a build that lacks the rest. */
targets fatbin_targets(struct arena *arena, struct source *source, uint64_t offset, uint64_t size,
                       size_t most_containers);

#endif
