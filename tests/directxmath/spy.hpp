/* Stand-ins for the C routines, which note how they were called. See forwarding.py. */
#ifndef SPY_HPP
#define SPY_HPP

#include "check.hpp"

#include <vecmath/vecmath.h>

struct Trace {
    unsigned char bytes[1024];
    size_t size;
};
static Trace trace;

static void note(const void *bytes, size_t size)
{
    std::memcpy(trace.bytes + trace.size, bytes, size);
    trace.size += size;
}

/* A different value, at a different address, for each position in a call. */
static void *slot(size_t position)
{
    alignas(16) static unsigned char slots[17][64];
    for (size_t i = 0; i < 64; i++)
        slots[position][i] = static_cast<unsigned char>(i == 0 ? 1 : 3 * position + i); /* 1 suits a bool. */
    return slots[position];
}

template <class T>
static T &argument(size_t position)
{
    return *static_cast<T *>(slot(position));
}

struct Pointer {
    size_t position;
    template <class T>
    operator T *() const
    {
        return static_cast<T *>(slot(position));
    }
};

template <class Signature>
struct Spy;
template <class Result, class... Parameters>
struct Spy<Result(Parameters...)> {
    const char *name;

    Result operator()(Parameters... arguments) const
    {
        note(name, std::strlen(name));
        (note(&arguments, sizeof arguments), ...);
        if constexpr (__is_enum(Result))
            return static_cast<Result>(1);
        else if constexpr (!__is_same(Result, void))
            return argument<Result>(16);
    }
};

template <class T>
static void note(const T &result)
{
    note(&result, sizeof result);
}

/* The trace must be one call and its result, twice over. */
static void expect_repeat(const char *name)
{
    const size_t half = trace.size / 2;
    check(half > 0 && trace.size == 2 * half && std::memcmp(trace.bytes, trace.bytes + half, half) == 0, name);
    trace.size = 0;
}

#endif
