"""Train the stance model, which alone among the shipped weights needs PyTorch."""
