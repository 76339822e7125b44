#pragma once

#include <QString>

#include <absl/container/flat_hash_map.h>

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace ductus {

/// What WordNet says of single English words. Immutable, and safe to use from any thread.
class WordNet {
public:
    enum Part : std::uint8_t { Noun, Verb, Adjective, Adverb };

    struct Senses {
        /// The synsets of all the word's base forms, in any part of speech; 0 if WordNet lacks it.
        int count = 0;
        /// Of the base form that is commonest in WordNet's sense-tagged texts.
        Part part = Noun;
        /// The fewest hypernym links from that form's first sense to a root. Only nouns and verbs have them.
        int depth = 0;
    };

    /// It is loaded on first use, and kept. Throws Error, naming the package, if it is missing or damaged.
    static const WordNet& installed();
    /// Its folder. It loads nothing, and throws the same Error if it is missing.
    static QString requireInstalled();
    explicit WordNet(const QString& folder);

    /// `word` is in lower case, and may be inflected.
    Senses sensesOf(const std::string& word) const;

private:
    struct Lemma {
        std::vector<int> synsets; ///< The commonest first.
        int depth = 0;
        qint64 tagged = 0;
    };
    struct Lexicon {
        absl::flat_hash_map<std::string, Lemma> lemmas;
        absl::flat_hash_map<std::string, std::vector<std::string>> irregular;
    };

    void readPart(const QString& folder, Part part);
    void readTagCounts(const QString& folder);
    std::vector<std::string> baseFormsOf(const std::string& word, Part part) const;

    std::array<Lexicon, 4> m_parts;
};

} // namespace ductus
