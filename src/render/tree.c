/* How a package's libraries resolve, each under the first one that needs it. */
#include "base/path.h"
#include "render/page.h"

enum { DEEPEST_INDENT = 12, NOTE_COLUMN = 36, SMALL_TREE = 30 };

struct tree {
    struct page *page;
    const struct package *package;
    size_t hidden;
    const char *directory; /* of the line before, so that it is not repeated */
};

static bool is_at_or_below(const struct library *library, const struct library *ancestor)
{
    while (library && library != ancestor) {
        library = library->parent;
    }
    return library != NULL;
}

static bool leads_to_news(const struct tree *tree, const struct library *library)
{
    EACH (const struct library, other, tree->package->libraries) {
        if ((other->is_nvidia || library_has_failed(other)) && is_at_or_below(other, library)) {
            return true;
        }
    }
    return false;
}

/* The C and C++ runtimes are everywhere, and interesting only when they fail. In a large tree, so is all that
 * leads to nothing of NVIDIA's. */
static bool is_shown(const struct tree *tree, const struct library *library)
{
    if (tree->page->style.verbose || library_has_failed(library) ||
        str_equal(library->path, tree->package->origin)) {
        return true;
    }
    bool is_bundled = library->state == LIBRARY_ASSUMED && str_equal(library->via, "this wheel");
    return !library->is_system && !is_bundled &&
           (tree->package->libraries.count <= SMALL_TREE || leads_to_news(tree, library));
}

static const char *outcome(struct arena *arena, const struct library *library)
{
    switch (library->state) {
    case LIBRARY_NOT_FOUND:
        return "not found";
    case LIBRARY_DAMAGED:
        return str_format(arena, "damaged (%s)", damage_name(library->damage));
    case LIBRARY_ASSUMED:
        return str_format(arena, "from %s", library->via);
    default:
        return library->parent ? library->via : NULL;
    }
}

static void add_place(struct tree *tree, size_t indent, const char *prefix, const char *place)
{
    page_tab(tree->page, indent + 2);
    page_put(tree->page, INK_DIM, str_format(tree->page->arena, "%s %s", prefix, place));
    page_end_line(tree->page);
}

static void add_line(struct tree *tree, const struct library *library, size_t indent)
{
    struct page *page = tree->page;
    strings notes = {0};
    strings_add(page->arena, &notes, library->version);
    strings_add(page->arena, &notes, outcome(page->arena, library));
    strings_add(page->arena, &notes, library->late ? "opened later" : NULL);
    strings_add(page->arena, &notes, library->is_stub ? "a stub" : NULL);
    page_tab(page, indent);
    page_put(page, library_has_failed(library) ? INK_RED : INK_PLAIN, library->name);
    if (notes.count) {
        page_tab(page, page->column + 2 > NOTE_COLUMN ? page->column + 2 : NOTE_COLUMN);
        page_wrap(page, library_has_failed(library) ? INK_RED : INK_PLAIN, NOTE_COLUMN,
                  str_join(page->arena, notes, ", "));
    }
    page_end_line(page);
    const char *directory = library->path ? path_parent(page->arena, library->path) : NULL;
    if (directory && !str_equal(directory, tree->directory)) {
        add_place(tree, indent, "in", directory);
        tree->directory = directory;
    }
    for (size_t i = 0; page->style.verbose && library_has_failed(library) && i < library->tried.count; i++) {
        add_place(tree, indent, "tried", path_normalize(page->arena, library->tried.items[i]));
    }
}

static bool is_own(const struct package *package, const struct library *wanted)
{
    EACH (const struct library, library, package->libraries) {
        if (library == wanted) {
            return true;
        }
    }
    return false;
}

static void add_branch(struct tree *tree, const struct library *library, size_t depth)
{
    bool shown = is_shown(tree, library);
    tree->hidden += !shown;
    if (shown) {
        add_line(tree, library, 2 * (depth < DEEPEST_INDENT ? depth : DEEPEST_INDENT));
    }
    EACH (const struct library, child, tree->package->libraries) {
        if (child->parent == library) {
            add_branch(tree, child, depth + shown);
        }
    }
}

static void add_tool(struct page *page, const struct tool_search *tool)
{
    page_put(page, INK_PLAIN, tool->search);
    page_tab(page, NOTE_COLUMN);
    page_put(page, tool->found ? INK_PLAIN : INK_RED, str_or(tool->found, "not found"));
    page_end_line(page);
}

void page_libraries(struct page *page, const struct package *package)
{
    struct tree tree = {page, package, 0, NULL};
    EACH (const struct library, library, package->libraries) {
        if (!is_own(package, library->parent)) {
            add_branch(&tree, library, 0);
        }
    }
    if (tree.hidden) {
        page_put(page, INK_DIM,
                 str_format(page->arena, "and %u more, which -v shows", (unsigned)tree.hidden));
        page_end_line(page);
    }
    EACH (const struct tool_search, tool, package->tools) {
        add_tool(page, tool);
    }
    EACH (const char, path, package->unusable_parts) {
        page_wrap(page, INK_DIM, 2,
                  str_format(page->arena, "taken to be optional, since it does not load: %s", path));
        page_end_line(page);
    }
}
