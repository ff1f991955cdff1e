"""One piece of advice from the player's last games, its training, and whether that helped."""
