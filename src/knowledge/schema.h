/* How the keys of knowledge files map onto the structs of tables.h. */
#ifndef GPUWHY_KNOWLEDGE_SCHEMA_H
#define GPUWHY_KNOWLEDGE_SCHEMA_H

#include "knowledge/knowledge.h"

enum field_type {
    FIELD_TEXT,
    FIELD_PATTERN,
    FIELD_TEXTS,
    FIELD_FLAG,
    FIELD_NUMBER,
    FIELD_CHOICE,
    FIELD_RECORDS
};

struct field {
    const char *key; /* NULL ends a list of fields */
    enum field_type type;
    bool required;
    size_t offset;
    const char *const *choices;
    const struct field *fields; /* of each record */
    size_t record_size;
};

/* One field for each table in struct knowledge. */
extern const struct field knowledge_schema[];

/* Whether every entry that names a rule, a remedy, a cause or an action names one that exists. */
bool knowledge_check_references(struct arena *arena, const struct knowledge *knowledge, struct error *error);

/* Names and packed trees in turn, then NULL. The build generates it from the files in knowledge/. */
extern const char *const embedded_knowledge[];

#endif
