/* Loops around a function that takes whole registers: WIDE(vec_sin, Floats &out, const Floats &x) { ... } */
#ifndef VECMATH_PEERS_WIDE_LOOPS_HPP
#define VECMATH_PEERS_WIDE_LOOPS_HPP

#include "loops.hpp"

#ifdef __ARM_NEON
#include <arm_neon.h>
#else
#include <immintrin.h>
#endif

#if defined(__AVX512F__)
#define LANES 16
#elif defined(__AVX2__)
#define LANES 8
#else
#define LANES 4
#endif

using Floats = float __attribute__((vector_size(LANES * sizeof(float))));
using Halves = uint16_t __attribute__((vector_size(LANES * sizeof(uint16_t))));

template <class Vector>
using Lane = std::remove_reference_t<decltype(std::declval<Vector>()[0])>;

template <auto Function, class Signature = decltype(Function)>
struct WideLoops;

template <class Vector>
using LaneOf = std::conditional_t<std::is_const_v<Vector>, const Lane<Vector> &, Lane<Vector> &>;

template <auto Function, class... Vectors>
struct WideLoops<Function, void (*)(Vectors &...)> : Layout<LaneOf<Vectors>...> {
    using Arrays = Layout<LaneOf<Vectors>...>;

    template <size_t Array, bool InVertices, bool Out, class Vector>
    static ALWAYS_INLINE void move(Vector &vector, char *const *arrays, size_t first, size_t count)
    {
        if (Arrays::written[Array] != Out)
            return;
        if (!InVertices && count == LANES) {
            char *elements = Arrays::template element<Array, false>(arrays, first);
            Out ? memcpy(elements, &vector, sizeof vector) : memcpy(&vector, elements, sizeof vector);
            return;
        }
#pragma GCC unroll 16
        for (size_t lane = 0; lane < LANES; lane++) {
            const size_t index = first + (lane < count ? lane : 0);
            auto *element =
                reinterpret_cast<Lane<Vector> *>(Arrays::template element<Array, InVertices>(arrays, index));
            if (!Out)
                vector[lane] = *element;
            else if (lane < count)
                *element = vector[lane];
        }
    }

    template <bool InVertices, size_t... I>
    static ALWAYS_INLINE void block(char *const *arrays, size_t first, size_t count, std::index_sequence<I...> /*each*/)
    {
        [&](auto... vectors) __attribute__((always_inline)) {
            (move<I, InVertices, false>(vectors, arrays, first, count), ...);
            Function(vectors...);
            (move<I, InVertices, true>(vectors, arrays, first, count), ...);
        }(std::remove_const_t<Vectors>{}...);
    }

    template <Way How>
    static vm_status run(const vm_table * /*unused*/, const vm_array *given, size_t count)
    {
        char *arrays[Arrays::count];
        for (size_t i = 0; i < Arrays::count; i++)
            arrays[i] = given[i].data;
        size_t first = 0;
        for (; first + LANES <= count; first += LANES)
            block<How == Way::vertices>(arrays, first, LANES, std::index_sequence_for<Vectors...>());
        if (first < count)
            block<How == Way::vertices>(arrays, first, count - first, std::index_sequence_for<Vectors...>());
        return VM_OK;
    }
};

#define WIDE(name, ...) WORKLOAD(WideLoops, AS_STREAM, name, __VA_ARGS__)

#endif
