import gzip
import random

import pytest

pytest.importorskip("fasttext")

import graphprose
from graphprose.training.vectors import Vectors

pytestmark = pytest.mark.model

CHANCE = random.Random(0)
# People of one town share its clubs, so a held-out club can be guessed from the rest.
TRIPLES = [
    (f"person {town}.{number}", role, f"{role} {town}.{CHANCE.randrange(2)}")
    for town in range(30)
    for number in range(10)
    for role in ("club", "club", "school", "street", "shop")
]


def test_held_out_triples_are_guessed_better_than_by_frequency_and_neighbours_are_alike():
    embedded = graphprose.embed(TRIPLES, size=24, epochs=60, held_out=0.1)

    assert embedded.hits > 3 * embedded.hits_by_frequency
    assert embedded.held_out == embedded.triples // 10
    assert all("_7." in term for term, _ in embedded.vectors.nearest("person_7.0", 3))


def test_the_command_writes_word2vec_text_that_loads_and_does_not_depend_on_the_order(run, tmp_path):
    lines = [",".join(triple) for triple in TRIPLES[:200]]
    for name, order in (("a", lines), ("b", lines[::-1])):
        (tmp_path / f"{name}.csv").write_text("\n".join(["subject,predicate,object", *order]))
        done = run("embed", f"{name}.csv", "-o", f"{name}.vec", "--size", 8, "--near", "club 0.0", "--near", "nobody")

    assert (tmp_path / "a.vec").read_bytes() == (tmp_path / "b.vec").read_bytes()
    vectors = Vectors.read(tmp_path / "a.vec")
    assert (tmp_path / "a.vec").read_text().startswith(f"{len(vectors.terms)} 8\n")
    assert "club" in vectors
    assert all(words in done.stderr for words in ("hits@10", "Nearest to club_0.0", "nobody is not a term"))


def test_blank_nodes_stay_apart_and_names_can_stand_for_iris(tmp_path):
    (tmp_path / "g.ttl").write_text("""
        @prefix : <http://example.org/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
        :a rdfs:label "Ann Lee" ; :home [ :town :Oslo ] ; :secret "1234" . :b :home [ :town "</s>", "#1" ] .
    """)

    terms = graphprose.embed(tmp_path / "g.ttl", size=4, exclude="secret").vectors.terms
    assert sum("_:b" in term for term in terms) == 2
    assert {"http://example.org/a", "</s>", "#1"} <= set(terms)
    assert not {"1234", "Ann_Lee"} & set(terms)
    assert {"Ann_Lee", "Oslo", "home"} <= set(graphprose.embed(tmp_path / "g.ttl", size=4, names=True).vectors.terms)


def test_an_empty_graph_is_an_error_that_keeps_the_old_file(run, tmp_path):
    (tmp_path / "empty.nt").write_text("")
    (tmp_path / "old.vec").write_text("old")

    done = run("embed", "empty.nt", "-o", "old.vec")

    assert (done.returncode, (tmp_path / "old.vec").read_text()) == (2, "old")
    assert "no triples" in done.stderr


@pytest.mark.parametrize(
    "content",
    [
        b"the 1 2\n. . . 3 4\n",
        b"\xef\xbb\xbf2 2\r\nthe 1.0 2.0 \r\n\r\n. . . 3e0 4\r\n",
        gzip.compress(b"the\t1\t2\n. . .\t3\t4"),
    ],
)
def test_glove_and_word2vec_files_load_alike(tmp_path, content):
    (tmp_path / "vectors.txt").write_bytes(content)
    vectors = Vectors.read(tmp_path / "vectors.txt")
    assert (vectors.terms, vectors.matrix.tolist()) == (["the", ". . ."], [[1, 2], [3, 4]])


@pytest.mark.parametrize("content", ["a 1 2\nb 1\n", "a 1 2\nb 1,5 2\n", "a 1 2\nb nan 2\n", "a 1 2\nb 1 2 3\n"])
def test_a_bad_row_of_vectors_is_named(tmp_path, content):
    (tmp_path / "vectors.txt").write_text(content)
    with pytest.raises(graphprose.InputError, match="line 2"):
        Vectors.read(tmp_path / "vectors.txt")


def test_wikidata_ids_need_no_labels(tmp_path):
    (tmp_path / "ids.tsv").write_text("Q900001\tP27\tQ900002\nQ900003\tP27\tQ900002\n")
    assert set(graphprose.embed(tmp_path / "ids.tsv", size=4).vectors.terms) == {"Q900001", "Q900002", "Q900003", "P27"}
