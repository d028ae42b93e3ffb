#include "cli/cli.h"
#include "gather/gather.h"

enum status run_inspect(struct invocation *invocation)
{
    struct stack *stack = stated_stack(invocation, SUBJECT_FILE);
    const struct fs *fs = stack ? open_root(invocation) : NULL;
    if (!fs ||
        !gather_file(stack, invocation->knowledge, fs, operand_in(invocation, fs), &invocation->error)) {
        return STATUS_COULD_NOT_RUN;
    }
    return print_report(invocation, stack);
}
