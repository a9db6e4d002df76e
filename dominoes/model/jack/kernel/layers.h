/* The two hidden layers of a network, with the widest vector instructions that the processor has.
 *
 * It is in C because Cython cannot choose instructions for one function. Everything is in whole
 * numbers, so every version gives the same sums.
 *
 * `first` has a row of `width` numbers for each input, and `on` lists the inputs that are on,
 * ending with -1. `second` has a row for each of the 32 `sums`. `width` is 64, 128, 192 or 256,
 * and both layers start on a multiple of 64 bytes.
 */

#define LAYER_PARAMETERS const short *first, const short *second, const short *on, int *sums

/* Blocks of fixed length, which compilers turn into the vectors that every processor has. */
static void plain_layers(LAYER_PARAMETERS, int width) {
    short hidden[256];
    for (int start = 0; start < width; start += 64) {
        short block[64] = {0};
        for (const short *input = on; *input >= 0; input++) {
            const short *row = first + *input * width + start;
            for (int j = 0; j < 64; j++) block[j] += row[j];
        }
        for (int j = 0; j < 64; j++) hidden[start + j] = block[j] > 0 ? block[j] : 0;
    }
    for (int unit = 0; unit < 32; unit += 4) {
        const short *rows = second + unit * width;
        int a = 0, b = 0, c = 0, d = 0;
        for (int j = 0; j < (width & ~63); j++) {
            a += hidden[j] * rows[j];
            b += hidden[j] * rows[width + j];
            c += hidden[j] * rows[2 * width + j];
            d += hidden[j] * rows[3 * width + j];
        }
        sums[unit] = a, sums[unit + 1] = b, sums[unit + 2] = c, sums[unit + 3] = d;
    }
}

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))

#include <immintrin.h>

#if defined(__GNUC__) || defined(__clang__)
#define USING(instructions) __attribute__((target(instructions)))
#define INLINED inline __attribute__((always_inline))

static void ask_processor(int leaf, int answer[4]) {
    __asm__("cpuid"
            : "=a"(answer[0]), "=b"(answer[1]), "=c"(answer[2]), "=d"(answer[3])
            : "a"(leaf), "c"(0));
}

static unsigned saved_registers(void) {
    unsigned low, high;
    __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return low;
}
#else
#include <intrin.h>
#define USING(instructions)
#define INLINED __forceinline
#define ask_processor(leaf, answer) __cpuidex(answer, leaf, 0)
#define saved_registers() ((unsigned)_xgetbv(0))
#endif

/* The processor must have the instructions, and the system must save their registers. */
static int widest_vectors(void) {
    int highest[4], basic[4], extended[4];
    ask_processor(0, highest);
    ask_processor(1, basic);
    if (highest[0] < 7 || !(basic[2] >> 27 & 1)) return 0;
    ask_processor(7, extended);
    if ((saved_registers() & 0x06) != 0x06 || !(extended[1] >> 5 & 1)) return 0;
    return (saved_registers() & 0xE0) == 0xE0 && extended[1] >> 16 & extended[1] >> 30 & 1 ? 512
                                                                                         : 256;
}

#define HALVED_256(x) (x)
#define HALVED_512(x) _mm256_add_epi32(_mm512_castsi512_si256(x), _mm512_extracti64x4_epi64(x, 1))

/* Each width gets its own copy of the loops, so that the first layer stays in registers. */
#define DEFINE_LAYERS(bits, instructions)                                                         \
    USING(instructions) static INLINED void fixed_layers_##bits(LAYER_PARAMETERS, int length) {   \
        const __m##bits##i zero = _mm##bits##_setzero_si##bits();                                 \
        __m##bits##i hidden[16];                                                                  \
        for (int j = 0; j < length; j++) hidden[j] = zero;                                        \
        for (; *on >= 0; on++) {                                                                  \
            const __m##bits##i *row = (const __m##bits##i *)first + *on * length;                 \
            for (int j = 0; j < length; j++) hidden[j] = _mm##bits##_add_epi16(hidden[j], row[j]); \
        }                                                                                         \
        for (int j = 0; j < length; j++) hidden[j] = _mm##bits##_max_epi16(hidden[j], zero);      \
        for (int unit = 0; unit < 32; unit += 4) {                                                \
            __m256i parts[4];                                                                     \
            for (int k = 0; k < 4; k++) {                                                         \
                const __m##bits##i *row = (const __m##bits##i *)second + (unit + k) * length;     \
                __m##bits##i sum = zero;                                                          \
                for (int j = 0; j < length; j++)                                                  \
                    sum = _mm##bits##_add_epi32(sum, _mm##bits##_madd_epi16(hidden[j], row[j]));  \
                parts[k] = HALVED_##bits(sum);                                                    \
            }                                                                                     \
            __m256i four = _mm256_hadd_epi32(_mm256_hadd_epi32(parts[0], parts[1]),               \
                                             _mm256_hadd_epi32(parts[2], parts[3]));              \
            _mm_storeu_si128(                                                                     \
                (__m128i *)(sums + unit),                                                         \
                _mm_add_epi32(_mm256_castsi256_si128(four), _mm256_extracti128_si256(four, 1)));  \
        }                                                                                         \
    }                                                                                             \
    USING(instructions) static void layers_##bits(LAYER_PARAMETERS, int width) {                  \
        if (width == 64) fixed_layers_##bits(first, second, on, sums, 64 * 16 / bits);            \
        else if (width == 128) fixed_layers_##bits(first, second, on, sums, 128 * 16 / bits);     \
        else if (width == 192) fixed_layers_##bits(first, second, on, sums, 192 * 16 / bits);     \
        else fixed_layers_##bits(first, second, on, sums, 256 * 16 / bits);                       \
    }

DEFINE_LAYERS(256, "avx2")
DEFINE_LAYERS(512, "avx2,avx512f,avx512bw")

#else

#define widest_vectors() 0
#define layers_256 plain_layers
#define layers_512 plain_layers

#endif

static void hidden_layers(LAYER_PARAMETERS, int width, int vector_bits) {
    if (vector_bits == 512) layers_512(first, second, on, sums, width);
    else if (vector_bits == 256) layers_256(first, second, on, sums, width);
    else plain_layers(first, second, on, sums, width);
}
