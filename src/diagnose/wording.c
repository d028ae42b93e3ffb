/* Fills a rule's templates. Whatever names a variable that is not set is left out. */
#include "diagnose/draft.h"

enum { DEEPEST_REMEDY = 4 };

static const char *first_filled(const struct draft *draft, strings templates)
{
    const char *text = NULL;
    EACH (const char, template_text, templates) {
        text = text ? text : vars_expand(draft->arena, draft->variables, template_text);
    }
    return text;
}

static void add_evidence(struct arena *arena, struct finding *finding, struct evidence evidence)
{
    if (evidence.label && evidence.text) {
        struct evidence *copy = NEW(arena, struct evidence);
        *copy = evidence;
        PUSH(arena, &finding->evidence, copy);
    }
}

/* A word that is only a variable gives one argument for each of its values. */
static bool add_arguments(const struct draft *draft, const char *word, strings *arguments)
{
    const char *name = vars_sole_name(draft->arena, word);
    const struct var *var = name ? vars_find(draft->variables, name) : NULL;
    const char *text = vars_expand(draft->arena, draft->variables, word);
    for (size_t i = 0; text && i < (var ? var->values.count : 1); i++) {
        PUSH(draft->arena, arguments, var ? var->values.items[i] : text);
    }
    return text != NULL;
}

static const struct step *fill_step(const struct draft *draft, const char *template_text)
{
    strings words = str_words(draft->arena, template_text, " ");
    struct step *step = NEW(draft->arena, struct step);
    step->action = (enum action)name_index(action_names, FIRST(words));
    for (size_t i = 1; i < words.count; i++) {
        if (!add_arguments(draft, words.items[i], &step->arguments)) {
            return NULL;
        }
    }
    return step->arguments.count ? step : NULL;
}

static struct fix *fill_fix(const struct draft *draft, const struct fix_template *source)
{
    struct fix *fix = NEW(draft->arena, struct fix);
    fix->summary = vars_expand(draft->arena, draft->variables, source->summary);
    EACH (const char, template_text, source->steps) {
        const struct step *step = fill_step(draft, template_text);
        if (!step) {
            return NULL;
        }
        PUSH(draft->arena, &fix->steps, step);
    }
    return fix->summary ? fix : NULL;
}

static void add_fixes(const struct diagnosis *diagnosis, const struct draft *draft, fix_templates templates,
                      int depth, struct finding *finding)
{
    EACH (const struct fix_template, source, templates) {
        if (!vars_satisfy(draft->variables, source->when)) {
            continue;
        }
        const struct remedy *remedy = KNOWN(diagnosis->knowledge->remedies, source->use);
        struct fix *fix = fill_fix(draft, source);
        if (remedy && depth < DEEPEST_REMEDY) {
            add_fixes(diagnosis, draft, remedy->fixes, depth + 1, finding);
        } else if (fix) {
            PUSH(draft->arena, &finding->fixes, fix);
        }
    }
}

struct finding *draft_finish(const struct diagnosis *diagnosis, const struct draft *draft)
{
    struct arena *arena = draft->arena;
    const struct rule *rule = draft->rule;
    struct finding *finding = NEW(arena, struct finding);
    *finding =
        (struct finding){rule->id,        rule->cause,
                         draft->severity, draft->confidence,
                         draft->stage,    draft->worked_around,
                         draft->package,  .summary = str_or(first_filled(draft, rule->summary), rule->title)};
    finding->fellows = draft->fellows;
    /* Someone who brings the error has no need to be told it. */
    finding->expect =
        draft->quote.line || draft->severity > SEVERITY_WARNING ? NULL : first_filled(draft, rule->expect);
    add_evidence(arena, finding, (struct evidence){"the log says", draft->quote.line, draft->quote.where});
    EACH (const struct evidence_template, source, rule->evidence) {
        if (vars_satisfy(draft->variables, source->when)) {
            add_evidence(arena, finding,
                         (struct evidence){vars_expand(arena, draft->variables, source->label),
                                           vars_expand(arena, draft->variables, source->text),
                                           vars_expand(arena, draft->variables, source->where)});
        }
    }
    add_fixes(diagnosis, draft, rule->fixes, 0, finding);
    return finding;
}
