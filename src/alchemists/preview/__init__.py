"""What each open choice costs and gives, worked out from a view, and the printed figures."""
