/* Initialisation: the probe, the environment and the program's wishes become one table. */
#include "active.h"
#include "built_tables.h"
#include "probe.h"

#include <vecmath/kernel/run.h>

#include <stdlib.h>
#include <string.h>

/* VM_BUILT_TABLES is TABLE(name, vm_isa, vm_mode) for each table. */
#define TABLE(name, isa, mode) extern const vm_table name;
VM_BUILT_TABLES
#undef TABLE
#define TABLE(name, isa, mode) [isa][(mode) == VM_MODE_REPRODUCIBLE] = &(name),
static const vm_table *const tables[VM_ISA_COUNT][2] = {VM_BUILT_TABLES};

static const char *const isa_names[VM_ISA_COUNT] = {"auto", "scalar", "sse2", "sse4.1", "avx2", "avx512", "neon"};
enum { MODE_COUNT = VM_MODE_REPRODUCIBLE + 1 };
static const char *const mode_names[MODE_COUNT] = {"default", "fast", "reproducible"};

_Atomic(const vm_table *) vm_chosen_table = &vm_first_call_table;

/* Held for a few stores, and never while calling out. */
static atomic_int busy;

/* Waiters only read. If they kept writing, they could starve the holder's one store, for minutes under TSan. */
static void lock(void)
{
    while (atomic_load_explicit(&busy, memory_order_relaxed) ||
           atomic_exchange_explicit(&busy, true, memory_order_acquire)) {
    }
}

static void unlock(void) { atomic_store_explicit(&busy, false, memory_order_release); }

static const vm_cpu *this_cpu(void)
{
    static vm_cpu cpu;
    static atomic_bool known;
    if (!atomic_load_explicit(&known, memory_order_acquire)) {
        const vm_cpu probed = vm_probe();
        lock();
        if (!atomic_load_explicit(&known, memory_order_relaxed))
            cpu = probed;
        atomic_store_explicit(&known, true, memory_order_release);
        unlock();
    }
    return &cpu;
}

static bool is_isa(vm_isa isa) { return (unsigned)isa < VM_ISA_COUNT; }
static bool is_mode(vm_mode mode) { return (unsigned)mode < MODE_COUNT; }
static const vm_table *table_of(vm_isa isa, vm_mode mode) { return tables[isa][mode == VM_MODE_REPRODUCIBLE]; }
static bool can_run(vm_isa isa, vm_mode mode) { return table_of(isa, mode) && vm_cpu_runs(this_cpu(), isa); }

static vm_isa best_isa(vm_mode mode)
{
    unsigned built = 0;
    for (int isa = VM_ISA_SCALAR; isa < VM_ISA_COUNT; isa++)
        built |= table_of((vm_isa)isa, mode) ? 1U << isa : 0;
    return vm_best_isa(this_cpu(), built);
}

/* Compares in any letter case, whatever the locale, and ignores spaces around `text`. */
static bool spells(const char *text, const char *name)
{
    static const char spaces[] = " \t\r\n";
    for (text += strspn(text, spaces); *name; text++, name++) {
        /* NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): the end of `text` matches nothing in `name`. */
        if ((*text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text) != *name)
            return false;
    }
    return text[strspn(text, spaces)] == '\0';
}

/* The index of the name that a variable holds: 0 if it is unset or empty, and `count` if it holds anything else. */
static int from_environment(const char *variable, const char *const *names, int count)
{
    const char *text = getenv(variable);
    if (!text || spells(text, ""))
        return 0;
    int index = 0;
    while (index < count && !spells(text, names[index]))
        index++;
    return index;
}

static vm_status settle_isa(vm_isa *isa, vm_mode mode)
{
    const bool asked = *isa != VM_ISA_AUTO;
    if (!asked)
        *isa = (vm_isa)from_environment("VECMATH_ISA", isa_names, VM_ISA_COUNT);
    vm_status status = VM_OK;
    if (!is_isa(*isa))
        status = asked ? VM_ERROR_UNKNOWN_ISA : VM_ERROR_UNKNOWN_ENVIRONMENT_ISA;
    else if (*isa != VM_ISA_AUTO && !can_run(*isa, mode))
        status = asked ? VM_ERROR_UNSUPPORTED_ISA : VM_ERROR_UNSUPPORTED_ENVIRONMENT_ISA;
    if (status != VM_OK || *isa == VM_ISA_AUTO)
        *isa = best_isa(mode);
    return status;
}

static vm_status settle_mode(vm_mode *mode)
{
    vm_status status = VM_OK;
    if (!is_mode(*mode)) {
        *mode = vm_current_table()->mode;
        status = VM_ERROR_UNKNOWN_MODE;
    }
    if (*mode == VM_MODE_DEFAULT)
        *mode = (vm_mode)from_environment("VECMATH_MODE", mode_names, MODE_COUNT);
    return status == VM_OK && !is_mode(*mode) ? VM_ERROR_UNKNOWN_ENVIRONMENT_MODE : status;
}

static vm_status choose(vm_config config, bool by_program)
{
    static bool program_has_chosen;
    const vm_status mode_status = settle_mode(&config.mode);
    const vm_status isa_status = settle_isa(&config.isa, config.mode);
    lock();
    const bool applies = by_program || !program_has_chosen;
    program_has_chosen |= by_program;
    if (applies)
        atomic_store(&vm_chosen_table, table_of(config.isa, config.mode));
    unlock();
    if (!applies)
        return VM_OK;
    return isa_status != VM_OK ? isa_status : mode_status;
}

vm_status vm_init(void) { return choose((vm_config){0}, false); }
vm_status vm_init_with(const vm_config *config) { return choose(config ? *config : (vm_config){0}, true); }

const vm_table *VM_CALL vm_active_table(void)
{
    if (VM_UNLIKELY(vm_current_table() == &vm_first_call_table))
        (void)vm_init();
    return vm_current_table();
}

const vm_table *VM_CALL vm_table_for(vm_isa isa, vm_mode mode)
{
    if (mode == VM_MODE_DEFAULT)
        mode = vm_active_mode();
    if (isa == VM_ISA_AUTO)
        isa = best_isa(mode);
    return is_isa(isa) && is_mode(mode) && can_run(isa, mode) ? table_of(isa, mode) : NULL;
}

unsigned vm_kernel_variant(void)
{
    const vm_table *table = vm_current_table();
    return 2U * table->isa + (table->mode == VM_MODE_REPRODUCIBLE);
}

vm_isa vm_active_isa(void) { return vm_active_table()->isa; }
vm_mode vm_active_mode(void) { return vm_active_table()->mode; }
const char *vm_isa_name(vm_isa isa) { return is_isa(isa) ? isa_names[isa] : "unknown"; }
const char *vm_mode_name(vm_mode mode) { return is_mode(mode) ? mode_names[mode] : "unknown"; }
uint32_t vm_cpu_features(void) { return this_cpu()->features; }
const char *vm_cpu_name(void) { return this_cpu()->name; }
uint32_t vm_reproducible_version(void) { return VM_REPRODUCIBLE_VERSION; }
