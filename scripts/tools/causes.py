"""Says why pip or npm failed, by what it printed."""

import platform
import re

_FULL_DISK = re.compile(r"No space left on device|not enough space on the disk|ENOSPC")
_CERTIFICATE = re.compile(r"CERTIFICATE_VERIFY_FAILED|SELF_SIGNED_CERT|UNABLE_TO_\w+_(CERT|SIGNATURE)")
_NETWORK = re.compile(
    r"connection broken by|ConnectionError|ProxyError|timed out|Could not fetch URL|too many 5\d\d error"
    r"|ENOTFOUND|EAI_AGAIN|ECONNRE|ETIMEDOUT|ENETUNREACH"
)
# One retry is a hiccup. Only after the last does pip give up, and then it too says that it found nothing.
_RECOVERABLE = re.compile(r".*Retrying \(Retry\(total=[1-9].*")
_NO_WHEEL = re.compile(r"No matching distribution found for ([\w.-]+)")


def without_wheel(output: str) -> str | None:
    """The package that is not made for this computer, if that is what stopped pip."""
    found = _NO_WHEEL.search(output)
    return found[1] if found and not _is_offline(output) else None


def explain(output: str) -> str:
    if _FULL_DISK.search(output):
        return "The disk is full. Free about 1 GB, and run this again."
    if package := without_wheel(output):
        return (
            f"There is no ready-made {package} for this computer ({platform.platform()}, "
            f'Python {platform.python_version()}). The README lists what is needed, under "Limits".'
        )
    if _CERTIFICATE.search(output):
        return "The download's certificate was not trusted. Check the clock, or try another network."
    if _is_offline(output):
        return "The packages could not be downloaded. Connect to the internet, and run this again."
    return "The reason is above."


def _is_offline(output: str) -> bool:
    return bool(_NETWORK.search(_RECOVERABLE.sub("", output)))
