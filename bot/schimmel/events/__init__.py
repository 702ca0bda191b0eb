"""Tournaments and holiday series, on top of tables. Knows no Discord.

- `state` is what an event is: a frozen value.
- `orders` is everything that can happen to one.
- `rules` is pure, and `rules.engine.apply` is its one door: an event and an order give a new event.
- `runner` keeps one event going. It stores each new event, and then wakes the `jobs`.
- `live` holds all the runners.
"""
