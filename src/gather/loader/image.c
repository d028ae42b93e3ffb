#include "format/fatbin.h"
#include "gather/loader/internal.h"

static enum damage damage_of(enum elf_state state)
{
    switch (state) {
    case ELF_EMPTY:
        return DAMAGE_EMPTY;
    case ELF_TRUNCATED:
        return DAMAGE_TRUNCATED;
    case ELF_NOT_ELF:
    case ELF_DAMAGED:
        return DAMAGE_NOT_ELF;
    default:
        return DAMAGE_NONE;
    }
}

const struct image *loader_image(struct loader *loader, const char *path)
{
    struct file_status status = fs_status(loader->host->fs, path);
    if (status.kind != FILE_REGULAR) {
        return NULL;
    }
    const char *key = str_format(loader->arena, "%llx:%llx", (unsigned long long)status.device,
                                 (unsigned long long)status.inode);
    struct image *image = map_get(&loader->images, key);
    if (image) {
        return image;
    }
    image = NEW(loader->arena, struct image);
    map_put(loader->arena, &loader->images, key, image);
    struct source *source = fs_open(loader->host->fs, path);
    if (!source) {
        image->damage = DAMAGE_DENIED;
        return image;
    }
    enum elf_state state = elf_read(loader->arena, source, &image->elf);
    fs_rest(source);
    image->damage = damage_of(state);
    image->is_foreign = state == ELF_OTHER_CLASS;
    return image;
}

targets image_targets(struct arena *arena, const struct image *image, size_t most_containers)
{
    if (!image_is_sound(image)) {
        return (targets){0};
    }
    struct elf_range section = elf_section(&image->elf, ".nv_fatbin");
    targets found = fatbin_targets(arena, image->elf.source, section.offset, section.size, most_containers);
    fs_rest(image->elf.source);
    return found;
}
