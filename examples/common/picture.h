/* A tiny rasteriser with a depth buffer, and its PNG. */
#ifndef EXAMPLES_PICTURE_H
#define EXAMPLES_PICTURE_H

#include <vecmath/vecmath.h>

typedef struct picture {
    int width, height;
    vm_float4 *samples; /* linear red, green and blue, then depth; four to a pixel */
} picture;

typedef struct corner {
    vm_float3 screen; /* in pixels from the top left, with a depth from 0 (near) to 1 */
    vm_float3 colour; /* linear */
} corner;

picture create_picture(int width, int height, vm_float3 background);
void free_picture(picture *canvas);

/* From either side. Nothing is clipped: a triangle with a corner outside the depth range is left out. */
void draw_triangle(picture *canvas, corner a, corner b, corner c);

/* The file appears whole or not at all. Exits if it cannot be written. */
void save_png(const picture *canvas, const char *path);

#endif
