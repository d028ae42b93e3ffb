#include "cli/cli.h"
#include "format/text.h"
#include "gather/gather.h"

enum { LARGEST_TEXT = 32 << 20 };

static bool read_input(struct invocation *invocation, const char *operand, text_inputs *inputs)
{
    const char *path = str_equal(operand, "-") ? NULL : operand;
    struct text_input *input = NEW(invocation->arena, struct text_input);
    input->name = str_or(path, "standard input");
    if (!path && os_is_terminal(OS_INPUT)) {
        (void)os_write(OS_ERROR, "Paste the log, then press Ctrl-D (on Windows, Ctrl-Z and Enter).\n");
    }
    struct arena *scratch = arena_create();
    struct bytes bytes;
    bool read = fs_read_stream(scratch, path, LARGEST_TEXT, &bytes, &invocation->error);
    input->text = read ? text_decode(invocation->arena, bytes) : NULL;
    arena_destroy(scratch);
    PUSH(invocation->arena, inputs, input);
    return input->text ||
           (read &&
            error_set(&invocation->error,
                      "%s is not text; unpack an archive first, and give a library to `gpuwhy inspect`",
                      input->name));
}

enum status run_explain(struct invocation *invocation)
{
    struct stack *stack = stated_stack(invocation, SUBJECT_TEXT);
    text_inputs inputs = {0};
    for (size_t i = 0; stack && (i == 0 || i < invocation->operands.count); i++) {
        if (!read_input(invocation, invocation->operands.count ? invocation->operands.items[i] : NULL,
                        &inputs)) {
            return STATUS_COULD_NOT_RUN;
        }
    }
    if (!stack) {
        return STATUS_COULD_NOT_RUN;
    }
    gather_text(stack, invocation->knowledge, inputs);
    return print_report(invocation, stack);
}
