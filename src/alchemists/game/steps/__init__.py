"""The steps of a game, one module per phase or action space. `rounds` puts them in order."""
