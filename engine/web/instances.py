"""The page's few long-lived objects. Only the wiring, in app.py and features.py, imports them."""

from __future__ import annotations

from ..play.input.gestures import Gestures
from ..play.navigator import Navigator
from ..play.stage import Stage
from ..play.storage.saves import Saves
from ..play.storage.settings import Settings
from ..play.storage.store import Store
from .board.view import BoardView
from .platform.browser import BrowserTab, element, host, now
from .platform.database import BrowserDatabase
from .platform.game_locks import GameLocks
from .shell.dealing import Dealing
from .shell.header import Header
from .shell.message import Message
from .shell.progress import ProgressRunner
from .shell.saving_notice import SavingNotice

message = Message()
store: Store = Store(BrowserDatabase(), message.add, SavingNotice(lambda: store.retry()).show)
settings = Settings(store)
saves = Saves(store, now, lambda: host.stamp(), lambda: host.localTime(), GameLocks())
navigator = Navigator(BrowserTab(), saves, settings, now)
board = BoardView(element("mine-wrap"))
header = Header()
stage = Stage(board, header, settings, lambda doing, cancelled: ProgressRunner(message, doing, cancelled))
gestures = Gestures(stage, settings, now)
stage.on_leave(gestures.cancel)
dealing = Dealing(stage, message)
