/* The probes of a rewritten C or C++ program. Each hands on what it is given, so that the program does what it did
 * before. This includes no header, because programs name their own globals `time`, `map` and `visit`. */
#ifndef FLOODSTEP_PROBE_H
#define FLOODSTEP_PROBE_H

#ifdef __cplusplus
extern "C" {
#endif

/* A line of the log is begun with a mark and a number, gets the fields of a value, and is ended. `probe/value.rs`
 * says what the kinds are. */
void floodstep_begin(const char *mark, int number);
void floodstep_number(const char *kind, long long number);
/* Takes a small struct for a row of ints, or of shorts if it is aligned as those are. */
void floodstep_words(const void *bytes, unsigned long size, unsigned long alignment);
void floodstep_end(void);
/* A whole line, for a test and its outcome. */
int floodstep_truth(int probe, int outcome);
const char *floodstep_line(void);

/* These are in values.c. They write down which of the program's variables have changed before a line. */
int floodstep_at(int look, int may_write);
int floodstep_end_scalar(int slot);
/* How far to read along each index of a grid, or 0 if it cannot have changed. */
unsigned long floodstep_begin_grid(int slot, int indices);
/* How many cells of a row to read: none if its memory is as it was. `bytes` is null if its cells are not side by side. */
unsigned long floodstep_begin_row(unsigned long first, unsigned long length, unsigned long most, const void *bytes,
                                  unsigned long cell_size);
void floodstep_cell(unsigned long first, unsigned long second, const char *kind, long long number);
int floodstep_end_grid(void);

#ifdef __cplusplus
}

/* Of several overloads that fit, the one with the highest rank is taken. */
template <int rank> struct floodstep_rank : floodstep_rank<rank - 1> {};
template <> struct floodstep_rank<0> {};

template <class T> void floodstep_fields(const T &value);

inline const char *floodstep_kind(char) { return "c"; }
inline const char *floodstep_kind(bool) { return "b"; }
inline const char *floodstep_kind(float) { return "u"; }
inline const char *floodstep_kind(double) { return "u"; }
template <class T> const char *floodstep_kind(const T &) { return __is_class(T) ? "u" : ""; }

template <class T> auto floodstep_add(const T &value, floodstep_rank<5>) -> decltype(void(static_cast<long long>(value))) {
    floodstep_number(floodstep_kind(value), static_cast<long long>(value));
}

/* A tuple's fields lie in memory in no fixed order. With some `get` in sight, the library's own is found. */
namespace floodstep_tuples {
template <int> void get();
template <class T> void add(const T &, floodstep_rank<0> *) {}
template <class T, int count> void add(const T &tuple, floodstep_rank<count> *) {
    add(tuple, static_cast<floodstep_rank<count - 1> *>(nullptr));
    floodstep_fields(get<count - 1>(tuple));
}
template <template <class...> class Tuple, class... Parts>
auto add_all(const Tuple<Parts...> &tuple) -> decltype(void(get<sizeof...(Parts) - 1>(tuple))) {
    add(tuple, static_cast<floodstep_rank<sizeof...(Parts)> *>(nullptr));
}
} // namespace floodstep_tuples

template <class T> auto floodstep_add(const T &tuple, floodstep_rank<4>) -> decltype(floodstep_tuples::add_all(tuple)) {
    floodstep_tuples::add_all(tuple);
}

template <class T> auto floodstep_add(const T &pair, floodstep_rank<3>) -> decltype(void(pair.first), void(pair.second)) {
    floodstep_fields(pair.first);
    floodstep_fields(pair.second);
}

template <class T> auto floodstep_add(const T &list, floodstep_rank<2>) -> decltype(void(list.size()), void(*list.begin())) {
    const unsigned most_fields = 8;
    if (list.size() <= most_fields) {
        for (const auto &field : list) floodstep_fields(field);
    }
}

template <class T> auto floodstep_add(T *const &pointer, floodstep_rank<1>) -> decltype(void(static_cast<int T::*>(nullptr)), void(sizeof(T))) {
    if (pointer) floodstep_words(pointer, sizeof(T), alignof(T));
}

template <class T> void floodstep_add(const T &value, floodstep_rank<0>) {
    floodstep_words(&value, __is_class(T) ? sizeof value : 0, alignof(T));
}

template <class T> void floodstep_fields(const T &value) { floodstep_add(value, floodstep_rank<5>()); }

template <class T> T floodstep_value(int probe, T &&value) {
    floodstep_begin("", probe);
    floodstep_fields(value);
    floodstep_end();
    return static_cast<T &&>(value);
}

/* For the argument of a push. The queue gives `{row, column}` its type. */
template <class Queue> typename Queue::value_type floodstep_item(int probe, const Queue &, typename Queue::value_type item) {
    return floodstep_value(probe, item);
}

/* For the arguments of an emplace. */
template <class Queue, class... Parts> typename Queue::value_type floodstep_made(int probe, const Queue &, Parts... parts) {
    typename Queue::value_type item(parts...);
    return floodstep_value(probe, item);
}

template <class Queue> auto floodstep_next(const Queue &queue, floodstep_rank<1>) -> decltype(queue.front()) { return queue.front(); }
template <class Queue> auto floodstep_next(const Queue &queue, floodstep_rank<0>) -> decltype(queue.top()) { return queue.top(); }

/* For a queue whose `pop` is about to be called, which returns nothing. */
template <class Queue> Queue &floodstep_popping(int probe, Queue &queue) {
    if (!queue.empty()) floodstep_value(probe, floodstep_next(queue, floodstep_rank<1>()));
    return queue;
}

template <class Queue> Queue &floodstep_popping_back(int probe, Queue &queue) {
    if (!queue.empty()) floodstep_value(probe, queue.back());
    return queue;
}

/* A variable that has no value yet may point anywhere, so only what holds its fields in itself is read. */
template <class T> auto floodstep_plain(const T &value, floodstep_rank<2>) -> decltype(void(value.size())) {}
template <class T> void floodstep_plain(T *const &, floodstep_rank<1>) {}
template <class T> void floodstep_plain(const T &value, floodstep_rank<0>) { floodstep_fields(value); }

template <class T> int floodstep_scalar(int slot, const T &value) {
    floodstep_begin("=", slot);
    floodstep_plain(value, floodstep_rank<2>());
    return floodstep_end_scalar(slot);
}

/* Of a pointer it is not known. */
template <class T, unsigned long length> unsigned long floodstep_length(const T (&)[length], int) { return length; }
template <class T> auto floodstep_length(const T &list, int) -> decltype(list.size() + 0ul) { return list.size(); }
template <class T> unsigned long floodstep_length(const T &, long) { return 0; }

template <class T, unsigned long length> const void *floodstep_bytes(const T (&row)[length], int) { return (const void *)row; }
template <class T> auto floodstep_bytes(const T &row, int) -> decltype(static_cast<const void *>(row.data())) { return row.data(); }
template <class T> const void *floodstep_bytes(const T &, long) { return nullptr; }

template <class T> auto floodstep_row(const T &row, unsigned long first, unsigned long most, int)
    -> decltype(void(static_cast<long long>(row[0]))) {
    unsigned long count = floodstep_begin_row(first, floodstep_length(row, 0), most, floodstep_bytes(row, 0), sizeof row[0]);
    for (unsigned long second = 0; second < count; second++) {
        floodstep_cell(first, second, floodstep_kind(row[second]), static_cast<long long>(row[second]));
    }
}
template <class T> void floodstep_row(const T &, unsigned long, unsigned long, long) {}

template <class T> auto floodstep_rows(const T &grid, unsigned long most, int) -> decltype(void(grid[0])) {
    for (unsigned long first = 0; first < most && first < floodstep_length(grid, 0); first++) {
        floodstep_row(grid[first], first, most, 0);
    }
}
template <class T> void floodstep_rows(const T &, unsigned long, long) {}

template <class T> int floodstep_grid1(int slot, const T &grid) {
    if (unsigned long most = floodstep_begin_grid(slot, 1)) floodstep_row(grid, 0, most, 0);
    return floodstep_end_grid();
}

template <class T> int floodstep_grid2(int slot, const T &grid) {
    floodstep_rows(grid, floodstep_begin_grid(slot, 2), 0);
    return floodstep_end_grid();
}

#else

/* A number as it is, and 0 for anything else. */
#define FLOODSTEP_NUMBER(value)                                                                                        \
    _Generic((value), _Bool: (value), char: (value), signed char: (value), unsigned char: (value), short: (value),     \
        unsigned short: (value), int: (value), unsigned: (value), long: (value), unsigned long: (value),               \
        long long: (value), unsigned long long: (value), default: 0)

#define FLOODSTEP_KIND(value)                                                                                          \
    _Generic((value), _Bool: "b", char: "c", signed char: "", unsigned char: "", short: "", unsigned short: "",        \
        int: "", unsigned: "", long: "", unsigned long: "", long long: "", unsigned long long: "", default: "u")

#define FLOODSTEP_IS_STRUCT(value) (__builtin_classify_type(value) == 12)

#define FLOODSTEP_FIELDS(value)                                                                                        \
    (FLOODSTEP_IS_STRUCT(value) ? floodstep_words(&value, sizeof value, __alignof__(value))                            \
                                : floodstep_number(FLOODSTEP_KIND(value), (long long)FLOODSTEP_NUMBER(value)))

#define floodstep_value(probe, ...)                                                                                    \
    __extension__({                                                                                                    \
        __auto_type floodstep_seen = (__VA_ARGS__);                                                                    \
        floodstep_begin("", probe);                                                                                    \
        FLOODSTEP_FIELDS(floodstep_seen);                                                                              \
        floodstep_end();                                                                                               \
        floodstep_seen;                                                                                                \
    })

#define floodstep_scalar(slot, value)                                                                                  \
    __extension__({                                                                                                    \
        __auto_type floodstep_seen = value;                                                                            \
        floodstep_begin("=", slot);                                                                                    \
        FLOODSTEP_FIELDS(floodstep_seen);                                                                              \
        floodstep_end_scalar(slot);                                                                                    \
    })

/* Of a pointer it is not known. */
#define FLOODSTEP_LENGTH(list)                                                                                         \
    (__builtin_types_compatible_p(__typeof__(list), __typeof__(&(list)[0])) ? 0 : sizeof(list) / sizeof(list)[0])

#define FLOODSTEP_ROW(row, first)                                                                                      \
    for (unsigned long floodstep_j = 0, floodstep_count = floodstep_begin_row(first, FLOODSTEP_LENGTH(row),            \
                                            floodstep_most, (const void *)row, sizeof row[0]);                         \
         floodstep_j < floodstep_count; floodstep_j++)                                                                 \
    floodstep_cell(first, floodstep_j, FLOODSTEP_KIND(row[floodstep_j]), (long long)FLOODSTEP_NUMBER(row[floodstep_j]))

#define floodstep_grid1(slot, grid)                                                                                    \
    __extension__({                                                                                                    \
        unsigned long floodstep_most = floodstep_begin_grid(slot, 1);                                                  \
        if (floodstep_most > 0) FLOODSTEP_ROW(grid, 0);                                                                \
        floodstep_end_grid();                                                                                          \
    })

#define floodstep_grid2(slot, grid)                                                                                    \
    __extension__({                                                                                                    \
        unsigned long floodstep_most = floodstep_begin_grid(slot, 2);                                                  \
        for (unsigned long floodstep_i = 0; floodstep_i < floodstep_most && floodstep_i < FLOODSTEP_LENGTH(grid); floodstep_i++) \
            FLOODSTEP_ROW(grid[floodstep_i], floodstep_i);                                                             \
        floodstep_end_grid();                                                                                          \
    })

#endif
#endif
