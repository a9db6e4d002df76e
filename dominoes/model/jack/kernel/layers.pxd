cdef extern from "layers.h" nogil:
    int widest_vectors()
    void hidden_layers(
        const short *first, const short *second, const short *on, int *sums, int width, int bits
    )
