/* The probes of a rewritten C or C++ program. Each hands on what it is given, so that the program does what it did
 * before. This includes no header, because programs name their own globals `time`, `map` and `visit`. */
#ifndef FLOODSTEP_WATCH_H
#define FLOODSTEP_WATCH_H

#ifdef __cplusplus
extern "C" {
#endif

/* A line of the log is begun with a probe's number, gets the integers that the probe saw, and is ended. */
void floodstep_begin(int probe);
void floodstep_number(long long number);
/* Takes a small struct for a row of ints. */
void floodstep_words(const void *bytes, unsigned long size);
void floodstep_end(void);
/* A whole line, for a test and its outcome. */
int floodstep_truth(int probe, int outcome);

#ifdef __cplusplus
}

/* Of several overloads that fit, the one with the highest rank is taken. */
template <int rank> struct floodstep_rank : floodstep_rank<rank - 1> {};
template <> struct floodstep_rank<0> {};

template <class T> void floodstep_fields(const T &value);

template <class T> auto floodstep_add(const T &value, floodstep_rank<4>) -> decltype(void(static_cast<long long>(value))) {
    floodstep_number(static_cast<long long>(value));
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
    if (pointer) floodstep_words(pointer, sizeof(T));
}

template <class T> void floodstep_add(const T &value, floodstep_rank<0>) {
    floodstep_words(&value, __is_class(T) ? sizeof value : 0);
}

template <class T> void floodstep_fields(const T &value) { floodstep_add(value, floodstep_rank<4>()); }

template <class T> T floodstep_value(int probe, T &&value) {
    floodstep_begin(probe);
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

#else

/* A number as it is, and 0 for anything else. */
#define FLOODSTEP_NUMBER(value)                                                                                        \
    _Generic((value), _Bool: (value), char: (value), signed char: (value), unsigned char: (value), short: (value),     \
        unsigned short: (value), int: (value), unsigned: (value), long: (value), unsigned long: (value),               \
        long long: (value), unsigned long long: (value), default: 0)

#define FLOODSTEP_IS_STRUCT(value) (__builtin_classify_type(value) == 12)

#define floodstep_value(probe, ...)                                                                                    \
    __extension__({                                                                                                    \
        __auto_type floodstep_seen = (__VA_ARGS__);                                                                    \
        floodstep_begin(probe);                                                                                        \
        if (FLOODSTEP_IS_STRUCT(floodstep_seen)) floodstep_words(&floodstep_seen, sizeof floodstep_seen);              \
        else floodstep_number((long long)FLOODSTEP_NUMBER(floodstep_seen));                                            \
        floodstep_end();                                                                                               \
        floodstep_seen;                                                                                                \
    })

#endif
#endif
