#include "errors.h"
#include "files.h"
#include "output.h"

#include <cJSON.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { FORMAT = 1 };

void write_json(FILE *file, const run *all)
{
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "format", FORMAT);
    cJSON_AddStringToObject(root, "cpu", all->cpu);
    cJSON *trials = cJSON_AddArrayToObject(root, "trials");
    for (const trial *race = all->trials; race < all->trials + all->trial_count; race++) {
        cJSON *item = cJSON_CreateObject();
        cJSON_AddItemToArray(trials, item);
        cJSON_AddStringToObject(item, "workload", race->workload);
        cJSON_AddNumberToObject(item, "count", (double)race->count);
        cJSON_AddNumberToObject(item, "stride", (double)race->stride);
        cJSON *times = cJSON_AddObjectToObject(item, "nanoseconds");
        for (size_t i = 0; i < race->contender_count; i++)
            cJSON_AddNumberToObject(times, race->contenders[i].name, race->contenders[i].nanoseconds);
    }
    char *text = cJSON_Print(root);
    if (!text)
        fail(EXIT_FAILURE, "not enough memory for the JSON");
    fprintf(file, "%s\n", text);
    cJSON_free(text);
    cJSON_Delete(root);
}

static _Noreturn void refuse(const char *path, const char *field)
{
    fail(EXIT_FAILURE, "'%s' is not a saved run: \"%s\" is missing or wrong", path, field);
}

/* Names reach a terminal and a chart, so they must be printable ASCII. */
static const char *checked_name(const char *path, const char *field, const char *name)
{
    if (!name || strlen(name) >= NAME_BYTES)
        refuse(path, field);
    for (const char *c = name; *c; c++) {
        if (!isprint((unsigned char)*c))
            refuse(path, field);
    }
    return name;
}

static const char *name_in(const char *path, const cJSON *object, const char *field)
{
    return checked_name(path, field, cJSON_GetStringValue(cJSON_GetObjectItem(object, field)));
}

static size_t count_in(const char *path, const cJSON *object, const char *field)
{
    const cJSON *item = cJSON_GetObjectItem(object, field);
    if (!cJSON_IsNumber(item) || item->valueint < 0 || item->valueint != item->valuedouble)
        refuse(path, field);
    return (size_t)item->valueint;
}

static void read_trial(run *all, const char *path, const cJSON *item)
{
    trial *race =
        add_trial(all, name_in(path, item, "workload"), count_in(path, item, "count"), count_in(path, item, "stride"));
    const cJSON *times = cJSON_GetObjectItem(item, "nanoseconds");
    if (!cJSON_IsObject(times) || !times->child)
        refuse(path, "nanoseconds");
    for (const cJSON *time = times->child; time; time = time->next) {
        if (!cJSON_IsNumber(time) || !(time->valuedouble > 1e-9 && time->valuedouble < 1e15))
            refuse(path, "nanoseconds");
        add_contender(race, checked_name(path, "nanoseconds", time->string), NULL, NULL)->nanoseconds =
            time->valuedouble;
    }
}

run read_json(const char *path)
{
    char *text = read_file(path);
    cJSON *root = cJSON_ParseWithOpts(text, NULL, true);
    free(text);
    if (!root)
        fail(EXIT_FAILURE, "'%s' is not JSON", path);
    if (count_in(path, root, "format") != FORMAT)
        refuse(path, "format");
    run all = {0};
    snprintf(all.cpu, sizeof all.cpu, "%s", name_in(path, root, "cpu"));
    const cJSON *trials = cJSON_GetObjectItem(root, "trials");
    if (!cJSON_IsArray(trials) || !trials->child)
        refuse(path, "trials");
    for (const cJSON *item = trials->child; item; item = item->next)
        read_trial(&all, path, item);
    cJSON_Delete(root);
    return all;
}
