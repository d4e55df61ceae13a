"""Waiting for what other tasks, threads or processes bring about."""

import asyncio
from time import perf_counter

PATIENCE = 60


async def until(holds, what=lambda: ""):
    """Wait for something, and return it."""
    deadline = perf_counter() + PATIENCE
    while not (found := holds()):
        assert perf_counter() < deadline, f"It never came to pass.\n{what()}"
        await asyncio.sleep(0.005)
    return found
