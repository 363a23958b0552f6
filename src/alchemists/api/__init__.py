"""Each route's work as a plain function, with its wire types. `dispatch.py` lists and runs them."""
