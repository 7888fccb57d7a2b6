"""Lets multiprocessing work in puzzlesat's sandbox.

Its locks are named semaphores, which live in /dev/shm. All programs of a user share that folder, so
a confined one cannot have it. An unnamed semaphore serves as well, as long as children are forked.
"""
import sys
from typing import Any

_multiprocessing: Any = __import__("_multiprocessing")
Named = _multiprocessing.SemLock
memories = []  # A semaphore lasts as long as its memory.


def unnamed(kind: int, value: int, most: int, name: str, unlink: bool) -> Any:
    import ctypes
    import mmap
    memories.append(mmap.mmap(-1, mmap.PAGESIZE))
    address = ctypes.addressof(ctypes.c_char.from_buffer(memories[-1]))
    ctypes.CDLL(None).sem_init(ctypes.c_void_p(address), 1, value)
    return Named._rebuild(address, kind, most, None)


setattr(unnamed, "SEM_VALUE_MAX", Named.SEM_VALUE_MAX)
_multiprocessing.SemLock = unnamed
if sys.version_info >= (3, 14):  # From then on, it would start a server, which needs a socket.
    __import__("multiprocessing").set_start_method("fork")
