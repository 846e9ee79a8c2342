"""Reading logs: `files` cuts them into items, `formats` knows what an item means, and `reader` joins the two."""
