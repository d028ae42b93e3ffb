/* Between the files that read logs and bug reports. */
#ifndef GPUWHY_GATHER_TEXT_TEXT_H
#define GPUWHY_GATHER_TEXT_TEXT_H

#include "gather/gather.h"

/* One match of a message. Repeats with the same groups are kept once. */
struct sighting {
    const struct message *message;
    vars groups; /* with what the message's `set` adds */
    const char *line;
    const char *where;
    bool worked_around;
};

typedef LIST(const struct sighting) sightings;

sightings text_scan(struct stack *stack, const struct knowledge *knowledge, text_inputs inputs);

/* Versions, GPUs and packages. Returns the installer that the text names, or NULL. */
const char *text_add_facts(struct stack *stack, const struct knowledge *knowledge, sightings seen);

/* The package that the text calls by this name, added and given its profile if it is new. */
struct package *text_package(struct stack *stack, const struct knowledge *knowledge, const char *name,
                             const char *origin);

#endif
