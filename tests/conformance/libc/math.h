/* All that the headers take from <math.h>, for compiling without the target's own C library. */
float copysignf(float size, float sign);
float fabsf(float x);
float sqrtf(float x);
