"""All that players see and type: words, boards, pictures, and delivery to Discord."""
