/* Between the files of `inspect`. */
#ifndef GPUWHY_GATHER_FILE_FILE_H
#define GPUWHY_GATHER_FILE_FILE_H

#include "gather/host.h"

bool wheel_inspect(const struct host *host, struct source *source, struct package *package,
                   struct error *error);

#endif
