"""Dialogs that the player opens. Each loads when it is first wanted."""
