"""The real Stockfish behind a script that goes wrong.

usage: faulty_engine.py STOCKFISH FAULT FLAG_FILE
A fault that ends in -once strikes only the process that makes the file.
"""

import os
import subprocess
import sys
import threading
import time

stockfish, fault, flag = sys.argv[1:]


def strikes(name):
    if fault == f"{name}-once":
        try:
            os.close(os.open(flag, os.O_CREAT | os.O_EXCL))
        except FileExistsError:
            return False
        return True
    return fault == name


def say(data):
    os.write(1, data)


if strikes("exit-at-start"):
    sys.exit("no network file")
if strikes("mute"):
    sys.stdin.read()
    sys.exit()
if strikes("slow-start"):
    time.sleep(1.5)
engine = subprocess.Popen([stockfish], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)


def relay():
    for line in os.fdopen(engine.stdout.fileno(), "rb", closefd=False):
        if fault == "rubbish":
            say(b"\xff\xfe noise\ninfo depth x score cp\ninfo string depth 9 score cp 999 pv a2a3\ninfo\n")
            say(line[:5])
            say(line[5:].replace(b"\n", b"\r\n"))
        elif not (fault == "no-scores" and line.startswith(b"info")):
            say(line)
    os._exit(0)


threading.Thread(target=relay, daemon=True).start()
searches = 0
for command in sys.stdin.buffer:
    searches += command.startswith(b"go")
    if command.startswith(b"go") and searches == 3:
        if strikes("die"):
            os._exit(3)
        if strikes("hang"):
            time.sleep(60)
        if strikes("stall"):
            continue
    engine.stdin.write(command)
os._exit(0)
