/* Lines of a log that name their own rule. */
#include "diagnose/draft.h"

static void date_api(const struct diagnosis *diagnosis, struct draft *draft, const char *name)
{
    EACH (const struct api_change, change, diagnosis->knowledge->api_changes) {
        if (strings_contain(change->names, name)) {
            draft_set(draft, "api_since", change->since);
            draft_set(draft, "api_supported_by", change->first_supported_by);
        }
    }
}

void judge_symptoms(struct diagnosis *diagnosis)
{
    EACH (const struct symptom, symptom, diagnosis->stack->symptoms) {
        const char *group = str_format(diagnosis->arena, "%s %d", symptom->rule, symptom->worked_around);
        struct draft *draft = draft_find(diagnosis, NULL, group);
        if (!draft) {
            draft = draft_new(diagnosis, symptom->rule, NULL);
            draft->group = group;
            draft->quote = symptom->quote;
            draft->worked_around = symptom->worked_around;
            draft_flag(draft, "worked_around", symptom->worked_around);
            draft_soften(draft, symptom->worked_around ? SEVERITY_NOTE : SEVERITY_ERROR);
            draft_set(draft, "tensorrt", stack_get(diagnosis->stack, FACT_TENSORRT));
            draft_set(draft, "tensorrt_origin", diagnosis->stack->facts[FACT_TENSORRT].origin);
        }
        EACH (const struct var, capture, symptom->captures) {
            draft_add(draft, capture->name, FIRST(capture->values));
        }
        date_api(diagnosis, draft, vars_get(symptom->captures, "api"));
    }
}
