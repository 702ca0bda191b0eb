"""What an event does in the world. No job decides anything: each reports back with an order.

- `news` posts the outbox.
- `threads` keeps enough threads for the tables.
- `listing` keeps the entry in the server's event list, and reads who is interested.
- `departures` finds guests who have left the server.
- `roles` takes the winner's role off those who have lost it.

Each of those is a `job.Job`. The `referee` deals the games and fetches their results.
"""
