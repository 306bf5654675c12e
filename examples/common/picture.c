#include "picture.h"

#include "support.h"

#include <errno.h>
#include <math.h>
#include <stb_image_write.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { SAMPLES_ACROSS = 2 };

static vm_float4 *sample_at(const picture *canvas, int x, int y)
{
    return &canvas->samples[(size_t)y * (size_t)canvas->width * SAMPLES_ACROSS + (size_t)x];
}

picture create_picture(int width, int height, vm_float3 background)
{
    const size_t count = (size_t)width * (size_t)height * SAMPLES_ACROSS * SAMPLES_ACROSS;
    const picture canvas = {width, height, allocate(count, sizeof(vm_float4))};
    for (size_t i = 0; i < count; i++)
        canvas.samples[i] = (vm_float4){background.x, background.y, background.z, INFINITY};
    return canvas;
}

void free_picture(picture *canvas) { free(canvas->samples); }

/* Twice the signed area of the triangle from a to b to (x, y). */
static float area(vm_float3 a, vm_float3 b, float x, float y) { return (a.x - x) * (b.y - y) - (a.y - y) * (b.x - x); }

static int sample_within(float pixel, int pixels)
{
    return (int)fminf(fmaxf(pixel * SAMPLES_ACROSS, 0), (float)(pixels * SAMPLES_ACROSS - 1));
}
static float centre_of(int sample) { return ((float)sample + 0.5F) / SAMPLES_ACROSS; }
static bool is_in_depth(corner at) { return at.screen.z >= 0 && at.screen.z <= 1; }

static vm_vec share_of(corner at, float weight)
{
    return vm_vec_scale(vm_vec_set(at.colour.x, at.colour.y, at.colour.z, at.screen.z), weight);
}

void draw_triangle(picture *canvas, corner a, corner b, corner c)
{
    const float whole = area(a.screen, b.screen, c.screen.x, c.screen.y);
    if (whole == 0 || !is_in_depth(a) || !is_in_depth(b) || !is_in_depth(c))
        return;
    const int left = sample_within(fminf(fminf(a.screen.x, b.screen.x), c.screen.x), canvas->width);
    const int right = sample_within(fmaxf(fmaxf(a.screen.x, b.screen.x), c.screen.x), canvas->width);
    const int top = sample_within(fminf(fminf(a.screen.y, b.screen.y), c.screen.y), canvas->height);
    const int bottom = sample_within(fmaxf(fmaxf(a.screen.y, b.screen.y), c.screen.y), canvas->height);
    for (int y = top; y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            const float u = area(b.screen, c.screen, centre_of(x), centre_of(y)) / whole;
            const float v = area(c.screen, a.screen, centre_of(x), centre_of(y)) / whole;
            const float w = area(a.screen, b.screen, centre_of(x), centre_of(y)) / whole;
            if (!(u >= 0 && v >= 0 && w >= 0))
                continue;
            /* Dividing by the sum keeps the depth of a small triangle between those of its corners. */
            const vm_vec sum = vm_vec_add(vm_vec_add(share_of(a, u), share_of(b, v)), share_of(c, w));
            const vm_vec blend = vm_vec_scale(sum, 1 / (u + v + w));
            if (vm_vec_get_w(blend) < sample_at(canvas, x, y)->w)
                vm_store_float4(sample_at(canvas, x, y), blend);
        }
    }
}

static uint8_t *resolve_to_srgb(const picture *canvas)
{
    const size_t count = (size_t)canvas->width * (size_t)canvas->height;
    vm_float3 *linear = allocate(count, sizeof *linear);
    vm_float3 *pixel = linear;
    for (int y = 0; y < canvas->height * SAMPLES_ACROSS; y += SAMPLES_ACROSS) {
        for (int x = 0; x < canvas->width * SAMPLES_ACROSS; x += SAMPLES_ACROSS) {
            vm_vec sum = vm_vec_zero();
            for (int i = 0; i < SAMPLES_ACROSS * SAMPLES_ACROSS; i++)
                sum =
                    vm_vec_add(sum, vm_load_float4(sample_at(canvas, x + i % SAMPLES_ACROSS, y + i / SAMPLES_ACROSS)));
            vm_store_float3(pixel++, vm_vec_scale(sum, 1.0F / (SAMPLES_ACROSS * SAMPLES_ACROSS)));
        }
    }
    uint8_t *bytes = allocate(count, 3);
    check(vm_convert_float_to_srgb8_stream(bytes, 1, &linear->x, sizeof(float), 3 * count));
    free(linear);
    return bytes;
}

/* save_png() asks ferror() afterwards. */
static void append(void *file, void *bytes, int count) { (void)fwrite(bytes, 1, (size_t)count, file); }

void save_png(const picture *canvas, const char *path)
{
    struct stat existing;
    if (stat(path, &existing) == 0 && (existing.st_mode & S_IFMT) != S_IFREG)
        die("cannot write '%s': it is not a regular file", path);
    const size_t draft_bytes = strlen(path) + sizeof ".tmp";
    char *draft = allocate(draft_bytes, 1);
    snprintf(draft, draft_bytes, "%s.tmp", path);
    FILE *file = fopen(draft, "wb");
    if (!file)
        die("cannot write '%s': %s", path, strerror(errno));
    uint8_t *bytes = resolve_to_srgb(canvas);
    bool written = stbi_write_png_to_func(append, file, canvas->width, canvas->height, 3, bytes, 0) && !ferror(file);
    written &= fclose(file) == 0;
    if (!written || rename(draft, path) != 0) {
        const int cause = errno;
        remove(draft);
        die("cannot write '%s': %s", path, strerror(cause));
    }
    free(bytes);
    free(draft);
}
