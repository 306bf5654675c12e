/* A line for each trial, with a dot for each contender, on a logarithmic axis of speed-up. */
#include "output.h"

#include <math.h>
#include <string.h>

enum { WIDTH = 920, PLOT_LEFT = 330, PLOT_RIGHT = 850, MARGIN = 16, LINE = 20, LETTER = 7, MAX_SERIES = 64 };

/* Okabe and Ito's, which colour-blind readers can tell apart. */
static const char *const colours[] = {"#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#000000"};

typedef struct chart {
    FILE *file;
    int low, high; /* the axis, in powers of two */
    const char *series[MAX_SERIES];
    size_t series_count;
    bool varied; /* whether the trials differ in size or stride */
} chart;

static void write_escaped(FILE *file, const char *text)
{
    for (; *text; text++)
        fprintf(file, strchr("<>&", *text) ? "&#%d;" : "%c", *text);
}

static void write_text(const chart *plot, double x, int y, const char *attributes, const char *text)
{
    fprintf(plot->file, "<text x='%.1f' y='%d' %s>", x, y + 4, attributes);
    write_escaped(plot->file, text);
    fputs("</text>\n", plot->file);
}

static size_t series_index(chart *plot, const char *name)
{
    size_t i = 0;
    while (i < plot->series_count && strcmp(plot->series[i], name) != 0)
        i++;
    if (i == plot->series_count && i < MAX_SERIES)
        plot->series[plot->series_count++] = name;
    return i;
}

static void write_dot(chart *plot, double x, int y, const char *name)
{
    fprintf(plot->file, "<circle cx='%.1f' cy='%d' r='5' fill='%s' fill-opacity='0.85' stroke='white'/>\n", x, y,
            colours[series_index(plot, name) % (sizeof colours / sizeof *colours)]);
}

/* A lone contender is drawn against itself. */
static size_t first_drawn(const trial *race) { return race->contender_count > 1; }

static double doublings(const trial *race, size_t i)
{
    return log2(race->contenders[0].nanoseconds / race->contenders[i].nanoseconds);
}

static double x_of(const chart *plot, double power)
{
    return PLOT_LEFT + (PLOT_RIGHT - PLOT_LEFT) * (power - plot->low) / (plot->high - plot->low);
}

static void describe_layout(char *text, size_t size, const char *subject, const trial *race)
{
    if (race->stride == PACKED)
        snprintf(text, size, "%s, %zu packed", subject, race->count);
    else
        snprintf(text, size, "%s, %zu at stride %zu", subject, race->count, race->stride);
}

static void write_trial(chart *plot, const trial *race, int y)
{
    char text[2 * NAME_BYTES];
    describe_layout(text, sizeof text, race->workload, race);
    write_text(plot, PLOT_LEFT - MARGIN, y, "text-anchor='end'", plot->varied ? text : race->workload);
    fprintf(plot->file, "<path d='M%d %dH%d' stroke='#eee'/>\n", PLOT_LEFT, y, PLOT_RIGHT);
    double best = -INFINITY;
    for (size_t i = first_drawn(race); i < race->contender_count; i++) {
        write_dot(plot, x_of(plot, doublings(race, i)), y, race->contenders[i].name);
        best = fmax(best, doublings(race, i));
    }
    snprintf(text, sizeof text, "%.2fx", exp2(best));
    write_text(plot, x_of(plot, best) + 10, y, "", text);
}

static void write_axis(const chart *plot, int top, int bottom)
{
    for (int power = plot->low; power <= plot->high; power++) {
        char text[NAME_BYTES];
        snprintf(text, sizeof text, "%gx", exp2(power));
        write_text(plot, x_of(plot, power), top, "text-anchor='middle' fill='#666'", text);
        fprintf(plot->file, "<path d='M%.1f %dV%d' stroke='%s'/>\n", x_of(plot, power), top + LINE / 2, bottom,
                power == 0 ? "#444" : "#ddd");
    }
}

/* Returns the y of its last line. */
static int lay_out_legend(chart *plot, int y, bool draw)
{
    int x = MARGIN;
    for (size_t i = 0; i < plot->series_count; i++) {
        const int width = 2 * MARGIN + LETTER * (int)strlen(plot->series[i]);
        if (x + width > WIDTH) {
            x = MARGIN;
            y += LINE;
        }
        if (draw) {
            write_dot(plot, x + 5, y, plot->series[i]);
            write_text(plot, x + MARGIN, y, "", plot->series[i]);
        }
        x += width;
    }
    return y;
}

void write_chart(FILE *file, const run *all)
{
    const trial *first = all->trials;
    chart plot = {.file = file, .high = 1};
    for (const trial *race = first; race < first + all->trial_count; race++) {
        plot.varied |= race->count != first->count || race->stride != first->stride;
        for (size_t i = first_drawn(race); i < race->contender_count; i++) {
            plot.low = (int)fmin(plot.low, floor(doublings(race, i)));
            plot.high = (int)fmax(plot.high, ceil(doublings(race, i)));
            series_index(&plot, race->contenders[i].name);
        }
    }
    const int legend = 3 * LINE + 8;
    const int top = lay_out_legend(&plot, legend, false) + LINE + 8;
    const int height = top + LINE * ((int)all->trial_count + 1) + 4;
    fprintf(file,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d' "
            "font-family='sans-serif' font-size='12' fill='#222'>\n<rect width='100%%' height='100%%' fill='white'/>\n",
            WIDTH, height, WIDTH, height);
    char text[2 * NAME_BYTES];
    snprintf(text, sizeof text, "Speed-up over %s", first->contenders[0].name);
    write_text(&plot, MARGIN, LINE, "font-size='16' font-weight='bold'", text);
    describe_layout(text, sizeof text, all->cpu, first);
    write_text(&plot, MARGIN, 2 * LINE + 2, "fill='#666'", plot.varied ? all->cpu : text);
    lay_out_legend(&plot, legend, true);
    write_axis(&plot, top, height - LINE / 2);
    for (size_t i = 0; i < all->trial_count; i++)
        write_trial(&plot, &first[i], top + LINE * ((int)i + 1));
    fputs("</svg>\n", file);
}
