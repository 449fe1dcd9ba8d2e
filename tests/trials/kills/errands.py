"""What the program does until it is killed. Each errand yields now and then, to let Qt run."""

from datetime import date
from functools import partial

from khuligan_gui.app import screens
from khuligan_gui.control.hosting import Hosting
from khuligan_gui.control.intents import Cell, Digits, Verb
from khuligan_gui.core.dice import FACES
from khuligan_gui.core.game import Game, Setup, new_id
from khuligan_gui.core.lessons import LESSONS
from khuligan_gui.core.modes import DAILY, DiceFrom
from khuligan_gui.core.moves import Declare, Keep, Score, Throw, ThrowAll
from khuligan_gui.core.players import Bot, Player
from khuligan_gui.core.question import Subject
from khuligan_gui.core.stakes import Payout, Stakes
from khuligan_gui.core.tournament import course
from khuligan_gui.core.tournament.state import Terms
from khuligan_gui.core.undo import undo
from khuligan_gui.solver.bots import choose
from khuligan_gui.storage import people, series, tournaments
from khuligan_gui.storage.autosave import Kept
from khuligan_gui.storage.exchange.exporting import write_export
from khuligan_gui.storage.exchange.lines import SUFFIX
from khuligan_gui.storage.records import Records
from khuligan_gui.storage.user_file import stamp_of
from khuligan_gui.ui.screens.records.files import Files
from khuligan_gui.ui.shell.navigator import Place
from khuligan_gui.ui.shell.prompts import Prompt
from khuligan_gui.ui.widgets.overlay import top_overlay
from tests.support import club
from tests.support.club import FIRST_OPPONENT
from tests.support.games import SEATED
from tests.trials.kills import facts

FRIENDS = (Player("Аня"), Player("Boris"))


class Errands:
    def __init__(self, p, witness, chance, folder):
        self.p, self.witness, self.chance, self.folder = p, witness, chance, folder

    @property
    def game(self):
        return self.p.controller.game

    @property
    def screen(self):
        return self.p.navigator.top

    def friendly(self):
        p = self.p
        if not self.game.is_under_way or self.game.setup.kind or self.game.setup.scorepad:
            self._begin(Game.new(Setup((FRIENDS[0], Player("Robot", Bot.NOVICE)))))
        yield from self._play(self.chance.randrange(1, 8))
        with self.witness.step("a save", {"save": facts.copy_of(self.game)}):
            p.saving.save(path := self.folder / facts.SAVE, stamp_of(path))
        self.witness.reach("a move")
        yield from self._play(4)
        if self.chance.random() < 0.6:
            yield from self._finish()
        if self.chance.random() < 0.6 and (way := undo(self.game)):
            self.witness.reach("a take-back")
            p.controller.go_back(way)

    def hosting(self):
        """On the scorepad, for chips."""
        p, reach = self.p, self.witness.reach
        if not self.game.setup.stakes:
            setup = Setup(FRIENDS, SEATED, Stakes(Payout.POT, 10), scorepad=True)
            self._begin(Game.new(setup))
        hosting = Hosting(p.controller, p.play, p.recording)
        yield from self._play(self.chance.randrange(6))
        if self.game.position.seats == 2 and not self.game.position.finished:
            reach("coming and going")
            hosting.join(Player("Вера"))
            yield from self._play(3)
            if not self.game.position.finished:
                hosting.leave(2)
        yield from self._finish()
        self._correct(p.play, "a correction at the table")
        for _move in range(self.chance.randrange(1, 4)):
            if way := undo(self.game):
                reach("undoing an ending")
                p.controller.go_back(way)
        yield from self._finish()
        ended = self.game
        evening = series.evening(p.recording.records, ended.series)
        chips = sum(d.chips for d in (*evening.transfers, *(x.debt for x in evening.payments)))
        with self.witness.step("settling", {("paid", ended.series): chips}):
            p.recording.edit(lambda records: series.settle(records, ended.series))
        self._begin(self.game.rematch())
        p.navigator.open(Place.CORRECTION, ended)
        self._correct(self.screen._play, "a correction in the records")
        yield

    def tournament(self):
        p, chance = self.p, self.chance
        now = next((each for each in p.tournaments.listed() if not each.is_over), None)
        if now is None:
            now = self._begin_tournament()
        p.navigator.switch(Place.TOURNAMENT, now.id)
        desk = self.screen.desk
        if not now.awaited:
            self._change(desk, "seating a round", course.with_next_round)
        elif not now.at(spot := chance.choice(now.awaited)).unfinished and chance.random() < 0.6:
            totals = tuple(chance.randrange(120) for _seat in now.at(spot).seats)
            self._change(
                desk, "typing totals", partial(course.with_totals, spot=spot, totals=totals)
            )
        else:
            if (game := desk.game_at(spot)).id != self.game.id:
                self.witness.reach("changing tables")
                self._begin(game)
            yield from self._finish() if chance.random() < 0.7 else self._play(3)
            if self.game.position.finished:
                self._correct(p.play, "a correction in a tournament")
        yield

    def yard(self):
        p = self.p
        if p.yard.live is None or p.yard.live.is_over:
            self._begin(p.yard.game_against(self._newcomer(), FIRST_OPPONENT))
        elif self.game.position.finished:
            self.witness.reach("a match’s next game")
            self._begin(p.yard.next_game(p.yard.live))
        yield from self._play(self.chance.randrange(8))
        self.witness.reach("a throw in a match")
        yield from self._play(3)
        yield from self._finish()

    def daily(self):
        if self.game.setup.kind != DAILY or self.game.position.finished:
            seat = self._newcomer().seated()
            self._begin(Game.new(Setup((seat,), deal=date.today().isoformat())))
        yield from self._play(self.chance.randrange(6))
        self.witness.reach("a throw in the daily game")
        yield from self._play(3)
        yield from self._finish()

    def lesson(self):
        who, subject = self._newcomer().id, self.chance.choice(list(Subject)[:3])
        self._school().lesson(subject)
        drill = self.screen.drill
        for left in reversed(range(len(LESSONS[subject]))):
            yield from self._await_question(drill)
            news = {} if left else {("lesson", who, str(subject)): True}
            with self.witness.step("" if left else "a lesson’s end", news):
                self._answer(drill)
            if left:
                drill.act(Verb.GO_ON)

    def puzzles(self):
        self._school().puzzles(Subject.SECTORS)
        drill = self.screen.drill
        for _puzzle in range(5):
            yield from self._await_question(drill)
            key, form = ("puzzles", drill.pupil.person.id), drill.form
            with self.witness.step("a puzzle", {key: (form.tried + 1, form.solved + 1)}):
                self._answer(drill)
            assert (drill.form.tried, drill.form.solved) == (form.tried + 1, form.solved + 1)
            drill.act(Verb.GO_ON)

    def exchange(self):
        """Another computer's records are merged in twice, and then all is backed up."""
        p, other = self.p, Records(self.folder / new_id())
        club.fill(other, new_id()[:6], games=2)
        write_export(other, export := self.folder / f"other{SUFFIX}")
        theirs, backup = facts.of_records(other), self.folder / facts.BACKUP
        p.navigator.switch(Place.RECORDS)
        files = Files(self.screen, p.recording, self.screen.judging, p.files.dialogs)
        for aim, news, work in (
            ("an import", theirs, partial(files._merge, export)),
            ("the same import again", theirs, partial(files._merge, export)),
            ("a backup", {"backup": True}, lambda: files._back_up(backup, stamp_of(backup))),
        ):
            with self.witness.step(aim, news):
                work()
                while not isinstance(told := top_overlay(p.window), Prompt):
                    yield
                assert not told.text.startswith("Cannot"), told.text
            told.dismiss()

    def _begin(self, game):
        self.p.files.begin(game)
        if question := top_overlay(self.p.window):
            next(button for button in question.buttons if button.title == "Don’t save").click()

    def _play(self, moves):
        p = self.p
        p.navigator.switch(Place.PLAY)
        for _move in range(moves):
            p.controller.shown.catch_up()
            if self.game.position.finished:
                break
            match Verb.HURRY if self.game.bot_to_move else self._next_move(self.game):
                case Score(sector, _points):
                    self._write(p.play, Cell(self.game.position.seat, sector))
                case Throw():
                    p.play.act(Verb.THROW)
                case intent:
                    p.play.act(intent)
        p.controller.shown.catch_up()
        yield

    def _finish(self):
        """All but the last moves come as a copy that was played on, which is far quicker."""
        game = self.game
        while not game.position.finished:
            game = game.play(self._next_move(game))
        if (cursor := game.history.cursor - 2) > self.game.history.cursor:
            game = game.at(cursor)
            # A tournament stores it before the controller hears of it.
            self.witness.say("coming", {"table": facts.copy_of(game)} | facts.of_game(self.p, game))
            self.p.files.start(Kept(game, None, True))
        yield from self._play(20)

    def _next_move(self, game):
        position, chance = game.position, self.chance
        if game.setup.scorepad:
            sector = chance.choice(position.sheets[position.seat].open_sectors)
            return Score(sector, chance.choice(position.rules.possible_scores(sector)[:5]))
        is_choosing = position.choices and not position.frame.keep_stated
        if is_choosing and (choice := choose(Bot.REGULAR, position)) != ThrowAll():
            return choice
        dice = chance.choices(FACES, k=position.dice_to_throw)
        return Throw(position.dealt_dice if game.setup.deal else tuple(dice))

    def _write(self, play, cell):
        position = play.turn.game.position
        old = position.sheets[cell.seat].score(cell.sector)
        points = [n for n in position.rules.possible_scores(cell.sector)[:5] if n != old]
        play.act(cell)
        play.act(Digits(str(self.chance.choice(points)), are_all=True))

    def _correct(self, play, aim):
        sector = self.chance.choice(play.turn.game.setup.start.sheets[0].open_sectors)
        if cell := play.turn.for_cell(self.chance.randrange(2), sector):
            self.witness.reach(aim)
            self._write(play, cell)
            play.act(Verb.SKIP)

    def _begin_tournament(self):
        p = self.p
        names = [Player(f"Entrant {number}") for number in range(self.chance.randrange(6, 9))]
        terms = Terms(rounds=2, dice=DiceFrom.SCOREPAD)
        new = course.begun(people.identify(p.recording.records, names), terms, 1_800_000_000)
        # As `Tournaments.begin` does, which would not tell of the draw until it is stored.
        with self.witness.step("a tournament’s start", facts.of_tournament(new)):
            p.recording.edit(lambda records: tournaments.add(records, new))
        return new

    def _change(self, desk, aim, how):
        with self.witness.step(aim, facts.of_tournament(how(desk.now))):
            assert desk.change(how)

    def _newcomer(self):
        self.p.lone.choose_by_name(f"Alone {new_id()[:6]}")
        return self.p.lone.person

    def _school(self):
        return screens._school(self.p)

    def _await_question(self, drill):
        while drill.answer or not (drill.question and drill.advice):
            yield
        drill.shown.catch_up()

    def _answer(self, drill):
        best = drill.advice.options[0].choice
        if isinstance(best, Keep):
            drill.act(best)
        drill.act(best if isinstance(best, Declare) else Verb.THROW)
        assert drill.answer.is_right
