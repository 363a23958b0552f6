"""What the magister has learned by self-play. `benchmarks/train_bots.py` writes `model.npz`."""
