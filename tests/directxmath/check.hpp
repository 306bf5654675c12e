/* What the programs here share. */
#ifndef CHECK_HPP
#define CHECK_HPP

#include <cstdio>
#include <cstring>

static int passed, failed;

static void check(bool holds, const char *what)
{
    ++(holds ? passed : failed);
    if (!holds)
        std::printf("does not hold: %s\n", what);
}
#define CHECK(...) check(__VA_ARGS__, #__VA_ARGS__)

static int summary(const char *name)
{
    std::printf("directxmath %s: %d passed, %d failed\n", name, passed, failed);
    return failed > 0 || passed == 0 ? 1 : 0;
}

#endif
