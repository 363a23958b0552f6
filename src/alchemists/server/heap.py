"""Keeps a server from sitting on the memory that one photo has freed, while the next needs its own."""

import ctypes
import platform
from functools import cache

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


def release() -> None:
    """Does nothing but with glibc, which keeps freed blocks of up to 32 MB once it has seen such."""
    if glibc := _glibc():
        glibc.mallopt(_M_MMAP_THRESHOLD, 2**20)
        glibc.mallopt(_M_TRIM_THRESHOLD, 4 * 2**20)
        glibc.malloc_trim(0)


@cache
def _glibc() -> ctypes.CDLL | None:
    return ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
