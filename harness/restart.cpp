// Runs a solution's main again and again in one process, each time as if it had just started.

#include <algorithm>
#include <csetjmp>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <utility>
#include <vector>

using Constructor = void (*)();
using Destructor = void (*)(void *);

// The linker marks both ends of each section that build.rs names. A solution may lack any of them.
extern "C" {
[[gnu::weak]] extern char __start_solution_data[], __stop_solution_data[];
[[gnu::weak]] extern char __start_solution_bss[], __stop_solution_bss[];
[[gnu::weak]] extern Constructor __start_solution_init[], __stop_solution_init[];
int solution_main();
}

static std::vector<std::pair<Destructor, void *>> destructors;
static std::jmp_buf ending;
static int status;

extern "C" int solution_atexit(Destructor destructor, void *object, void *) {
    destructors.emplace_back(destructor, object);
    return 0;
}

extern "C" void solution_exit(int given) {
    status = given;
    std::longjmp(ending, 1);
}

// The standard streams are needed again for the next game.
extern "C" int solution_fclose(FILE *file) {
    return file == stdin || file == stdout ? std::fflush(file) : std::fclose(file);
}

// Returns whether the exit status was 0.
extern "C" bool run_main() {
    static const std::vector<char> first_values(__start_solution_data, __stop_solution_data);
    std::copy(first_values.begin(), first_values.end(), __start_solution_data);
    std::fill(__start_solution_bss, __stop_solution_bss, 0);

    if (setjmp(ending) == 0) {
        std::for_each(__start_solution_init, __stop_solution_init, [](Constructor run) { run(); });
        status = solution_main();
    }
    for (; !destructors.empty(); destructors.pop_back()) {
        destructors.back().first(destructors.back().second);
    }
    std::cout.flush();
    std::fflush(stdout);

    // These drop what was read ahead and not used.
    std::fflush(stdin);
    std::clearerr(stdin);
    std::cin.clear();
    std::cin.seekg(0);
    return status == 0;
}
