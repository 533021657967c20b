import pytest


@pytest.fixture(scope="session")
def small_bart(tmp_path_factory):
    """Makes an untrained BART of one layer, with a tokenizer for the given texts."""
    transformers, torch = pytest.importorskip("transformers"), pytest.importorskip("torch")
    from tokenizers import ByteLevelBPETokenizer

    def small_bart(texts, size):
        folder = tmp_path_factory.mktemp("bart")
        pieces = ByteLevelBPETokenizer()
        specials = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]
        pieces.train_from_iterator(texts, special_tokens=specials, show_progress=False)
        pieces.save_model(str(folder))
        tokenizer = transformers.BartTokenizer.from_pretrained(folder)
        tokenizer.save_pretrained(folder)
        sizes = {"layers": 1, "attention_heads": 2, "ffn_dim": 2 * size}
        shape = {f"{side}_{name}": value for side in ("encoder", "decoder") for name, value in sizes.items()}
        torch.manual_seed(0)
        config = transformers.BartConfig(vocab_size=len(tokenizer), d_model=size, init_std=0.1, **shape)
        transformers.BartForConditionalGeneration(config).save_pretrained(folder)
        return folder

    return small_bart


@pytest.fixture(scope="module", autouse=True)
def one_thread(request):
    """Threads only slow a model this small."""
    if not request.node.get_closest_marker("model"):
        yield
        return
    torch = pytest.importorskip("torch")
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OMP_NUM_THREADS", "1")
        yield
    torch.set_num_threads(threads)
