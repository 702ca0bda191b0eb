"""What an event does in the world. No job decides anything: each reports back with an order.

- `news` posts the outbox.
- `threads` keeps enough threads for the tables.
- `listing` keeps the entry in the server's event list, and reads who is interested.
- `departures` finds guests who have left the server.
- `tables` is the referee, who deals the games and fetches their results.

`job` has the shape that the first four share.
"""
