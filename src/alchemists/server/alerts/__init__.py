"""Turn alerts, by Web Push. A sweep finds what is to be told, so a move does nothing for them."""
