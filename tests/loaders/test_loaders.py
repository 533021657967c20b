"""The loaders, with the frameworks' own stores and splitters."""

import gzip
import json
from uuid import UUID
from zipfile import ZipFile

import pytest

import graphprose

BO, AL = "http://example.org/Bo", "http://example.org/Al"


@pytest.fixture
def graph(tmp_path):
    friends = ", ".join(f":Friend_{letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    path = tmp_path / "people.ttl"
    path.write_text(
        "@prefix : <http://example.org/> .\n"
        f":Bo :birthPlace :Oslo ; :employer :Acme ; :knows {friends} .\n"
        ":Al :birthPlace :Rome .\n"
        ":Nobody <http://dbpedia.org/ontology/wikiPageID> 7 .\n"
    )
    return path


@pytest.fixture
def loader():
    pytest.importorskip("langchain_core")
    from graphprose.loaders.langchain import GraphproseLoader

    return GraphproseLoader


@pytest.fixture
def reader():
    pytest.importorskip("llama_index.core")
    from graphprose.loaders.llamaindex import GraphproseReader

    return GraphproseReader


def test_langchain_gets_a_document_for_each_description_with_words(loader, graph):
    al, bo = loader(graph).load()
    assert (al.metadata["id"], al.page_content, bo.metadata["id"]) == (AL, "Al was born in Rome.", BO)
    assert (al.metadata["iri"], al.metadata["name"]) == (AL, "Al")
    (fact,) = al.metadata["facts"]
    assert (fact["object"], al.page_content[slice(*fact["span"])]) == ("http://example.org/Rome", "Rome")


def test_chunks_have_keys_of_their_own_and_share_out_the_facts(loader, graph):
    chunks = loader(graph, entities=BO, max_chars=80).load()
    assert len({chunk.id for chunk in chunks}) == len(chunks) > 1
    assert [chunk.metadata["chunk"] for chunk in chunks] == list(range(1, len(chunks) + 1))
    assert sum(len(chunk.metadata["facts"]) for chunk in chunks) == 28


def test_entries_that_share_an_id_do_not_replace_each_other(loader):
    records = [{"id": "1", "triples": [[name, "birthPlace", "Oslo"]]} for name in ("Bo", "Al")]
    first, second = loader(records * 2).load()
    assert UUID(first.id) != UUID(second.id) == UUID(loader(records[1:]).load()[0].id)
    assert "iri" not in first.metadata


def test_flat_metadata_has_no_lists(loader, graph):
    for flat, nested in zip(loader(graph, flat=True).load(), loader(graph).load(), strict=True):
        assert all(isinstance(value, str | int) for value in flat.metadata.values())
        assert json.loads(flat.metadata["facts"]) == nested.metadata["facts"]


def test_a_langchain_store_finds_a_document_and_loading_again_adds_none(loader, graph):
    from langchain_core.embeddings import DeterministicFakeEmbedding
    from langchain_core.vectorstores import InMemoryVectorStore

    store, documents = InMemoryVectorStore(DeterministicFakeEmbedding(size=16)), loader(graph)
    store.add_documents(documents.load())
    store.add_documents(documents.load())
    found = store.similarity_search("Al was born in Rome.", k=9)
    assert [document.metadata["source"] for document in found] == [AL, BO]


def test_bad_input_is_graphproses_own_error(loader, tmp_path):
    with pytest.raises(graphprose.InputError, match="no such file"):
        loader(tmp_path / "absent.ttl").load()


def test_llamaindex_embeds_the_prose_alone(reader, graph):
    al, _ = reader().load_data(graph)
    assert (al.metadata["iri"], len(al.metadata["facts"])) == (AL, 1)
    assert al.get_content("embed") == "Al was born in Rome."
    assert al.get_content("llm") == f"iri: {AL}\n\nAl was born in Rome."


def test_llamaindex_indexes_documents_whose_facts_are_longer_than_a_node(reader, graph):
    from llama_index.core import MockEmbedding, VectorStoreIndex
    from llama_index.core.node_parser import TokenTextSplitter

    splitter = TokenTextSplitter(chunk_size=100, chunk_overlap=0, tokenizer=str.split)
    documents = reader().load_data(graph)
    index = VectorStoreIndex.from_documents(documents, embed_model=MockEmbedding(4), transformations=[splitter])
    assert {found.metadata["iri"] for found in index.as_retriever().retrieve("Who?")} == {AL, BO}


def test_the_reader_is_a_file_extractor(reader, graph):
    from llama_index.core import SimpleDirectoryReader

    al, _ = SimpleDirectoryReader(graph.parent, file_extractor={".ttl": reader()}, raise_on_error=True).load_data()
    assert (al.metadata["file_name"], al.get_content("embed")) == ("people.ttl", "Al was born in Rome.")


def test_the_reader_reads_through_the_file_system_that_it_is_given(reader, graph, tmp_path):
    from fsspec.implementations.zip import ZipFileSystem
    from llama_index.core import SimpleDirectoryReader

    with ZipFile(tmp_path / "graphs.zip", "w") as archive:
        archive.write(graph, "in/people.ttl")
        archive.writestr("more.csv.gz", gzip.compress(b"Cy,birthPlace,Bern\n"))
    fs, extractors = ZipFileSystem(tmp_path / "graphs.zip"), {".ttl": reader()}
    al, _ = SimpleDirectoryReader("in", fs=fs, file_extractor=extractors, raise_on_error=True).load_data()
    assert (al.metadata["file_name"], al.text) == ("people.ttl", "Al was born in Rome.")
    assert "Cy was born in Bern." in [each.text for each in reader().load_data(["in/people.ttl", "more.csv.gz"], fs=fs)]
    with pytest.raises(graphprose.InputError, match="cannot open it"):
        reader().load_data(graph, fs=fs)
