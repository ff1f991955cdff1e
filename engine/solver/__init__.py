"""What can be proven, and how likely the rest is."""
