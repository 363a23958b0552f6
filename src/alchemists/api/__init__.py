"""Each route's work as a plain function, with its wire types."""
