/* Turns a function on one element into the loops that a user would write around it: over restrict pointers, with
 * strides known to the compiler. Its parameters are the stream's arrays, in order:
 *
 *     STREAM(vec3_transform_normal, vec3 &out, const vec3 &v, const Shared<mat4> &m) { out = mat3(m.value) * v; }
 */
#ifndef VECMATH_PEERS_LOOPS_HPP
#define VECMATH_PEERS_LOOPS_HPP

#include "../harness/record.h"
#include "peer.h"

#include <cstring>
#include <tuple>
#include <utility>

#define ALWAYS_INLINE inline __attribute__((always_inline))

extern "C" {
/* NOLINTNEXTLINE(misc-definitions-in-headers): a module has one source file. */
__attribute__((visibility("default"))) const peer_entry *peer_entries = nullptr;
}

/* One value for all elements. */
template <class T>
struct Shared {
    T value;
};

/* One value for the whole call, which starts as T's default. */
template <class T>
struct Result {
    T value{};
};

/* An array that is not indexed by element. */
template <class T>
struct Table {
    T *at;
};

/* An array that the peer has no use for. */
struct Unused {
};

/* An extra last parameter: where the element is. */
struct Position {
    size_t index, out_stride;

    template <class T>
    T &output(T &own, size_t other) const
    {
        return *reinterpret_cast<T *>(reinterpret_cast<char *>(&own) - (index - other) * out_stride);
    }
};

/* How a value that lives in a variable moves to and from its array. */
template <class T>
struct Memory {
    static constexpr size_t size = sizeof(T);
    static ALWAYS_INLINE void load(T &value, const char *from) { memcpy(static_cast<void *>(&value), from, size); }
    static ALWAYS_INLINE void store(char *to, const T &value) { memcpy(to, &value, size); }
};

/* A slot gives one parameter its argument: open() and close() come around the loop, get() and put() around each call.
 */
struct BasicSlot {
    static constexpr size_t size = 0;
    static constexpr bool written = false;
    void open(char * /*array*/) {}
    void put(char * /*element*/) {}
    void close(char * /*array*/) {}
};

template <class Parameter>
struct Slot;

template <class T>
struct Slot<T &> : BasicSlot {
    static constexpr size_t size = sizeof(T);
    static constexpr bool written = !std::is_const_v<T>;
    ALWAYS_INLINE T &get(char *element, Position /*at*/) { return *reinterpret_cast<T *>(element); }
};

template <class T>
struct Slot<const Shared<T> &> : BasicSlot {
    Shared<T> copy;
    ALWAYS_INLINE void open(char *array) { Memory<T>::load(copy.value, array); }
    ALWAYS_INLINE const Shared<T> &get(char * /*array*/, Position /*at*/) { return copy; }
};

template <class T>
struct Slot<Result<T> &> : BasicSlot {
    Result<T> total;
    ALWAYS_INLINE Result<T> &get(char * /*array*/, Position /*at*/) { return total; }
    ALWAYS_INLINE void close(char *array) { Memory<T>::store(array, total.value); }
};

template <class T>
struct Slot<Table<T>> : BasicSlot {
    static ALWAYS_INLINE Table<T> get(char *array, Position /*at*/) { return {reinterpret_cast<T *>(array)}; }
};

template <>
struct Slot<Unused> : BasicSlot {
    static Unused get(char * /*array*/, Position /*at*/) { return {}; }
};

template <>
struct Slot<Position> : BasicSlot {
    static Position get(char * /*array*/, Position at) { return at; }
};

/* Where an array lies: `offset` bytes into each element of the array `base`. */
struct Place {
    size_t base, offset, stride;
};

template <class... Parameters>
struct Layout {
    static constexpr size_t count = (!std::is_same_v<Parameters, Position> + ...);
    static constexpr size_t sizes[sizeof...(Parameters)] = {Slot<Parameters>::size...};
    static constexpr bool written[sizeof...(Parameters)] = {Slot<Parameters>::written...};

    static constexpr Place place(size_t array, bool in_vertices)
    {
        Place found = {array, 0, sizes[array]};
        size_t end = 0;
        size_t fields = 0;
        for (size_t i = 0; in_vertices && sizes[array] != 0 && i < count; i++) {
            if (sizes[i] == 0 || written[i] != written[array])
                continue;
            found.base = fields++ == 0 ? i : found.base;
            found.offset = i == array ? FIELD_OFFSET(end, sizes[i]) : found.offset;
            end = FIELD_OFFSET(end, sizes[i]) + sizes[i];
            found.stride = RECORD_BYTES(end, fields, VERTEX_BYTES);
        }
        return found;
    }

    template <size_t Array, bool InVertices>
    static ALWAYS_INLINE char *element(char *const *arrays, size_t index)
    {
        constexpr Place where = place(Array, InVertices);
        return arrays[where.base] + where.offset + index * where.stride;
    }

    static constexpr size_t first_input()
    {
        size_t i = 0;
        while (sizes[i] == 0 || written[i])
            i++;
        return i;
    }
};

enum class Way : unsigned char { packed, vertices, independent, chained };

template <auto Function, class Signature = decltype(Function), class Indices = void>
struct Loops;

template <auto Function, class... Parameters>
struct Loops<Function, void (*)(Parameters...), void>
    : Loops<Function, void (*)(Parameters...), std::index_sequence_for<Parameters...>> {
};

template <auto Function, class... Parameters, size_t... I>
struct Loops<Function, void (*)(Parameters...), std::index_sequence<I...>> : Layout<Parameters...> {
    using Arrays = Layout<Parameters...>;
    using Slots = std::tuple<Slot<Parameters>...>;
    template <size_t>
    using Pointer = char *__restrict;

    template <size_t K, class T>
    static ALWAYS_INLINE decltype(auto) link(Slots &slots, char *element, T &next, const T &last)
    {
        if constexpr (K == 0)
            return (next);
        else if constexpr (K == Arrays::first_input())
            return (last);
        else
            return std::get<K>(slots).get(element, {});
    }

    static ALWAYS_INLINE void chain(Slots &slots, char *const *arrays, size_t count)
    {
        using T = std::remove_reference_t<std::tuple_element_t<0, std::tuple<Parameters...>>>;
        struct {
            T value;
        } last, next;
        Memory<T>::load(last.value, arrays[Arrays::first_input()]);
        for (size_t i = 0; i < count; i++) {
            Function(link<I>(slots, Arrays::template element<I, false>(arrays, i), next.value, last.value)...);
            last = next;
            Memory<T>::store(Arrays::template element<0, false>(arrays, i), last.value);
        }
    }

    template <Way How>
    static ALWAYS_INLINE void each(Slots &slots, char *const *arrays, size_t count)
    {
        constexpr bool in_vertices = How == Way::vertices;
        constexpr size_t out_stride = Arrays::place(0, in_vertices).stride;
        for (size_t i = 0; i < count; i++) {
            Function(std::get<I>(slots).get(Arrays::template element<I, in_vertices>(arrays, i), {i, out_stride})...);
            (std::get<I>(slots).put(Arrays::template element<I, in_vertices>(arrays, i)), ...);
            if constexpr (How == Way::independent)
                __asm__ volatile("");
        }
    }

    /* Out of line, as compilers forget `restrict` when they inline. */
    template <Way How>
    static __attribute__((noinline, flatten)) vm_status loop(size_t count, Pointer<I>... pointers)
    {
        char *const arrays[] = {pointers...};
        Slots slots;
        (std::get<I>(slots).open(pointers), ...);
        if constexpr (How == Way::chained)
            chain(slots, arrays, count);
        else
            each<How>(slots, arrays, count);
        (std::get<I>(slots).close(pointers), ...);
        return VM_OK;
    }

    template <Way How>
    static vm_status run(const vm_table * /*unused*/, const vm_array *arrays, size_t count)
    {
        return loop<How>(count, (I < Arrays::count ? arrays[I].data : nullptr)...);
    }
};

enum Uses : unsigned char { AS_STREAM = 1, AS_CALL = 2, AS_CHAIN = 4 };

template <class Of, unsigned Wanted>
struct Entry : peer_entry {
    explicit Entry(const char *name) noexcept
        : peer_entry{name, Of::sizes, Of::count, nullptr, nullptr, nullptr, nullptr, peer_entries}
    {
        if constexpr ((Wanted & AS_STREAM) != 0) {
            packed = Of::template run<Way::packed>;
            vertices = Of::template run<Way::vertices>;
        }
        if constexpr ((Wanted & AS_CALL) != 0)
            independent = Of::template run<Way::independent>;
        if constexpr ((Wanted & AS_CHAIN) != 0)
            chained = Of::template run<Way::chained>;
        peer_entries = this;
    }
};

#define WORKLOAD(loops, uses, name, ...)                                                                               \
    static ALWAYS_INLINE void name(__VA_ARGS__);                                                                       \
    static const Entry<loops<name>, (uses)> name##_entry(#name);                                                       \
    static ALWAYS_INLINE void name(__VA_ARGS__)

#define STREAM(name, ...) WORKLOAD(Loops, AS_STREAM, name, __VA_ARGS__)
/* A stream that is also timed as single calls. */
#define CALL(name, ...) WORKLOAD(Loops, AS_STREAM | AS_CALL, name, __VA_ARGS__)
/* The same, for a function whose result can be its next input. */
#define CHAIN(name, ...) WORKLOAD(Loops, AS_STREAM | AS_CALL | AS_CHAIN, name, __VA_ARGS__)

#endif
