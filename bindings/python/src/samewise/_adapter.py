"""`python -m samewise._adapter` passes each line of stdin to the core, and each reply to stdout, untouched."""

import signal
import sys

from ._caller import send


def main() -> None:
    # There is nothing to tidy, so Ctrl-C or a closed pipe ends the process at once, without a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    # Not sys.stdout.buffer: under `python -u` that is raw, and may write only a part.
    with open(sys.stdout.fileno(), "wb", closefd=False) as replies:
        for line in sys.stdin.buffer:
            replies.write(send(line.removesuffix(b"\n")) + b"\n")
            replies.flush()


if __name__ == "__main__":
    main()
