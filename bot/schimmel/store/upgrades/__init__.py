"""What migrations call to reshape stored JSON.

Each module belongs to one migration, so it must not follow later changes to the types.
"""
