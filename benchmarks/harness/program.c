#include "program.h"

#include "errors.h"
#include "files.h"
#include "measure.h"
#include "output.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void enter_paths(trial *race, const options *chosen)
{
    for (size_t i = 0; i < chosen->paths.count; i++) {
        for (size_t j = 0; j < chosen->modes.count; j++) {
            const vm_isa isa = (vm_isa)chosen->paths.items[i];
            const vm_mode mode = (vm_mode)chosen->modes.items[j];
            char name[NAME_BYTES];
            snprintf(name, sizeof name, "%s%s", vm_isa_name(isa), mode == VM_MODE_FAST ? "" : " reproducible");
            add_contender(race, name, NULL, vm_table_for(isa, mode));
        }
    }
}

void plan_streams(run *all, const options *chosen, void (*enter)(trial *race, const options *chosen))
{
    for (const stream_entry *stream = stream_entries; stream < stream_entries + stream_entry_count; stream++) {
        char name[NAME_BYTES];
        snprintf(name, sizeof name, "%.*s", (int)(strlen(stream->name) - strlen("_stream")), stream->name);
        if (!is_selected(chosen->filter, name, stream->module))
            continue;
        for (size_t i = 0; i < chosen->strides.count; i++) {
            for (size_t j = 0; j < chosen->sizes.count; j++) {
                trial *race = add_trial(all, name, chosen->sizes.items[j], chosen->strides.items[i]);
                race->stream = stream;
                enter(race, chosen);
                all->trial_count -= race->contender_count == 0;
            }
        }
    }
}

static void print_machine(void)
{
    printf("CPU:    %s\nPaths: ", vm_cpu_name());
    for (int isa = VM_ISA_SCALAR; isa < VM_ISA_COUNT; isa++) {
        if (vm_table_for((vm_isa)isa, VM_MODE_FAST))
            printf(" %s", vm_isa_name((vm_isa)isa));
    }
    printf("\nChosen: %s, in %s mode\n", vm_isa_name(vm_active_isa()), vm_mode_name(vm_active_mode()));
    fflush(stdout);
}

static void measure_all(run *all, size_t rounds)
{
    const bool on_terminal = isatty(fileno(stderr));
    size_t wrong = 0;
    for (size_t i = 0; i < all->trial_count; i++) {
        if (on_terminal)
            fprintf(stderr, "[%zu/%zu] %s\r", i + 1, all->trial_count, all->trials[i].workload);
        wrong += !measure(&all->trials[i], rounds);
        if (on_terminal)
            fputs("\033[K", stderr);
    }
    if (wrong)
        fail(EXIT_FAILURE, "%zu of %zu trials gave wrong results, so no time is reported", wrong, all->trial_count);
}

static void print_workloads(const run *all)
{
    for (size_t i = 0; i < all->trial_count; i++) {
        if (i == 0 || strcmp(all->trials[i].workload, all->trials[i - 1].workload) != 0)
            puts(all->trials[i].workload);
    }
}

static int compare_files(const options *chosen)
{
    run before = read_json(chosen->before);
    run after = read_json(chosen->after);
    const size_t slower = print_comparison(&before, &after, chosen->threshold);
    free_run(&before);
    free_run(&after);
    return slower ? EXIT_FAILURE : EXIT_SUCCESS;
}

static void plan(const program *self, run *all, const options *chosen)
{
    snprintf(all->cpu, sizeof all->cpu, "%s", vm_cpu_name());
    self->plan(all, chosen);
    if (all->trial_count == 0)
        fail(EXIT_USAGE, "no workload matches '%s'; --list --filter '*' names them all", chosen->filter);
}

int run_program(const program *self, int argc, char **argv)
{
    const vm_status status = vm_init();
    const options chosen = read_options(argc, argv, self->name, self->purpose, self->usual);
    if (status != VM_OK)
        fail(EXIT_USAGE, "%s", vm_status_message(status));
    if (chosen.before)
        return compare_files(&chosen);
    if (chosen.json)
        check_writable(chosen.json);
    if (chosen.svg)
        check_writable(chosen.svg);

    static run all; /* still reachable, so no leak, when an error ends the program */
    if (chosen.show) {
        all = read_json(chosen.show);
        printf("CPU: %s\n", all.cpu);
        print_table(&all);
    } else if (chosen.list) {
        plan(self, &all, &chosen);
        print_workloads(&all);
        return EXIT_SUCCESS;
    } else {
        plan(self, &all, &chosen);
        print_machine();
        measure_all(&all, chosen.rounds);
        self->report(&all, &chosen);
    }
    if (chosen.json)
        save(chosen.json, write_json, &all);
    if (chosen.svg)
        save(chosen.svg, write_chart, &all);
    if (fflush(stdout) != 0 || ferror(stdout))
        fail(EXIT_FAILURE, "cannot write to the standard output");
    return EXIT_SUCCESS;
}
