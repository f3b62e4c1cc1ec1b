/* Linked into every C and C++ program, for what Clang's libraries for WebAssembly leave out. */
#include <stdio.h>

__attribute__((import_module("baem"), import_name("abort"), noreturn)) void baem_abort(int has_thrown);

void abort(void) { baem_abort(0); }

__attribute__((import_module("baem"), import_name("grow"))) int baem_may_grow(long bytes);

/* The allocator gets all of its memory here, in whole pages of 64 KiB. */
void *sbrk(long bytes) {
    if (!baem_may_grow(bytes)) abort();
    long pages = __builtin_wasm_memory_grow(0, (unsigned long)bytes >> 16);
    return (void *)(pages < 0 ? -1 : pages << 16);
}

/* C++ exceptions cannot be caught here, so throwing one ends the run. */
void *__cxa_allocate_exception(unsigned long size) {
    static char room[1024];
    return size <= sizeof room ? room : 0;
}

void __cxa_free_exception(void *exception) {}

void __cxa_throw(void *exception, void *type, void (*destroy)(void *)) {
    fputs("terminate called after throwing an exception\n", stderr);
    baem_abort(1);
}

/* The sanitizer calls these. Its data begins with the place in the source. */
struct Place {
    const char *file;
    unsigned line, column;
};

static void report(struct Place *place, const char *finding) {
    if (place->column != -1u) fprintf(stderr, "%s:%u:%u: runtime error: %s\n", place->file, place->line, place->column, finding);
    /* Each place is reported only once. */
    place->column = -1u;
}

struct Type {
    unsigned short kind, bits;
    char name[1];
};

struct Bounds {
    struct Place place;
    struct Type *array, *index;
};

void __ubsan_handle_out_of_bounds(struct Bounds *bounds, long index) {
    /* An index of 64 bits does not fit in a word, so its address is passed. */
    long long value = bounds->index->bits >> 1 > 5 ? *(long long *)index : index;
    char finding[200];
    snprintf(finding, sizeof finding, "index %lld out of bounds for type %s", value, bounds->array->name);
    report(&bounds->place, finding);
}

void __ubsan_handle_divrem_overflow(struct Place *place, long left, long right) { report(place, "division by zero"); }

void __ubsan_handle_missing_return(struct Place *place) {
    report(place, "execution reached the end of a value-returning function without returning a value");
    baem_abort(0);
}
