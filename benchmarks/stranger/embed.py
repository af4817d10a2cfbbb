"""Make the stranger's word data from a model that the computer's own data does not use.

    python benchmarks/stranger/embed.py WORDS.txt VECTORS.npz

It needs onnxruntime, tokenizers, huggingface_hub and numpy, and nothing of this project, so run it in an
environment of its own. WORDS.txt is what `python -m benchmarks.stranger` prints.
"""

import sys
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

MODEL = "Xenova/all-MiniLM-L6-v2"
VOCABULARY = 12_000
BATCH = 256


def main(words_file: str, out: str) -> None:
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    tokenizer.enable_padding()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    model = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"), options)
    # The tokenizer lists its whole words by frequency. The commonest are the clues that the stranger knows.
    tokens = sorted(tokenizer.get_vocab(), key=tokenizer.token_to_id)
    own = [token for token in tokens if token.isascii() and token.isalpha() and len(token) > 2][:VOCABULARY]
    words = list(dict.fromkeys([*own, *Path(words_file).read_text(encoding="utf-8").splitlines()]))
    vectors = []
    for at in range(0, len(words), BATCH):
        encoded = tokenizer.encode_batch(words[at : at + BATCH])
        ids, mask = (
            np.array([each.ids for each in encoded]),
            np.array([each.attention_mask for each in encoded]),
        )
        hidden = model.run(None, {"input_ids": ids, "attention_mask": mask, "token_type_ids": ids * 0})[0]
        vectors.append((hidden * mask[..., None]).sum(axis=1) / mask.sum(axis=1, keepdims=True))
    np.savez(out, words=words, vectors=np.concatenate(vectors).astype(np.float32), own=len(own))


if __name__ == "__main__":
    main(*sys.argv[1:])
