#include "knowledge/schema.h"
#include "stack/report.h"

static bool expect(bool exists, const char *id, const char *kind, const char *name, struct error *error)
{
    return exists ||
           error_set(error, "the knowledge entry '%s' names an unknown %s '%s'", id, kind, str_or(name, ""));
}

static bool check_rule(const struct knowledge *knowledge, const char *id, const char *rule,
                       struct error *error)
{
    return expect(!rule || KNOWN(knowledge->rules, rule), id, "rule", rule, error);
}

static bool check_fixes(struct arena *arena, const struct knowledge *knowledge, const char *id,
                        fix_templates templates, struct error *error)
{
    bool valid = true;
    EACH (const struct fix_template, fix, templates) {
        valid &= expect(!fix->use || KNOWN(knowledge->remedies, fix->use), id, "remedy", fix->use, error);
        EACH (const char, step, fix->steps) {
            const char *action = str_before(arena, step, " ");
            valid &= expect(name_index(action_names, action) >= 0, id, "action", action, error);
        }
    }
    return valid;
}

bool knowledge_check_references(struct arena *arena, const struct knowledge *knowledge, struct error *error)
{
    bool valid = true;
    EACH (const struct rule, rule, knowledge->rules) {
        valid &= expect(name_index(cause_names, rule->cause) >= 0, rule->id, "cause", rule->cause, error);
        valid &= check_fixes(arena, knowledge, rule->id, rule->fixes, error);
    }
    EACH (const struct remedy, remedy, knowledge->remedies) {
        valid &= check_fixes(arena, knowledge, remedy->id, remedy->fixes, error);
    }
    EACH (const struct message, message, knowledge->messages) {
        valid &= check_rule(knowledge, message->id,
                            message->kind == MESSAGE_SYMPTOM ? str_or(message->rule, "") : NULL, error);
    }
    EACH (const struct requirement, requirement, knowledge->requirements) {
        valid &= check_rule(knowledge, requirement->id, requirement->rule, error);
    }
    EACH (const struct search, search, knowledge->searches) {
        valid &= check_rule(knowledge, search->id, search->rule, error);
        valid &= check_rule(knowledge, search->id, search->rule_elsewhere, error);
    }
    EACH (const struct component, component, knowledge->components) {
        valid &= check_rule(knowledge, component->id, component->rule, error);
    }
    return valid;
}
