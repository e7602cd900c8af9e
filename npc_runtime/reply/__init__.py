"""From the model's tokens to sentences that are fit to show and speak."""
