/* Apart from frames.c because it needs POSIX. */
#include "frames.h"

#include <stdio.h>

const char *frame_text(const call_frame *frame, const routine_entry *routine)
{
    static char texts[2][8192];
    static size_t turn;
    char *const text = texts[turn++ % 2];
    FILE *stream = fmemopen(text, sizeof *texts, "w");
    for (size_t i = 0; stream && i < routine->value_count; i++) {
        const value_type type = routine->values[i].type;
        (void)fprintf(stream, "\n  %s =", routine->values[i].name);
        for (size_t at = 0; at < type.size; at += 4) {
            const uint32_t bits = vm_load_unsigned(frame->values[i] + at, type.size < 4 ? type.size : 4);
            (void)(type.is_float ? fprintf(stream, " %.9g", vm_bits_float(bits)) : fprintf(stream, " 0x%x", bits));
        }
    }
    if (stream)
        (void)fclose(stream);
    return text;
}
