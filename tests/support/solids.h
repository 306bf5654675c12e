/* A reference for collision tests that shares nothing with the library: every shape is the convex hull of some points
 * in double precision, grown by a radius, and one search (GJK) finds the distance between any two. */
#ifndef VECMATH_TESTS_SOLIDS_H
#define VECMATH_TESTS_SOLIDS_H

#include "samples.h"

enum { SOLID_POINTS = 64 };

typedef struct triple {
    double x, y, z;
} triple;

typedef struct solid {
    triple points[SOLID_POINTS];
    size_t count;
    double radius;
} solid;

typedef enum shape_kind { SPHERE, BOX, OBOX, FRUSTUM, TRIANGLE, POINT, RAY } shape_kind;

/* A shape as the library takes it. Points come first, and a ray is an origin and a direction. */
typedef struct shape {
    shape_kind kind;
    union {
        float words[13];
        vm_float4 vectors[3];
        vm_vec aligned;
        vm_sphere sphere;
        vm_box box;
        vm_obox obox;
        vm_frustum frustum;
    };
} shape;

extern const char *const shape_names[];

triple triple_of(const float *xyz);
triple triple_step(triple from, triple along, double times);
double triple_dot(triple a, triple b);
double triple_distance(triple a, triple b);
triple triple_turned(triple v, const vm_float4 *quaternion);
triple random_triple(random_source *random, float size);
vm_float4 random_orientation(random_source *random);

/* Some are flat, thin or along the axes, and some frustums are infinite or right-handed. */
shape random_shape(random_source *random, shape_kind kind);
shape shape_moved(shape s, triple along, double times);
shape shape_scaled(shape s, float scale);

/* Infinite frustums and rays are cut off far away. */
solid solid_of(const shape *s);
solid solid_at(triple point);
triple shape_middle(const shape *s);

/* Zero or less if they overlap. Unless NULL, `nearest` receives the nearest points of the two hulls. */
double solid_gap(const solid *a, const solid *b, triple nearest[2]);

/* The greatest value of dot(point, unit) in the solid. */
double solid_reach(const solid *s, triple unit);

/* How far a solid sticks out of a volume: negative if it lies inside. */
double protrusion(const shape *volume, const solid *inner);

#endif
