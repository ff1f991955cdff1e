"""The table of features that load late, each with the few things that it is given. See platform/late.py."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .instances import board, gestures, header, message, navigator, saves, settings, stage, store
from .platform.browser import report
from .platform.late import Late, ignore
from .shell.appearance import apply_appearance, is_retro

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from ..core.position import Position
    from ..play.study.hints import Hints
    from .advice.analysis import Analysis
    from .advice.odds_overlay import OddsOverlay
    from .advice.post_mortem import PostMortem
    from .advice.proof_view import ProofView
    from .advice.why import Why
    from .board.edges import Edges
    from .board.pencil_tools import PencilTools
    from .board.pinch import PinchZoom
    from .bots.bot_editor import BotEditor
    from .bots.watch_bot import WatchBot
    from .editor.editor_panel import Editor
    from .files.linked import LinkOpener
    from .files.open_dialog import OpenDialog
    from .files.save_as import SaveDialog
    from .files.share import ShareDialog
    from .learn.lessons import Lessons
    from .learn.series_panel import SeriesPanel
    from .learn.tasks import Tasks
    from .levels.level_dialog import LevelDialog
    from .look.motion import Motion
    from .look.result_card import ResultCard
    from .look.retro import Retro
    from .look.sounds import Sounds
    from .menu.games_dialog import GamesDialog
    from .menu.how_to_play import HowToPlay
    from .menu.keys import KeysDialog
    from .menu.main_menu import Menu
    from .menu.settings_dialog import SettingsDialog
    from .pictures.picture_dialog import PictureDialog
    from .platform.late import Failed
    from .platform.transfer import File
    from .puzzles.puzzles import Puzzles
    from .puzzles.rush_player import RushPlayer
    from .records.daily import Daily
    from .records.daily_note import DailyNote
    from .records.data_dialog import DataDialog
    from .records.history_dialog import HistoryDialog
    from .records.migration import Mover
    from .records.pace_keeper import PaceKeeper
    from .records.record_keeper import RecordKeeper
    from .records.statistics_dialog import StatisticsDialog
    from .replay.practice import Practice
    from .replay.tracker import PointerTracker
    from .replay.viewer import Viewer
    from .solve.invitation import Invitation
    from .widgets.dialog import Dialog
    from .xmas.skin import XmasSkin

    T = TypeVar("T")
    D = TypeVar("D", bound=Dialog)


def opener(dialog: Late[D]) -> Callable[[], None]:
    """Return an action that opens a dialog."""
    return lambda: dialog.use(lambda loaded: loaded.open())


def for_scene(feature: Late[T], action: Callable[[T], object], failed: Failed = report) -> Callable[[], None]:
    """Return an action that uses a feature, unless the scene has gone by the time the feature arrives."""
    return lambda: feature.use(stage.for_scene(action), failed)


def share_scene() -> None:
    for_scene(share_dialog, lambda dialog: dialog.share())()


def share_result() -> None:
    session = stage.scene.session
    if session and session.daily and not navigator.address.embed:
        daily.use(lambda puzzle: puzzle.show_result(session.daily))
    else:
        share_scene()


def apply_settings() -> None:
    apply_appearance(navigator.address, settings)
    if is_retro():
        retro.start()
    if settings.sound:
        sounds.start()
    if board.cells:
        stage.refresh()


def _show_streak() -> None:
    daily_note.use(lambda note: note.show(), ignore)


@Late
def proof_view() -> ProofView:
    from .advice.proof_view import ProofView

    return ProofView(stage, message, board, navigator)


@Late
def hints() -> Hints:
    from ..play.study.hints import Hints

    return Hints(stage, message, proof_view.now(), report)


@Late
def why() -> Why:
    from .advice.why import Why

    return Why(stage, message, proof_view.now())


@Late
def odds_overlay() -> OddsOverlay:
    from .advice.odds_overlay import OddsOverlay

    return OddsOverlay(stage, message)


@Late
def post_mortem() -> PostMortem:
    from .advice.post_mortem import PostMortem

    return PostMortem(stage, message, proof_view.now())


@Late
def edges() -> Edges:
    from .board.edges import Edges

    return Edges(stage)


@Late
def pencil() -> PencilTools:
    from .board.pencil_tools import PencilTools

    return PencilTools(stage, message, board)


@Late
def analysis() -> Analysis:
    from .advice.analysis import Analysis

    edges.now()
    pencil.now()
    odds_overlay.now()
    return Analysis(stage, message, board, navigator, proof_view.now(), why.now(), editor, save_dialog, share_scene)


@Late
def solve() -> Invitation:
    from .solve.invitation import Invitation

    def open_text(text: str) -> None:
        for_scene(open_dialog, lambda dialog: dialog.open_text(text))()

    def open_files(files: list[File]) -> None:
        for_scene(open_dialog, lambda dialog: dialog.open_files(files))()

    analysis.start()  # it comes while the invitation is read
    return Invitation(stage, message, open_files, open_text, for_scene(analysis, lambda panel: panel.type_in()))


@Late
def practice() -> Practice:
    from .replay.practice import Practice

    return Practice(stage.on_scene, navigator)


@Late
def viewer() -> Viewer:
    from .replay.viewer import Viewer

    return Viewer(
        stage,
        message,
        navigator,
        practice,
        odds_overlay,
        save_dialog,
        None if navigator.address.embed else record_keeper,
        show_time=header.show_time,
        show_proof=lambda proof: for_scene(proof_view, lambda view: view.show(proof, whole=True))(),
        share=share_scene,
    )


@Late
def pointer_tracker() -> PointerTracker:
    from .replay.tracker import PointerTracker

    return PointerTracker(stage, board)


@Late
def watch_bot() -> WatchBot:
    from .bots.watch_bot import WatchBot

    return WatchBot(stage, message)


@Late
def bot_editor() -> BotEditor:
    from .bots.bot_editor import BotEditor

    return BotEditor(stage, message, navigator, store, viewer)


@Late
def share_dialog() -> ShareDialog:
    from .files.share import ShareDialog

    return ShareDialog(stage)


@Late
def save_dialog() -> SaveDialog:
    from .files.save_as import SaveDialog

    return SaveDialog()


@Late
def open_dialog() -> OpenDialog:
    from .files.open_dialog import OpenDialog

    return OpenDialog(stage.runner, message, navigator, analysis, viewer, practice, picture_dialog, history_dialog)


@Late
def picture_dialog() -> PictureDialog:
    from .pictures.picture_dialog import PictureDialog

    analysis.start()  # it comes while the picture is read
    return PictureDialog(message, analysis, for_scene(analysis, lambda panel: panel.type_in()))


@Late
def link_opener() -> LinkOpener:
    from .files.linked import LinkOpener

    return LinkOpener(stage.runner, navigator, analysis, viewer)


@Late
def editor() -> Editor:
    from .editor.editor_panel import Editor

    def analyse(position: Position) -> None:
        analysis.use(lambda panel: panel.open(position, report, lambda: None))

    edges.now()
    return Editor(
        stage, message, board, store, navigator.back, practice, tasks, odds_overlay, analyse, save_dialog, share_scene
    )


@Late
def tasks() -> Tasks:
    from .learn.tasks import Tasks

    edges.now()
    pencil.now()
    odds_overlay.start()  # a position shows its odds once it is solved
    return Tasks(stage, message, navigator, proof_view.now())


@Late
def series_panel() -> SeriesPanel:
    from .learn.series_panel import SeriesPanel

    return SeriesPanel(stage, navigator.back)


@Late
def lessons() -> Lessons:
    from .learn.lessons import Lessons

    pencil.now()
    odds_overlay.start()
    return Lessons(stage, message, board, gestures, navigator, proof_view.now(), series_panel.now(), saves)


@Late
def puzzles() -> Puzzles:
    from ..play.learn.progress import Progress
    from .puzzles.puzzles import Puzzles

    pencil.now()
    progress = Progress(None if navigator.address.embed else store)
    return Puzzles(stage, message, board, gestures, navigator, proof_view.now(), series_panel.now(), progress)


@Late
def rush() -> RushPlayer:
    from .puzzles.rush_player import RushPlayer

    return RushPlayer(stage, message, gestures, navigator, proof_view.now(), store, puzzles.now().play)


@Late
def daily_note() -> DailyNote:
    from .records.daily_note import DailyNote

    return DailyNote(
        stage,
        saves,
        lambda: record_keeper.use(lambda keeper: keeper.with_summary(ignore), ignore),
        navigator.day_changed,
        lambda date: daily.use(lambda puzzle: puzzle.show_result(date)),
    )


@Late
def record_keeper() -> RecordKeeper:
    from .records.record_keeper import RecordKeeper

    return RecordKeeper(saves, navigator, _show_streak, pace_keeper.now().add)


@Late
def pace_keeper() -> PaceKeeper:
    from .records.pace_keeper import PaceKeeper

    return PaceKeeper(stage, store)


@Late
def mover() -> Mover:
    from .records.migration import Mover

    return Mover(record_keeper.now(), message.add)


@Late
def statistics_dialog() -> StatisticsDialog:
    from .coach.advice_card import AdviceCard
    from .records.statistics_dialog import StatisticsDialog

    keeper, paces = record_keeper.now(), pace_keeper.now()
    return StatisticsDialog(
        keeper,
        paces,
        AdviceCard(stage, message, navigator, keeper.history, paces),
        lambda record: viewer.use(lambda panel: panel.open(record)),
        opener(data_dialog),
        opener(history_dialog),
    )


@Late
def data_dialog() -> DataDialog:
    from .records.data_dialog import DataDialog

    return DataDialog(record_keeper.now(), settings, apply_settings, _show_streak, opener(history_dialog))


@Late
def history_dialog() -> HistoryDialog:
    from .records.history_dialog import HistoryDialog

    return HistoryDialog(record_keeper.now(), opener(statistics_dialog))


@Late
def daily() -> Daily:
    from .records.daily import Daily

    if not navigator.address.embed:
        daily_note.now()  # its bar comes with the board, and so moves nothing
    return Daily(stage, message, navigator, record_keeper.now())


@Late
def result_card() -> ResultCard:
    from .look.result_card import ResultCard

    return ResultCard(
        stage,
        message,
        board,
        navigator,
        settings,
        record_keeper.now(),
        review=for_scene(viewer, lambda panel: panel.review_game()),
        share=share_result,
        explain=for_scene(post_mortem, lambda loaded: loaded.explain_fatal_cell()),
        statistics=opener(statistics_dialog),
    )


@Late
def motion() -> Motion:
    from .look.motion import Motion

    return Motion(stage)


@Late
def sounds() -> Sounds:
    from .look.sounds import Sounds

    return Sounds(stage, settings)


@Late
def retro() -> Retro:
    from .look.retro import Retro

    return Retro()


@Late
def xmas_skin() -> XmasSkin:
    from .xmas.skin import XmasSkin

    return XmasSkin(stage, board, navigator, settings)


@Late
def pinch_zoom() -> PinchZoom:
    from .board.pinch import PinchZoom

    return PinchZoom(stage, board, apply_settings)


@Late
def level_dialog() -> LevelDialog:
    from .levels.level_dialog import LevelDialog

    return LevelDialog(navigator, settings)


@Late
def games_dialog() -> GamesDialog:
    from .menu.games_dialog import GamesDialog

    return GamesDialog(saves, navigator)


@Late
def settings_dialog() -> SettingsDialog:
    from .menu.settings_dialog import SettingsDialog

    return SettingsDialog(settings, navigator, apply_settings)


@Late
def keys_dialog() -> KeysDialog:
    from .menu.keys import KeysDialog

    return KeysDialog()


@Late
def how_to_play() -> HowToPlay:
    from .menu.how_to_play import HowToPlay

    return HowToPlay(lambda: stage.field.rules, gestures, settings, opener(keys_dialog))


@Late
def menu() -> Menu:
    from .menu.main_menu import Menu

    return Menu(
        stage,
        message,
        share=share_scene,
        statistics=opener(statistics_dialog),
        games=opener(games_dialog),
        open_file=opener(open_dialog),
        data=opener(data_dialog),
        editor=for_scene(editor, lambda panel: panel.open()),
        write_bot=for_scene(bot_editor, lambda panel: panel.open()),
        settings=opener(settings_dialog),
        how_to_play=opener(how_to_play),
        watch_bot=for_scene(watch_bot, lambda bot: bot.start()),
        review=for_scene(viewer, lambda panel: panel.review_game()),
        switch_odds=lambda on: odds_overlay.use(lambda overlay: overlay.switch(on)),
    )
