"""Limits the memory of this process, by the means that each system has."""

import sys

_MEGABYTE = 2**20

if sys.platform == "win32":
    import ctypes
    import struct

    _EXTENDED_LIMITS, _LIMIT_PROCESS_MEMORY, _KILL_ON_CLOSE = 9, 0x100, 0x2000
    _kernel, _Handle = ctypes.WinDLL("kernel32", use_last_error=True), ctypes.c_void_p
    _kernel.CreateJobObjectW.restype = _kernel.GetCurrentProcess.restype = _Handle
    _process = _Handle(_kernel.GetCurrentProcess())

    def limit_memory(megabytes: int) -> None:
        """Make allocations past the limit fail, through a job object. It also ends any process that this one starts."""
        job = _Handle(_kernel.CreateJobObjectW(None, None))
        flags = _LIMIT_PROCESS_MEMORY | _KILL_ON_CLOSE
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with only LimitFlags and ProcessMemoryLimit set.
        limits = struct.pack("2qI2NIN2I6Q4N", 0, 0, flags, *[0] * 12, megabytes * _MEGABYTE, 0, 0, 0)
        if not (
            _kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, len(limits))
            and _kernel.AssignProcessToJobObject(job, _process)
        ):
            raise ctypes.WinError(ctypes.get_last_error())

    def is_over_limit(megabytes: int) -> bool:
        """Return whether the process has passed the limit all the same, as it can under Wine."""
        counters = ctypes.create_string_buffer(struct.calcsize("2I8N"))  # PROCESS_MEMORY_COUNTERS
        _kernel.K32GetProcessMemoryInfo(_process, counters, len(counters))
        _, _, peak = struct.unpack_from("2IN", counters)
        return bool(peak > megabytes * _MEGABYTE)

else:
    import resource

    def limit_memory(megabytes: int) -> None:
        """Make allocations past the limit fail. macOS cannot, so there `is_over_limit` must be asked."""
        if sys.platform != "darwin":
            _, most = resource.getrlimit(resource.RLIMIT_DATA)
            size = megabytes * _MEGABYTE
            resource.setrlimit(
                resource.RLIMIT_DATA, (size if most == resource.RLIM_INFINITY else min(size, most), most)
            )

    def is_over_limit(megabytes: int) -> bool:
        """Return whether the process has passed a limit that the system could not hold it to."""
        return sys.platform == "darwin" and resource.getrusage(resource.RUSAGE_SELF).ru_maxrss > megabytes * _MEGABYTE
