"""Fetch the data sets that some systems need into $GRAPHPROSE_DATA, or else the cache, and check those that are there.

python -m experiments.data --profile cpu
python -m experiments.data --name webnlg-3.0 rel2text
"""

import argparse

from experiments.data.catalogue import catalogue
from experiments.data.fetching import fetch
from experiments.systems import add_choice, chosen, datasets_of
from graphprose.errors import GraphproseError

parser = argparse.ArgumentParser(
    "python -m experiments.data", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
)
add_choice(parser)
parser.add_argument("--name", nargs="+", default=[], choices=catalogue(), metavar="NAME", help="%(choices)s")
parser.add_argument("--mirror", metavar="URL", help="ask for https://HOST/PATH at URL/HOST/PATH")
arguments = parser.parse_args()
try:
    systems = chosen(arguments) if arguments.systems or arguments.profile or not arguments.name else []
    needed = [name for system in systems for name in datasets_of(system, arguments.profile)]
    fetch(list(dict.fromkeys([*arguments.name, *needed])), arguments.mirror)
except (GraphproseError, OSError) as error:
    parser.exit(2, f"{error}\n")
