"""Best play, bots and reviews. No Qt; numpy loads only with the modules that compute."""

import os

# The matrices are small: more threads would only take cores and memory from the window.
# numpy reads these as it loads.
for _library in ("OPENBLAS_NUM", "OMP_NUM", "MKL_NUM", "VECLIB_MAXIMUM"):
    os.environ[f"{_library}_THREADS"] = "1"
