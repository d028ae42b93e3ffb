/* A step of the build: pack_knowledge OUTPUT.c FILE.yaml...
 * Parsing the YAML at each start would take a sixth of a whole check. */
#include "base/path.h"
#include "format/yaml_tree.h"

#include <stdio.h>

enum { LARGEST_FILE = 4 << 20, BYTES_PER_LINE = 32 };

static bool add_array(struct buffer *out, const char *path, int number, struct error *error)
{
    char *text = arena_alloc(out->arena, LARGEST_FILE + 1);
    FILE *file = fopen(path, "rb");
    bool read = file && fread(text, 1, LARGEST_FILE, file) < LARGEST_FILE;
    if (!file || fclose(file) != 0 || !read) {
        return error_set(error, "cannot read %s", path);
    }
    const struct node *tree = yaml_tree_parse(out->arena, path, text, error);
    struct buffer packed = {.arena = out->arena};
    if (tree) {
        yaml_tree_pack(&packed, tree);
    }
    buffer_add(out, str_format(out->arena, "static const unsigned char file%d[] = {", number));
    for (size_t i = 0; i < packed.length; i++) {
        buffer_add(out, str_format(out->arena, "%s%u,", i % BYTES_PER_LINE ? "" : "\n",
                                   (unsigned char)packed.data[i]));
    }
    buffer_add(out, "};\n");
    return tree != NULL;
}

static bool pack(struct arena *arena, int count, char **arguments, struct error *error)
{
    struct buffer out = {.arena = arena};
    for (int i = 2; i < count; i++) {
        if (!add_array(&out, arguments[i], i, error)) {
            return false;
        }
    }
    buffer_add(&out, "const char *const embedded_knowledge[] = {\n");
    for (int i = 2; i < count; i++) {
        buffer_add(
            &out, str_format(arena, "\"knowledge/%s\", (const char *)file%d,\n", path_name(arguments[i]), i));
    }
    buffer_add(&out, "0};\n");
    FILE *file = count > 1 ? fopen(arguments[1], "wb") : NULL;
    bool written = file && fputs(buffer_text(&out), file) >= 0;
    return (file && fclose(file) == 0 && written) || error_set(error, "cannot write the output");
}

int main(int count, char **arguments)
{
    struct arena *arena = arena_create();
    struct error error;
    bool packed = pack(arena, count, arguments, &error);
    if (!packed) {
        (void)fprintf(stderr, "%s\n", error.message);
    }
    arena_destroy(arena);
    return packed ? 0 : 1;
}
