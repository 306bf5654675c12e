/* vecmath-bench: any stream or table routine, on each path. */
#include "harness/output.h"
#include "harness/program.h"

static void plan_routines(run *all, const options *chosen)
{
    for (const routine_entry *routine = routine_entries; routine < routine_entries + routine_entry_count; routine++) {
        if (!routine->call || !is_selected(chosen->filter, routine->name, ""))
            continue;
        char name[NAME_BYTES];
        snprintf(name, sizeof name, "%s()", routine->name);
        for (size_t i = 0; i < chosen->sizes.count; i++) {
            trial *race = add_trial(all, name, chosen->sizes.items[i], PACKED);
            race->routine = routine;
            enter_paths(race, chosen);
        }
    }
}

static void plan(run *all, const options *chosen)
{
    if (chosen->routines)
        plan_routines(all, chosen);
    else
        plan_streams(all, chosen, enter_paths);
}

static void report(run *all, const options *chosen)
{
    (void)chosen;
    print_table(all);
}

int main(int argc, char **argv)
{
    static const program bench = {
        "vecmath-bench",
        "Checks vecmath's results on each path that this CPU can run, then times them. With no filter it runs nine\n"
        "common workloads.",
        {"vec3_transform_coord,vec3_normalize,vec3_rotate,quat_slerp,mat_inverse,mat_multiply,vec_sin,"
         "convert_float_to_half,sphere_cull",
         "4099", "packed"},
        plan,
        report};
    return run_program(&bench, argc, argv);
}
