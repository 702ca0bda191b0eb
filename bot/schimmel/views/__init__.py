"""A game or an event, as a panel or a picture. Pure: it sends nothing."""
