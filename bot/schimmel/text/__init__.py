"""The catalogues, Discord's markup, and reading what people type. Knows no Discord."""
