"""`python -m benchmarks [GROUP ...]` runs the named groups, or else all of them."""

import subprocess
import sys
import time

GROUPS = ("fit", "rules", "api", "page", "frames", "site", "crowd", "limits", "release")


def passes(group: str) -> bool:
    """Each group has a process of its own, so that none is helped or stopped by the one before."""
    start = time.monotonic()
    done = subprocess.run([sys.executable, "-c", f"from benchmarks.{group} import main; main()"], check=False)
    print(f"\nThe {group} group took {time.monotonic() - start:.0f} s.", flush=True)
    return done.returncode == 0


chosen = sys.argv[1:] or GROUPS
if not set(chosen) <= set(GROUPS):
    sys.exit(f"The groups are {', '.join(GROUPS)}.")
if failed := [group for group in chosen if not passes(group)]:
    sys.exit(f"These groups failed: {', '.join(failed)}.")
