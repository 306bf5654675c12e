# Users' own kernels.
