"""A live panel: a message that keeps showing the newest state of something, whatever Discord does.

- A `subject` is the thing that is shown: a table or an event.
- `state` is what the panel knows about its message, as a frozen value with pure transitions.
- `placement` chooses the next step from those two, and is pure too.
- `live_panel` takes that step, by one of the requests in `writes`.
"""
