"""What a command tells the shell or the supervisor."""

OK = 0
FAILED = 1
NEEDS_OPERATOR = 78  # sysexits.h's EX_CONFIG. A supervisor should not restart on it.
INTERRUPTED = 130  # as shells report Ctrl-C
