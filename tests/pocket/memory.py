import asyncio


class MemoryValues:
    """Stands in for IndexedDB. Every call lets others run first, as another tab might."""

    def __init__(self, values=()):
        self.values = dict(values)

    async def read(self, first, last, *, only_last=False):
        await asyncio.sleep(0)
        keys = sorted(key for key in self.values if first <= key <= last)
        return {key: self.values[key] for key in (keys[-1:] if only_last else keys)}

    async def write(self, values, expected):
        await asyncio.sleep(0)
        if any(self.values.get(key) != value for key, value in expected.items()):
            return False
        self.values |= values
        return True
