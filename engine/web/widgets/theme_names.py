"""What the themes are called, in the order of THEMES."""

from ...text import _, pgettext

THEME_NAMES = (_("Auto"), pgettext("theme", "Light"), pgettext("theme", "Dark"), _("Retro"))
