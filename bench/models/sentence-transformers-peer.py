"""A peer for bench/models/main.ts: pip install sentence-transformers"""
import json
import sys
import time

from sentence_transformers import CrossEncoder, SentenceTransformer

work = json.load(open(sys.argv[1], encoding="utf-8"))
embedder = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2", device="cpu")
ranker = CrossEncoder("cross-encoder/ms-marco-MiniLM-L6-v2", device="cpu")
pairs = [(work["question"], text) for text in work["texts"]]


def per_second(run, inputs):
    run(inputs[:8])
    start = time.perf_counter()
    run(inputs)
    return len(inputs) / (time.perf_counter() - start)


print(json.dumps({"embed": per_second(embedder.encode, work["texts"]), "rank": per_second(ranker.predict, pairs)}))
