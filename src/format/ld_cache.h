/* glibc's /etc/ld.so.cache, in the layouts of sysdeps/generic/dl-cache.h. */
#ifndef GPUWHY_FORMAT_LD_CACHE_H
#define GPUWHY_FORMAT_LD_CACHE_H

#include "base/bytes.h"
#include "base/list.h"

/* The path that the loader would take for a 64-bit library, or NULL. It points into `file`.
 * `hwcaps` names the usable glibc-hwcaps folders, best first. */
const char *ld_cache_find(struct bytes file, const char *name, uint32_t elf_machine, strings hwcaps);

#endif
