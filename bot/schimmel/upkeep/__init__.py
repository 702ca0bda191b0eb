"""Work on the stored data as a whole: exporting, moving, erasing and expiring it."""
