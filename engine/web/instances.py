"""The page's few long-lived objects. Only the wiring, in app.py and features.py, imports them."""

from __future__ import annotations

from ..play.navigator import Navigator
from ..play.storage.saves import Saves
from ..play.storage.settings import Settings
from ..play.storage.store import Store
from .platform.browser import BrowserStorage, BrowserTab, host, now
from .platform.game_locks import GameLocks
from .shell.dealing import Dealing
from .shell.message import Message
from .shell.stage import Stage

message = Message()
store = Store(BrowserStorage(), message.add)
settings = Settings(store)
saves = Saves(store, now, lambda: host.stamp(), lambda: host.localTime(), GameLocks())
navigator = Navigator(BrowserTab(), saves, settings, now)
stage = Stage(message, settings)
dealing = Dealing(stage)
