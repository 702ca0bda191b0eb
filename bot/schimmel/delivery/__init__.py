"""Gets panels into channels: answers, edits, moves, calls, pacing and retries."""
