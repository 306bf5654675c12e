#include "options.h"

#include "errors.h"

#include <ctype.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_COUNT = 1000000000, MAX_STRIDE = 4096, MAX_ROUNDS = 100000, MAX_THRESHOLD = 1000 };

static void print_help(const char *name, const char *purpose, defaults usual)
{
    printf("Usage: %s [OPTION]...\n%s\n\n"
           "  -f, --filter LIST    names or catalogue modules, with * for any text: 'vec3_*,matrix'\n"
           "  -n, --sizes LIST     elements in a call (default %s)\n"
           "  -s, --strides LIST   'packed', or the bytes in a vertex (default %s)\n"
           "  -p, --paths LIST     such as sse2,avx2 (default: all that run here)\n"
           "  -m, --modes LIST     fast, reproducible (default: VECMATH_MODE, or fast)\n"
           "  -r, --rounds N       keep the best time in N turns (default 10)\n"
           "      --routines       time table calls, one for each element, in place of streams\n"
           "  -l, --list           name the workloads and stop\n"
           "      --json FILE      save the run\n"
           "      --svg FILE       draw the speed-ups\n"
           "      --show FILE      print or draw a saved run\n"
           "      --compare OLD NEW  compare two saved runs, and fail if anything got slower\n"
           "      --threshold N    the percentage that counts as slower (default 5)\n"
           "  -h, --help\n"
           "      --version\n\n"
           "Lists are separated by commas. The exit status is 2 for a bad option, and 1 for any other failure.\n",
           name, purpose, usual.sizes, usual.strides);
}

static size_t read_number(const char *option, const char *text, size_t most)
{
    char *end = NULL;
    const unsigned long long number = strtoull(text, &end, 10);
    if (!isdigit((unsigned char)*text) || *end || number < 1 || number > most)
        fail(EXIT_USAGE, "%s takes whole numbers from 1 to %zu, not '%s'", option, most, text);
    return (size_t)number;
}

static size_t read_size(const char *text) { return read_number("--sizes", text, MAX_COUNT); }

static size_t read_stride(const char *text)
{
    const size_t stride = strcmp(text, "packed") == 0 ? PACKED : read_number("--strides", text, MAX_STRIDE);
    if (stride % sizeof(float) != 0)
        fail(EXIT_USAGE, "--strides takes multiples of 4, which keep floats aligned, not '%s'", text);
    return stride;
}

static size_t read_path(const char *text)
{
    for (int isa = VM_ISA_SCALAR; isa < VM_ISA_COUNT; isa++) {
        if (strcmp(text, vm_isa_name((vm_isa)isa)) != 0)
            continue;
        if (!vm_table_for((vm_isa)isa, VM_MODE_FAST))
            fail(EXIT_USAGE, "the %s path is not in this build, or this CPU cannot run it", text);
        return (size_t)isa;
    }
    fail(EXIT_USAGE, "--paths takes scalar, sse2, sse4.1, avx2, avx512 or neon, not '%s'", text);
}

static size_t read_mode(const char *text)
{
    for (int mode = VM_MODE_FAST; mode <= VM_MODE_REPRODUCIBLE; mode++) {
        if (strcmp(text, vm_mode_name((vm_mode)mode)) == 0)
            return (size_t)mode;
    }
    fail(EXIT_USAGE, "--modes takes fast or reproducible, not '%s'", text);
}

/* Copies the next item of a list, in lower case, and returns the rest, or NULL after the last. */
static const char *next_item(const char *list, char item[NAME_BYTES])
{
    const size_t length = strcspn(list, ",");
    if (length >= NAME_BYTES)
        fail(EXIT_USAGE, "'%.20s...' is too long", list);
    for (size_t i = 0; i < length; i++)
        item[i] = (char)tolower((unsigned char)list[i]);
    item[length] = '\0';
    return list[length] ? list + length + 1 : NULL;
}

static int ascending(const void *a, const void *b)
{
    return (*(const size_t *)a > *(const size_t *)b) - (*(const size_t *)a < *(const size_t *)b);
}

/* Sorted, and without repeats. */
static number_list read_list(const char *text, size_t (*read)(const char *))
{
    number_list list = {{0}, 0};
    for (char item[NAME_BYTES]; text;) {
        text = next_item(text, item);
        const size_t number = read(item);
        if (bsearch(&number, list.items, list.count, sizeof number, ascending))
            continue;
        if (list.count == MAX_ITEMS)
            fail(EXIT_USAGE, "a list may have at most %d items", MAX_ITEMS);
        list.items[list.count++] = number;
        qsort(list.items, list.count, sizeof number, ascending);
    }
    return list;
}

static options default_options(defaults usual)
{
    options chosen = {.filter = usual.filter,
                      .sizes = read_list(usual.sizes, read_size),
                      .strides = read_list(usual.strides, read_stride),
                      .modes = {{vm_active_mode()}, 1},
                      .rounds = 10,
                      .threshold = 5};
    for (int isa = VM_ISA_SCALAR; isa < VM_ISA_COUNT; isa++) {
        if (vm_table_for((vm_isa)isa, VM_MODE_FAST))
            chosen.paths.items[chosen.paths.count++] = (size_t)isa;
    }
    return chosen;
}

options read_options(int argc, char **argv, const char *name, const char *purpose, defaults usual)
{
    static const struct option known[] = {
        {"filter", required_argument, NULL, 'f'},    {"sizes", required_argument, NULL, 'n'},
        {"strides", required_argument, NULL, 's'},   {"paths", required_argument, NULL, 'p'},
        {"modes", required_argument, NULL, 'm'},     {"rounds", required_argument, NULL, 'r'},
        {"routines", no_argument, NULL, 'R'},        {"list", no_argument, NULL, 'l'},
        {"json", required_argument, NULL, 'J'},      {"svg", required_argument, NULL, 'S'},
        {"show", required_argument, NULL, 'W'},      {"compare", required_argument, NULL, 'C'},
        {"threshold", required_argument, NULL, 'T'}, {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'V'},         {NULL, 0, NULL, 0},
    };
    options chosen = default_options(usual);
    for (int letter; (letter = getopt_long(argc, argv, "f:n:s:p:m:r:lh", known, NULL)) != -1;) {
        switch (letter) {
            /* clang-format off */
        case 'f': chosen.filter = optarg; break;
        case 'n': chosen.sizes = read_list(optarg, read_size); break;
        case 's': chosen.strides = read_list(optarg, read_stride); break;
        case 'p': chosen.paths = read_list(optarg, read_path); break;
        case 'm': chosen.modes = read_list(optarg, read_mode); break;
        case 'r': chosen.rounds = read_number("--rounds", optarg, MAX_ROUNDS); break;
        case 'R': chosen.routines = true; break;
        case 'l': chosen.list = true; break;
        case 'J': chosen.json = optarg; break;
        case 'S': chosen.svg = optarg; break;
        case 'W': chosen.show = optarg; break;
        case 'C': chosen.before = optarg; break;
        case 'T': chosen.threshold = read_number("--threshold", optarg, MAX_THRESHOLD); break;
        /* clang-format on */
        case 'h':
            print_help(name, purpose, usual);
            exit(EXIT_SUCCESS);
        case 'V':
            printf("%s %d.%d.%d\n", name, VM_VERSION_MAJOR, VM_VERSION_MINOR, VM_VERSION_PATCH);
            exit(EXIT_SUCCESS);
        default:
            fail(EXIT_USAGE, "'%s --help' lists the options", name);
        }
    }
    if (chosen.before && optind == argc)
        fail(EXIT_USAGE, "--compare takes two files: the old run and the new one");
    if (chosen.before && (chosen.json || chosen.svg || chosen.show))
        fail(EXIT_USAGE, "--compare does not go with --json, --svg or --show");
    if (chosen.before)
        chosen.after = argv[optind++];
    if (optind < argc)
        fail(EXIT_USAGE, "unexpected '%s'; to choose workloads, use --filter", argv[optind]);
    return chosen;
}

static bool matches(const char *pattern, const char *text)
{
    const char *star = NULL;
    const char *resume = NULL;
    while (*text) {
        if (*pattern == '*') {
            star = ++pattern;
            resume = text;
        } else if (*pattern == *text) {
            pattern++;
            text++;
        } else if (star) {
            pattern = star;
            text = ++resume;
        } else {
            return false;
        }
    }
    return pattern[strspn(pattern, "*")] == '\0';
}

bool is_selected(const char *filter, const char *workload, const char *group)
{
    char in_full[2 * NAME_BYTES];
    snprintf(in_full, sizeof in_full, "%s_stream", workload);
    for (char item[NAME_BYTES] = ""; filter;) {
        filter = next_item(filter, item);
        const char *pattern = strncmp(item, "vm_", 3) == 0 ? item + 3 : item;
        if (matches(pattern, workload) || matches(pattern, in_full) || strcmp(pattern, group) == 0)
            return true;
    }
    return false;
}
