/* Goes before a C or C++ submission in its trial program. See mod.rs for the protocol. */
#include <stdio.h>

static int baem_on[BAEM_SITES];
static long baem_counts[BAEM_PROBES];
static long baem_limit;
static int baem_reports;
static int baem_forced;
static long baem_passes_left;
static FILE *baem_record;
static long baem_bytes;
static int baem_values;

/* The priority puts it before the submission's own initialisers. */
__attribute__((constructor(101))) static void baem_start(void) {
    FILE *file = fopen("baem-trial", "r");
    int site, choice;
    int read = fscanf(file, "%ld %d %d %ld", &baem_limit, &baem_reports, &baem_forced, &baem_passes_left);
    if (read != 4) __builtin_trap();
    while (fscanf(file, "%d %d", &site, &choice) == 2) baem_on[site] = choice;
    fclose(file);
    if (baem_reports == 2) baem_record = fopen("baem-record", "w");
}

static int baem_begin(int watch) {
    if (!baem_record || baem_bytes >= 4 << 20) return 0;
    baem_values = 0;
    baem_bytes += fprintf(baem_record, "%d", watch);
    return 1;
}

static void baem_number(long long number) {
    if (baem_values++ < 320) baem_bytes += fprintf(baem_record, " %lld", number);
}

/* Each line is written at once, so that a crash loses nothing. */
static void baem_end(void) {
    baem_bytes += fprintf(baem_record, "\n");
    fflush(baem_record);
}

/* The fields of a structure cannot be listed, so a small one is taken to be made of ints. */
static void baem_fields(const void *value, unsigned long size) {
    int fields[6];
    if (size > sizeof fields) return;
    __builtin_memcpy(fields, value, size);
    for (unsigned long nth = 0; nth < size / sizeof(int); nth++) baem_number(fields[nth]);
}

#ifdef __cplusplus
/* Of the overloads of `put` that fit a type, the one with the highest rank is used. */
template <int N> struct BaemRank : BaemRank<N - 1> {};
template <> struct BaemRank<0> {};
struct BaemValue {
    template <class T> static void any(const T &value) { put(value, BaemRank<6>()); }
    template <class T, class = char[!__is_class(T)]>
    static auto put(const T &value, BaemRank<6>) -> decltype(void(static_cast<long long>(value))) {
        baem_number(static_cast<long long>(value));
    }
    /* This is an element of a vector<bool>. */
    template <class T>
    static auto put(const T &value, BaemRank<5>) -> decltype(void(((T *)0)->flip()), void(!value)) {
        baem_number(!!value);
    }
    template <class T> static auto put(const T &text, BaemRank<4>) -> decltype(void(text.c_str())) {
        long long number;
        int used;
        for (const char *at = text.c_str(); *at; at += used) {
            used = 1;
            if (sscanf(at, "%lld%n", &number, &used) == 1) baem_number(number);
        }
    }
    template <class T> static auto put(const T &pair, BaemRank<3>) -> decltype(void(pair.second), void(pair.first)) {
        any(pair.first);
        any(pair.second);
    }
    template <class T, class = typename T::value_type>
    static auto put(const T &items, BaemRank<2>) -> decltype(void(items.begin())) {
        for (auto item = items.begin(); item != items.end() && baem_values < 320; ++item) any(*item);
    }
    /* A queue shows its items only to a class that is derived from it. */
    template <class T, class = typename T::container_type> static void put(const T &queue, BaemRank<1>) {
        struct Open : T {
            static void show(const T &queue) { any(queue.*&Open::c); }
        };
        Open::show(queue);
    }
    template <class T> static void put(const T &value, BaemRank<0>) {
        if (__is_class(T)) baem_fields((const void *)__builtin_addressof(value), sizeof value);
    }
};

template <class T> T baem_see(int watch, T &&value) {
    if (baem_begin(watch)) {
        BaemValue::any(value);
        baem_end();
    }
    return static_cast<T &&>(value);
}
#else
/* `kind` is what __builtin_classify_type gives: up to 4 for a whole number, and 12 for a structure. */
static void baem_put(int watch, const void *value, unsigned long size, int kind) {
    if (!baem_begin(watch)) return;
    if (kind == 12 || (kind <= 4 && size == sizeof(int))) baem_fields(value, size);
    else if (kind <= 4 && size == 1) baem_number(*(const signed char *)value);
    else if (kind <= 4 && size == 2) baem_number(*(const short *)value);
    else if (kind <= 4) baem_number(*(const long long *)value);
    baem_end();
}

#define baem_see(watch, ...) ({ \
    __auto_type baem_##watch##_ = __VA_ARGS__; \
    baem_put(watch, (const void *)&baem_##watch##_, sizeof baem_##watch##_, __builtin_classify_type(baem_##watch##_)); \
    baem_##watch##_; \
})
#endif

static int baem_test(int watch, int outcome) {
    if (watch == baem_forced && --baem_passes_left == 0) outcome = !outcome;
    if (baem_begin(watch)) {
        baem_number(outcome);
        baem_end();
    }
    return outcome;
}

static void baem_hit(int probe) {
    long count = ++baem_counts[probe];
    if (baem_reports && (count & (count - 1)) == 0) fprintf(stderr, "\nbaem-hit %d\n", probe);
    if (probe > 0 && baem_begin(probe - 1)) baem_end();
    if (probe == 0 && count > baem_limit) {
        fputs("\nbaem-stop\n", stderr);
        __builtin_trap();
    }
}
