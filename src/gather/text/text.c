/* Turns the lines that were recognised into the same facts that reading a machine gives. */
#include "gather/text/text.h"

#include "base/version.h"
#include "gather/packages/packages.h"

struct reading {
    struct host host; /* with no file system */
    sightings seen;
};

static struct package *sole_framework(const struct reading *reading)
{
    struct package *found = NULL;
    size_t count = 0;
    EACH (struct package, package, reading->host.stack->packages) {
        const struct profile *profile = KNOWN(reading->host.knowledge->packages, package->profile);
        if (profile && profile->is_framework) {
            found = package;
            count++;
        }
    }
    return count == 1 ? found : NULL;
}

/* Whose failure a line is, when it does not say. */
static struct package *culprit(const struct reading *reading, const struct sighting *sighting)
{
    struct stack *stack = reading->host.stack;
    struct package *package = sole_framework(reading);
    package = package ? package : stack_package(stack, UNNAMED_PACKAGE);
    package = package ? package : stack_add_package(stack, UNNAMED_PACKAGE, NULL, sighting->where);
    package->is_examined = true;
    return package;
}

static void add_listed_copies(const struct reading *reading, struct library *library)
{
    struct arena *arena = reading->host.arena;
    EACH (const struct sighting, sighting, reading->seen) {
        const char *path =
            sighting->message->kind == MESSAGE_LISTED_FILE ? vars_get(sighting->groups, "path") : NULL;
        const char *name = path ? path_name(path) : "";
        bool is_exact = str_equal(name, library->name);
        bool is_other = str_equal(library_stem(arena, name), library_stem(arena, library->name)) &&
                        library_suffix(name) && library_suffix(library->name) &&
                        !version_agrees(library_suffix(name), library_suffix(library->name));
        if ((is_exact || is_other) && !str_contains(path, "/stubs/")) {
            struct copy *copy = NEW(arena, struct copy);
            *copy = (struct copy){.kind = is_exact ? COPY_EXACT : COPY_OTHER_VERSION,
                                  .path = path,
                                  .version = library_suffix(name)};
            PUSH(arena, &library->copies, copy);
        }
    }
}

static void add_missing_library(const struct reading *reading, const struct sighting *sighting)
{
    const struct host *host = &reading->host;
    const char *name = vars_get(sighting->groups, "library");
    if (!name || !component_is_cuda(knowledge_component(host->arena, host->knowledge, name))) {
        return;
    }
    struct package *package = culprit(reading, sighting);
    struct library *library = NEW(host->arena, struct library);
    *library = (struct library){
        .name = name, .state = LIBRARY_NOT_FOUND, .quote = {sighting->line, sighting->where}};
    add_listed_copies(reading, library);
    PUSH(host->arena, &package->libraries, library);
    build_from_library(host->arena, host->knowledge, package, name, sighting->where);
}

static const char *usual_toolkit(const struct host *host, const char *version)
{
    return knowledge_toolkit_path(host->arena, host->knowledge, version, stack_is_windows(host->stack));
}

/* A wheel's toolkit path is that of its build machine, where CUDA was in its usual place. */
static void add_missing_tool(const struct reading *reading, const struct sighting *sighting)
{
    const struct host *host = &reading->host;
    struct package *package = culprit(reading, sighting);
    const struct search *chosen = NULL;
    EACH (const struct search, search, host->knowledge->searches) {
        if (str_equal(search->tool, vars_get(sighting->groups, "tool")) &&
            (!chosen || str_equal(search->package, package->profile))) {
            chosen = search;
        }
    }
    if (!chosen || package->tools.count) {
        return;
    }
    const char *built_in = usual_toolkit(host, package_cuda(package));
    vars_set(host->arena, &package->build, "toolkit_path", built_in);
    struct tool_search *tool = tool_search_run(host, package, chosen);
    const char *installed = usual_toolkit(host, stack_get(host->stack, FACT_CUDA));
    tool->looked = built_in ? tool->looked : (strings){0};
    tool->root_elsewhere =
        str_equal(installed, built_in) || str_equal(package->installer, "conda") ? NULL : installed;
    tool->root_is_guessed = true;
    tool->quote = (struct quote){sighting->line, sighting->where};
    PUSH(host->arena, &package->tools, tool);
}

static void add_cpu_build(const struct reading *reading, const struct sighting *sighting)
{
    const struct host *host = &reading->host;
    const char *name = vars_get(sighting->groups, "package");
    if (name) {
        struct package *package = text_package(host->stack, host->knowledge, name, sighting->where);
        vars_offer(host->arena, &package->build, "cpu", "", sighting->where);
        package->quote = (struct quote){sighting->line, sighting->where};
    }
}

static void add_symptom(const struct reading *reading, const struct sighting *sighting, vars context)
{
    struct arena *arena = reading->host.arena;
    if (!vars_satisfy(context, sighting->message->when)) {
        return;
    }
    struct symptom *symptom = NEW(arena, struct symptom);
    *symptom = (struct symptom){sighting->message->rule,
                                sighting->groups,
                                {sighting->line, sighting->where},
                                sighting->worked_around};
    EACH (const struct var, var, context) {
        vars_offer(arena, &symptom->captures, var->name, FIRST(var->values), NULL);
    }
    PUSH(arena, &reading->host.stack->symptoms, symptom);
}

static vars context_of(const struct reading *reading)
{
    vars context = {0};
    EACH (const struct sighting, sighting, reading->seen) {
        for (size_t i = 0; sighting->message->kind == MESSAGE_CONTEXT && i < sighting->groups.count; i++) {
            const struct var *group = sighting->groups.items[i];
            vars_offer(reading->host.arena, &context, group->name, FIRST(group->values), NULL);
        }
    }
    return context;
}

static void describe_builds(const struct reading *reading, const char *installer)
{
    const struct host *host = &reading->host;
    EACH (struct package, package, host->stack->packages) {
        const struct profile *profile = KNOWN(host->knowledge->packages, package->profile);
        package->installer = installer;
        if (!profile) {
            continue;
        }
        package->conda_name = str_equal(installer, "conda") ? LAST(profile->conda_names) : NULL;
        build_from_tags(host->arena, package);
        /* Without a tag, only a vendor that publishes one build for each version leaves no doubt. */
        bool is_certain = str_contains(package->version, "+cu") ||
                          (!profile->install || !str_contains(profile->install, "{variant}"));
        if (is_certain && !vars_get(package->build, "cpu") && !package->conda_name &&
            !str_glob_any(profile->cpu_names, package->name)) {
            build_from_table(host, package);
        }
        build_take_listed_targets(host->arena, package);
    }
}

void gather_text(struct stack *stack, const struct knowledge *knowledge, text_inputs inputs)
{
    struct reading reading = {{stack->arena, NULL, knowledge, stack, {0}, {0}},
                              text_scan(stack, knowledge, inputs)};
    const char *installer = text_add_facts(stack, knowledge, reading.seen);
    vars context = context_of(&reading);
    EACH (const struct sighting, sighting, reading.seen) {
        if (sighting->message->kind == MESSAGE_CPU_BUILD && !sighting->worked_around) {
            add_cpu_build(&reading, sighting);
        }
    }
    describe_builds(&reading, installer);
    EACH (const struct sighting, sighting, reading.seen) {
        int kind = sighting->message->kind;
        if (kind == MESSAGE_SYMPTOM) {
            add_symptom(&reading, sighting, context);
        } else if (kind == MESSAGE_FAILURE && !stack->failure.line && !sighting->worked_around) {
            stack->failure = (struct quote){sighting->line, sighting->where};
        } else if (kind == MESSAGE_MISSING_LIBRARY && !sighting->worked_around) {
            add_missing_library(&reading, sighting);
        } else if (kind == MESSAGE_MISSING_TOOL && !sighting->worked_around) {
            add_missing_tool(&reading, sighting);
        }
    }
    EACH (struct package, package, stack->packages) {
        build_settle_flavour(package);
    }
}
