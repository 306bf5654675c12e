/* In a strided trial, the inputs are the fields of one array of records, and the outputs those of another. */
#ifndef VECMATH_BENCH_RECORD_H
#define VECMATH_BENCH_RECORD_H

/* Where a field of `size` bytes goes after `end` bytes of others: aligned to its size, up to 4. */
#define FIELD_OFFSET(end, size) ((size) == 1 ? (end) : (size) == 2 ? ((end) + 1) / 2 * 2 : ((end) + 3) / 4 * 4)

/* Whole vertices, as few as hold `fields` fields that end at `end`. A lone field gets a gap, or it would be packed. */
#define RECORD_BYTES(end, fields, vertex) (((end) + (vertex) - ((fields) > 1 ? 1 : 0)) / (vertex) * (vertex))

#endif
