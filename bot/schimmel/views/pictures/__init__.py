"""Pictures, composed with Pillow from the art in schimmel_data."""
