// Runs a solution's main again and again in one process, each time as if it had just started.

#include <sys/mman.h>
#include <unistd.h>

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

// Makes a file in memory of standard input or output, which then holds only `text`.
static void refill(int descriptor, const char *text, size_t size) {
    static bool is_in_memory[2];
    if (!std::exchange(is_in_memory[descriptor], true)) dup2(memfd_create("game", 0), descriptor);
    if (ftruncate(descriptor, 0) != 0 || pwrite(descriptor, text, size, 0) < 0) std::abort();
    lseek(descriptor, 0, SEEK_SET);
}

// Returns how many bytes the solution printed, or -1 if its exit status was not 0.
extern "C" ssize_t play(const char *input, size_t size, char *output, size_t room) {
    static const std::vector<char> first_values(__start_solution_data, __stop_solution_data);
    std::copy(first_values.begin(), first_values.end(), __start_solution_data);
    std::fill(__start_solution_bss, __stop_solution_bss, 0);

    // These drop what the last game left unread.
    std::fflush(stdin);
    std::clearerr(stdin);
    std::cin.clear();
    std::cin.seekg(0);
    refill(STDIN_FILENO, input, size);
    refill(STDOUT_FILENO, "", 0);

    if (setjmp(ending) == 0) {
        std::for_each(__start_solution_init, __stop_solution_init, [](Constructor run) { run(); });
        status = solution_main();
    }
    for (; !destructors.empty(); destructors.pop_back()) {
        destructors.back().first(destructors.back().second);
    }
    std::cout.flush();
    std::fflush(stdout);
    return status == 0 ? pread(STDOUT_FILENO, output, room, 0) : -1;
}
