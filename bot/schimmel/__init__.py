"""Bell and Hammer for Discord.

Every module here is private. The public interface is the `schimmel` command, its settings, its
export and the Discord commands: see docs/commands.md.
"""

__all__: list[str] = []
__version__ = "3.0.0"  # the other two packages repeat it
