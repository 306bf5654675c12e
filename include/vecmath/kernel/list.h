/* Preprocessor lists, for VM_KERNEL. */
#ifndef VECMATH_KERNEL_LIST_H
#define VECMATH_KERNEL_LIST_H

#define VM_PASTE(a, b) VM_PASTE_NOW(a, b)
#define VM_PASTE_NOW(a, b) a##b
#define VM_UNWRAP(...) __VA_ARGS__

/* Drops the comma that a list starts with. */
#define VM_TRIM(...) VM_TRIM_NOW(__VA_ARGS__)
#define VM_TRIM_NOW(nothing, ...) __VA_ARGS__

/* clang-format off */
/* `f item` for each of up to 24 parenthesised items. */
#define VM_EACH(f, ...) VM_PASTE(VM_EACH_, VM_LENGTH(__VA_ARGS__))(f, __VA_ARGS__)
#define VM_LENGTH(...) \
    VM_25TH(__VA_ARGS__, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0)
#define VM_25TH(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, length, ...) length
#define VM_EACH_1(f, item) f item
#define VM_EACH_2(f, item, ...) f item VM_EACH_1(f, __VA_ARGS__)
#define VM_EACH_3(f, item, ...) f item VM_EACH_2(f, __VA_ARGS__)
#define VM_EACH_4(f, item, ...) f item VM_EACH_3(f, __VA_ARGS__)
#define VM_EACH_5(f, item, ...) f item VM_EACH_4(f, __VA_ARGS__)
#define VM_EACH_6(f, item, ...) f item VM_EACH_5(f, __VA_ARGS__)
#define VM_EACH_7(f, item, ...) f item VM_EACH_6(f, __VA_ARGS__)
#define VM_EACH_8(f, item, ...) f item VM_EACH_7(f, __VA_ARGS__)
#define VM_EACH_9(f, item, ...) f item VM_EACH_8(f, __VA_ARGS__)
#define VM_EACH_10(f, item, ...) f item VM_EACH_9(f, __VA_ARGS__)
#define VM_EACH_11(f, item, ...) f item VM_EACH_10(f, __VA_ARGS__)
#define VM_EACH_12(f, item, ...) f item VM_EACH_11(f, __VA_ARGS__)
#define VM_EACH_13(f, item, ...) f item VM_EACH_12(f, __VA_ARGS__)
#define VM_EACH_14(f, item, ...) f item VM_EACH_13(f, __VA_ARGS__)
#define VM_EACH_15(f, item, ...) f item VM_EACH_14(f, __VA_ARGS__)
#define VM_EACH_16(f, item, ...) f item VM_EACH_15(f, __VA_ARGS__)
#define VM_EACH_17(f, item, ...) f item VM_EACH_16(f, __VA_ARGS__)
#define VM_EACH_18(f, item, ...) f item VM_EACH_17(f, __VA_ARGS__)
#define VM_EACH_19(f, item, ...) f item VM_EACH_18(f, __VA_ARGS__)
#define VM_EACH_20(f, item, ...) f item VM_EACH_19(f, __VA_ARGS__)
#define VM_EACH_21(f, item, ...) f item VM_EACH_20(f, __VA_ARGS__)
#define VM_EACH_22(f, item, ...) f item VM_EACH_21(f, __VA_ARGS__)
#define VM_EACH_23(f, item, ...) f item VM_EACH_22(f, __VA_ARGS__)
#define VM_EACH_24(f, item, ...) f item VM_EACH_23(f, __VA_ARGS__)
/* clang-format on */

#endif
