#pragma once

#include "core/corpus/corpus.h"
#include "core/text/tokens.h"

#include <boost/core/noinit_adaptor.hpp>

#include <span>

namespace ductus {

/// Positions [begin, end) among one document's tokens.
struct TokenRange {
    int begin = 0;
    int end = 0;
};

/// Every token of a corpus as a number, so that searching and counting need no text.
struct WordIndex {
    struct Place {
        int form;
        int begin;
    };

    /// Makes room for documents of these lengths. Throws Error if memory is short.
    explicit WordIndex(const std::vector<int>& tokenCounts);

    QStringList forms; ///< Distinct tokens as typed, in order of first occurrence.
    std::vector<int> wordOfForm;
    QStringList words;            ///< Distinct tokens in lower case.
    std::vector<TokenKind> kinds; ///< Per word.
    /// All documents' tokens, end to end. Not zeroed first: that would take one core a second.
    std::vector<Place, boost::noinit_adaptor<std::allocator<Place>>> places;
    std::vector<std::size_t> starts{0};

    std::span<const Place> tokensOf(int document) const
    {
        return {places.data() + starts[document], places.data() + starts[document + 1]};
    }
    /// Makes `words`, `wordOfForm` and `kinds` from the forms.
    void numberWords(const std::vector<TokenKind>& kindsOfForms, const Job& job);
    /// The tokens that overlap `span`.
    TokenRange tokensIn(int document, Span span) const;
    int wordAt(Place place) const { return wordOfForm[place.form]; }
    Span spanOf(Place place) const { return {place.begin, place.begin + sizeOf(forms[place.form])}; }
    /// Whether it is more than punctuation or an emoji.
    bool isWord(int word) const { return Token{{}, kinds[word]}.isWord(); }
};

/// Built or loaded on first use.
const WordIndex& wordIndex(const Corpus& corpus, const Job& job);

/// The index of `corpus`, from that of its first documents.
WordIndex extendedIndex(const WordIndex& first, const Corpus& corpus, const Job& job);

/// A token as word lists show it: as a search compares it, unless it is a redaction.
QString wordOf(QStringView token, TokenKind kind);

} // namespace ductus
