"""Writes reference.json: what PyTorch gives for the default models, in float32, on sentences of our own.

    pip install sentence-transformers && python make-reference.py
"""
import json
from pathlib import Path

import torch
from sentence_transformers import CrossEncoder, SentenceTransformer

ODD = "ERR-4471: ﬁlter at 20°C ½ full™ ＡＢ\u00a0x\u200by\tZ\n🚗🚗 “ação” 说明书 Größe инструкция"
FAMILIES = {
    "ENGLISH": {
        "vectors": "sentence-transformers/all-MiniLM-L6-v2",
        "ranking": "cross-encoder/ms-marco-MiniLM-L6-v2",
        "question": "How often should I descale the kettle?",
        "parts": ["Care > Descaling.", "Descale the kettle once a month.", "In hard water, do it every two weeks."],
        "others": ["Limescale makes the kettle slower and louder.", "The warranty lasts two years from purchase."],
    },
    "MULTILINGUAL": {
        "vectors": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        "ranking": "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1",
        "question": "Com que frequência devo descalcificar a chaleira?",
        "parts": ["Manutenção.", "Descalcifique a chaleira uma vez por mês.", "Com água dura, a cada duas semanas."],
        "others": ["La cal hace que el hervidor sea más lento.", "La garanzia dura due anni dall'acquisto."],
    },
}


def digits(vector):
    return " ".join(f"{value:.4f}" for value in vector.tolist())


def part_vectors(model, parts):
    states = model.encode(" ".join(parts), output_value="token_embeddings")[1:-1]
    lengths = [len(model.tokenizer.tokenize(part)) for part in parts]
    return [digits(torch.nn.functional.normalize(part.mean(0), dim=0)) for part in states.split(lengths)]


def reference_of(vectors, ranking, question, parts, others):
    embedder, ranker = SentenceTransformer(vectors), CrossEncoder(ranking, activation_fn=torch.nn.Identity())
    # The last is longer than any of the models reads.
    texts = [(question, 1), (" ".join(parts), 1), *((other, 1) for other in others), (ODD, 1), (" ".join(others), 40)]
    rows = []
    for text, repeats in texts:
        whole = " ".join([text] * repeats)
        rows.append({
            "text": text,
            "repeats": repeats,
            "tokens": " ".join(map(str, embedder.tokenizer(text)["input_ids"])),
            "vector": digits(embedder.encode(whole, normalize_embeddings=True)),
            "score": round(float(ranker.predict([(question, whole)])[0]), 4),
        })
    return {"question": question, "texts": rows, "parts": parts, "partVectors": part_vectors(embedder, parts)}


reference = {name: reference_of(**family) for name, family in FAMILIES.items()}
Path(__file__).with_name("reference.json").write_text(json.dumps(reference, ensure_ascii=False, indent=2) + "\n", "utf-8")
