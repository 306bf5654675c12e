#include "packed_checks.h"
#include "paths.h"
#include "samples.h"

#include <math.h>

PathTest(packed, codes_load_exactly_and_come_back)
{
    const vm_table *const tables[] = {table, NULL};
    cr_assert(check_packed_codes(tables, false), "%s", table_name(table));
}

PathTest(packed, stores_round_to_nearest)
{
    const vm_table *const tables[] = {table, NULL};
    cr_assert(check_packed_rounding(tables), "%s", table_name(table));
}

PathTest(packed, floats_become_the_nearest_half_and_srgb_code)
{
    const vm_table *const tables[] = {table, NULL};
    cr_assert(check_packed_floats(tables, false), "%s", table_name(table));
}

static double degrees_between(const float a[4], vm_vec unit)
{
    vm_float4 b;
    vm_store_float4(&b, unit);
    const double x = (double)a[1] * b.z - (double)a[2] * b.y;
    const double y = (double)a[2] * b.x - (double)a[0] * b.z;
    const double z = (double)a[0] * b.y - (double)a[1] * b.x;
    const double dot = (double)a[0] * b.x + (double)a[1] * b.y + (double)a[2] * b.z;
    return atan2(sqrt(x * x + y * y + z * z), dot) * 180 / M_PI;
}

PathTest(packed, octahedral_directions_meet_their_bounds_at_any_length)
{
    random_source random = {5};
    for (int i = 0; i < 20000; i++) {
        const float length = ldexpf(1, i % 250 - 125);
        float a[4];
        for (size_t k = 0; k < 4; k++)
            a[k] = length * random_between(&random, -1, 1);
        const vm_vec v = vm_constant(a[0], a[1], a[2], a[3]);
        vm_shortn2 fine;
        vm_byten2 coarse;
        table->store_shortn2_oct(&fine, v);
        table->store_byten2_oct(&coarse, v);
        require(degrees_between(a, table->load_shortn2_oct(&fine)) <= 0.004, "%s: %d", table_name(table), i);
        require(degrees_between(a, table->load_byten2_oct(&coarse)) <= 0.96, "%s: %d", table_name(table), i);
    }
}

/* With only the field's bits set in the whole word, it reads as all ones, and with only the others as 0. */
#define FIELD(name, bits, offset, all_ones)                                                                            \
    *word = (word_type)(((UINT64_C(1) << (bits)) - 1) << (offset));                                                    \
    ok &= element.name == (all_ones);                                                                                  \
    *word = (word_type) ~*word;                                                                                        \
    ok &= element.name == 0;
#define U(name, bits, offset) FIELD(name, bits, offset, (1 << (bits)) - 1)
#define S(name, bits, offset) FIELD(name, bits, offset, -1)
#define LAYOUT(type, whole, fields)                                                                                    \
    do {                                                                                                               \
        type element;                                                                                                  \
        typedef __typeof__(element.whole) word_type;                                                                   \
        word_type *word = &element.whole;                                                                              \
        bool ok = sizeof *word == sizeof element;                                                                      \
        fields cr_expect(ok, #type);                                                                                   \
    } while (0)

Test(packed, fields_lie_where_gpus_expect_them) /* NOLINT(readability-function-size): a table, once expanded */
{
    /* clang-format off */
    LAYOUT(vm_half2, v, U(x, 16, 0) U(y, 16, 16));
    LAYOUT(vm_half4, v, U(x, 16, 0) U(y, 16, 16) U(z, 16, 32) U(w, 16, 48));
    LAYOUT(vm_float3pk, v, U(xm, 6, 0) U(xe, 5, 6) U(ym, 6, 11) U(ye, 5, 17) U(zm, 5, 22) U(ze, 5, 27));
    LAYOUT(vm_float3se, v, U(xm, 9, 0) U(ym, 9, 9) U(zm, 9, 18) U(e, 5, 27));
    LAYOUT(vm_color, c, U(b, 8, 0) U(g, 8, 8) U(r, 8, 16) U(a, 8, 24));
    LAYOUT(vm_u565, v, U(x, 5, 0) U(y, 6, 5) U(z, 5, 11));
    LAYOUT(vm_u555, v, U(x, 5, 0) U(y, 5, 5) U(z, 5, 10) U(w, 1, 15));
    LAYOUT(vm_unibble4, v, U(x, 4, 0) U(y, 4, 4) U(z, 4, 8) U(w, 4, 12));
    LAYOUT(vm_dec4, v, S(x, 10, 0) S(y, 10, 10) S(z, 10, 20) S(w, 2, 30));
    LAYOUT(vm_xdec4, v, S(x, 10, 0) S(y, 10, 10) S(z, 10, 20) U(w, 2, 30));
    LAYOUT(vm_udec4, v, U(x, 10, 0) U(y, 10, 10) U(z, 10, 20) U(w, 2, 30));
    LAYOUT(vm_byte2, v, S(x, 8, 0) S(y, 8, 8));
    LAYOUT(vm_ubyte2, v, U(x, 8, 0) U(y, 8, 8));
    LAYOUT(vm_byte4, v, S(x, 8, 0) S(y, 8, 8) S(z, 8, 16) S(w, 8, 24));
    LAYOUT(vm_ubyte4, v, U(x, 8, 0) U(y, 8, 8) U(z, 8, 16) U(w, 8, 24));
    LAYOUT(vm_short2, v, S(x, 16, 0) S(y, 16, 16));
    LAYOUT(vm_ushort2, v, U(x, 16, 0) U(y, 16, 16));
    LAYOUT(vm_short4, v, S(x, 16, 0) S(y, 16, 16) S(z, 16, 32) S(w, 16, 48));
    LAYOUT(vm_ushort4, v, U(x, 16, 0) U(y, 16, 16) U(z, 16, 32) U(w, 16, 48));
    LAYOUT(vm_decn4, v, S(x, 10, 0) S(y, 10, 10) S(z, 10, 20) S(w, 2, 30));
    LAYOUT(vm_xdecn4, v, S(x, 10, 0) S(y, 10, 10) S(z, 10, 20) U(w, 2, 30));
    LAYOUT(vm_udecn4, v, U(x, 10, 0) U(y, 10, 10) U(z, 10, 20) U(w, 2, 30));
    LAYOUT(vm_byten2, v, S(x, 8, 0) S(y, 8, 8));
    LAYOUT(vm_ubyten2, v, U(x, 8, 0) U(y, 8, 8));
    LAYOUT(vm_byten4, v, S(x, 8, 0) S(y, 8, 8) S(z, 8, 16) S(w, 8, 24));
    LAYOUT(vm_ubyten4, v, U(x, 8, 0) U(y, 8, 8) U(z, 8, 16) U(w, 8, 24));
    LAYOUT(vm_shortn2, v, S(x, 16, 0) S(y, 16, 16));
    LAYOUT(vm_ushortn2, v, U(x, 16, 0) U(y, 16, 16));
    LAYOUT(vm_shortn4, v, S(x, 16, 0) S(y, 16, 16) S(z, 16, 32) S(w, 16, 48));
    LAYOUT(vm_ushortn4, v, U(x, 16, 0) U(y, 16, 16) U(z, 16, 32) U(w, 16, 48));
    /* clang-format on */
}
