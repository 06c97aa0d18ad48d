#pragma once

// Marks a function to be compiled twice, with and without AVX2. One copy is chosen as the program
// starts. Neither fuses a multiply with an add, so they give the same results.
#if defined(__GNUC__) && !defined(__clang__) && defined(__x86_64__) && defined(__gnu_linux__) && \
    !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#define TUMBLE_AVX2_CLONES [[gnu::flatten, gnu::target_clones("avx2", "default")]]
#else
#define TUMBLE_AVX2_CLONES
#endif
