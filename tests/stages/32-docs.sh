# The code in the docs compiles, and the reference builds
need gcc python3
tests/docs/compile_blocks.py gcc
