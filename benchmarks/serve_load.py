"""Small grammar requests against a server of its own on loopback, alone and beside large ones.

python benchmarks/serve_load.py [--clients 16] [--seconds 10]
"""

import argparse
import json
import random
import re
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPException


def small_body(chance):
    """Three facts with new names and dates each time, so that no cache can answer."""
    person, town, firm = (f"{kind}_{chance.randrange(10**6)}" for kind in ("Person", "Town", "Firm"))
    born = f"{chance.randint(1900, 2000)}-{chance.randint(1, 12):02}-{chance.randint(1, 28):02}"
    return {"triples": [[person, "birthPlace", town], [person, "birthDate", born], [person, "employer", firm]]}


def large_body(chance):
    rows = (triple for _ in range(5000) for triple in small_body(chance)["triples"])
    return {"document": "subject,predicate,object\n" + "\n".join(map(",".join, rows))}


@contextmanager
def server(*arguments):
    command = [sys.executable, "-m", "graphprose", "serve", "--port", "0", "--offline", *map(str, arguments)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = next(line for line in process.stderr if line.startswith("Serving on"))
            yield int(re.search(r":(\d+)/", address)[1]), process
        finally:
            process.terminate()


def client(port, seconds, body, seed):
    """The seconds that each request took, or None where it failed."""
    chance, end, waits = random.Random(seed), time.perf_counter() + seconds, []
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        while time.perf_counter() < end:
            content, started = json.dumps(body(chance)).encode(), time.perf_counter()
            try:
                connection.request("POST", "/api/say", content, {"Content-Type": "application/json"})
                response = connection.getresponse()
                worked = b"was born in Town" in response.read() and response.status == 200
            except (OSError, HTTPException):
                worked = False
                connection.close()
            waits.append(time.perf_counter() - started if worked else None)
    return waits


def measure(name, port, seconds, clients, large=0):
    with ThreadPoolExecutor(clients + large) as pool:
        slow = [pool.submit(client, port, seconds, large_body, f"{name} large {n}") for n in range(large)]
        quick = [pool.submit(client, port, seconds, small_body, f"{name} {n}") for n in range(clients)]
    waits, others = ([wait for each in group for wait in each.result()] for group in (quick, slow))
    done = [wait * 1000 for wait in waits if wait is not None]
    p50, p95, p99 = (statistics.quantiles(done, n=100)[at - 1] for at in (50, 95, 99))
    errors = (waits + others).count(None)
    print(f"{name:34} {len(done) / seconds:8.0f} {p50:7.1f} {p95:7.1f} {p99:7.1f} {errors:7}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--clients", type=int, default=16)
    parser.add_argument("--seconds", type=float, default=10)
    arguments = parser.parse_args()

    with server() as (port, _):
        # The first request waits for the workers to start.
        client(port, 1, small_body, "warm-up")
        print(f"{'':34} {'a second':>8} {'p50 ms':>7} {'p95 ms':>7} {'p99 ms':>7} {'errors':>7}")
        measure("1 client", port, arguments.seconds, 1)
        measure(f"{arguments.clients} clients", port, arguments.seconds, arguments.clients)
        measure(f"{arguments.clients} clients, and 2 of 15,000 facts", port, arguments.seconds, arguments.clients, 2)
