"""An event in Discord: its scoreboard, and all that `schimmel.events.ports` asks for."""
