"""Annotates an export of Ductus with spaCy, and prints CoNLL-U.

Usage: python spacy_layers.py documents.jsonl en_core_web_sm > spacy.conllu
"""

import json
import sys

import spacy  # type: ignore

with open(sys.argv[1], encoding="utf-8") as export:
    records = [json.loads(line) for line in export]
nlp = spacy.load(sys.argv[2])
nlp.max_length = max(len(record["text"]) for record in records) + 1
documents = nlp.pipe((record["text"] for record in records), batch_size=32)

for record, document in zip(records, documents):
    print("# newdoc id =", record.get("ductus_key", record["key"]))
    for sentence in document.sents:
        words = [word for word in sentence if not word.is_space]
        numbers = {word.i: number for number, word in enumerate(words, 1)}
        for word in words:
            head = 0 if word.head == word else numbers.get(word.head.i, 0)
            name = word.ent_type_ and f"NER={word.ent_iob_}-{word.ent_type_}"
            cells = [numbers[word.i], word.text, word.lemma_, word.pos_,
                     word.tag_, word.morph, head, word.dep_.lower(), "", name]
            print("\t".join(str(cell) or "_" for cell in cells))
        print()
