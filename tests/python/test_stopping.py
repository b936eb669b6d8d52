"""These searches have no time limit and no end, so each test hangs unless it is stopped."""
import faulthandler
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import floodit

pytestmark = pytest.mark.usefixtures("abort_if_hung", "heed_ctrl_c")


@pytest.fixture
def abort_if_hung(capfd):
    with capfd.disabled():
        faulthandler.dump_traceback_later(300, exit=True)
        yield
        faulthandler.cancel_dump_traceback_later()


@pytest.fixture
def heed_ctrl_c():
    """A shell starts background jobs with SIGINT ignored, and Python leaves it so."""
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, inherited)


def interrupted(search):
    """The timer's thread runs only if the search has released the GIL."""
    threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt) as caught:
        search()
    return caught.value


def test_ctrl_c_keeps_the_best_answer(unprovable):
    result = interrupted(lambda: floodit.solve(unprovable, time_limit=None, threads=2)).result
    assert (result.stop, result.optimal) == ("interrupted", False)
    assert floodit.verify(unprovable, result.moves)


def test_ctrl_c_keeps_a_batchs_results(unprovable):
    boards = [[[1, 2]], unprovable, [[1, 2]]]
    first, second, third = interrupted(
        lambda: floodit.solve_many(boards, time_limit=None, threads=1)
    ).results
    assert first.optimal and second.stop == "interrupted" and third is None


def test_ctrl_c_keeps_the_values_of_moves(unprovable):
    boards = [[[1, 2]], unprovable, [[1, 2]]]
    values = interrupted(lambda: floodit.move_values(boards, time_limit=None, threads=1)).result
    assert values.optimal.all(axis=1).tolist() == [True, False, False]
    assert (values.length[1] > 0).all() and (values.length[2] == -1).all()


def test_ctrl_c_stops_hints_reviews_and_levels(unprovable):
    assert interrupted(lambda: floodit.hint(unprovable, time_limit=None)).result.best
    assert interrupted(lambda: floodit.review(unprovable, [1], time_limit=None)).result.moves
    assert interrupted(lambda: floodit.rate(unprovable, time_limit=None)).result.par is None
    assert interrupted(lambda: floodit.generate(count=10**9)).levels
    endless = dict(rows=70, colors=8, difficulty="hard", time_limit=None)
    assert interrupted(lambda: floodit.generate(**endless)).levels == []


def test_another_thread_cancels(unprovable):
    begun, stop = threading.Event(), threading.Event()
    callbacks = dict(on_progress=lambda _: begun.set(), cancelled=stop.is_set)
    with ThreadPoolExecutor() as pool:
        search = pool.submit(floodit.solve, unprovable, time_limit=None, **callbacks)
        begun.wait()
        stop.set()
        assert search.result().stop == "interrupted"


def test_what_a_callback_raises_passes_through(unprovable):
    reports = []

    def watch(progress):
        reports.append(progress)
        if len(reports) == 3:
            raise LookupError

    with pytest.raises(LookupError) as caught:
        floodit.solve(unprovable, time_limit=None, on_progress=watch)
    assert len(reports) == 3 and caught.value.result.length <= reports[-1].length
    assert all(floodit.verify(unprovable, report.moves) for report in reports)


EXITING = """
import threading, time, floodit

board = floodit.generate(70, colors=8, seed=1, time_limit=0)[0].board

def repeat():
    while True:
        {}

class SlowToGo:
    def __del__(self, sleep=time.sleep):
        sleep(0.2)

# The interpreter drops this once daemon threads may no longer take the GIL.
time.slow_to_go = SlowToGo()
threading.Thread(target=repeat, daemon=True).start()
time.sleep(0.05)
"""


@pytest.mark.parametrize(
    "call",
    [
        "floodit.solve(board, time_limit=None, threads=2)",
        "floodit.solve(board, time_limit=0)",
        "floodit.solve(board, cancelled=lambda: time.sleep(0.1))",
        "floodit.solve(board, on_progress=lambda _: time.sleep(0.1))",
        "floodit.solve_many([board] * 3, time_limit=None)",
        "floodit.generate(count=10**9, threads=2)",
        "board.to_svg()",
        "board.play([1, 2] * 9999)",
    ],
)
def test_python_exits_while_a_daemon_thread_works(call):
    done = subprocess.run([sys.executable, "-c", EXITING.format(call)], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
