// What the compiler's checks for undefined behaviour call, where their own library is missing.
// It is compiled as C or as C++, whichever the solution is.
#include <stdio.h>
#include <stdlib.h>

// The data of every check starts so.
struct Place {
    const char *file;
    unsigned line, column;
};

#define QUOTED(text) #text
#define PREFIX(text) QUOTED(text)

// GCC has its own idea of these functions' types, so only the linker is told their names. The
// message has the library's form, which sanitizer.rs reads.
#define HANDLER(name, cause)                                                                     \
    void hopjudge_##name(const struct Place *at)                                                 \
        __asm__(PREFIX(__USER_LABEL_PREFIX__) "__ubsan_handle_" #name);                          \
    void hopjudge_##name(const struct Place *at) {                                               \
        hopjudge_fail(at, cause);                                                                \
    }

static void hopjudge_fail(const struct Place *at, const char *cause) {
    fprintf(stderr, "%s:%u:%u: runtime error: %s\n", at->file, at->line, at->column, cause);
    fflush(stderr);
    _Exit(1);
}

HANDLER(add_overflow_abort, "signed integer overflow")
HANDLER(sub_overflow_abort, "signed integer overflow")
HANDLER(mul_overflow_abort, "signed integer overflow")
HANDLER(negate_overflow_abort, "signed integer overflow")
HANDLER(divrem_overflow_abort, "division by zero, or of the least integer by -1")
HANDLER(shift_out_of_bounds_abort, "shift out of range")
HANDLER(out_of_bounds_abort, "index out of bounds")
HANDLER(type_mismatch_abort, "use of a null pointer")
HANDLER(type_mismatch_v1_abort, "use of a null pointer")
HANDLER(missing_return, "a function ended without returning a value")
