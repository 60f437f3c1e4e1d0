"""Sets limits and runs a program. Arguments: CPU_SECONDS MEMORY_BYTES FILE_BYTES PROGRAM..."""

import os
import resource
import sys

if __name__ == "__main__":
    cpu_s, memory, file_size = map(int, sys.argv[1:4])
    resource.setrlimit(resource.RLIMIT_CPU, (cpu_s, cpu_s))
    resource.setrlimit(resource.RLIMIT_FSIZE, (file_size, file_size))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    if sys.platform == "linux":  # macOS refuses it.
        resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
    os.execv(sys.argv[4], sys.argv[4:])
