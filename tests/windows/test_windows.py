"""What is particular to the build of `make windows`, under Wine. `.ci/run windows` sets that up."""
import os
import pty
import re
import select
import subprocess
import termios
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build-windows"
BINARIES = ROOT / "dist" / "windows" / "bin"
PROGRAM = BINARIES / "floodit.exe"


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def wine(*command, stdin=b"", status=0):
    done = subprocess.run(["wine", *command], input=stdin, capture_output=True, timeout=600)
    assert done.returncode == status, done.stderr
    return done.stderr if status else done.stdout


def headers(name):
    command = ["x86_64-w64-mingw32-objdump", "--private-headers", BINARIES / name]
    return subprocess.check_output(command, text=True)


@pytest.mark.parametrize("name", ["floodit.exe", "floodit_c.dll"])
def test_it_needs_only_what_windows_has(name):
    needed = set(re.findall(r"DLL Name: (\w+)", headers(name).replace(".dll", "")))
    assert "KERNEL32" in needed and needed <= {"ADVAPI32", "KERNEL32", "msvcrt"}


def test_the_dll_exports_only_the_c_interface():
    table = headers("floodit_c.dll").split("[Ordinal/Name Pointer] Table\n")[1].split("\n\n")[0]
    assert re.findall(r"\] (\S+)", table) == ["floodit_call", "floodit_call_with", "floodit_free"]


def test_the_signature():
    expected = ROOT / "tests" / "signature.txt"
    assert expected.read_text().strip() in wine(BUILD / "tests/signature.exe", expected).decode()


def test_the_c_example():
    assert wine(BUILD / "example_hint.exe").startswith(b'{"best":"2","length":2,')


def test_names_may_be_in_any_script_and_have_wildcards():
    folder = Path("папка 盤")
    folder.mkdir()
    (folder / "πρώτο.txt").write_bytes(b"12\r\n21\r\n")
    (folder / "😀.txt").write_bytes(b"11\r\n")
    solve = "solve", f"{folder}\\*.txt", "--output", "count", "--out", "結果", "--proof", "证明"
    for _ in range(2):
        wine(PROGRAM, *solve, "--resume")
        assert sorted(Path("結果").read_bytes().split(b"\n")) == [b"", b"0", b"2"]
        wine(PROGRAM, "render", folder / "πρώτο.txt", "--out", folder / "صورة.png", "--overwrite")
    assert sorted(os.listdir(folder)) == ["πρώτο.txt", "صورة.png", "😀.txt"]
    assert "нет.txt: cannot open".encode() in wine(PROGRAM, "solve", "нет.txt", status=2)


def test_a_piped_picture_arrives_whole():
    picture = wine(PROGRAM, "render", "--board", "012112221", "--to", "png")
    # Read or written as text, these bytes would be changed, or would end it.
    assert picture.startswith(b"\x89PNG\r\n\x1a\n")
    assert wine(PROGRAM, "solve", "--output", "moves", stdin=picture) == b"1 2 1\n"


def test_windows_own_pipes_carry_a_long_batch():
    Path("run.bat").write_text(
        f'"Z:{PROGRAM}" generate --no-par --size 6x6 --seed 1 --count 5000 --to json'
        f' | "Z:{PROGRAM}" solve --output count > counts'
    )
    wine("cmd", "/c", "run.bat")
    assert len(Path("counts").read_text().split()) == 5000


def test_play_points_to_the_page():
    assert b"web page" in wine(PROGRAM, "play", status=2)


@pytest.mark.parametrize("last_keys, status", [("\x1a\r", 0), ("\x03", 130)])
def test_a_board_may_be_typed_at_the_console(last_keys, status):
    child, terminal = pty.fork()
    if child == 0:
        # Otherwise this terminal would keep Ctrl-Z for itself.
        mode = termios.tcgetattr(0)
        mode[-1][termios.VSUSP] = 0
        termios.tcsetattr(0, termios.TCSANOW, mode)
        os.execvp("wine", ["wine", PROGRAM, "solve", "--output", "moves"])

    def wait_for(text):
        shown = b""
        # Wine draws spaces by moving the cursor.
        while text.encode() not in re.sub(rb"\x1b\[[?\d;]*\w| ", b"", shown):
            assert select.select([terminal], [], [], 60)[0], shown
            shown += os.read(terminal, 4096)

    try:
        wait_for("Ctrl-Z")
        # Until Wine's console takes the keys, this terminal would edit them itself.
        while termios.tcgetattr(terminal)[3] & termios.ICANON:
            time.sleep(0.01)
        os.write(terminal, "α,β,γ,α\r".encode())
        wait_for("γ,α")
        os.write(terminal, last_keys.encode())
        if status == 0:
            wait_for("βγα")
        # The terminal is read to its end, so that a command that goes on waiting fails the test.
        with pytest.raises(OSError):
            wait_for("the end")
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == status
    finally:
        os.close(terminal)


def judge(*arguments):
    command = ["wine", PROGRAM, "judge", "aoj", *arguments]
    done = subprocess.run(command, capture_output=True, timeout=600)
    return done.returncode, (done.stdout + done.stderr).decode()


def test_a_program_is_judged():
    program = ["--", "Z:" + str(PROGRAM)]
    assert judge("--time-limit", "60", *program, "solve")[0] == 0
    status, report = judge(*program, "solve", "--start", "bottom-right")
    assert status == 1 and "Wrong answer" in report
    # Its complaint shows the argument as it arrived.
    word = 'a \\"b c\\\\ &é\\'
    status, report = judge(*program, "solve", "--output", word)
    assert status == 1 and "status 2" in report and f"{word} not in" in report
    assert judge("--", "absent.exe")[0] == judge("--", "run.BAT ")[0] == 2


def test_a_program_that_hangs_is_ended():
    slow = ["generate", "--size", "99", "--colors", "9", "--seed", "hanging", "--exact"]
    status, report = judge("--time-limit", "0.5", "--", "Z:" + str(PROGRAM), *slow)
    assert status == 1 and "Hang" in report
    listed = subprocess.run(
        ["grep", "-la", "[h]anging", *Path("/proc").glob("*/cmdline")], capture_output=True
    )
    assert listed.stdout == b""
