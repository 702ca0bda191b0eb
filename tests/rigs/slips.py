"""A host that sleeps, or whose calendar jumps."""


def slip(clock, asleep_seconds=0):
    """Move a manual clock's time, but not its steady one. Each timer keeps its time left."""
    before = clock.now()
    steady_is_behind = before - clock.steady() + asleep_seconds
    clock._now += asleep_seconds
    clock.steady = lambda: clock.now() - steady_is_behind
    for timer in clock._timers:
        timer.when += asleep_seconds
    if clock._on_slip is not None:
        clock._on_slip(before)
