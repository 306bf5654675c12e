/* What the peers' versions of the per-frame workloads share. */
#ifndef VECMATH_PEERS_SCENE_HPP
#define VECMATH_PEERS_SCENE_HPP

#include "loops.hpp"

#include <cmath>

template <class Vector>
struct Box {
    Vector center, extents;
};

template <class Vector>
struct Sphere {
    Vector center;
    float radius;
};

template <class Vector>
struct Least {
    Vector point{INFINITY, INFINITY, INFINITY};
};

template <class Vector>
struct Greatest {
    Vector point{-INFINITY, -INFINITY, -INFINITY};
};

struct Hit {
    uint32_t index = UINT32_MAX;
    float distance = INFINITY;
    float u = 0, v = 0;
};

static ALWAYS_INLINE void keep_nearer(Hit &hit, Position at, float distance, float limit, float u = 0, float v = 0)
{
    if (distance < hit.distance && distance <= limit)
        hit = {static_cast<uint32_t>(at.index), distance, u, v};
}

#endif
