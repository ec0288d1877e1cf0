/* Adam on the bots' network in floating point, for train.py, which compiles this and defines its
   sizes. NumPy takes four times as long, and its sums depend on the processor. Here the order of
   every sum is written out, so that a seed gives the same weights whatever the vectors' width. */
#include <math.h>
#include <string.h>

#define CEILING (2047.0f / 256)
#define MOST_TRIED 4
#define FOR(index, end) for (int index = 0; index < (end); index++)

typedef float Lanes __attribute__((vector_size(32), aligned(4), may_alias));
typedef struct {
    float first[INPUTS][WIDE], second[NARROW][WIDE], biases[NARROW], third[NARROW], bias;
} Layers;
typedef struct {
    float wide[WIDE], narrow[NARROW], error;
} Pass;

enum { WEIGHTS = sizeof(Layers) / sizeof(float) };
static _Alignas(64) Layers slopes;
static _Alignas(64) float means[WEIGHTS], squares[WEIGHTS];

static float clip(float value, float low, float high) {
    value = value < low ? low : value;
    return value > high ? high : value;
}

static float dot(const float *left, const float *right) {
    Lanes sums = {0};
    FOR(block, WIDE / 8) sums += ((const Lanes *)left)[block] * ((const Lanes *)right)[block];
    return ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]));
}

static int sloping(float unit) { return (unit > 0) & (unit < CEILING); }

static float forward(const Layers *layers, const int *on, int length, Pass *restrict pass) {
    float wide[WIDE] = {0}, odds = layers->bias;
    FOR(index, length) FOR(unit, WIDE) wide[unit] += layers->first[on[index]][unit];
    FOR(unit, WIDE) pass->wide[unit] = clip(wide[unit], 0, CEILING);
    FOR(row, NARROW) {
        float total = layers->biases[row] + dot(pass->wide, layers->second[row]);
        pass->narrow[row] = clip(total, 0, CEILING);
        odds += pass->narrow[row] * layers->third[row];
    }
    return 1 / (1 + (float)exp(-odds));
}

static void backward(const Layers *layers, const int *on, int length, const Pass *pass) {
    float at_wide[WIDE] = {0};
    slopes.bias += pass->error;
    FOR(row, NARROW) {
        slopes.third[row] += pass->error * pass->narrow[row];
        if (!sloping(pass->narrow[row])) continue;
        float at_narrow = pass->error * layers->third[row];
        slopes.biases[row] += at_narrow;
        FOR(unit, WIDE) slopes.second[row][unit] += at_narrow * pass->wide[unit];
        FOR(unit, WIDE) at_wide[unit] += at_narrow * layers->second[row][unit];
    }
    FOR(unit, WIDE) at_wide[unit] *= sloping(pass->wide[unit]);
    FOR(index, length) FOR(unit, WIDE) slopes.first[on[index]][unit] += at_wide[unit];
}

static void descend(float *weights, int from, int to, float rate) {
    for (int index = from; index < to; index++) {
        float slope = ((float *)&slopes)[index] + 1e-12f; /* subnormal averages are slow */
        means[index] += 0.1f * (slope - means[index]);
        squares[index] += 0.01f * (slope * slope - squares[index]);
        float step = means[index] / (sqrtf(squares[index]) + 1e-3f) + DECAY * weights[index];
        weights[index] = clip(weights[index] - rate * step, -LARGEST, LARGEST);
    }
}

/* Learns from the arrays of an `Examples`, and returns the mean squared error of the gaps between
   moves. The error that all the moves of a decision share counts for `shared_weight`. */
float learn(
    Layers *layers, const int *features, const int *starts, const int *chances,
    const int *decisions, int examples, int batch, float rate, float shared_weight
) {
    _Alignas(64) Pass passes[MOST_TRIED];
    float squared = 0;
    for (int first = 0, moves, learned = 0; first < examples; first += moves) {
        const int *start = starts + first;
        float shared = 0;
        for (moves = 0; first + moves < examples; moves++) {
            if (decisions[first + moves] != decisions[first]) break;
            int length = start[moves + 1] - start[moves];
            float chance = forward(layers, features + start[moves], length, passes + moves);
            shared += passes[moves].error = chance - chances[first + moves] / (float)CERTAIN;
        }
        FOR(move, moves) {
            float gap = passes[move].error - shared / moves;
            squared += gap * gap;
            passes[move].error = gap + shared_weight * shared / moves;
            backward(layers, features + start[move], start[move + 1] - start[move], passes + move);
        }
        if (first + moves - learned >= batch || first + moves == examples) {
            descend((float *)layers, 0, INPUTS * WIDE, rate);
            /* Every example moves the later layers, so they take smaller steps. */
            descend((float *)layers, INPUTS * WIDE, WEIGHTS, rate / 4);
            memset(&slopes, 0, sizeof slopes);
            learned = first + moves;
        }
    }
    return squared / examples;
}
