"""A git repository to install from, for the CMake and the Python suites."""
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def git_url_of_copy(folder):
    """Commits the checkout as it is now, uncommitted work included, to a new repository."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ["git", "-c", "user.name=floodit", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    for step in (["init", "-b", "main"], ["add", "."], ["commit", "-m", "Copy"]):
        subprocess.run([*git, *step], cwd=folder, check=True, capture_output=True)
    return folder.as_uri()
